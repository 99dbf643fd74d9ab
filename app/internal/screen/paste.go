package screen

import (
	"context"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/platform"
	"tsugiban/app/internal/ui/boardpane"
	"tsugiban/app/internal/ui/command"
	"tsugiban/app/internal/ui/window"
	"tsugiban/app/internal/words"
	"tsugiban/kifio/picture"
)

// Paste returns the command that opens a picture on the clipboard, or calls do with its text.
func Paste(host *Host, do func(text string)) command.Command {
	return command.Command{Name: "menu.paste", Shortcut: &fyne.ShortcutPaste{}, ForFields: true, Do: func() {
		text := fyne.CurrentApp().Clipboard().Content()
		if !mayStandForPicture(text) {
			do(text)
			return
		}
		window.Await(host.Window, words.Get("file.opening", words.Get("tab.pasted")), func(ctx context.Context) (copied platform.Copied) {
			if host.ReadClipboard != nil {
				copied = host.ReadClipboard(ctx)
			}
			if len(copied.Paths) == 0 {
				copied.Paths = pathsIn(text)
			}
			copied.Paths = slices.DeleteFunc(copied.Paths, func(path string) bool { return !picture.IsFile(path) })
			return copied
		}, func(copied platform.Copied) {
			switch {
			case len(copied.Picture) > 0:
				host.OpenPicture(copied.Picture)
			case len(copied.Paths) > 0:
				host.OpenFiles(copied.Paths)
			case strings.TrimSpace(text) != "":
				do(text)
			default:
				host.Screens()[0].Say(boardpane.Message{Text: words.Get("clipboard.nothing")})
			}
		})
	}}
}

// mayStandForPicture reports whether the clipboard's text is such as comes with a
// picture: nothing, its bytes, its address or its file's name. Any other text comes first.
func mayStandForPicture(text string) bool {
	line := strings.ToLower(strings.Trim(text, "\" \t\r\n"))
	isName := slices.Contains(picture.Extensions(), strings.TrimPrefix(filepath.Ext(line), "."))
	isAddress := strings.HasPrefix(line, "http") && !strings.Contains(line, "\n")
	return strings.TrimSpace(text) == "" || isName || isAddress || picture.Is([]byte(text))
}

// pathsIn returns the whole path that a text is, if it is one.
func pathsIn(text string) []string {
	path := strings.Trim(text, "\" \t\r\n")
	if u, err := url.Parse(path); err == nil && u.Scheme == "file" {
		path = u.Path
	}
	if !filepath.IsAbs(path) {
		return nil
	}
	return []string{path}
}

// WithClipboard calls do with the clipboard's text, or says that there is none.
func WithClipboard(host *Host, do func(text string)) {
	if text := fyne.CurrentApp().Clipboard().Content(); strings.TrimSpace(text) != "" {
		do(text)
	} else {
		host.Screens()[0].Say(boardpane.Message{Text: words.Get("clipboard.empty")})
	}
}
