package study

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/prompt"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/kifio/record"
)

// editBookmark asks for the name of the bookmark at the cursor.
func (s *Screen) editBookmark() {
	old := s.doc.Node().Bookmarks()
	others := old[min(1, len(old)):]
	name := look.NewEntry(words.Get("bookmark.name"))
	name.OnEscape = func() { s.host.Dialogs.Choose(0) }
	choices := []prompt.Choice{prompt.Cancel()}
	name.OnSubmitted = func(string) { s.host.Dialogs.Choose(len(choices) - 1) }
	if len(old) > 0 {
		name.SetText(old[0])
		choices = append(choices, prompt.Choice{Label: words.Get("bookmark.remove"), Do: func() { s.doc.SetBookmarks(others) }})
	}
	choices = append(choices, prompt.Choice{Label: words.Get("button.ok"), Do: func() {
		text := strings.TrimSpace(name.Text)
		if text == "" {
			text = words.Get("bookmark.default", s.doc.Number(s.doc.Node()))
		}
		s.doc.SetBookmarks(append([]string{text}, others...))
	}})
	s.host.Dialogs.Show(&prompt.Dialog{Title: words.Get("bookmark.title"), Content: name, Choices: choices, Focus: name})
}

// usualHeaders are offered even where the record lacks them.
var usualHeaders = []string{"表題", "棋戦", "開始日時", "場所", "持ち時間", "戦型", study.CapHeader, "備考"}

// headerField edits one header. Key is nil unless the user names the header.
type headerField struct {
	old        record.Header
	existed    bool
	key, value *look.Entry
}

// editHeaders shows every header for editing. Enter does not close the dialog,
// because input methods use it to confirm a word.
func (s *Screen) editHeaders() {
	r := s.doc.Record()
	players := []string{record.SideName(board.Black, r.IsHandicap()), record.SideName(board.White, r.IsHandicap())}
	playerRows := 0
	var fields []*headerField
	form := container.New(layout.NewFormLayout())
	add := func(f *headerField) {
		f.value = look.NewEntry("")
		f.value.SetText(f.old.Value)
		var label fyne.CanvasObject = f.key
		if f.key == nil {
			label = widget.NewLabel(words.Header(f.old.Key))
		}
		// The players are shown first, wherever the record has them.
		at := len(form.Objects)
		if slices.Contains(players, f.old.Key) {
			at, playerRows = 2*playerRows, playerRows+1
		}
		fields, form.Objects = append(fields, f), slices.Insert(form.Objects, at, label, fyne.CanvasObject(f.value))
	}
	for _, h := range r.Headers() {
		add(&headerField{old: h, existed: true})
	}
	for _, key := range slices.Concat(players, usualHeaders) {
		if !slices.ContainsFunc(r.Headers(), func(h record.Header) bool { return h.Key == key }) {
			add(&headerField{old: record.Header{Key: key}})
		}
	}
	scroll := container.NewVScroll(container.New(layout.NewCustomPaddedLayout(0, 0, 0, 12), form))
	scroll.SetMinSize(fyne.NewSize(prompt.Width+80, 356))
	another := look.NewButton(words.Get("headers.add"), theme.ContentAddIcon(), func() {
		key := look.NewEntry(words.Get("headers.name"))
		add(&headerField{key: key})
		scroll.Refresh()
		scroll.ScrollToBottom()
		look.Focus(key)
	})
	s.host.Dialogs.Show(&prompt.Dialog{
		Title: words.Get("headers.title"), Content: container.NewVBox(scroll, container.NewHBox(another)),
		Focus:   form.Objects[1].(*look.Entry),
		Choices: []prompt.Choice{prompt.Cancel(), {Label: words.Get("button.ok"), Do: func() { s.doc.SetHeaders(headersOf(fields)) }}},
	})
}

// headersOf drops a header that the user emptied, but keeps one that was empty.
func headersOf(fields []*headerField) (headers []record.Header) {
	for _, f := range fields {
		h := record.Header{Key: f.old.Key, Value: strings.TrimSpace(f.value.Text)}
		if f.key != nil {
			h.Key = cmp.Or(strings.TrimSpace(f.key.Text), "備考")
		}
		if f.existed && f.value.Text == f.old.Value {
			headers = append(headers, f.old)
		} else if h.Value != "" {
			headers = append(headers, h)
		}
	}
	return headers
}
