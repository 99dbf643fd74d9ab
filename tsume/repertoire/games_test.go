package repertoire

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"tsugiban/board"
	"tsugiban/kifio/library"
)

// fourGames returns a library in which 甲野 played Black three times, and 丙山 once.
func fourGames(t *testing.T) *library.Index {
	const games = "N+甲野\nPI\n+\n+7776FU\n-3334FU\n+2726FU\n/\n" +
		"N+甲野\nPI\n+\n+7776FU\n-8384FU\n+7968GI\n/\n" +
		"N+甲野\nPI\n+\n+7776FU\n-8384FU\n+7968GI\n-3334FU\n/\n" +
		"N+丙山\nPI\n+\n+7776FU\n-5354FU\n"
	l, folder := library.New(t.TempDir()), t.TempDir()
	err := errors.Join(os.WriteFile(filepath.Join(folder, "games.csa"), []byte(games), 0o600), l.Add(folder))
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
