package look

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Button is a button that, when Tab has given it the focus, takes Space and
// Enter and leaves all other keys to the window.
type Button struct{ widget.Button }

// NewButton returns a button; the label or the icon may be empty.
func NewButton(label string, icon fyne.Resource, tapped func()) *Button {
	b := &Button{}
	b.Text, b.Icon, b.OnTapped = label, icon, tapped
	b.ExtendBaseWidget(b)
	return b
}

// NewQuietButton returns a button without a background.
func NewQuietButton(label string, icon fyne.Resource, tapped func()) *Button {
	b := NewButton(label, icon, tapped)
	b.Importance = widget.LowImportance
	return b
}

// TypedKey implements fyne.Focusable.
func (b *Button) TypedKey(key *fyne.KeyEvent) {
	switch key.Name {
	case fyne.KeySpace, fyne.KeyReturn, fyne.KeyEnter:
		b.Tapped(nil)
	default:
		PassKey(b, key)
	}
}

// TypedRune implements fyne.Focusable.
func (b *Button) TypedRune(r rune) { PassRune(b, r) }

// Check is a check box that takes Space and leaves all other keys to the window.
type Check struct{ widget.Check }

// NewCheck returns a check box.
func NewCheck(label string, checked bool, changed func(bool)) *Check {
	c := &Check{}
	c.Text, c.Checked, c.OnChanged = label, checked, changed
	c.ExtendBaseWidget(c)
	return c
}

// TypedKey implements fyne.Focusable.
func (c *Check) TypedKey(key *fyne.KeyEvent) { PassKey(c, key) }

// TypedRune implements fyne.Focusable.
func (c *Check) TypedRune(r rune) {
	if r == ' ' {
		c.Check.TypedRune(r)
	} else {
		PassRune(c, r)
	}
}

// PassKey gives the window a key that an object with the focus does not want.
// Esc also takes the focus away.
func PassKey(o fyne.CanvasObject, key *fyne.KeyEvent) {
	if c := CanvasOf(o); c != nil {
		if key.Name == fyne.KeyEscape {
			c.Unfocus()
		}
		c.OnTypedKey()(key)
	}
}

// PassRune is PassKey for a character.
func PassRune(o fyne.CanvasObject, r rune) {
	if c := CanvasOf(o); c != nil {
		c.OnTypedRune()(r)
	}
}

// SetLabel changes a button's text, if that changes anything.
func (b *Button) SetLabel(text string) {
	if b.Text != text {
		b.SetText(text)
	}
}

// SetChosen fills a button in, or not, if that changes anything.
func (b *Button) SetChosen(chosen bool) {
	importance := widget.MediumImportance
	if chosen {
		importance = widget.HighImportance
	}
	if b.Importance != importance {
		b.Importance = importance
		b.Refresh()
	}
}

// NewMenuButton returns a button with an arrow, for one that opens a menu.
func NewMenuButton(label string, tapped func(button *Button)) *Button {
	b := NewButton(label, theme.MenuDropDownIcon(), nil)
	b.IconPlacement, b.OnTapped = widget.ButtonIconTrailingText, func() { tapped(b) }
	return b
}

// ShowMenuUnder opens a menu under an object.
func ShowMenuUnder(o fyne.CanvasObject, menu *fyne.Menu) {
	widget.ShowPopUpMenuAtRelativePosition(menu, CanvasOf(o), fyne.NewPos(0, o.Size().Height), o)
}
