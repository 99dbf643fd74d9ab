package userdata

import "path/filepath"

// Settings is the user's choices. The zero value of each is its default, so a
// field can be added without a new version.
type Settings struct {
	// HoldVerdicts keeps the verdicts of an attempt back until its end.
	HoldVerdicts bool `json:"hold_verdicts"`
	// HideLength leaves a problem's length untold.
	HideLength bool `json:"hide_length"`
}

// SettingsFile returns the settings of a data folder, not yet read.
func SettingsFile(folder string) *File[Settings] {
	return NewFile[Settings](filepath.Join(folder, "settings.json"), 1)
}
