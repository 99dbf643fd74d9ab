// Package manual turns the user's pages in docs into one HTML file.
package manual

import (
	"bytes"
	_ "embed" // for the template
	"encoding/base64"
	"fmt"
	"html/template"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/yuin/goldmark/ast"

	"tsugiban/assets"
	"tsugiban/assets/release"
	"tsugiban/docs"
	"tsugiban/kifio"
)

//go:embed manual.html
var layout string

// Write writes the manual into a folder, which it creates if need be, and returns the file's path.
// The file opens at a topic in a language, "en" or "ja". It needs no other file, and replaces an earlier one.
func Write(folder, language string, topic docs.Topic) (path string, err error) {
	html, err := render(docs.Manual, partsFor(language), topic.Page(language))
	if err != nil {
		return "", err
	}
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return "", err
	}
	path = filepath.Join(folder, "manual.html")
	if err := kifio.ReplaceFile(path, html); err != nil {
		return "", err
	}
	return path, nil
}

// part is a run of pages in one language, under one heading of the contents.
type part struct {
	Heading, Language string
	names             []string
	// Chapters is filled in by render.
	Chapters []chapter
}

// partsFor puts the reader's language first. The other is there too, since the reference links to the English pages.
func partsFor(language string) []part {
	english, japanese := part{Heading: "Manual", Language: "en"}, part{Heading: "マニュアル", Language: "ja"}
	for _, topic := range docs.Topics {
		english.names, japanese.names = append(english.names, topic.Page("en")), append(japanese.names, topic.Page("ja"))
	}
	if language == "ja" {
		return []part{japanese, {Heading: "リファレンス（英語）", Language: "en", names: docs.Reference}, english}
	}
	return []part{english, {Heading: "Reference", Language: "en", names: docs.Reference}, japanese}
}

// chapter is a page as the template gets it.
type chapter struct {
	Title    heading
	Sections []heading
	Body     template.HTML
}

type heading struct{ ID, Text string }

// render joins the pages of all parts into one file, which opens at the page named start.
func render(files fs.FS, parts []part, start string) (html []byte, err error) {
	pages := map[string]*page{}
	for _, part := range parts {
		for _, name := range part.names {
			if pages[name], err = readPage(files, name); err != nil {
				return nil, err
			}
		}
	}
	if pages[start] == nil {
		return nil, fmt.Errorf("the manual has no page %s", start)
	}
	for i, part := range parts {
		for _, name := range part.names {
			c, err := pages[name].chapter(files, pages)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", name, err)
			}
			parts[i].Chapters = append(parts[i].Chapters, c)
		}
	}
	var out bytes.Buffer
	err = template.Must(template.New("").Parse(layout)).Execute(&out, map[string]any{
		"Version": release.Version, "Parts": parts, "First": parts[0], "Start": "#" + pages[start].id(""),
		// Without it, a system that has no Japanese font would show every move as boxes.
		"Font": template.CSS("url(data:font/otf;base64," + base64.StdEncoding.EncodeToString(assets.TextFont) + ")"),
	})
	return out.Bytes(), err
}

// chapter renders the page with its pictures inside it, and its links leading
// to the other pages' chapters.
func (p *page) chapter(files fs.FS, pages map[string]*page) (c chapter, err error) {
	for anchor, h := range p.headings() {
		entry := heading{p.id(anchor), p.text(h)}
		h.SetAttributeString("id", []byte(entry.ID))
		switch h.Level {
		case 1:
			c.Title = heading{p.id(""), entry.Text}
		case 2:
			c.Sections = append(c.Sections, entry)
		}
	}
	for _, link := range find[*ast.Link](p.root) {
		if isExternal(link.Destination) {
			continue
		}
		name, anchor := p.target(link.Destination)
		if pages[name] == nil {
			return c, fmt.Errorf("the manual has no page %s", name)
		}
		link.Destination = []byte("#" + pages[name].id(anchor))
	}
	for _, image := range find[*ast.Image](p.root) {
		name, _ := p.target(image.Destination)
		png, err := fs.ReadFile(files, name)
		if err != nil {
			return c, err
		}
		image.Destination = base64.StdEncoding.AppendEncode([]byte("data:image/png;base64,"), png)
	}
	var body strings.Builder
	err = markdown().Renderer().Render(&body, p.source, p.root)
	c.Body = template.HTML(body.String()) // goldmark escapes text, and leaves out raw HTML.
	return c, err
}

// id returns the name in the manual of one of the page's anchors, or of the whole page for "".
func (p *page) id(anchor string) string {
	stem := strings.ReplaceAll(strings.TrimSuffix(p.name, ".md"), "/", "-")
	if anchor == "" {
		return stem
	}
	return stem + "." + anchor
}
