package printout

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"tsugiban/app/internal/export/diagram"
	"tsugiban/app/internal/words"
	"tsugiban/kifio"
	"tsugiban/kifio/record"
)

func notebook(t *testing.T) *record.Record {
	t.Helper()
	file, err := kifio.Read(strings.NewReader(`表題：</title><script>1</script>
先手：<b>A</b>
1 ７六歩(77)
*<img src=x onerror=1> & more
*[%mark 好手]
&../<i>角道</i>
2 ３四歩(33)
3 投了

変化：2手
2 ８四歩(83)
3 ６八銀(79)

変化：3手
3 ２六歩(27)
&相掛かり
`))
	if err != nil {
		t.Fatal(err)
	}
	return file.Record
}

func TestPageHoldsEverythingAsText(t *testing.T) {
	data, err := Page(t.Context(), notebook(t), "name", diagram.Style{})
	if page := string(data); err != nil || regexp.MustCompile(`<(script|img|b|i)\b|\[%mark`).MatchString(page) || strings.Count(page, "<svg") != 3 {
		t.Fatalf("%v:\n%.3000s", err, page)
	}
	rest := string(data)
	for _, want := range []string{
		"&lt;b&gt;A", "▲７六歩 好手", "&lt;img src=x onerror=1&gt; &amp; more", "&lt;i&gt;角道", `△３四歩 <a href="#v1">`, "投了",
		`id="v1"`, "△８四歩", `▲６八銀 <a href="#v2">`, `id="v2"`, `<a href="#v1">`, "▲２六歩", "相掛かり",
	} {
		var found bool
		_, rest, found = strings.Cut(rest, want)
		if !found {
			t.Fatalf("%s is missing or out of order", want)
		}
	}
}

func TestPageAgreesWithTheMoveList(t *testing.T) {
	file, err := kifio.Read(strings.NewReader("position sfen 4k4/9/9/9/9/9/9/9/4K4 b G 41 moves 5i5h"))
	if err != nil {
		t.Fatal(err)
	}
	n := file.Record.Root().Next()
	n.SetComment("#検討=悪手:23%")
	n.SetBookmarks([]string{words.Get("bookmark.default", 41)})
	data, err := Page(t.Context(), file.Record, "name", diagram.Style{})
	if want := "<small>41</small> ▲５八玉 <small>? Mistake"; err != nil || !strings.Contains(string(data), want) {
		t.Errorf("%v: no %s in %s", err, want, data)
	}
	if got := Caption(file.Record, record.NewReplay(file.Record), n); got != "After move 41, ▲５八玉" {
		t.Errorf("the caption is %s", got)
	}
}

func TestBookmarksStayInTheFolderAndReplaceNothing(t *testing.T) {
	folder := t.TempDir()
	for range 2 {
		if count, err := WriteBookmarked(t.Context(), notebook(t), folder, "a/b", SVG, diagram.Style{}); count != 2 || err != nil {
			t.Fatal(count, err)
		}
	}
	entries, _ := os.ReadDir(folder)
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	if want := []string{"a_b 1 ____i_角道__i_ (2).svg", "a_b 1 ____i_角道__i_.svg", "a_b 2 相掛かり (2).svg", "a_b 2 相掛かり.svg"}; !slices.Equal(names, want) {
		t.Errorf("got %q", names)
	}
}

func TestAReviewedGameIsPrintedWithItsStoryAndReasons(t *testing.T) {
	file, err := kifio.Read(strings.NewReader("1 ７六歩(77)\n*#評価値=0\n2 ３四歩(33)\n*#評価値=0\n*#読み筋=▲２六歩\n3 ４四角(88)\n*#評価値=-1800\n*#検討=大悪手:45%\n4 同　角(22)\n*#評価値=-1800\n5 投了\n"))
	if err != nil {
		t.Fatal(err)
	}
	data, err := Page(t.Context(), file.Record, "name", diagram.Style{})
	want := `(?s)"story">It turned at move 3.*wins a bishop.*resigned.*Blunder.*reason">[^<]*wins a bishop.*△同角`
	if err != nil || !regexp.MustCompile(want).Match(data) {
		t.Errorf("%v:\n%.3000s", err, data)
	}
}
