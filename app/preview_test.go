package app

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"tsugiban/app/internal/doc/document"
	"tsugiban/app/internal/screen"
	"tsugiban/app/internal/words"
)

func TestCopiesTakeThePreviewedPosition(t *testing.T) {
	r := newRig(t)
	var pictures []string
	r.CopyPicture = func(png []byte) error { pictures = append(pictures, string(png)); return nil }
	copyPicture := func() {
		r.menu("menu.copy_picture")
		r.awaitText(words.Get("clipboard.copied_picture"))
	}
	copied := func(command string) string {
		clipboard := fyne.CurrentApp().Clipboard()
		clipboard.SetContent("")
		r.menu(command)
		r.until(command, func() bool { return clipboard.Content() != "" })
		return clipboard.Content()
	}
	r.openFile("a.kif", game)
	start := r.sfen()
	copyPicture()
	r.menu("menu.engine")
	r.until("the preview", func() bool {
		r.key(fyne.KeyV)
		return r.sfen() != start
	})
	shown := r.sfen()
	copyPicture()
	if pictures[0] == pictures[1] {
		t.Error("the picture is of the record's position")
	}
	for _, command := range []string{"menu.copy_position", "copy.BOD"} {
		if got := document.ReadText(copied(command)).Record.Start(); got.Key() != r.current.screen.(screen.Board).Position().Key() {
			t.Errorf("%s: got %s, want %s", command, got.SFEN(), shown)
		}
	}
	if link := copied("menu.copy_link"); !strings.HasSuffix(link, strings.ReplaceAll(shown, " ", "_")) || r.sfen() != shown || r.current.modified() {
		t.Errorf("got %s with %s on the board", link, r.sfen())
	}
}

func TestOnAMacTheMenuLeavesArrowsToTextFields(t *testing.T) {
	r := newRig(t)
	r.menus.onMac = true
	r.menus.set(r.commands())
	for item, c := range r.menus.items {
		chord, is := c.Shortcut.(*desktop.CustomShortcut)
		isArrow := is && (chord.KeyName == fyne.KeyUp || chord.KeyName == fyne.KeyDown)
		if is && (item.Shortcut == nil) != isArrow || isArrow && !slices.Contains(r.menus.shortcuts, c.Shortcut) {
			t.Errorf("%s has %v", c.Name, item.Shortcut)
		}
	}
}
