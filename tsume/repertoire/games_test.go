package repertoire

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tsugiban/board"
	"tsugiban/kifio"
	"tsugiban/kifio/library"
	"tsugiban/kifio/record"
)

// fourGames returns a library in which 甲野 played Black three times, and 丙山 once.
func fourGames(t *testing.T) *library.Index {
	const games = "N+甲野\nPI\n+\n+7776FU\n-3334FU\n+2726FU\n/\n" +
		"N+甲野\nPI\n+\n+7776FU\n-8384FU\n+7968GI\n/\n" +
		"N+甲野\nPI\n+\n+7776FU\n-8384FU\n+7968GI\n-3334FU\n/\n" +
		"N+丙山\nPI\n+\n+7776FU\n-5354FU\n"
	return libraryOf(t, "games.csa", games)
}

func libraryOf(t *testing.T, name, games string) *library.Index {
	l, folder := library.New(t.TempDir()), t.TempDir()
	err := errors.Join(os.WriteFile(filepath.Join(folder, name), []byte(games), 0o600), l.Add(folder))
	_, scanErr := l.Scan(t.Context(), nil)
	index, loadErr := l.Load(t.Context())
	if err := errors.Join(err, scanErr, loadErr); err != nil {
		t.Fatal(err)
	}
	return index
}

func TestUnansweredReplies(t *testing.T) {
	index, r := fourGames(t), of(t, board.Black, "7g7f 3c3d 2g2f", "7g7f 8c8d")
	for user, want := range map[string]string{
		"甲野": "[{[7g7f 8c8d] 2}]",
		"丙山": "[{[7g7f 5c5d] 1}]",
		"丁田": "[{[7g7f 8c8d] 2} {[7g7f 5c5d] 1}]",
	} {
		if replies, err := r.Unanswered(t.Context(), index, []string{user}); err != nil || fmt.Sprint(replies) != want {
			t.Errorf("%s: got %v, %v", user, replies, err)
		}
	}
}

func TestFromGames(t *testing.T) {
	index := fourGames(t)
	made, err := FromGames(t.Context(), index, []string{"甲野"}, board.Black)
	if err != nil {
		t.Fatal(err)
	}
	var lines [][]board.Move
	for _, c := range New(made, "", board.Black).Cards {
		lines = append(lines, append(c.Lead(), c.Answer()))
	}
	if got := fmt.Sprint(lines); got != "[[7g7f] [7g7f 8c8d 7i6h] [7g7f 3c3d 2g2f]]" {
		t.Errorf("got %s", got)
	}
	if made, err := FromGames(t.Context(), index, []string{"甲野"}, board.White); made != nil || err != nil {
		t.Errorf("a side without games gave %v, %v", made, err)
	}
}

func TestALineGoesOnWhileThePlayersOwnMovesAgree(t *testing.T) {
	own := strings.Fields("7g7f 6g6f 2h6h 8h7g 7i7h 5i4h 4h3h 3h2h 3i3h 6i5h 1g1f 4g4f 5h4g 3g3f 2i3g")
	theirs := strings.Fields("8c8d 7a6b 5a4b 4b3b 6a5b 5c5d 1c1d 9c9d 3a4b 7c7d 4b5c 4a4b 6c6d 6b6c 8a7c")
	var games []string
	// Each opponent pushes the rook's pawn at another time, and the player ends each game with another move.
	for i, last := range strings.Fields("9g9f 8g8f 7f7e 6f6e 5g5f 4f4e 3f3e 2g2f 1f1e 9i9h 1i1h") {
		var line []string
		for j, reply := range append(append(theirs[:i+1:i+1], "8d8e"), theirs[i+1:]...)[:len(own)] {
			line = append(line, own[j], reply)
		}
		r := record.New(board.Even.Position())
		r.SetHeaders([]record.Header{{Key: "先手", Value: "甲野"}})
		r.Root().AppendLine(*r.Start(), movesOf(t, strings.Join(append(line, last), " ")))
		text, _, err := kifio.Write(r, kifio.FileType{Format: kifio.CSA, Encoding: kifio.UTF8})
		if err != nil {
			t.Fatal(err)
		}
		games = append(games, string(text))
	}
	made, err := FromGames(t.Context(), libraryOf(t, "games.csa", strings.Join(games, "/\n")), []string{"甲野"}, board.Black)
	if err != nil || made.Root().Last().Ply() != 2*len(own)-1 {
		t.Errorf("the main line has %d moves: %v", made.Root().Last().Ply(), err)
	}
}

func TestAMoveThatGivesABishopAwayIsFlagged(t *testing.T) {
	r := record.New(board.Even.Position())
	r.Root().AppendLine(*r.Start(), movesOf(t, "7g7f 3c3d 8h4d"))
	say := func(Fault) string { return "Why." }
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if err := FlagFaults(cancelled, r, board.Black, say, func(float64) {}); err == nil || New(r, "", board.Black).Flagged() != nil {
		t.Error("it went on after Cancel")
	}
	if err := FlagFaults(t.Context(), r, board.Black, say, func(float64) {}); err != nil {
		t.Fatal(err)
	}
	last := r.Root().Last()
	if got := fmt.Sprint(New(r, "", board.Black).Flagged(), last.Annotation().Prose, len(last.Parent().Children())); got != "[[7g7f 3c3d 8h4d]]Why.2" {
		t.Errorf("got %s", got)
	}
}
