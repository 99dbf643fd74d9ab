package app

import (
	"bytes"
	"context"
	"image"
	"image/png"
	"os"
	"testing"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/platform"
	"tsugiban/app/internal/words"
)

func TestAPastedPictureIsSearchedAndPractised(t *testing.T) {
	const sfen = "4k4/9/4P4/9/9/9/9/9/9 b G2r2b3g4s4n4l17p 1"
	data, err := os.ReadFile("../testdata/pictures/mate-in-1.png")
	if err != nil {
		t.Fatal(err)
	}
	r := newRig(t)
	r.ReadClipboard = func(context.Context) platform.Copied { return platform.Copied{Picture: data} }
	r.menu("menu.paste")
	r.awaitTitle(words.Get("picture.pasted"))
	editor := r.current
	r.key(fyne.KeyM)
	r.awaitText(words.Get("mate.exact", 1))
	if got := r.sfen(); got != sfen {
		t.Errorf("the picture was read as %s", got)
	}
	r.show(editor)
	r.key(fyne.KeyP)
	r.until("practice", r.practising)
}

func TestAPictureWithoutABoardIsRefused(t *testing.T) {
	var blank bytes.Buffer
	if err := png.Encode(&blank, image.NewGray(image.Rect(0, 0, 120, 120))); err != nil {
		t.Fatal(err)
	}
	r := newRig(t)
	for key, data := range map[string]string{"picture.no_board": blank.String(), "picture.damaged": blank.String()[:50]} {
		fyne.CurrentApp().Clipboard().SetContent(r.write("a.png", data))
		r.menu("menu.paste")
		if got := r.answer(words.Get("file.cannot_open", "a.png"), words.Get("button.ok")); got != words.Get(key) || len(r.tabs) != 1 {
			t.Errorf("%s: %d tabs, and %q", key, len(r.tabs), got)
		}
	}
}
