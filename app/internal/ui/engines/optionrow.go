package engines

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
	"tsugiban/engine/usi"
)

// optionList makes rows only for the options in view, and leaves the keys to its dialog.
type optionList struct{ widget.List }

func (l *optionList) FocusGained()                {}
func (l *optionList) TypedKey(key *fyne.KeyEvent) { look.PassKey(l, key) }

// optionRow shows any one option, with the control for its type.
type optionRow struct {
	widget.BaseWidget
	form    *form
	option  usi.Option
	label   *look.Paragraph
	control *fyne.Container
	// generation is that of the form when the control was made.
	generation int
}

func newOptionRow(f *form) *optionRow {
	r := &optionRow{form: f, label: look.NewParagraph("", labelStyle, 0), control: container.NewStack()}
	r.ExtendBaseWidget(r)
	return r
}

func (r *optionRow) CreateRenderer() fyne.WidgetRenderer {
	const inset, scrollBar = 6, 14
	return &look.Drawing{Widget: r, Parts: []fyne.CanvasObject{r.label, r.control}, Min: look.Fixed(0, 36), Draw: func(size fyne.Size) {
		x := size.Width * 0.45
		look.Place(r.label, inset, 0, x-2*inset, size.Height)
		look.Place(r.control, x, 0, size.Width-x-scrollBar, size.Height)
	}}
}

// Tapped keeps the list from selecting the row.
func (r *optionRow) Tapped(*fyne.PointEvent) {}

// show makes a new control, so that one with the focus never comes to stand for another option.
func (r *optionRow) show(o usi.Option) {
	if o.Name != r.option.Name || r.generation != r.form.generation {
		r.option, r.generation = o, r.form.generation
		r.control.Objects = []fyne.CanvasObject{r.newControl(o)}
		r.control.Refresh()
		r.showLabel()
	}
}

// showLabel marks a changed value in bold, and an invalid one in red.
func (r *optionRow) showLabel() {
	style := labelStyle
	_, style.Bold = r.form.values.get(r.option)
	if r.form.values.isInvalid(r.option) {
		style.Color = look.Alarm
	}
	r.label.Set(r.option.Name, style)
}

func (r *optionRow) newControl(o usi.Option) fyne.CanvasObject {
	f := r.form
	value, _ := f.values.get(o)
	set := func(value string) {
		f.values.set(o, value)
		f.check()
		r.showLabel()
	}
	switch o.Type {
	case usi.Check:
		return look.NewCheck("", value == "true", func(on bool) { set(strconv.FormatBool(on)) })
	case usi.Combo:
		choice := look.NewSelect(o.Choices, set)
		choice.Selected = value
		return choice
	case usi.Button:
		return look.NewButton(words.Get("engine.button.press"), nil, func() { f.running.Press(o.Name) })
	default:
		field := f.manager.field(value, "")
		field.OnChanged = set
		if o.Type == usi.Filename {
			return f.manager.withBrowse(field)
		}
		if o.Type == usi.Spin { // A field that scrolls would keep the wheel from the list.
			field.Wrapping, field.Scroll = fyne.TextWrapOff, fyne.ScrollNone
		}
		return field
	}
}
