// Package prompt asks the user in dialogs that the keyboard can answer.
package prompt

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"
	"golang.org/x/text/width"

	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
)

// Width is the least width of a dialog's content.
const Width float32 = 480

// Choice is a button of a dialog. Do may be nil.
type Choice struct {
	Label string
	Do    func()
}

// Cancel returns the choice that does nothing.
func Cancel() Choice { return Choice{Label: words.Get("button.cancel")} }

// Dialog is a question. Esc takes its first choice, and Enter its last.
type Dialog struct {
	Title   string
	Content fyne.CanvasObject
	Choices []Choice
	// Focus is the field that gets the keys, if any.
	Focus *look.Entry
	// OnArrow gets -1 for ↑ and 1 for ↓; it may be nil.
	OnArrow func(step int)

	popup *widget.PopUp
}

// Host shows dialogs over a window, one at a time.
type Host struct {
	canvas fyne.Canvas
	// waiting holds the dialog that is showing, then those that follow.
	waiting []*Dialog
}

// NewHost returns a host for a window's canvas.
func NewHost(c fyne.Canvas) *Host { return &Host{canvas: c} }

// Current returns the dialog that is showing, or nil.
func (h *Host) Current() *Dialog {
	if len(h.waiting) == 0 {
		return nil
	}
	return h.waiting[0]
}

// Text returns a dialog's running text.
func Text(text string) *look.Paragraph {
	return look.NewParagraph(text, look.Style{Size: 14, Color: look.Ink}, Width)
}

// Tell shows a message.
func (h *Host) Tell(title, text string) { h.Ask(title, text, Choice{Label: words.Get("button.ok")}) }

// Ask shows a question with its choices.
func (h *Host) Ask(title, text string, choices ...Choice) {
	h.Show(&Dialog{Title: title, Content: Text(text), Choices: choices})
}

// AskNumber asks for a whole number, with one as the hint. Chosen gets what is
// typed, and whether that is a number; it is not called for nothing.
func (h *Host) AskNumber(title string, hint int, chosen func(number int, ok bool)) {
	field := look.NewEntry(strconv.Itoa(hint))
	field.OnSubmitted, field.OnEscape = func(string) { h.Choose(1) }, func() { h.Choose(0) }
	h.Show(&Dialog{Title: title, Content: field, Focus: field, Choices: []Choice{Cancel(), {Label: words.Get("button.ok"), Do: func() {
		if text := strings.TrimSpace(width.Fold.String(field.Text)); text != "" {
			number, err := strconv.Atoi(text)
			chosen(number, err == nil)
		}
	}}}})
}

// Scrolling lets a dialog's content scroll if the window is too low for it, and returns the dialog.
func (h *Host) Scrolling(d *Dialog) *Dialog {
	const surround, line = 130, 40 // the dialog's title, buttons and margins, and one step
	scroll := container.NewVScroll(d.Content)
	scroll.SetMinSize(fyne.NewSize(0, min(d.Content.MinSize().Height, h.canvas.Size().Height-surround)))
	d.Content, d.OnArrow = scroll, func(step int) { scroll.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.NewDelta(0, float32(-line*step))}) }
	return d
}

// Show shows a dialog as soon as those before it are answered.
func (h *Host) Show(d *Dialog) {
	h.waiting = append(h.waiting, d)
	h.showNext()
}

func (h *Host) showNext() {
	d := h.Current()
	if d == nil || d.popup != nil {
		return
	}
	buttons := container.NewHBox(layout.NewSpacer())
	for i, choice := range d.Choices {
		button := look.NewButton(choice.Label, nil, func() { h.Choose(i) })
		if i > 0 && i == len(d.Choices)-1 || len(d.Choices) == 1 {
			button.Importance = widget.HighImportance
		}
		buttons.Add(container.NewGridWrap(button.MinSize().AddWidthHeight(16, 0).Max(fyne.NewSize(88, 0)), button))
	}
	title := look.NewParagraph(d.Title, look.Style{Size: 16, Color: look.Ink, Bold: true}, Width)
	body := container.New(layout.NewCustomPaddedVBoxLayout(14), title, d.Content, buttons)
	d.popup = widget.NewModalPopUp(container.New(layout.NewCustomPaddedLayout(14, 12, 16, 16), body), h.canvas)
	// The dialog may outlast the tab beneath it, whose field could then not be reached to stop its caret.
	if _, blinks := h.canvas.Focused().(*look.Entry); blinks {
		h.canvas.Unfocus()
	}
	d.popup.Show()
	if d.Focus != nil {
		h.canvas.Focus(d.Focus)
	}
}

// Choose answers the dialog that is showing with its i-th choice.
func (h *Host) Choose(i int) {
	d := h.Current()
	h.remove(d)
	if do := d.Choices[i].Do; do != nil {
		do()
	}
	h.showNext()
}

// Dismiss takes a dialog away without an answer, if it is still there.
func (h *Host) Dismiss(d *Dialog) {
	h.remove(d)
	h.showNext()
}

func (h *Host) remove(d *Dialog) {
	i := slices.Index(h.waiting, d)
	if i < 0 {
		return
	}
	h.waiting = slices.Delete(h.waiting, i, i+1)
	if d.popup != nil {
		h.hide(d.popup)
	}
}

// hide takes the focus from a dialog before hiding it. Fyne does not, and a
// hidden field's caret would blink on, redrawing the whole window each time.
func (h *Host) hide(popup *widget.PopUp) {
	overlays := h.canvas.Overlays()
	// Unfocus reaches only the top overlay, which may be a menu over the dialog.
	if i := slices.Index(overlays.List(), fyne.CanvasObject(popup)); i >= 0 && overlays.Top() != popup {
		overlays.Remove(overlays.List()[i+1])
	}
	h.canvas.Unfocus()
	popup.Hide()
}

// TypedKey gives a key to the dialog that is showing.
func (h *Host) TypedKey(key fyne.KeyName) {
	switch d := h.Current(); {
	case d == nil:
	case key == fyne.KeyEscape:
		h.Choose(0)
	case key == fyne.KeyReturn, key == fyne.KeyEnter:
		h.Choose(len(d.Choices) - 1)
	case d.OnArrow == nil:
	case key == fyne.KeyUp:
		d.OnArrow(-1)
	case key == fyne.KeyDown:
		d.OnArrow(1)
	}
}
