package filedialog

import (
	"net/url"
	"slices"
)

// forCocoa fits a request to sqweek/dialog on macOS. That joins all filters into
// one, drops "*" from it, and allows no other extension; so only a request that
// opens nothing else keeps its filters. It also parses the folder as a URL.
func (r Request) forCocoa() Request {
	if r.Save || slices.ContainsFunc(r.Filters, func(f Filter) bool { return slices.Contains(f.Extensions, "*") }) {
		r.Filters = nil
	}
	if r.Folder != "" {
		r.Folder = (&url.URL{Scheme: "file", Path: r.Folder}).String()
	}
	return r
}
