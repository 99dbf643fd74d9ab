package review

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"tsugiban/board"
	"tsugiban/engine"
	"tsugiban/engine/usi/usitest"
	"tsugiban/kifio/record"
)

func TestAProvedMateOverridesTheEngine(t *testing.T) {
	// The engine sees no mate, and itself chooses the move that allows one.
	const start = "position sfen 4k4/9/4P3p/9/9/9/9/9/4K4 w G 1"
	script := usitest.Script{
		start:                 {"info score cp 626 pv 1c1d", "bestmove 1c1d"},
		start + " moves 1c1d": {"info score cp -626 pv 5i5h", "bestmove 5i5h"},
	}
	for _, flight := range []string{"5a4a", "5a4b", "5a6a", "5a6b"} {
		script[start+" moves "+flight] = []string{fmt.Sprint("info score cp ", map[bool]int{true: 100, false: 300}[flight == "5a6b"], " pv 5i5h"), "bestmove 5i5h"}
	}
	r := read(t, start+" moves 1c1d resign")
	options := mock(script)
	options.Time = time.Minute
	reviewInto(t, r, options)
	s := GameTo(r, r.Root().Last()).Summary("Mock")
	m := s.Moves[0]
	if *m.Score != (record.Score{Wins: 1, MateIn: 1}) || fmt.Sprint(m.Findings) != "[頓死:1手 大悪手:45%]" || m.Best.String() != "5a6b" || s.Sides[board.White].TurningPoint != 1 {
		t.Errorf("got %+v in\n%s", s, outline(r))
	}
}

func TestAMarkedMateOverridesAStoredScore(t *testing.T) {
	for finding, length := range map[string]int{"7手": 7, "9手以内": 0} {
		s := readGame(t, "*#評価値=0\n1 ７六歩(77)\n*#評価値=626\n*#検討=頓死:"+finding+"\n2 ３四歩(33)\n*#詰み=後手勝ち:12手\n").Summary("")
		if m := s.Moves[0]; *m.Score != (record.Score{Wins: -1, MateIn: length}) || m.Loss != 50 || s.Sides[board.Black].TurningPoint != 1 || m.Findings[0].String() != "頓死:"+finding {
			t.Errorf("%s: got %+v", finding, m)
		}
	}
}

func TestAPieceGivenAwayIsAMistakeInAnyGame(t *testing.T) {
	const eightPieces = "position sfen 3gkg3/9/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w - 1 moves 6a7b 7g7f 4a3b "
	for moves, isMistake := range map[string]bool{"8h4d 4c4d": true, "2g2f 5a4b": false} {
		r := read(t, eightPieces+moves)
		reviewInto(t, r, Options{StartEngine: engine.StartBuiltin, Time: 40 * time.Millisecond})
		side := GameTo(r, r.Root().Last()).Summary(engine.BuiltinName).Sides[board.Black]
		if (side.Counts[Mistake] == 1) != isMistake || (side.Accuracy < 70) != isMistake {
			t.Errorf("%s: accuracy %.0f in\n%s", moves, side.Accuracy, outline(r))
		}
	}
}

func TestKeepingABrinkmateMissesNoMate(t *testing.T) {
	for hand, missed := range map[string]bool{"2G": false, "2Gr": true} {
		r := read(t, "position sfen 8k/9/7PP/9/9/9/9/9/K8 b "+hand+" 1 moves 9i9h")
		reviewInto(t, r, Options{})
		if got := outline(r); strings.Contains(got, "詰み逃し") != missed || strings.Contains(got, "詰めろ") != missed || strings.Contains(got, "必至") == missed {
			t.Errorf("with %s:\n%s", hand, got)
		}
	}
}
