package app

import (
	"os"
	"strings"
	"testing"

	"tsugiban/app/internal/store"
	"tsugiban/app/internal/words"
)

func (r *rig) playVariant(moves ...string) {
	r.t.Helper()
	for _, m := range moves {
		if !r.current.variant.OnTyped(m) {
			r.t.Fatalf("%s: %+v", m, r.current.variant.Message())
		}
	}
}

func TestVariantGamesAreSavedAndComeBack(t *testing.T) {
	r := newRig(t).resumed()
	r.menu("variant.board.genus2")
	r.playVariant("I:a3I:a4", "II:e7II:e6", "I:a4II:a4")
	r.answers <- "sheets"
	r.menu("menu.save")
	r.awaitTitle("sheets.json")
	r.menu("menu.previous")
	r.menu("variant.board.klein")
	r.playVariant("e4e3")
	r.menu("menu.resign")
	saved, unsaved := r.tabs[0].variant.History(), r.current.variant.History()

	r = r.restart(nil)
	if r.tabNames() != "sheets.json, Klein bottle*" || r.tabs[0].variant.History() != saved || r.tabs[1].variant.History() != unsaved {
		t.Fatal(r.tabNames())
	}
	if lead := r.tabs[0].variant.Message().Lead; lead != "△P II:e7–II:e6" {
		t.Errorf("the cursor is at %s", lead)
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
		r.changeSettings(func(s *store.Settings) { s.Language = language })
		r.open([]string{bad})
		if text := r.answer("bad.json", words.Get("button.ok")); !strings.HasPrefix(text, want) || r.tabNames() != "good.json" {
			t.Errorf("%s; the tabs are %s", text, r.tabNames())
		}
	}
}

// A variant's tab has no standard board, which the commands of the other menus take for granted.
func TestOnlyItsOwnCommandsAreEnabledOnAVariant(t *testing.T) {
	r := newRig(t)
	for _, opener := range []string{"variant.board.mobius", "variant.lessons"} {
		r.menu(opener)
		r.playVariant("e3e4")
		for _, key := range []string{"menu.flip", "menu.copy_position", "menu.edit_position", "menu.next_variation", "menu.search_mate", "menu.delete"} {
			r.menu(key)
		}
		r.menu("menu.start")
		r.menu("menu.end")
		if lead := r.current.variant.Message().Lead; lead != "▲P e3–e4" || r.editor != nil {
			t.Errorf("%s: %s", opener, lead)
		}
	}
}
