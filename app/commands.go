package app

import (
	"slices"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/doc/document"
	"tsugiban/app/internal/screen"
	"tsugiban/app/internal/ui/command"
	"tsugiban/kifio"
)

// commands returns all that can be done now: by the screen in view, by any kind of screen, and by the shell.
func (s *shell) commands() []command.Group {
	groups := s.current.screen.Commands()
	for _, kind := range screenKinds {
		groups = append(groups, kind.Commands(s.host)...)
	}
	stepTab := func(places int) func() {
		return func() {
			all := s.placesAndTabs()
			s.show(all[(slices.Index(all, s.current)+places+len(all))%len(all)])
		}
	}
	return append(groups,
		command.In(command.FileOpen, command.Command{Name: "menu.open", Shortcut: command.Ctrl(fyne.KeyO), Do: s.ChooseAndOpen}, s.RecentFiles()),
		s.saveCommands(),
		s.fileTypeCommands(),
		command.In(command.FileClose,
			command.Command{Name: "menu.close", Shortcut: command.Ctrl(fyne.KeyW), Enabled: func() bool { return slices.Contains(s.tabs, s.current) }, Do: func() { s.closeTab(s.current) }},
			command.Command{Name: quitName, Shortcut: command.Ctrl(fyne.KeyQ), Do: s.quit}),
		command.In(command.EditClipboard, screen.Paste(s.host, s.paste)),
		command.In(command.ViewWindow,
			command.Command{Name: "menu.home", Shortcut: command.CtrlShift(fyne.KeyH), Do: s.ShowHome},
			command.Command{Name: "menu.next_tab", Shortcut: command.Ctrl(fyne.KeyPageDown), Do: stepTab(1)},
			command.Command{Name: "menu.previous_tab", Shortcut: command.Ctrl(fyne.KeyPageUp), Do: stepTab(-1)},
			command.Command{Name: settingsName, Shortcut: command.Ctrl(fyne.KeyComma), Do: s.ShowSettings}),
		helpCommands(s.Window, s.menus, s.current.screen),
	)
}

// PasteRecord implements screen.Shell.
func (s *shell) PasteRecord() { screen.Paste(s.host, s.paste).Do() }

func (s *shell) saveCommands() command.Group {
	t := s.current
	saveAs := func(typeName string) func() {
		return func() {
			t.endPreview()
			s.saveAs(t, typeName, nil)
		}
	}
	commands := []command.Command{
		{Name: "menu.save", Shortcut: command.Ctrl(fyne.KeyS), Do: s.Save},
		{Name: "menu.save_as", Shortcut: command.CtrlShift(fyne.KeyS), Do: saveAs("")},
	}
	if _, isRecord := t.doc().(document.Record); isRecord {
		formats := command.Command{Name: "menu.save_format"}
		for _, name := range kifio.TypeNames() {
			formats.Children = append(formats.Children, command.Command{Name: "format." + name, Do: saveAs(name)})
		}
		commands = append(commands, formats)
	}
	return command.In(command.FileSave, commands...).While(func() bool { return t.doc() != nil })
}
