package app

import (
	"os"
	"strings"
	"testing"

	"tsugiban/app/internal/store"
	"tsugiban/app/internal/words"
)

// openVariant taps a variant board, or the lessons, on the Play page.
func (r *rig) openVariant(title string) {
	r.t.Helper()
	r.ShowPlay()
	r.tapTile(title)
}

func TestVariantGamesAreSavedAndComeBack(t *testing.T) {
	r := newRig(t).resumed()
	r.Data.Window.Change(func(w *store.Window) { w.Variant = &store.VariantTerms{} })
	r.openVariant("Genus two")
	r.play("I:a3I:a4", "II:e7II:e6", "I:a4II:a4")
	r.answers <- "sheets"
	r.menu("menu.save")
	r.awaitTitle("sheets.json")
	r.menu("menu.previous")
	r.openVariant("Klein bottle")
	r.play("e4e3")
	r.tap("Resign")
	r.answer("Resign this game", "Resign")
	histories := func() (all [2]string) {
		for _, i := range []int{1, 0} {
			r.show(r.tabs[i])
			all[i] = r.copied()
		}
		return all
	}
	before := histories()

	r = r.restart(nil)
	if lead := r.message().Lead; lead != "△P II:e7–II:e6" {
		t.Errorf("the cursor is at %s", lead)
	}
	if r.tabNames() != "sheets.json, Klein bottle*" || histories() != before {
		t.Fatal(r.tabNames())
	}
}

func TestAGameAgainstALevelGoesOnAfterARestart(t *testing.T) {
	r := newRig(t).resumed()
	r.openVariant("Klein bottle")
	r.play("e4e3")
	r = r.restart(nil)
	r.until("the reply", func() bool { return strings.HasPrefix(r.message().Lead, "△") })
	r.tap("Take back")
	if history := r.copied(); history != "Klein bottle\n" || !r.sees("Opponent: Level 1") {
		t.Error(history)
	}
}

func TestAReplayThatDoesNotHoldIsRefused(t *testing.T) {
	t.Cleanup(forgetSettings)
	sample, err := os.ReadFile("../testdata/surface/v1.json")
	if err != nil {
		t.Fatal(err)
	}
	r := newRig(t)
	r.openFile("good.json", string(sample))
	bad := r.write("bad.json", strings.Replace(string(sample), "P i2–i3", "P i2–i5", 1))
	for language, want := range map[string]string{
		"en": "Move 3, “P i2–i5”, does not hold. The pawn cannot reach", "ja": "3手目の「P i2–i5」を再現できません。",
	} {
		r.ChangeSettings(func(s *store.Settings) { s.Language = language })
		r.OpenFiles([]string{bad})
		if text := r.answer("bad.json", words.Get("button.ok")); !strings.HasPrefix(text, want) || r.tabNames() != "good.json" {
			t.Errorf("%s; the tabs are %s", text, r.tabNames())
		}
	}
}

// A variant's tab has no standard board, which the commands of the other menus take for granted.
func TestOnlyItsOwnCommandsAreEnabledOnAVariant(t *testing.T) {
	r := newRig(t)
	for _, opener := range []string{"Möbius strip", "Lessons"} {
		r.openVariant(opener)
		r.play("e3e4")
		for _, key := range []string{"menu.copy_position", "menu.edit_position", "menu.next_variation", "menu.search_mate", "menu.delete"} {
			if r.can(key) {
				t.Errorf("%s is enabled", key)
			}
		}
		r.menu("menu.start")
		r.menu("menu.end")
		if lead := r.message().Lead; lead != "▲P e3–e4" {
			t.Errorf("%s: %s", opener, lead)
		}
	}
}

func TestALessonComesBackFlipped(t *testing.T) {
	r := newRig(t).resumed()
	r.openVariant("Lessons")
	r.tap("Next")
	r.menu("menu.flip")
	r = r.quitAndReopen().resumed()
	r.awaitText("Capture and drop")
	if !r.current.screen.State().Flipped {
		t.Error("the board has turned back")
	}
	r.menu("variant.rules")
	r.answer("Rules of the joined boards", "Close")
}
