package boardpane

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"tsugiban/app/internal/ui/boardview"
	"tsugiban/app/internal/ui/window/windowtest"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/board/notation"
)

// smallDesk returns a pane as the smallest window has it.
func smallDesk(t *testing.T, sfen string) *Pane {
	w, _ := windowtest.New(t)
	p, err := board.ParseSFEN(sfen)
	if err != nil {
		t.Fatal(err)
	}
	d := New(w)
	d.Content().Resize(fyne.NewSize(900, 540))
	d.Show(boardview.Scene{Position: p}, Message{})
	return d
}

func TestNothingIsCutOff(t *testing.T) {
	t.Cleanup(func() { words.Use("en") })
	d := smallDesk(t, "k8/3S1S3/4+n4/5S3/9/9/9/9/9 b - 1")
	usual := d.Board.Size()
	for _, language := range []string{"en", "ja"} {
		words.Use(language)
		previous, _ := board.ParseMove("5b5c")
		move, _ := board.ParseMove("4b5c")
		worst := Played(d.Position(), notation.Describe(d.Position(), move, previous), words.SidesOf(false))
		long := worst
		long.Text = strings.Repeat(worst.Text, 6)
		for _, m := range []Message{worst, long, {Text: "a\nb\nc\nd\ne\nf"}, {Text: strings.Repeat("歩", 200), Alarm: true}} {
			d.Say(m)
			shown := ""
			for _, o := range test.LaidOutObjects(d.status) {
				if text, ok := o.(*canvas.Text); ok {
					shown += text.Text
				} else if o.Position().Y+o.Size().Height > d.status.Size().Height && o != fyne.CanvasObject(d.status) {
					t.Errorf("%q overflows", m.Text)
				}
			}
			if want := m.Lead + m.Aside + m.Text + m.Detail; strings.Join(strings.Fields(shown), "") != strings.Join(strings.Fields(want), "") {
				t.Errorf("shown %q\nof %q", shown, want)
			}
		}
	}
	d.Say(Message{})
	if d.Board.Size() != usual {
		t.Errorf("the board stays at %v, not %v", d.Board.Size(), usual)
	}
}

func TestRefusalsLightTheirCause(t *testing.T) {
	d := smallDesk(t, "4k4/9/9/9/9/9/2P6/9/3GKG3 b P 1")
	for _, c := range []struct {
		typed, detail string
		lit           []board.Square
	}{
		{"７五歩", "", []board.Square{board.SquareAt(7, 7)}},
		{"G-5h", "G4i-5h (▲５八金右) from 4九, G6i-5h (▲５八金左) from 6九", []board.Square{board.SquareAt(4, 9), board.SquareAt(6, 9)}},
	} {
		_, err := notation.Read(d.Position(), c.typed, board.NoMove)
		if accepted, m := d.Accepts(err), d.Message(); accepted || !m.Alarm || m.Detail != c.detail || !slices.Equal(m.Squares, c.lit) {
			t.Errorf("%s: %+v", c.typed, m)
		}
	}
}

func TestTheNextTypedMoveArrivesWhole(t *testing.T) {
	for name, c := range map[string]struct {
		accepted, escape bool
		next             string
	}{
		"after a refusal":              {next: "G-5h"},
		"after a refusal and Esc":      {escape: true, next: "G-5h"},
		"with a slash after a refusal": {next: "/G-5h"},
		"with a slash after a move":    {accepted: true, next: "/G-5h"},
	} {
		d := smallDesk(t, "4k4/9/9/9/9/9/9/9/4K4 b - 1")
		var got string
		d.OnTyped = func(text string) bool { got = text; return c.accepted }
		enter := &fyne.KeyEvent{Name: fyne.KeyReturn}
		test.Type(d.typing, "P-7f")
		d.typing.TypedKey(enter)
		if c.escape {
			d.typing.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEscape})
		}
		test.Type(d.typing, c.next)
		d.typing.TypedKey(enter)
		if got != "G-5h" {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestOverlaysComeAndGo(t *testing.T) {
	d := smallDesk(t, "4k4/9/9/9/9/9/9/9/4K4 b - 1")
	adding := func(text string) Overlay { return func(_ *boardview.Scene, m *Message) { m.Text += text } }
	var seen []string
	note := func() {
		d.Redraw()
		seen = append(seen, d.Message().Text)
	}
	remove := d.AddOverlay(adding("a"))
	d.AddOverlay(adding("b"))
	note()
	remove()
	note()
	d.Say(Message{Text: "said"})
	note()
	d.Show(d.Scene(), Message{Text: "shown "})
	note()
	if want := []string{"ab", "b", "said", "shown b"}; !slices.Equal(seen, want) {
		t.Errorf("got %q", seen)
	}
}
