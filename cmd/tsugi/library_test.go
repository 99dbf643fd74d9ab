package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestLibrary(t *testing.T) {
	t.Setenv("TSUGIBAN_DATA", t.TempDir())
	folder := t.TempDir()
	const game = "開始日時：2026/04/19\n先手：甲野(1520)\n後手：乙川\n1 ７六歩(77)\n2 ３四歩(33)\n3 投了\n"
	if err := os.WriteFile(filepath.Join(folder, "a.kifu"), []byte(game), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		args   string
		status int
		want   string
	}{
		{"explore|--json", 0, `{"games":0,"moves":[]}`},
		{"add|" + folder, 0, "1 games; files read: 1"},
		{"add|" + filepath.Join(folder, "missing"), 1, ""},
		{"search|--player|甲野 三段|--since|2026-04|--json", 0, `"game":1,"black":"甲野(1520)","white":"乙川","date":"2026-04-19","winner":"w","moves":2,"ply":null,"openings":{"b":[]`},
		{"search|--pieces|P7f p3d", 0, "move 2 of 2"},
		{"search|--pieces|P7", 1, ""},
		{"search|--until|April", 2, ""},
		{"search|--json|--sfen|lnsgkgsnl/1r5b1/ppppppppp/9/9/2P6/PP1PPPPPP/1B5R1/LNSGKGSNL w - 9", 0, `"ply":1`},
		{"explore|--json|７六歩", 0, `{"games":1,"moves":[{"usi":"3c3d","games":1,"black_wins":0,"white_wins":1}]}`},
		{"explore|--player|丙", 0, "0 games\n"},
		{"review", 2, ""},
		{"report|--player|乙川|--json", 0, `{"games":1,"wins":1,"losses":0,"reviewed":0,"against":[],"with":[],"weaknesses":[]`},
		{"review|--player|乙川|--time|1ms", 0, "reviewed now: 1"},
		{"review|--player|甲野", 0, "reviewed now: 0"},
		{"report|--player|甲野", 0, "1 games: 0 won, 1 lost; 1 reviewed"},
		{"report|--player|甲野|--against|穴熊", 0, "0 games"},
		{"remove|" + folder, 0, "0 games"},
		{"explore", 0, "0 games\n"},
	} {
		var out, errs strings.Builder
		status := run(&console{t.Context(), strings.NewReader(""), &out, &errs}, strings.Split("library|"+c.args, "|"))
		if status != c.status || !strings.Contains(out.String(), c.want) {
			t.Errorf("%s: status %d, %s%s", c.args, status, &out, &errs)
		}
	}
}
