package app

import (
	"context"
	"strings"

	"tsugiban/app/internal/platform/filetypes"
	"tsugiban/app/internal/ui/command"
	"tsugiban/app/internal/ui/prompt"
	"tsugiban/app/internal/ui/window"
	"tsugiban/app/internal/words"
)

// fileTypeItems names the commands of fileTypeCommands.
func fileTypeItems() []string {
	if !filetypes.Supported {
		return nil
	}
	return []string{"menu.file_types"}
}

// fileTypeCommands is empty where the package itself declares the file types.
func (s *shell) fileTypeCommands() command.Group {
	if !filetypes.Supported {
		return command.Group{}
	}
	return command.In(command.FileExport, command.Command{Name: "menu.file_types", Do: s.offerFileTypes})
}

func (s *shell) offerFileTypes() {
	title, description := words.Get("file.types.title"), words.Get("file.types.description")
	choice := func(label, outcome string, change func() error) prompt.Choice {
		return prompt.Choice{Label: words.Get(label), Do: func() {
			window.Await(s.Window, title, func(context.Context) error { return change() }, func(err error) {
				if err != nil {
					s.Dialogs.Tell(words.Get("file.types.failed"), words.Error(err))
					return
				}
				s.Dialogs.Tell(title, words.Get(outcome))
			})
		}}
	}
	s.Dialogs.Ask(title, words.Get("file.types.detail", strings.Join(filetypes.Extensions, " ")),
		prompt.Cancel(),
		choice("button.unregister", "file.types.unregistered", filetypes.Unregister),
		choice("button.register", "file.types.registered", func() error { return filetypes.Register(description) }))
}
