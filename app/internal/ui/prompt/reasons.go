package prompt

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/movelist"
	"tsugiban/app/internal/words"
)

// Reasons returns a dialog that lists some things that have failed, with the whole reason for the chosen one.
func Reasons(title string, count int, item func(i int) (name, reason string)) *Dialog {
	chosen, style := 0, look.Style{Size: 13, Color: look.Ink}
	whole := look.NewParagraph("", style, 0)
	list := movelist.New(func() int { return count }, func(i int) movelist.Row {
		name, reason := item(i)
		return movelist.Row{Name: name, Note: reason, Selected: i == chosen}
	})
	list.OnTapped = func(i int) {
		chosen = min(max(i, 0), count-1)
		name, reason := item(chosen)
		whole.Set(name+"\n"+reason, style)
		list.Update(chosen)
	}
	list.OnTapped(0)
	sized := func(o fyne.CanvasObject, height float32) fyne.CanvasObject {
		return container.NewGridWrap(fyne.NewSize(Width, height), o)
	}
	return &Dialog{
		Title:   title,
		Content: container.NewVBox(sized(look.NewBox(list, 5), movelist.HeightOf(min(count, 8))+10), sized(whole, 84)),
		Choices: []Choice{{Label: words.Get("button.ok")}},
		OnArrow: func(step int) { list.OnTapped(chosen + step) },
	}
}
