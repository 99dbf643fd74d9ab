package engines

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/store"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/movelist"
	"tsugiban/app/internal/ui/prompt"
	"tsugiban/app/internal/words"
	"tsugiban/engine/usi"
)

// askProgram asks for a program, checks that it is an engine, and makes it the
// current one. It begins from a draft, and from why that has failed if it has.
func (m *Manager) askProgram(draft store.Engine, failure error) {
	path, arguments := m.field(string(draft.Path), ""), m.field(draft.Arguments, words.Get("engine.optional"))
	intro := prompt.Text(words.Get("engine.add.intro"))
	if failure != nil {
		intro = alarm(words.Error(failure))
	}
	offers, step := m.installed(path)
	path.OnArrow = step
	add := func() {
		draft.Path, draft.Arguments = typedPath(path), arguments.Text
		if draft.Path == "" {
			m.askProgram(draft, nil)
			return
		}
		m.probe(draft, func(running *usi.Engine) {
			go running.Close()
			draft.Name = m.freeName(cmp.Or(running.Name, filepath.Base(string(draft.Path))))
			m.Change(func(all *store.Engines) { all.Use(all.Add(draft)) })
			m.Show()
		}, func(err error) { m.askProgram(draft, err) })
	}
	m.window.Dialogs.Show(&prompt.Dialog{
		Title: words.Get("engine.add.title"), OnArrow: step,
		Content: container.NewVBox(intro, look.NewHeading(words.Get("engine.add.installed")), offers,
			labelled(words.Get("engine.program"), m.withBrowse(path)), labelled(words.Get("engine.arguments"), arguments)),
		Choices: []prompt.Choice{prompt.Cancel(), {Label: words.Get("engine.button.add"), Do: add}},
	})
}

// installed returns a list of the engines on this computer, which fills in a
// field, and the function that steps through it.
func (m *Manager) installed(field *look.Entry) (offers fyne.CanvasObject, step func(int)) {
	var paths []string
	list := movelist.New(func() int { return len(paths) }, func(i int) movelist.Row {
		return movelist.Row{Name: filepath.Base(paths[i]), Trailer: filepath.Dir(paths[i]), Selected: paths[i] == field.Text}
	})
	list.OnTapped = func(i int) { field.SetText(paths[i]) }
	field.OnChanged = func(text string) { list.Update(max(0, slices.Index(paths, text))) }
	empty := look.NewParagraph(words.Get("engine.add.looking"), emptyStyle, 0)
	background.Run(m.window.Dispatch, func(context.Context) []string { return usi.Installed() }, func(found []string) {
		empty.Set(words.Get("engine.add.none"), emptyStyle)
		look.SetVisible(empty, len(found) == 0)
		paths = found
		if len(paths) > 0 && field.Text == "" {
			field.SetText(paths[0])
		}
		list.Refresh()
	})
	return listCard(3, list, empty), func(places int) {
		if i := slices.Index(paths, field.Text) + places; i >= 0 && i < len(paths) {
			list.OnTapped(i)
		}
	}
}

// probe starts an engine under a dialog that can cancel it. Started must Close it.
func (m *Manager) probe(e store.Engine, started func(*usi.Engine), failed func(error)) {
	ctx, cancel := context.WithCancel(context.Background())
	waiting := &prompt.Dialog{
		Title: words.Get("engine.starting", cmp.Or(e.Name, filepath.Base(string(e.Path)))), Content: prompt.Text(words.Get("engine.starting.detail")),
		Choices: []prompt.Choice{{Label: words.Get("button.cancel"), Do: cancel}},
	}
	m.window.Dialogs.Show(waiting)
	var running *usi.Engine
	background.Run(m.window.Dispatch, func(context.Context) (err error) {
		running, err = connect(ctx, e)
		return err
	}, func(err error) {
		defer cancel()
		m.window.Dialogs.Dismiss(waiting)
		switch {
		case ctx.Err() == nil && err == nil:
			started(running)
		case ctx.Err() == nil:
			failed(err)
		case err == nil:
			go running.Close()
		}
	})
}
