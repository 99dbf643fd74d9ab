package kifio

import (
	"errors"
	"strings"
	"testing"

	"tsugiban/board"
	"tsugiban/kifio/internal/report"
)

const (
	evenSFEN = "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1"
	jkfPawn  = `{"move":{"color":0,"from":{"x":7,"y":7},"to":{"x":7,"y":6},"piece":"FU"}`
)

func TestFormatsAndTheirDialects(t *testing.T) {
	diagram, _, _ := strings.Cut(sample(t, "mate-in-3.kifu"), "先手番")
	for _, c := range []struct {
		format      Format
		text, moves string
	}{
		{KI2, "☗７六歩☖３四歩 ▲２二角生▽同　銀\nまで4手で後手の勝ち", "7g7f 3c3d 8h2b 3a2b 投了"},
		{KI2, "▲７六歩 △投了\n変化：2手\n△８四歩\nまで2手で時間切れにより後手の勝ち", "7g7f 投了 (2) 8c8d 切れ負け"},
		{KI2, "▲７六歩△３四歩▲３三角成△８四歩\nまで4手で先手の反則勝ち", "7g7f 3c3d 8h3c+ 8c8d! 反則勝ち"},
		{KI2, diagram + "３一角成、同玉、３二銀迄３手詰。", "4b3a+ 2a3a S*3b 詰み"},
		{KI2, diagram + "B-3a+ Kx3a S*3b", "4b3a+ 2a3a S*3b"},
		{KI2, "1. P-7f P-3d\n2. Bx2b+! Sx2b\n3. B*4e", "7g7f 3c3d 8h2b+ 3a2b B*4e"},
		{KI2, "1.P7g-7f 2.P3c-3d 3.Resigns", "7g7f 3c3d 投了"},
		{KI2, "7g7f 3c3d 8h2b+", "7g7f 3c3d 8h2b+"},
		{BOD, strings.SplitN(diagram, "\n", 2)[1], ""},
		{CSA, "N+a\nPI\n+\n+7776FU,T3,-3334FU , T4,'remark, +2726FU\n%TORYO\n%TIME_UP", "7g7f 3c3d 投了"},
		{CSA, "+7776FU\n-3334FU\n+8822UM", "7g7f 3c3d 8h2b+"},
		{CSA, "PI82HI\n-7162GI", "7a6b"},
		{CSA, "PI\n+\n+7776FU\n+2726FU\n%+ILLEGAL_ACTION", "7g7f 2g2f! 反則負け"},
		{CSA, "P-51OU\nP+53FU00KI\nP-00AL\n+\n+0052KI\n%TSUMI", "G*5b 詰み"},
		{CSA3, "'CSA encoding=UTF-8\nV3.0\nPI\n+\n%MAX_MOVES", "最大手数"},
		{JKF, `{"moves":[{},` + jkfPawn + `,"forks":[[{"special":"TORYO"}],null]}],"initial":null,"header":null}`, "7g7f (1) 投了"},
		{JKF, `{"moves":[{},{"move":{"to":{"x":5,"y":8},"piece":"KI","relative":"R"}},{"move":{"to":{"x":3,"y":4},"piece":"FU"}}]}`, "4i5h 3c3d"},
		{USI, "startpos moves 7g7f\n3c3d win", "7g7f 3c3d 入玉勝ち"},
		{USI, "position sfen " + evenSFEN + " moves 7g7f 3c3e", "7g7f 3c3e!"},
		{USI, evenSFEN + "\n▲７六歩 P-3d", "7g7f 3c3d"},
		{SFEN, "sfen " + evenSFEN, ""},
	} {
		if file := mustRead(t, c.text); file.Type.Format != c.format || moves(file.Record) != c.moves {
			t.Errorf("%q: got %s %q, want %s %q", c.text, file.Type.Format, moves(file.Record), c.format, c.moves)
		}
	}
}

func TestFaultsInEveryFormat(t *testing.T) {
	for _, c := range []struct {
		text  string
		fault Fault
		line  int
	}{
		{"▲７六歩\n△３四歩 ▲５八金", IllegalMove, 2},
		{"▲７六歩\n△３四", UnreadableMove, 2},
		{"▲７六歩\n▲２六歩", IllegalMove, 2},
		{"PI\n+\n+7776FU\n-33", UnreadableMove, 4},
		{"PI\n+\n+7776FU\n3334FU", UnreadableMove, 4},
		{"PI\n+\n+7776KI", IllegalMove, 3},
		{"PI\n+\n+7776FU\nTx1\nT1x", report.UnreadableLine, 5},
		{"V2\nPI55HI", report.BadDiagram, 2},
		{"V2\nP1 *  *  *  * -OU *  *  *  * \n+", report.MissingRanks, 2},
		{"V2\nP+00HI00HI00HI\n+", BadPosition, 2},
		{"{\"moves\":[{},\n" + jkfPawn + "},\n" + jkfPawn + "}]}", IllegalMove, 3},
		{"{\"moves\":[{},\n" + jkfPawn + "},\n{\"move\":", report.CutShort, 3},
		{"{\"moves\":[{},\n" + jkfPawn + "}\n{}]}", report.BadJSON, 3},
		{"{\"moves\":[{},\n{\"move\":{\"piece\":\"XX\"}}]}", UnreadableMove, 2},
		{"{\"moves\":7}", report.BadJSON, 1},
		{"{\n\"initial\":{\"preset\":\"MINI\"}}", report.UnknownHandicap, 2},
		{`{"name":"package"}`, report.NotARecord, 0},
		{"\nposition startpos moves 7g7e 3c3d", IllegalMove, 2},
		{"position startpos moves 7g7f 3c", UnreadableMove, 1},
		{"9/9/9/9/9/9/9/9 b - 1", BadPosition, 1},
	} {
		_, err := Read(strings.NewReader(c.text))
		if got, ok := errors.AsType[*Error](err); !ok || got.Fault != c.fault || got.Line != c.line {
			t.Errorf("%q: got %v, want %s on line %d", c.text, err, c.fault, c.line)
		}
	}
}

func TestSeveralGames(t *testing.T) {
	for _, text := range []string{
		"N+a\nPI\n+\n+7776FU\n/\nN+b\nPI\n+\n+2726FU\n/\n",
		"startpos moves 7g7f\n\nposition startpos moves 2g2f",
	} {
		file := mustRead(t, text)
		if len(file.Games) != 2 || moves(file.Record) != "7g7f" || topics(file.Notes) != "more_games" {
			t.Fatalf("%q: got %+v", text, file)
		}
		if second, err := file.Games[1].Read(); err != nil || moves(second.Record) != "2g2f" {
			t.Errorf("%q: got %+v, %v", text, second, err)
		}
	}
}

func TestReadMovesFromAPosition(t *testing.T) {
	p, _ := board.ParseSFEN("lnsgkgsnl/1r5+B1/pppppp1pp/6p2/9/2P6/PP1PPPPPP/7R1/LNSGKGSNL w B 4")
	previous, _ := board.ParseMove("8h2b+")
	if file, err := ReadMoves("同銀、４五角", &p, previous); err != nil || moves(file.Record) != "3a2b B*4e" {
		t.Errorf("got %+v, %v", file, err)
	}
	for _, text := range []string{"先手：a\n△同銀", evenSFEN, "+7776FU", "prose"} {
		if _, err := ReadMoves(text, &p, previous); !errors.Is(err, ErrNotOnlyMoves) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestWhatIsWritten(t *testing.T) {
	problem, game := mustRead(t, sample(t, "mate-in-3.kifu")).Record, mustRead(t, sample(t, "annotated.kifu")).Record
	unended := mustRead(t, problem.Start().SFEN()+" moves 4b3a+ 2a3a S*3b").Record
	for _, c := range [][2]string{
		{first(mustWrite(t, problem, FileType{KI2, UTF8})), "▲３一角成  △同　玉    ▲３二銀\r\nまで3手詰\r\n"},
		{first(mustWrite(t, unended, FileType{KI2, UTF8})), "▲３二銀\r\nまで3手詰\r\n"},
		{first(mustWrite(t, problem, FileType{BOD, UTF8})), "先手の持駒：なし\r\n手数＝3  ▲３二銀  まで\r\n後手番\r\n"},
		{first(mustWrite(t, problem, FileType{SFEN, UTF8})), "6k2/6S2/6+P2/9/9/9/9/9/9 w 2r2b4g3s4n4l17p 4\n"},
		{first(mustWrite(t, game, FileType{USI, UTF8})), "position startpos moves 7g7f 3c3d 8h2b+ 3a2b B*4e resign\n"},
		{first(mustWrite(t, game, FileType{CSA, UTF8})), "V2.2\r\nN+先手の人\r\nN-後手の人\r\n$START_TIME:2026/12/01 19:00:00\r\n"},
		{first(mustWrite(t, game, FileType{CSA, UTF8})), "+8822UM\r\nT3660\r\n'*変化：3手\r\n"},
	} {
		if !strings.Contains(c[0], c[1]) {
			t.Errorf("%q is not in\n%s", c[1], c[0])
		}
	}
}

func first(text string, _ []Note) string { return text }

func TestCSAKeepsItsOwnDetails(t *testing.T) {
	const text = "'CSA encoding=UTF-8\r\nV3.0\r\nN+a, b\r\nN-c\r\n$TIME:300+0+5\r\n$TIME+:60+1+0\r\n$MAX_MOVES:4\r\n$NOTE:x\\ny\r\n" +
		"$OWN_KEY:z\r\n'rate:1500\r\nPI\r\n+\r\n'*start\r\n+7776FU\r\nT1.25\r\n'** 30 -8384FU\r\n%MAX_MOVES\r\n"
	file := mustRead(t, text)
	if got, notes := mustWrite(t, file.Record, file.Type); got != text || len(notes) > 0 {
		t.Errorf("got %v and\n%s", notes, got)
	}
}

func TestAFoulSurvivesEveryFormat(t *testing.T) {
	for _, foul := range []string{"2g2e", "G*5e", "3c3d+", "4i4g", "2h2a+", "8c8d"} {
		r := mustRead(t, "startpos moves 7g7f 9c9d "+foul).Record
		for _, format := range []Format{KIF, KI2, CSA, JKF, USI} {
			text, _ := mustWrite(t, r, FileType{format, UTF8})
			if got := moves(mustRead(t, text).Record); !strings.HasPrefix(got, moves(r)) {
				t.Errorf("%s as %s: got %s", foul, format, got)
			}
		}
	}
}
