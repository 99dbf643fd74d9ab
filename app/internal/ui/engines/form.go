package engines

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tsugiban/app/internal/store"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/prompt"
	"tsugiban/app/internal/words"
	"tsugiban/engine/usi"
)

// form edits an engine's name, program and options.
type form struct {
	manager *Manager
	engine  store.Engine
	// running is the engine, for its buttons; it is nil if it could not be started.
	running *usi.Engine
	values  *optionValues
	// generation counts the returns to the defaults.
	generation int

	name, path, arguments *look.Entry
	message               *look.Paragraph
}

// configure asks an engine for its options, and shows the form. One that fails
// gets a form without options, in which its program can be put right.
func (m *Manager) configure(e store.Engine) {
	m.probe(e, func(running *usi.Engine) { m.newForm(e, running).show(nil) }, func(err error) { m.newForm(e, nil).show(err) })
}

func (m *Manager) newForm(e store.Engine, running *usi.Engine) *form {
	var offered []usi.Option
	if running != nil {
		offered = running.Options
	}
	if e.Builtin {
		// A game sets its own terms, and the mate search has its own panel.
		offered = slices.DeleteFunc(slices.Clone(offered), func(o usi.Option) bool {
			return slices.Contains([]string{"Level", "Plan", "TakeTime", "Resign", "NetworkDelay", "MateLength"}, o.Name)
		})
	}
	f := &form{manager: m, engine: e, running: running, values: newOptionValues(offered, e.Options), message: look.NewHeading("")}
	f.name, f.path, f.arguments = m.field(e.Name, ""), m.field(string(e.Path), ""), m.field(e.Arguments, words.Get("engine.optional"))
	return f
}

func (f *form) show(failure error) {
	content := container.NewVBox(
		labelled(words.Get("engine.name"), f.name),
		labelled(words.Get("engine.program"), f.manager.withBrowse(f.path)),
		labelled(words.Get("engine.arguments"), f.arguments))
	if f.engine.Builtin {
		content = container.NewVBox(prompt.Text(words.Get("engine.options.builtin")))
	}
	if failure != nil {
		content.Add(alarm(words.Error(failure)))
	} else if len(f.values.offered) > 0 {
		content.Add(f.options())
	}
	f.check()
	f.manager.window.Dialogs.Show(&prompt.Dialog{Title: words.Get("engine.options.title"), Content: content, Choices: []prompt.Choice{
		{Label: words.Get("button.cancel"), Do: f.leave}, {Label: words.Get("button.save"), Do: f.save},
	}})
}

func (f *form) options() fyne.CanvasObject {
	const width, height = 600, 216
	shown, list := f.values.offered, &optionList{}
	list.HideSeparators, list.Length = true, func() int { return len(shown) }
	list.CreateItem = func() fyne.CanvasObject { return newOptionRow(f) }
	list.UpdateItem = func(i int, row fyne.CanvasObject) { row.(*optionRow).show(shown[i]) }
	list.ExtendBaseWidget(list)
	filter := f.manager.field("", words.Get("engine.options.find", len(shown)))
	filter.OnSubmitted = nil
	filter.OnChanged = func(text string) {
		shown = f.values.matching(text)
		list.ScrollToTop()
		list.Refresh()
	}
	defaults := look.NewButton(words.Get("engine.button.defaults"), nil, func() {
		clear(f.values.chosen)
		f.generation++
		f.check()
		list.Refresh()
	})
	return container.NewVBox(container.NewBorder(nil, nil, nil, defaults, filter),
		look.NewBox(container.NewGridWrap(fyne.NewSize(width, height), list), 5), f.message)
}

// check says what is wrong with the values, if anything.
func (f *form) check() {
	firstError := f.values.firstError()
	if firstError == "" {
		f.message.Set(words.Get("engine.options.hint"), look.Style{Size: 13, Color: look.Muted})
	} else {
		f.message.Set(firstError, look.Style{Size: 13, Color: look.Alarm})
	}
}

func (f *form) save() {
	if f.values.firstError() != "" {
		f.show(nil)
		return
	}
	e := f.engine
	if name := strings.TrimSpace(f.name.Text); name != "" && name != e.Name {
		e.Name = f.manager.freeName(name)
	}
	if path := typedPath(f.path); path != "" {
		e.Path = path
	}
	e.Arguments, e.Options = f.arguments.Text, f.values.chosen
	f.manager.Change(func(all *store.Engines) { all.Edit(f.engine, e) })
	f.leave()
}

func (f *form) leave() {
	if f.running != nil {
		go f.running.Close()
	}
	f.manager.Show()
}
