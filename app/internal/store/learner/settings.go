package learner

import (
	"tsugiban/app/internal/store"
	"tsugiban/app/internal/words"
)

// ReadSettings reads the settings from the user's data folder, and waits for the
// disk. If that fails the defaults apply; a Memory tells why when it next saves.
func ReadSettings() (file *store.File[store.Settings], notice *store.Notice) {
	folder, err := store.Folder()
	if file = store.SettingsFile(folder); err == nil {
		notice, _ = file.Sync()
	}
	return file, notice
}

// TellOfSettings tells of a settings file that was set aside, unless notice is nil.
func TellOfSettings(notice *store.Notice, tell func(title, text string)) {
	switch {
	case notice == nil:
	case notice.Newer:
		tell(words.Get("practice.settings.trouble"), words.Get("practice.settings.newer", notice.Path))
	default:
		tell(words.Get("practice.settings.trouble"), words.Get("practice.settings.damaged", notice.Path))
	}
}
