package app

import (
	"context"
	"strings"

	"tsugiban/app/internal/platform/filetypes"
	"tsugiban/app/internal/ui/prompt"
	"tsugiban/app/internal/words"
)

// fileTypeCommands is empty where the package itself declares the file types.
func (w *window) fileTypeCommands() []command {
	if !filetypes.Supported {
		return nil
	}
	return []command{{}, {label: words.Get("menu.file_types"), do: w.offerFileTypes}}
}

func (w *window) offerFileTypes() {
	title, description := words.Get("file.types.title"), words.Get("file.types.description")
	choice := func(label, outcome string, change func() error) prompt.Choice {
		return prompt.Choice{Label: words.Get(label), Do: func() {
			await(w, title, func(context.Context) error { return change() }, func(err error) {
				if err != nil {
					w.dialogs.Tell(words.Get("file.types.failed"), words.Error(err))
					return
				}
				w.dialogs.Tell(title, words.Get(outcome))
			})
		}}
	}
	w.dialogs.Ask(title, words.Get("file.types.detail", strings.Join(filetypes.Extensions, " ")),
		prompt.Cancel(),
		choice("button.unregister", "file.types.unregistered", filetypes.Unregister),
		choice("button.register", "file.types.registered", func() error { return filetypes.Register(description) }))
}
