package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tsugiban/engine/review"
)

func TestBook(t *testing.T) {
	folder := t.TempDir()
	built, copied := filepath.Join(folder, "a.db"), filepath.Join(folder, "b.db")
	const games = "V2.2\nN+taro\nN-jiro\nPI\n+\n+7776FU\n-3334FU\n+2726FU\n/\nV2.2\nN+Taro(1500)\nN-jiro\nPI\n+\n+7776FU\n"
	for _, c := range []struct {
		args   string
		status int
		want   string
	}{
		{"build|-|--player|nobody|-o|" + built, 1, ""},
		{"build|-|--player|TARO|--plies|2|-o|" + built, 0, "1 positions"},
		{"build|" + built + "|-o|" + built, 1, ""},
		{"build|" + built + "|-o|" + copied, 0, "1 positions"},
		{"show|" + copied + "|--json", 0, `"moves":[{"usi":"7g7f","count":2,"score":null,"reply":"3c3d"}]`},
		{"show|" + copied + "|７六歩", 0, "no move here"},
		{"show|" + folder, 1, ""},
	} {
		var out, errs strings.Builder
		status := run(&console{t.Context(), strings.NewReader(games), &out, &errs}, strings.Split("book|"+c.args, "|"))
		if status != c.status || !strings.Contains(out.String(), c.want) {
			t.Errorf("%s: status %d, %s%s", c.args, status, &out, &errs)
		}
	}
}

func TestAReviewsSuggestionsStayOutOfABook(t *testing.T) {
	built := filepath.Join(t.TempDir(), "a.db")
	for _, kind := range []review.Kind{review.BetterLine, review.MateLine} {
		reviewed := fmt.Sprintf("1 ７六歩(77)\n\n変化：1手\n1 ２六歩(27)\n*#検討=%v\n2 ８四歩(83)\n\n変化：1手\n1 ５六歩(57)\n", review.Finding{Kind: kind, Number: 2})
		check(t, []invocation{
			{"book|build|-|-o|" + built, reviewed, 0, "1 positions", ""},
			{"book|show|--json|" + built, "", 0, `[{"usi":"7g7f","count":1,"score":null},{"usi":"5g5f","count":1,"score":null}]`, ""},
		})
	}
}

func TestNoOutputReplacesAFileOfAnotherKind(t *testing.T) {
	const (
		start = "sfen lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1\n"
		game  = "1 ７六歩(77)\n"
		db    = "#YANEURAOU-DB2016 1.00\n" + start + "2g2f\n"
	)
	commands := map[string]string{"book": "book|build|-", "record": "convert|-|--to|kifu", "problems": "compose|--length|1|--count|1|--seed|1"}
	for _, c := range []struct{ name, content, kind string }{
		{"a.kifu", game, "record"}, {"a.txt", game, "record"}, {"a.sfen", start, "record"},
		{"a.db", db, "book"}, {"a", db, "book"}, {"b.db", start + "2g2f\n", "book"},
		{"a.sbk", "\x1a\x02\x08\x01", ""}, {"c.db", "SQLite format 3\x00", ""}, {"d.db", game, ""}, {"b.kifu", db, ""},
		{"b.txt", "Buy milk.\n", ""}, {"c.txt", "予定：\n月曜に道場へ行く\n", ""},
	} {
		for kind, command := range commands {
			path := filepath.Join(t.TempDir(), c.name)
			if err := os.WriteFile(path, []byte(c.content), 0o600); err != nil {
				t.Fatal(err)
			}
			status, _, stderr := tsugi(t, "startpos moves 9g9f", append(strings.Split(command, "|"), "-o", path)...)
			if now, _ := os.ReadFile(path); (string(now) != c.content) != (kind == c.kind) || (status == 0) != (kind == c.kind) {
				t.Errorf("%s over %s: exit %d, %s", kind, c.name, status, stderr)
			}
		}
	}
	check(t, []invocation{{"book|build|-|-o|" + filepath.Join(t.TempDir(), "new.sbk"), game, 1, "", "only in the .db format"}})
}
