package manual

import (
	"io/fs"
	"maps"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/yuin/goldmark/ast"
	"golang.org/x/image/font/sfnt"

	"tsugiban/assets"
	"tsugiban/assets/translations"
	"tsugiban/docs"
)

var languages = []string{"en", "ja"}

func TestEveryLinkInTheDocsResolves(t *testing.T) {
	repository := os.DirFS("../../../..")
	names := slices.Concat(glob(t, repository, "docs/*.md"), glob(t, repository, "docs/*/*.md"))
	listed, used := map[string]bool{}, map[string]bool{}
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
			listed[file], used[file] = listed[file] || path.Base(name) == "README.md", true
			if !resolves(repository, file, anchor) {
				t.Errorf("%s: %s leads nowhere", name, destination)
			}
		}
	}
	for _, name := range names {
		if !listed[name] {
			t.Errorf("neither README lists %s", name)
		}
	}
	for _, name := range slices.Concat(glob(t, repository, "docs/*.png"), glob(t, repository, "docs/*/*.png")) {
		if !used[name] {
			t.Errorf("no page shows %s", name)
		}
	}
}

func glob(t *testing.T, files fs.FS, pattern string) []string {
	t.Helper()
	names, _ := fs.Glob(files, pattern)
	if len(names) == 0 {
		t.Fatalf("there is no %s", pattern)
	}
	return names
}

func embeddedPages(t *testing.T) []string {
	return slices.Concat(glob(t, docs.Manual, "*.md"), glob(t, docs.Manual, "*/*.md"))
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
	embedded := slices.Sorted(slices.Values(embeddedPages(t)))
	for _, language := range languages {
		var listed []string
		for _, part := range partsFor(language) {
			listed = append(listed, part.names...)
		}
		if slices.Sort(listed); !slices.Equal(embedded, listed) {
			t.Errorf("embedded are %q, but listed in %s %q", embedded, language, listed)
		}
	}
}

func TestBothLanguagesHaveTheSamePages(t *testing.T) {
	for _, language := range languages {
		var want []string
		for _, topic := range docs.Topics {
			want = append(want, topic.Page(language))
		}
		if got := glob(t, docs.Manual, language+"/*.md"); !slices.Equal(got, slices.Sorted(slices.Values(want))) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestEveryLabelInTheManualIsTheWindows(t *testing.T) {
	// A label is quoted without its dots, and without a key or a gloss in brackets.
	ending := regexp.MustCompile(`(\.\.\.|…| \(.*\)|（(\w+|←)）)$`)
	for language, quoted := range map[string]string{"en": `\*\*([^*]+)\*\*`, "ja": `［(.+?)］`} {
		labels := map[string]bool{}
		for _, text := range translations.Load(language) {
			labels[text], labels[ending.ReplaceAllString(text, "")] = true, true
		}
		for _, topic := range docs.Topics {
			source, _ := docs.Manual.ReadFile(topic.Page(language))
			matches := regexp.MustCompile(quoted).FindAllStringSubmatch(string(source), -1)
			if len(matches) == 0 {
				t.Errorf("%s names no label", topic.Page(language))
			}
			for _, match := range matches {
				if !labels[match[1]] {
					t.Errorf("%s: the window has no label %q", topic.Page(language), match[1])
				}
			}
		}
	}
}

func TestTheBuiltInFontHasEveryCharacterOfTheManual(t *testing.T) {
	font, err := sfnt.Parse(assets.TextFont)
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range slices.Concat(glob(t, docs.Manual, "en/*.md"), glob(t, docs.Manual, "ja/*.md")) {
		source, _ := docs.Manual.ReadFile(name)
		for _, r := range strings.Join(strings.Fields(string(source)), "") {
			if glyph, _ := font.GlyphIndex(nil, r); glyph == 0 {
				t.Errorf("%s: the font lacks %q", name, r)
			}
		}
	}
}

func TestTheManualNeedsNoOtherFile(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "new")
	written, err := Write(folder, "ja", docs.Playing)
	if err != nil || filepath.Dir(written) != folder {
		t.Fatalf("got %q, %v", written, err)
	}
	data, _ := os.ReadFile(written)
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
		if anchor, _ := url.PathUnescape(href); ids[anchor] != 1 && !isExternal([]byte(href)) {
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
	size := 0
	for _, name := range slices.Concat(glob(t, docs.Manual, "*.*"), glob(t, docs.Manual, "*/*")) {
		data, _ := docs.Manual.ReadFile(name)
		size += len(data)
	}
	if size == 0 || size > 1_500_000 {
		t.Errorf("the pages and pictures take %d bytes", size)
	}
}

func TestPagesBecomeLinkedChapters(t *testing.T) {
	files := fstest.MapFS{
		"a.md": {Data: []byte("# A & B\n\n## Keys\n\n[1](b.md) [2](b.md#the-cooks-keys-1) [3](#keys) [4](https://example.com/b.md) `<b>`")},
		"b.md": {Data: []byte("# B\n\n## The cook's `keys`\n\n## The cook's keys")},
	}
	html, err := render(files, []part{{Language: "en", names: []string{"a.md", "b.md"}}}, "b.md")
	for _, want := range []string{
		`<a href="#a">A &amp; B</a>`, `<a href="#a.keys">Keys</a>`, `<section id="b" lang="en">`, `<h2 id="b.the-cooks-keys-1">`, `&lt;b&gt;`,
		`"#b">1`, `"#b.the-cooks-keys-1">2`, `"#a.keys">3`, `"https://example.com/b.md">4`, `location.replace("#b")`,
	} {
		if err != nil || !strings.Contains(string(html), want) {
			t.Errorf("%s is missing (%v)", want, err)
		}
	}
	if _, err := render(files, []part{{names: []string{"a.md"}}}, "a.md"); err == nil {
		t.Error("a link out of the manual is accepted")
	}
}

func TestAFolderThatCannotBeMadeIsAnError(t *testing.T) {
	if written, err := Write(filepath.Join("manual_test.go", "folder"), "en", docs.Playing); written != "" || err == nil {
		t.Errorf("got %q, %v", written, err)
	}
}
