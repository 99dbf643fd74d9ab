// Package filedialog shows the system's own dialogs for opening and saving.
package filedialog

import (
	"context"
	"runtime"
	"slices"
)

// Filter offers the files with some extensions, given without the dot.
type Filter struct {
	Name       string
	Extensions []string
}

// patterns returns the filter as wildcards. The extension "*" also matches a name without a dot.
func (f Filter) patterns() []string {
	if slices.Contains(f.Extensions, "*") {
		return []string{"*"}
	}
	patterns := make([]string, len(f.Extensions))
	for i, extension := range f.Extensions {
		patterns[i] = "*." + extension
	}
	return patterns
}

// Request describes a dialog.
type Request struct {
	Save bool
	// WholeFolder asks for a folder instead of a file.
	WholeFolder   bool
	Title, Folder string
	// Name is the suggested name of a file to save.
	Name    string
	Filters []Filter
}

// Choose waits for the user to choose a file, or several to open, and returns nil if they
// cancel. For several it ignores r.Save, r.WholeFolder and r.Name. It is not for the UI thread.
func Choose(ctx context.Context, r Request, several bool) ([]string, error) {
	if runtime.GOOS != "windows" && runtime.GOOS != "darwin" {
		return showInHelper(ctx, r, several)
	}
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	return show(r, several)
}

// show runs a dialog in this process. It returns nil if the user cancels.
func show(r Request, several bool) ([]string, error) {
	if several {
		return showSeveral(r)
	}
	path, err := showOne(r)
	if path == "" {
		return nil, err
	}
	return []string{path}, nil
}
