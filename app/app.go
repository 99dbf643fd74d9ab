// Package app is Tsugiban's window.
package app

import (
	"fyne.io/fyne/v2"
	fyneapp "fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/lang"

	"tsugiban/app/internal/filedialog"
	"tsugiban/app/internal/look"
	"tsugiban/app/internal/words"
	"tsugiban/assets"
	"tsugiban/assets/release"
)

const appName = "Tsugiban"

// Run opens the window with the given files, and returns when it is closed.
// It must be called from the main goroutine.
func Run(paths []string) {
	filedialog.ServeIfHelper()
	useSystemLanguage()
	fyneapp.SetMetadata(fyne.AppMetadata{
		ID: release.ID, Name: appName, Version: release.Version, Migrations: map[string]bool{"fyneDo": true},
	})
	a := fyneapp.NewWithID(release.ID)
	a.SetIcon(fyne.NewStaticResource("icon.png", assets.Icon))
	a.Settings().SetTheme(look.Theme{})
	w := newWindow(a.NewWindow(appName), fyne.Do, filedialog.Choose)
	w.open(paths)
	w.frame.Resize(fyne.NewSize(1280, 800))
	w.frame.ShowAndRun()
}

func useSystemLanguage() {
	locale := lang.SystemLocale()
	words.Use(locale.String())
	// The toolkit has no Japanese for the menu of a text field.
	if words.Current() == words.Japanese {
		_ = lang.AddTranslationsForLocale(words.Toolkit(), fyne.Locale(words.Japanese))
	}
}
