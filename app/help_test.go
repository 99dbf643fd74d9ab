package app

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/store"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/textarea"
)

func TestF1OpensTheManualAtThePageForTheScreen(t *testing.T) {
	t.Cleanup(forgetSettings)
	for _, c := range []struct {
		name, language, page string
		show                 func(*rig)
	}{
		{"home", "en", "getting-started", func(r *rig) { r.ShowHome() }},
		{"home in Japanese", "ja", "getting-started", func(r *rig) { r.ShowHome() }},
		{"a record", "en", "studying", func(r *rig) { r.play("76歩") }},
		{"the coach's answer", "ja", "reviewing", func(r *rig) {
			r.play("76歩")
			r.key(fyne.KeyW)
		}},
		{"the openings panel", "en", "library", func(r *rig) { r.key(fyne.KeyO) }},
		{"a game", "ja", "playing", kindsOfTab["game"]},
		{"the play page", "en", "playing", kindsOfTab["play page"]},
		{"a problem", "en", "practising", kindsOfTab["practice"]},
		{"the editor", "en", "studying", kindsOfTab["editor"]},
		{"the library", "ja", "library", kindsOfTab["library"]},
	} {
		t.Run(c.name, func(t *testing.T) {
			forgetSettings()
			r := newRig(t)
			c.show(r)
			r.ChangeSettings(func(s *store.Settings) { s.Language = c.language })
			r.key(fyne.KeyF1)
			var html []byte
			r.until("the manual", func() bool {
				html, _ = os.ReadFile(filepath.Join(r.Data.Folder, "manual.html"))
				return html != nil
			})
			id := c.language + "-" + c.page
			for _, want := range []string{`<html lang="` + c.language + `">`, `<section id="` + id + `"`, `location.replace("#` + id + `")`} {
				if !strings.Contains(string(html), want) {
					t.Errorf("%s is missing", want)
				}
			}
		})
	}
}

func TestF1WorksInATextField(t *testing.T) {
	for name, field := range map[string]func(*rig) fyne.Focusable{
		"a typed move": func(r *rig) fyne.Focusable { return shown[*look.Entry](r)[0] },
		"a comment":    func(r *rig) fyne.Focusable { return shown[*textarea.Area](r)[0] },
	} {
		r := newRig(t)
		r.Frame.Canvas().Focus(field(r))
		field(r).TypedKey(&fyne.KeyEvent{Name: fyne.KeyF1})
		r.until("the manual, from "+name, func() bool {
			_, err := os.Stat(filepath.Join(r.Data.Folder, "manual.html"))
			return err == nil
		})
	}
}
