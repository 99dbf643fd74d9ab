package app

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/store"
	"tsugiban/app/internal/ui/look"
	"tsugiban/tsume/practice"
)

// newWeaknessRig shows the weaknesses of someone who has missed a mate in one in both of their games.
func newWeaknessRig(t *testing.T) *rig {
	r := newRig(t)
	for _, name := range []string{"4h", "6h"} {
		r.write(name+".csa", "V2.2\nN+taro\nN-Abe\nP-51OU13FU\nP+53FU59OU00KI\n+\n+59"+name[:1]+"8OU\n%TORYO\n")
	}
	r.Reviewer.Time = time.Millisecond
	r.ChangeSettings(func(s *store.Settings) { s.AddName("taro") })
	r.OpenFiles([]string{r.folder})
	r.awaitText("2 of 2 games.")
	r.tap("My weaknesses")
	r.awaitText("Your 2 games are reviewed")
	return r
}

func TestAFolderLeadsToPracticeOfWhatGoesWrong(t *testing.T) {
	r := newWeaknessRig(t)
	r.tap("Review my games")
	r.awaitText("You missed a mate in 2 of 2 games; your opponents in 0.")
	if files, _ := os.ReadDir(r.folder); len(files) != 2 {
		t.Errorf("the user's folder has %v", files)
	}
	if first := r.Learner.Open(t.Context(), practice.Today).Exercises[0].Problem; first.Origin().Game != "taro – Abe" {
		t.Errorf("Today begins with %s", first.Start().SFEN())
	}
	r.tap("Show positions")
	r.awaitText("vs Abe, move 1")
	r.tap("Practise these")
	r.awaitText("taro – Abe, move 1")

	moved := r.write("moved.usi", "position sfen 4k4/9/4P3p/9/9/9/9/9/4K4 b G 1 moves 5i4h")
	r.OpenFiles([]string{moved})
	r.awaitTitle("moved.usi")
	if comment := r.doc().Record().Root().Next().Comment(); !strings.Contains(comment, "詰み逃し:1手") || r.current.modified() {
		t.Errorf("it opens with %q", comment)
	}
}

func TestReviewsGiveWayPauseAndGoOnAfterARestart(t *testing.T) {
	r := newWeaknessRig(t)
	r.Reviewer.Time = time.Hour
	shown[*look.Check](r)[0].SetChecked(true)
	r.awaitText("Reviewing game 1 of 2")
	end := background.BeginSearch()
	r.awaitText("Waiting until your game or analysis ends. Games left: 2.")
	r.tap("Pause")
	end()
	r.awaitText("Paused. Games left: 2.")
	if err := r.end(); err != nil {
		t.Fatal(err)
	}

	r = reopen(t)
	r.Reviewer.Time = time.Millisecond
	r.Reviewer.Refresh()
	r.until("both reviews", func() bool {
		files, _ := filepath.Glob(filepath.Join(r.Data.Folder, "reviews", "*.gz"))
		return len(files) == 2
	})
}

func TestAFailedWritePausesTheReviewsOfASelection(t *testing.T) {
	r := newWeaknessRig(t)
	blocked := filepath.Join(r.Data.Folder, "reviews")
	if err := os.WriteFile(blocked, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	r.tap("Games")
	r.menu("library.select_all")
	r.tap("Review 2")
	r.awaitText("The reviews have stopped.")
	if err := os.Remove(blocked); err != nil {
		t.Fatal(err)
	}
	r.tap("Resume")
	r.until("both reviews", func() bool { return r.Library.Index.Games[0].IsReviewed() && r.Library.Index.Games[1].IsReviewed() })
}
