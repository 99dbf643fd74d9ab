package repertoire

import (
	"fmt"
	"testing"

	"tsugiban/board"
	"tsugiban/kifio/record"
)

// gameOf returns a game between 甲野 and Otsu, for the user who has a key.
func gameOf(t *testing.T, start board.Position, line, user string) Game {
	r := record.New(start)
	r.SetHeaders([]record.Header{{Key: "開始日時", Value: "2026/4/19 10:00"}, {Key: "先手", Value: "甲野 二段"}, {Key: "後手", Value: "Otsu"}})
	r.Root().AppendLine(start, movesOf(t, line))
	return GameOf(r, []string{user})
}

func TestDepartures(t *testing.T) {
	all := []*Repertoire{
		of(t, board.Black, "7g7f 3c3d 2g2f 8c8d 2f2e", "7g7f 8c8d"), of(t, board.Black, "5g5f 3c3d 2h5h"), of(t, board.White, "7g7f 8c8d"),
	}
	for line, want := range map[string]string{
		"7g7f 3c3d 2g2f":                "",
		"7g7f 3c3d 6g6f 8c8d":           "2 forgot 2g2f",
		"1g1f 1c1d":                     "0 forgot 7g7f",
		"7g7f 3c3d 2g2f 4c4d 2f2e":      "3 true 7g7f 3c3d 2g2f 4c4d",
		"2g2f 8c8d 7g7f 3c3d 6i7h":      "4 forgot 2f2e",
		"7g7f 8c8d 7i6h":                "2 false 7g7f 8c8d",
		"5g5f 3c3d 2h5h 8c8d":           "3 true 5g5f 3c3d 2h5h 8c8d",
		"2g2f 3c3d 7g7f 8c8d 2f2e 8d8e": "5 true 7g7f 3c3d 2g2f 8c8d 2f2e 8d8e",
	} {
		got := ""
		if d := FindDeparture(all, gameOf(t, board.Even.Position(), line, "甲野")); d != nil && d.Forgotten != nil {
			got = fmt.Sprint(d.Node.Ply()-1, " forgot ", d.Forgotten.Answer())
		} else if d != nil {
			got = fmt.Sprint(d.Node.Ply()-1, d.ByOpponent, " ", board.FormatMoves(d.Unanswered))
		}
		if got != want {
			t.Errorf("%s: got %q", line, got)
		}
	}
	if FindDeparture(all, gameOf(t, board.Handicaps()[1].Position(), "", "甲野")) != nil {
		t.Error("a handicap game has left an even repertoire")
	}
}

func TestAnotherOrderIsNoLapse(t *testing.T) {
	r := of(t, board.Black, "7g7f 3c3d 6g6f 8c8d 7i7h 7a6b 2h6h 5a4b 5i4h")
	for line, want := range map[string]string{
		"2h6h 7a6b 7i7h 5a4b 5i4h": "",
		"2h6h 7a6b":                "",
		"2h6h 8d8e 8h7g":           "6 left by the opponent: true",
		"2h6h 5a4b 7i7h 1c1d":      "8 left by the opponent: true",
		"2h6h 7a6b 1g1f":           "5 forgot 7i7h",
		"1g1f 7a6b 7i7h":           "5 forgot 7i7h",
	} {
		got := ""
		if d := FindDeparture([]*Repertoire{r}, gameOf(t, board.Even.Position(), "7g7f 3c3d 6g6f 8c8d "+line, "甲野")); d != nil && d.Forgotten != nil {
			got = fmt.Sprint(d.Node.Ply(), " forgot ", d.Forgotten.Answer())
		} else if d != nil {
			got = fmt.Sprint(len(d.Unanswered), " left by the opponent: ", d.ByOpponent)
		}
		if got != want {
			t.Errorf("%s: got %q", line, got)
		}
	}
	// The king on 4h would stand in the rook's way.
	for move, want := range map[string]bool{"7i7h": true, "2h6h": true, "5i4h": false, "1g1f": false} {
		if _, accepted := r.Cards[2].Accepts(movesOf(t, "7g7f 3c3d 6g6f 8c8d "+move)[4]); accepted != want {
			t.Errorf("%s is accepted: %v", move, accepted)
		}
	}
}

func TestADepartureKeepsItsStoredKey(t *testing.T) {
	all := []*Repertoire{of(t, board.Black, "7g7f 3c3d 2g2f")}
	for _, line := range []string{"7g7f 3c3d 6g6f", "7g7f 3c3d 6g6f 8c8d"} {
		if d := FindDeparture(all, gameOf(t, board.Even.Position(), line, "甲野")); d.Key != "57a32e17398247bf" {
			t.Errorf("%s: got %s", line, d.Key)
		}
	}
	for _, user := range []string{"otsu", "丙山"} {
		if FindDeparture(all, gameOf(t, board.Even.Position(), "7g7f 3c3d 6g6f", user)) != nil {
			t.Errorf("%s did not play Black, but left Black's repertoire", user)
		}
	}
}
