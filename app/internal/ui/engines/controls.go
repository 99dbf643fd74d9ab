package engines

import (
	"context"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/platform/filedialog"
	"tsugiban/app/internal/store"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/movelist"
	"tsugiban/app/internal/ui/prompt"
	"tsugiban/app/internal/words"
)

var (
	labelStyle = look.Style{Size: 14, Color: look.Ink}
	emptyStyle = look.Style{Size: 13, Color: look.Muted, Align: fyne.TextAlignCenter}
)

// field returns a text field in which Enter and Esc answer the dialog.
func (m *Manager) field(text, placeholder string) *look.Entry {
	e := look.NewEntry(placeholder)
	e.Text = text
	e.OnSubmitted = func(string) { m.window.Dialogs.TypedKey(fyne.KeyReturn) }
	e.OnEscape = func() { m.window.Dialogs.TypedKey(fyne.KeyEscape) }
	return e
}

// withBrowse puts a button beside a field, which fills it from the file dialog.
func (m *Manager) withBrowse(field *look.Entry) fyne.CanvasObject {
	button := look.NewButton(words.Get("engine.button.browse"), nil, nil)
	button.OnTapped = func() {
		button.Disable()
		request := filedialog.Request{Title: words.Get("engine.browse")}
		var paths []string
		background.Run(m.window.Dispatch, func(ctx context.Context) (err error) {
			paths, err = m.window.Choose(ctx, request, false)
			return err
		}, func(err error) {
			button.Enable()
			if err != nil {
				m.window.Dialogs.Tell(request.Title, words.Error(err))
			} else if len(paths) > 0 {
				field.SetText(paths[0])
			}
		})
	}
	return container.NewBorder(nil, nil, nil, button, field)
}

// typedPath drops the quotes that Windows puts round a copied path.
func typedPath(field *look.Entry) store.Path { return store.Path(strings.Trim(field.Text, ` "`)) }

func labelled(label string, control fyne.CanvasObject) fyne.CanvasObject {
	return container.NewBorder(nil, nil, look.NewParagraph(label, labelStyle, 90), nil, control)
}

func alarm(text string) *look.Paragraph {
	return look.NewParagraph(text, look.Style{Size: 14, Color: look.Alarm}, prompt.Width)
}

// listCard frames a list of so many rows, and whatever lies over it.
func listCard(rows int, layers ...fyne.CanvasObject) fyne.CanvasObject {
	return look.NewBox(container.NewGridWrap(fyne.NewSize(prompt.Width, movelist.HeightOf(rows)), container.NewStack(layers...)), 5)
}
