package app

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"tsugiban/app/internal/screen"
	"tsugiban/app/internal/store"
	"tsugiban/app/internal/ui/look"
)

func TestHomeAsksOnceAndSuitsTheAnswer(t *testing.T) {
	t.Cleanup(forgetSettings)
	r := newRig(t)
	r.menu("menu.close")
	r.awaitTitle("Home")
	r.awaitText("Learn to play")
	test.Tap(shown[*look.Check](r)[0])
	r.tap("Dan player")
	r = r.quitAndReopen()
	r.menu("menu.home")
	if got := r.Data.Settings.Get(); r.sees("How well do you play") || r.sees("Learn to play") || got.Pieces != store.LetterPieces || got.Strength.FirstLevel() != 7 {
		t.Errorf("got %+v", got)
	}
	r.key(fyne.KeyReturn)
	r.until("a problem", r.practising)
	if rating := r.Learner.Progress.Rating(); rating != 1600 {
		t.Errorf("the rating is %d", rating)
	}
}

func TestPracticeHasABadgeWithTheNumberDue(t *testing.T) {
	r := newRig(t)
	r.Learner.Progress.Queue(firstOffered(1))
	r.SyncProgress()
	hasBadge := func() bool {
		return slices.ContainsFunc(shownIn[*canvas.Text](r.strip), func(text *canvas.Text) bool { return text.Text == "1" })
	}
	r.until("the badge", hasBadge)
	r = r.quitAndReopen()
	r.ShowHome()
	r.until("the badge after a restart", hasBadge)
}

func TestAPlaceNeverCloses(t *testing.T) {
	r := newRig(t)
	r.tap("Library")
	r.awaitTitle("Library")
	if r.can("menu.close") || len(r.tabs) != 0 {
		t.Errorf("the tabs are %s", r.tabNames())
	}
	r.tap("Home")
	r.awaitTitle("Home")
}

func TestTheMenuBarIsTheSameEverywhere(t *testing.T) {
	var first string
	offered := map[string]bool{}
	for kind, show := range kindsOfTab {
		t.Run(kind, func(t *testing.T) {
			r, labels := newRig(t), ""
			show(r)
			for _, menu := range r.menus.main.Items {
				items := slices.DeleteFunc(slices.Clone(menu.Items), func(item *fyne.MenuItem) bool { return item.IsSeparator })
				if len(items) > 12 {
					t.Errorf("%s has %d items", menu.Label, len(items))
				}
				for _, item := range items {
					labels += fmt.Sprintln(menu.Label, item.Label)
				}
			}
			if first == "" {
				first = labels
			} else if labels != first {
				t.Errorf("got\n%swant\n%s", labels, first)
			}
			for _, c := range r.menus.all {
				offered[c.Name] = true
			}
			for _, heading := range r.menus.listed {
				for _, c := range heading.Children {
					inBar := strings.Contains(labels, " "+c.Text()+"\n")
					if c.Text() != "" && !inBar && c.Shortcut == nil && c.Keys == nil {
						t.Errorf("%s is in no menu, and has no key", c.Name)
					}
				}
			}
		})
	}
	for _, menu := range menuBar {
		for _, name := range slices.Concat(menu.Sections...) {
			if !offered[name] {
				t.Errorf("no screen has the command %s", name)
			}
		}
	}
}

func TestHomeIsBuiltLaterIfAFileIsAwaited(t *testing.T) {
	r := newRig(t)
	for name, goOn := range map[string]func(screen.Screen){
		"it stays in view": func(screen.Screen) {},
		"it comes back":    func(s screen.Screen) { s.SetVisible(false); s.SetVisible(true) },
	} {
		s := newHome(r.host, true)
		isBuilt := func() bool { return len(s.Content().(*fyne.Container).Objects) > 0 }
		s.SetVisible(true)
		if isBuilt() {
			t.Errorf("%s: the page was built at once", name)
		}
		goOn(s)
		r.until(name, isBuilt)
		s.Close()
	}
}
