package app

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"

	"tsugiban/app/internal/store"
	"tsugiban/app/internal/ui/boardview"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
	"tsugiban/board"
)

func forgetSettings() {
	words.Use("en")
	words.UseNotation(words.Notation{})
	boardview.SetAppearance(boardview.Appearance{})
}

// pick taps the button with a label in the dialog that is showing.
func (r *rig) pick(label string) {
	r.t.Helper()
	for _, o := range test.LaidOutObjects(r.Dialogs.Current().Content.(*container.Scroll).Content) {
		if button, ok := o.(*look.Button); ok && button.Text == label {
			test.Tap(button)
			return
		}
	}
	r.t.Fatalf("no button %q", label)
}

func TestSettingsTakeEffectAtOnceAndPersist(t *testing.T) {
	r := newRig(t)
	t.Cleanup(forgetSettings)
	r.typed("７六歩")
	r.menu("menu.settings")
	for _, label := range []string{"Western P-7f", "Digits P-76", "☗ ☖", "Dark", "日本語"} {
		r.pick(label)
	}
	check := func(r *rig) {
		t.Helper()
		if m := r.message(); m.Lead != "☗P-76" || m.Text != "" || !look.IsDark() || r.menus.main.Items[0].Label != "ファイル" {
			t.Errorf("got %+v, dark: %v", m, look.IsDark())
		}
	}
	check(r)
	if r.Dialogs.Current().Title != "設定" {
		t.Errorf("the dialog is %q", r.Dialogs.Current().Title)
	}
	if err := r.end(); err != nil {
		t.Fatal(err)
	}
	forgetSettings()
	next := reopen(t)
	next.typed("７六歩")
	check(next)
	next.ChangeSettings(func(s *store.Settings) { s.Language = "" })
	if text := next.message().Text; text != "Sente (Black): pawn to 76." {
		t.Errorf("in the system's language: %s", text)
	}
}

func TestUnknownSettingsMeanTheDefaults(t *testing.T) {
	folder := t.TempDir()
	t.Setenv("TSUGIBAN_DATA", folder)
	stored := `{"version": 1, "language": "fr", "theme": "sepia", "notation": "morse", "pieces": "stone", "hide_length": true}`
	if err := os.WriteFile(filepath.Join(folder, "settings.json"), []byte(stored), 0o600); err != nil {
		t.Fatal(err)
	}
	r := reopen(t)
	r.typed("７六歩")
	if m := r.message(); m.Lead != "▲７六歩" || !strings.HasPrefix(m.Text, "Sente") || r.Dialogs.Current() != nil || !r.Data.Settings.Get().HideLength {
		t.Errorf("got %+v", m)
	}
}

func TestJapaneseBeginsWithoutTheBeginnersAids(t *testing.T) {
	t.Cleanup(forgetSettings)
	r := newRig(t)
	r.play("76歩")
	for i, step := range []struct {
		edit             func(*store.Settings)
		western, explain bool
	}{
		{func(*store.Settings) {}, true, true},
		{func(s *store.Settings) { s.Language = "ja" }, false, false},
		{func(s *store.Settings) { s.HideExplanations = new(false) }, false, true},
		{func(s *store.Settings) { s.Notation = store.BothNotations }, true, true},
	} {
		r.ChangeSettings(step.edit)
		if m := r.message(); (m.Aside != "") != step.western || (m.Detail != "") != step.explain {
			t.Errorf("step %d: %+v", i, m)
		}
	}
}

func TestLettersMakeARecordReadableWithoutKanji(t *testing.T) {
	t.Cleanup(forgetSettings)
	r := newRig(t)
	r.play("76歩")
	r.ChangeSettings(func(s *store.Settings) { s.Pieces = store.LetterPieces })
	if m := r.message(); m.Lead+m.Aside+m.Detail != "▲P-7f" || m.Text != "Sente (Black): pawn to 7f." || !r.sees("▲P-7f ７六歩") {
		t.Errorf("got %+v", m)
	}
	shown[*boardview.View](r)[0].OnPoint(board.King.Of(board.White), board.SquareAt(5, 1))
	r.until("the name", func() bool { return r.message().Lead == "K" })
}
