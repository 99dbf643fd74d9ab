package manual

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/yuin/goldmark/ast"

	"tsugiban/docs"
)

func TestEveryLinkInTheDocsResolves(t *testing.T) {
	repository := os.DirFS("../../../..")
	names, _ := fs.Glob(repository, "docs/*.md")
	listed := map[string]bool{}
	for _, name := range append(names, "README.md") {
		p, err := readPage(repository, name)
		if err != nil {
			t.Fatal(err)
		}
		var destinations [][]byte
		for _, link := range find[*ast.Link](p.root) {
			destinations = append(destinations, link.Destination)
		}
		for _, image := range find[*ast.Image](p.root) {
			destinations = append(destinations, image.Destination)
		}
		for _, destination := range slices.DeleteFunc(destinations, isExternal) {
			file, anchor := p.target(destination)
			listed[file] = listed[file] || name == "README.md"
			if !resolves(repository, file, anchor) {
				t.Errorf("%s: %s leads nowhere", name, destination)
			}
		}
	}
	for _, name := range names {
		if !listed[name] {
			t.Errorf("the README does not list %s", name)
		}
	}
}

func resolves(files fs.FS, name, anchor string) bool {
	if anchor == "" {
		_, err := fs.Stat(files, name)
		return err == nil
	}
	p, err := readPage(files, name)
	return err == nil && maps.Collect(p.headings())[anchor] != nil
}

func TestEveryEmbeddedPageIsAChapter(t *testing.T) {
	embedded, _ := fs.Glob(docs.Manual, "*.md")
	if !slices.Equal(embedded, slices.Sorted(slices.Values(docs.Pages))) {
		t.Errorf("embedded are %q, but listed %q", embedded, docs.Pages)
	}
}

func TestTheManualNeedsNoOtherFile(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "new")
	path, err := Write(folder)
	if err != nil || filepath.Dir(path) != folder {
		t.Fatalf("got %q, %v", path, err)
	}
	data, _ := os.ReadFile(path)
	values := func(attribute string) (found []string) {
		for _, match := range regexp.MustCompile(` `+attribute+`="([^"]*)"`).FindAllSubmatch(data, -1) {
			found = append(found, string(match[1]))
		}
		if len(found) == 0 {
			t.Errorf("nothing has a %s", attribute)
		}
		return found
	}
	ids := map[string]int{}
	for _, id := range values("id") {
		ids["#"+id]++
	}
	for _, href := range values("href") {
		if ids[href] != 1 && !isExternal([]byte(href)) {
			t.Errorf("%s has %d targets", href, ids[href])
		}
	}
	for _, src := range values("src") {
		if !strings.HasPrefix(src, "data:image/png;base64,iVBOR") {
			t.Errorf("a picture is %.40s", src)
		}
	}
	if strings.Contains(string(data), "raw HTML omitted") || strings.Contains(string(data), "|---") {
		t.Error("some text is lost, or a table is not rendered")
	}
	if !strings.Contains(string(data), "src: url(data:font/otf;base64,T1RUTw") {
		t.Error("the Japanese font is missing")
	}
}

func TestTheManualAddsLittleToTheProgram(t *testing.T) {
	names, _ := fs.Glob(docs.Manual, "*")
	size := 0
	for _, name := range names {
		data, _ := docs.Manual.ReadFile(name)
		size += len(data)
	}
	if size == 0 || size > 500_000 {
		t.Errorf("the pages and pictures take %d bytes", size)
	}
}

func TestPagesBecomeLinkedChapters(t *testing.T) {
	files := fstest.MapFS{
		"a.md": {Data: []byte("# A & B\n\n## Keys\n\n[1](b.md) [2](b.md#the-cooks-keys-1) [3](#keys) [4](https://example.com/b.md) `<b>`")},
		"b.md": {Data: []byte("# B\n\n## The cook's `keys`\n\n## The cook's keys")},
	}
	html, err := render(files, []string{"a.md", "b.md"})
	for _, want := range []string{
		`<a href="#a">A &amp; B</a>`, `<a href="#a.keys">Keys</a>`, `<section id="b">`, `<h2 id="b.the-cooks-keys-1">`, `&lt;b&gt;`,
		`"#b">1`, `"#b.the-cooks-keys-1">2`, `"#a.keys">3`, `"https://example.com/b.md">4`,
	} {
		if err != nil || !strings.Contains(string(html), want) {
			t.Errorf("%s is missing (%v)", want, err)
		}
	}
	if _, err := render(files, []string{"a.md"}); err == nil {
		t.Error("a link out of the manual is accepted")
	}
}

func TestAFolderThatCannotBeMadeIsAnError(t *testing.T) {
	if path, err := Write(filepath.Join("manual_test.go", "folder")); path != "" || err == nil {
		t.Errorf("got %q, %v", path, err)
	}
}
