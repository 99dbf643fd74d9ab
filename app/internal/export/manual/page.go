package manual

import (
	"bytes"
	"fmt"
	"io/fs"
	"iter"
	"path"
	"strings"
	"sync"
	"unicode"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"
)

var markdown = sync.OnceValue(func() goldmark.Markdown { return goldmark.New(goldmark.WithExtensions(extension.Table)) })

// page is a parsed Markdown file.
type page struct {
	name   string
	source []byte
	root   ast.Node
}

func readPage(files fs.FS, name string) (*page, error) {
	source, err := fs.ReadFile(files, name)
	if err != nil {
		return nil, err
	}
	return &page{name, source, markdown().Parser().Parse(text.NewReader(source))}, nil
}

// find returns the nodes of one type below a node, in the order of the text.
func find[T ast.Node](root ast.Node) (found []T) {
	for child := root.FirstChild(); child != nil; child = child.NextSibling() {
		if node, ok := child.(T); ok {
			found = append(found, node)
		}
		found = append(found, find[T](child)...)
	}
	return found
}

// text returns a node's text without its markup.
func (p *page) text(n ast.Node) string {
	var all strings.Builder
	for _, t := range find[*ast.Text](n) {
		all.Write(t.Segment.Value(p.source))
	}
	return all.String()
}

// headings yields each heading with the anchor that GitHub gives it, so that the
// same links work there and in the manual.
func (p *page) headings() iter.Seq2[string, *ast.Heading] {
	return func(yield func(string, *ast.Heading) bool) {
		uses := map[string]int{}
		for _, h := range find[*ast.Heading](p.root) {
			anchor := strings.Map(anchorRune, p.text(h))
			earlier := uses[anchor]
			uses[anchor]++
			if earlier > 0 {
				anchor = fmt.Sprintf("%s-%d", anchor, earlier)
			}
			if !yield(anchor, h) {
				return
			}
		}
	}
}

// anchorRune returns what a heading's character becomes in its anchor, or -1 for nothing.
func anchorRune(r rune) rune {
	switch {
	case r == ' ':
		return '-'
	case r == '-', r == '_', unicode.IsLetter(r), unicode.IsNumber(r):
		return unicode.ToLower(r)
	default:
		return -1
	}
}

func isExternal(destination []byte) bool { return bytes.Contains(destination, []byte("://")) }

// target returns the file that a relative link on the page leads to, and any anchor in it.
func (p *page) target(destination []byte) (name, anchor string) {
	name, anchor, _ = strings.Cut(string(destination), "#")
	if name == "" {
		return p.name, anchor
	}
	return path.Join(path.Dir(p.name), name), anchor
}
