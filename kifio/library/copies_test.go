package library

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"tsugiban/kifio"
)

func TestCopiesAreJoinedAndSorted(t *testing.T) {
	game := func(began, rest string) string {
		return "開始日時：" + began + "\n先手：甲野\n後手：乙川\n1 ７六歩(77)\n2 ３四歩(33)\n" + rest
	}
	const lost, won = "3 投了\n", "3 反則勝ち\n"
	for name, c := range map[string]struct {
		files []string
		// want lists the games, each as the numbers of its files.
		want string
	}{
		"two days":              {[]string{game("2031/01/10", lost), game("2031/06/20", lost)}, "1 0"},
		"two results":           {[]string{game("2031/01/10", lost), game("2031/01/10", won)}, "0 1"},
		"no date and no result": {[]string{game("", ""), game("2031/01/10", ""), game("", lost)}, "120"},
		"undated, of two days":  {[]string{game("", lost), game("2031/01/10", lost), game("2031/06/20", won)}, "2 10"},
		"a comment":             {[]string{game("2031/01/10", lost), game("", "*note\n")}, "10"},
		"a variation":           {[]string{game("", "*!\n"+lost), game("", lost+"変化：2手\n2 ８四歩(83)\n")}, "10"},
		"by time within a day":  {[]string{game("2031/01/10 9:05", ""), game("2031/01/10 21:00", "3 ２六歩(27)\n"), game("2031/01/10 10:00", "3 ６六歩(67)\n")}, "1 2 0"},
	} {
		r := newRig(t)
		var seen Seen
		distinct := 0
		for i, text := range c.files {
			file, err := kifio.ReadFile(r.write(fmt.Sprint(i, ".kifu"), text))
			r.must(err)
			if seen.Add(file.Record) {
				distinct++
			}
		}
		_, x := r.scan()
		got := ""
		for _, g := range x.Games {
			for _, source := range g.Sources {
				got += filepath.Base(source.Path)[:1]
			}
			got += " "
		}
		if games := x.Explore(evenStart(), Filter{}).Games; strings.TrimSpace(got) != c.want || games != len(x.Games) || distinct != games {
			t.Errorf("%s: got %q, want %q; %d are counted, and %d seen", name, got, c.want, games, distinct)
		}
	}
}
