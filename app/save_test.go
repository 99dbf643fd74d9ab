package app

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"tsugiban/board"
	"tsugiban/kifio"
	"tsugiban/kifio/record"
)

func TestTextThatWouldChangeIsToldBeforeSaving(t *testing.T) {
	r := newRig(t)
	r.OpenFiles([]string{r.write("a.kif", game)})
	r.awaitTitle("a.kif")
	r.doc().SetHeaders([]record.Header{{Key: "先手", Value: "a\x00b"}})
	r.menu("copy.BOD")
	r.until("the copy", func() bool { return strings.Contains(r.message().Text, "cannot hold as it is") })
	r.menu("menu.save")
	if text := r.answer("a.kif would not hold", "Cancel"); !strings.Contains(text, "U+0000") || r.content("a.kif") != game {
		t.Errorf("got %s and %q", text, r.content("a.kif"))
	}
	r.menu("menu.save")
	r.answer("a.kif would not hold", "Save anyway")
	r.awaitTitle("a.kif")
	if file, err := kifio.ReadFile(r.path("a.kif")); err != nil || file.Record.Player(board.Black) != "a〓b" {
		t.Errorf("got %+v, %v", file, err)
	}
}

func TestARecordOverALimitTakesNoMovesAndReplacesNoFile(t *testing.T) {
	r := newRig(t)
	r.OpenFiles([]string{r.write("a.kif", game)})
	r.awaitTitle("a.kif")
	doc := r.doc()
	doc.Record().SetRemarks([]string{strings.Repeat("#", 64<<20)})
	doc.Step(-2)
	fyne.CurrentApp().Clipboard().SetContent("▲２六歩")
	for title, edit := range map[string]func(){"could not be merged": r.command("menu.merge_clipboard").Do, "cannot be played": r.command("menu.paste").Do} {
		edit()
		if text := r.answer(title, "OK"); !strings.Contains(text, "too large to save") || doc.Modified() {
			t.Errorf("%s: got %s", title, text)
		}
	}
	r.menu("menu.save")
	if text := r.answer("could not be saved", "Cancel"); !strings.Contains(text, "64 MB") || r.content("a.kif") != game {
		t.Errorf("got %s", text)
	}
}

func TestATabThatClosedMeanwhileIsNotAskedAboutAgain(t *testing.T) {
	r := newRig(t)
	r.play("7g7f")
	closed, confirmed := r.current, false
	r.Remove(closed.screen)
	r.confirmClosing(closed, func() { confirmed = true })
	if !confirmed || r.current == closed || r.Dialogs.Current() != nil {
		t.Errorf("confirmed %v, shown %v, dialog %v", confirmed, r.current == closed, r.Dialogs.Current())
	}
}
