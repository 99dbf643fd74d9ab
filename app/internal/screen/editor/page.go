package editor

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
)

// page lays an editor out: tools above the board, and below it what is wrong and the ways out.
type page struct {
	widget.BaseWidget
	editor           *Editor
	tools, exits     *fyne.Container
	rest, undo, redo *look.Button
	// uses are the buttons that need a usable position.
	uses []*look.Button
	// check is nil without a picture.
	check   *check
	message *look.Paragraph
}

func newPage(e *Editor) *page {
	s := &page{editor: e, message: look.NewParagraph("", look.Style{Size: 13, Color: look.Ink}, 0)}
	presets := look.NewMenuButton(words.Get("editor.presets"), func(b *look.Button) { look.ShowMenuUnder(b, e.presets()) })
	turn := look.NewButton(words.Get("editor.turn"), nil, func() { e.set(withTurnPassed(e.draft.setup())) })
	s.rest = look.NewButton(words.Get("editor.rest"), nil, func() { e.set(withRestToDefender(e.draft.setup())) })
	s.undo = look.NewButton(words.Get("toolkit.Undo"), theme.ContentUndoIcon(), e.undo)
	s.redo = look.NewButton(words.Get("toolkit.Redo"), theme.ContentRedoIcon(), e.redo)
	use := func(name string, do func()) *look.Button {
		s.uses = append(s.uses, look.NewButton(words.Get(name), nil, do))
		return s.uses[len(s.uses)-1]
	}
	if e.draft.now().picture == nil {
		s.tools = container.NewHBox(presets, turn, s.rest, layout.NewSpacer(), s.undo, s.redo, look.NewButton(words.Get("study.flip"), nil, e.flip))
		s.exits = container.NewGridWithColumns(3, look.NewButton(words.Get("button.cancel"), nil, e.cancel), use("examine.button", e.examine), use("editor.done", e.finish))
	} else {
		s.check = newCheck(e)
		s.tools = container.NewHBox(s.check.whole, s.check.turn, turn, s.rest, layout.NewSpacer(), s.undo, s.redo)
		s.exits = container.NewHBox(use("editor.done", e.finish), use("picture.analyse", e.analyse), use("picture.mate", e.searchMate), use("picture.practise", e.practise))
	}
	s.uses[len(s.uses)-1].Importance = widget.HighImportance
	s.ExtendBaseWidget(s)
	return s
}

func (s *page) update() {
	d := s.editor.draft
	look.SetEnabled(s.rest, withRestToDefender(d.setup()) != d.setup())
	look.SetEnabled(s.undo, d.canUndo())
	look.SetEnabled(s.redo, d.canRedo())
	for _, b := range s.uses {
		look.SetEnabled(b, s.editor.verdict.usable)
	}
	if s.check != nil {
		s.check.update()
	}
	s.Refresh()
}

// CreateRenderer implements fyne.Widget.
func (s *page) CreateRenderer() fyne.WidgetRenderer {
	frame := &canvas.Rectangle{}
	icon := widget.NewIcon(theme.NewErrorThemedResource(theme.WarningIcon()))
	draw := func(size fyne.Size) {
		const gap, barHeight, iconSize, widest = look.Gap, 44, 18, 1240
		width := min(size.Width-2*gap, max(widest, size.Height*1.45))
		hint, exitsWidth := "editor.hint", s.exits.MinSize().Width+2*gap
		if s.check != nil {
			width, hint, exitsWidth = size.Width-2*gap, "picture.hint", s.exits.MinSize().Width
		}
		left, bottom := (size.Width-width)/2, size.Height-gap-barHeight
		toolsHeight := s.tools.MinSize().Height
		top := toolsHeight + 1.5*gap
		look.Place(s.tools, left, 0.75*gap, width, toolsHeight)
		if s.check != nil {
			s.check.place(left, top, width, bottom-top-gap/2)
		} else {
			look.Place(s.editor.view, left, top, width, bottom-top-gap)
		}
		look.Place(s.exits, left+width-exitsWidth, bottom+(barHeight-toolsHeight)/2, exitsWidth, toolsHeight)

		text, fill, indent := words.Get(hint), look.Surface, gap
		flaw := s.editor.verdict.flaw
		look.SetVisible(icon, flaw != "")
		if flaw != "" {
			text, fill, indent = flaw, look.AlarmLight, 2*gap+iconSize
		}
		look.Frame(frame, fill)
		look.Place(frame, left, bottom, width-exitsWidth-gap, barHeight)
		look.Place(icon, left+gap, bottom+(barHeight-iconSize)/2, iconSize, iconSize)
		look.Place(s.message, left+indent, bottom, frame.Size().Width-indent-gap, barHeight)
		s.message.Set(text, look.Style{Size: 13, Color: look.Ink})
	}
	parts := []fyne.CanvasObject{s.tools, frame, icon, s.message, s.exits, s.editor.view}
	if c := s.check; c != nil {
		parts = append([]fyne.CanvasObject{c.picture, c.doubts, c.hands}, parts...)
	}
	return &look.Drawing{Widget: s, Parts: parts, Min: look.Fixed(800, 470), Draw: draw}
}
