package main

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tsugiban/tsume"
)

const (
	annotated = "../../testdata/records/annotated.kifu"
	mateIn3   = "../../testdata/records/mate-in-3.kifu"
)

func tsugi(t *testing.T, stdin string, args ...string) (status int, stdout, stderr string) {
	t.Helper()
	var out, err strings.Builder
	status = run(&console{t.Context(), strings.NewReader(stdin), &out, &err}, args)
	return status, out.String(), err.String()
}

type invocation struct {
	args, stdin    string
	status         int
	stdout, stderr string
}

// check takes arguments parted by "|", and looks for parts of the output.
func check(t *testing.T, cases []invocation) {
	t.Helper()
	for _, c := range cases {
		status, stdout, stderr := tsugi(t, c.stdin, strings.Split(c.args, "|")...)
		if status != c.status || !strings.Contains(stdout, c.stdout) || !strings.Contains(stderr, c.stderr) ||
			c.stderr == "" && stderr != "" || c.stdout == "" && stdout != "" {
			t.Errorf("%s: exit %d\nstdout: %.500s\nstderr: %s", c.args, status, stdout, stderr)
		}
	}
}

func TestUsage(t *testing.T) {
	check(t, []invocation{
		{"version", "", 0, "tsugi 0.", ""},
		{"dance", "", 2, "", "dance"},
		{"perft", "", 2, "", "depth"},
		{"perft|1|--cap|0", "", 2, "", "cap"},
		{"practise", "", 2, "", "either a FILE or --sfen"},
		{"convert|x.kif|--to|doc", "", 2, "", `unknown format "doc"`},
		{"convert|x.kif|-o|x.doc", "", 2, "", "--to is needed"},
	})
	for _, command := range []string{"convert", "check", "moves", "perft", "practise", "solve", "examine", "problems", "exercises", "compose", "analyse", "usi", "version"} {
		check(t, []invocation{{command + "|--help", "", 0, "Example:", ""}})
	}
}

func TestMovesAndPerft(t *testing.T) {
	check(t, []invocation{
		{"perft|3", "", 0, "25470\n", ""},
		{"perft|1|--handicap|十枚落ち", "", 0, "14\n", ""},
		{"perft|1|--handicap|rook|--sfen|9/9/9/9/9/9/9/9/9 b -", "", 1, "", "not both"},
		{"moves|７六歩|P-3d|8h2b+", "", 0, "3a2b   Sx2b      △同銀\n", ""},
		{"moves|--json", "", 0, `{"usi":"7g7f","japanese":"▲７六歩","western":"P-7f"}`, ""},
		{"moves|--json|resign", "", 0, `"check":false,"can_declare":false,"result":{"how":"resign","winner":"w"},"legal":[]}`, ""},
		{"moves|--json|--cap|1|7g7f", "", 0, `"result":{"how":"cap","winner":null}`, ""},
		{"moves|7g7f|3c3e", "", 1, "", "move 2 (3c3e): cannot_reach"},
		{"moves|resign|rubbish", "", 1, "", "game_over"},
		{"moves|declare", "", 1, "", "cannot_declare: the king is not in the far three ranks"},
	})
}

func TestPractise(t *testing.T) {
	check(t, []invocation{
		{"practise|--json|" + mateIn3, "S*9e\n", 0, `{"verdict":"refused","reason":"not_a_check","reply":null,"solved":false`, ""},
		{"practise|--json|" + mateIn3, "１二銀打\n", 0, `{"verdict":"fails","reason":null,"reply":"2a1b","solved":false`, ""},
		{"practise|--json|" + mateIn3, "B-3a+\r\n\r\n32銀", 0, `{"verdict":"best","reason":null,"reply":null,"solved":true`, ""},
		{"practise|--sfen|4k4/9/4P4/9/9/9/9/9/9 b G 1", "５二金\n", 0, "best: ▲５二金 is mate. まで1手詰\n", ""},
		{"practise|--sfen|9/9/9/9/9/9/9/9/4K4 b G 1", "", 1, "", "no king"},
	})
}

func TestConvert(t *testing.T) {
	check(t, []invocation{
		{"convert|-", "1 76歩(77)", 0, "   1 ７六歩(77)\r\n", ""},
		{"convert|" + annotated + "|--to|jkf", "", 0, `"forks":[[`, "warning: bookmarks were left out (1): 角道"},
		{"convert|-", "1 ７六歩(77)\n2 ３五歩(33)", 1, "", `-:2: illegal move "３五歩(33)": cannot_reach`},
		{"convert|-|--to|sfen|--ply|1", "7g7f 3c3d", 0, "/2P6/PP1PPPPPP/1B5R1/LNSGKGSNL w - 2\n", "moves were left out (2)"},
		{"convert|-|--to|sfen|--ply|3", "7g7f 3c3d resign", 1, "", "the main line has 2 moves"},
		{"convert|-|--to|usi|--ply|1", "", 2, "", "sfen and bod only"},
		{"convert|-|--to|usi", "PI\n+7776FU\n/\nPI\n+2726FU", 0, "moves 7g7f\n", "-:4: warning: the file holds other games"},
		{"convert|-|--to|usi|--game|2", "PI\n+7776FU\n/\nPI\n+2726FU", 0, "moves 2g2f\n", ""},
		{"convert|-|--game|2", "7g7f", 1, "", "no game 2"},
		{"convert|-|--to|csa", "V3.0\nPI\n+\n", 0, "V3.0", ""},
		{"convert|missing.kif", "", 1, "", "missing.kif: "},
	})
}

func TestConvertDoesNotReplaceItsInputWithLess(t *testing.T) {
	const text = "1 ７六歩(77)\n*🙂\n"
	path := filepath.Join(t.TempDir(), "game.kif")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	check(t, []invocation{{"convert|" + path + "|-o|" + path, "", 1, "", "not replaced"}})
	if data, _ := os.ReadFile(path); string(data) != text {
		t.Errorf("the input became %q", data)
	}
	check(t, []invocation{{"convert|" + path + "|--to|kifu|-o|" + path, "", 0, "", ""}})
}

func TestCheck(t *testing.T) {
	folder := t.TempDir()
	for name, text := range map[string]string{
		"good.KIF": "1 ７六歩(77)", "notes.md": "no record", "._good.kif": "\x00", "sub/two.csa": "PI\n+\n/\nPI\n+\n+7775FU",
	} {
		path := filepath.Join(folder, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	check(t, []invocation{
		{"check|../../testdata/records", "", 0, " passed, 0 failed\n", ""},
		{"check|" + folder, "", 1, "1 passed, 1 failed\n", "two.csa:6: illegal move"},
		{"check|-j|1|" + filepath.Join(folder, "notes.md") + "|absent", "", 1, "0 passed, 2 failed\n", "notes.md: not a shogi record"},
	})
}

func TestSolve(t *testing.T) {
	const futile = "solve|--sfen|k8/9/NG7/9/9/9/9/9/4R4 b p 1"
	check(t, []invocation{
		{"solve|--sfen|4k4/9/4P4/9/9/9/9/9/9 b G 1", "", 0, "▲５二金まで1手詰\n", ""},
		{"solve|--json|" + mateIn3, "", 0, `{"mate":"yes","length":3,"line":["4b3a+","2a3a","S*3b"],"nodes":`, ""},
		{"solve|--cooks|" + mateIn3, "", 0, "まで3手詰\n余詰なし", ""},
		{"solve|--cooks|--sfen|8k/9/7+P1/9/9/9/9/9/9 b G 1", "", 0, "余詰 (cook) at move 1: ▲", ""},
		{futile + "|--threads|2", "", 0, "まで1手詰", ""},
		{futile + "|--length|strict", "", 0, "まで3手詰", ""},
		{"solve|--json|--sfen|k8/9/9/9/9/9/9/9/1R7 b - 1", "", 0, `{"mate":"no","length":null,"line":[]`, ""},
		{"solve|--brinkmate|--sfen|7k1/6p2/5+P2P/5p3/9/9/9/9/9 b G 1", "", 0, "▲２三金まで1手必至\n", ""},
		{"solve|--brinkmate|--json|--sfen|9/6S1k/9/5P1p1/9/9/9/9/9 b G 1", "", 0, `{"mate":"yes","length":3,"line":["G*2c","1b1a",`, ""},
		{"solve|--brinkmate|--sfen|4k4/9/9/9/9/9/9/9/9 b G 1", "", 0, "必至なし", ""},
		{"solve|--brinkmate|" + mateIn3, "", 0, "まで3手詰", ""},
		{"solve|--brinkmate|--cooks|" + mateIn3, "", 2, "", "--cooks"},
		{"solve|--time|1ns|" + mateIn3, "", 0, "不明", ""},
		{"solve|--time|0s|" + mateIn3, "", 2, "", "--time"},
		{"usi", "position sfen 4k4/9/4P4/9/9/9/9/9/9 b G 1\ngo mate 5000\n", 0, "checkmate G*5b\n", ""},
	})
}

func TestProblemsAndCompose(t *testing.T) {
	out := filepath.Join(t.TempDir(), "set.tsv")
	check(t, []invocation{
		{"problems|--length|3", "", 0, "id\tsfen\tlength\tsolution\toffered\tdifficulty\n3-", ""},
		{"problems|--real-play|--length|11", "", 0, "difficulty\ngame-11-", ""},
		{"problems|--length|1|--verify", "", 0, " passed, 0 failed\n", ""},
		{"examine|-", "position sfen 4k4/9/4P4/9/9/9/9/9/9 b G2r2b3g4s4n4l17p 1", 0, "-: 完全作 (sound), 1手 by the solver's line\n", ""},
		{"examine|-|--json", "position sfen 4k4/9/4P4/9/9/9/9/9/9 b 2G2r2b2g4s4n4l17p 1 moves G*5b", 1, `"verdict":"flawed","length":1,"line":["G*5b"],"intended":true,"flaws":[{"kind":"spare_piece","ply":1,"line":["G*5b"]}]`, ""},
		{"examine|-", tsume.FormatSet(tsume.Bundled(3)[:2]), 0, "2 sound, 0 flawed, 0 unknown\n", ""},
		{"examine|-", "shopping", 1, "", "-:"},
		{"exercises|--kind|brinkmate", "", 0, "id\tsfen\tlength\tsolution\ttheme\tdifficulty\nbrinkmate-", ""},
		{"exercises|--kind|mate_or_not", "", 0, "\t0\t\tno_mate\t", ""},
		{"exercises|--kind|mate", "", 2, "", "best_move"},
		{"problems|--length|4", "", 1, "", "[1 3 5 7 9 11 13]"},
		{"compose|--length|2|--count|1", "", 2, "", "odd"},
		{"compose|--length|1|--count|1|-o|" + out, "", 2, "", "--seed"},
		{"compose|--length|1|--count|1|--seed|5|-o|" + mateIn3, "", 1, "", "mate-in-3.kifu:1: want the columns"},
		{"compose|--length|1|--count|1|--seed|5|-o|" + out, "", 0, "", ""},
		{"compose|--length|1|--count|2|--seed|6|-o|" + out, "", 1, "", "seed 6"},
		{"compose|--length|1|--count|2|--seed|5|-o|" + out, "", 0, "", ""},
	})
	resumed, _ := os.ReadFile(out)
	if _, direct, _ := tsugi(t, "", "compose", "--length=1", "--count=2", "--seed=5"); direct != string(resumed) || strings.Count(direct, "\n") != 3 {
		t.Errorf("resumed:\n%sdirect:\n%s", resumed, direct)
	}
}

func TestAnalyse(t *testing.T) {
	const game = "position sfen 4k4/9/4P4/9/9/9/9/9/4K4 b G 1 moves 5i5h"
	out := filepath.Join(t.TempDir(), "out.kif")
	check(t, []invocation{
		{"analyse|-", game, 0, "*#検討=詰み逃し:1手", ""},
		{"analyse|-|-o|" + out, game, 0, "1\t▲５八玉\t詰み逃し:1手\tmissed mate\n", ""},
		{"analyse|" + out, "", 0, "変化：1手", ""},
		{"analyse|-|--engine|" + out + ".absent", game, 1, "", "could not be started"},
		{"analyse|-|--option|A=1", game, 2, "", "need --engine"},
		{"analyse|-|-o|x.doc", game, 2, "", "no known extension"},
	})
}

func TestSurfaces(t *testing.T) {
	check(t, []invocation{
		{"perft|2|--surface|klein", "", 0, "2025\n", ""},
		{"moves|--surface|mobius|--json|P e3-e4", "", 0, `{"label":"P e9–e8"}`, ""},
		{"moves|--surface|genus2|--json|resign", "", 0, `{"check":false,"can_declare":false,"result":{"how":"resign","winner":"w"},"legal":[]}`, ""},
		{"moves|--surface|genus2|--cap|1|I:a3-I:a4", "", 0, "Draw: cap\n", ""},
		{"moves|--surface|mobius|P e3-e5", "", 1, "", "move 1 (P e3-e5): cannot_reach"},
		{"moves|--surface|mobius|declare", "", 1, "", "cannot_declare"},
		{"moves|--surface|torus", "", 2, "", "[mobius klein genus2]"},
		{"perft|1|--surface|klein|--handicap|rook", "", 2, "", "neither"},
	})
}

func TestTheBuiltinEngine(t *testing.T) {
	const blunder = "position startpos moves 7g7f 3c3d 8h3c"
	check(t, []invocation{
		{"analyse|-|--engine|builtin|--time|100ms", blunder, 0, "*#エンジン=Tsugiban\r\n*#検討=大悪手", ""},
		{"analyse|-|--engine|builtin|--arg|x", blunder, 2, "", "takes no --arg"},
		{"analyse|" + mateIn3 + "|--engine|builtin", "", 0, "まで3手詰", ""},
		{"usi", blunder + "\ngo depth 2", 0, "3c ponder", ""},
	})
}
