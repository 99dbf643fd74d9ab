package store

import (
	"path/filepath"

	"tsugiban/tsume/practice"
)

// Settings is the user's choices. The zero value of each is its default, so a
// field can be added without a new version.
type Settings struct {
	// HoldVerdicts keeps the verdicts of an attempt back until its end.
	HoldVerdicts bool `json:"hold_verdicts"`
	// HideLength leaves a problem's length untold.
	HideLength bool `json:"hide_length"`

	// Language is "en" or "ja", and the next six take the constants below.
	// Any other value means the default.
	Language string `json:"language"`
	Theme    string `json:"theme"`
	Notation string `json:"notation"`
	Ranks    string `json:"ranks"`
	Marks    string `json:"marks"`
	Pieces   string `json:"pieces"`
	TextSize string `json:"text_size"`
	// Names are the user's as a player; the first is for games played here.
	Names []string `json:"names,omitempty"`
	// Strength is "" until the user has answered or skipped the question about it.
	Strength practice.Strength `json:"strength,omitempty"`
	// ReviewsGames has the user's games in the library reviewed in the background.
	ReviewsGames bool `json:"review_games,omitempty"`
	// Mute turns the sounds off.
	Mute bool `json:"mute"`
	// HideDots leaves unmarked the squares that a held piece may go to.
	HideDots bool `json:"hide_dots"`
	// HideExplanations leaves out what the parts of a move's name mean. By
	// default Japanese does, and so do letters on the pieces.
	HideExplanations *bool `json:"hide_explanations,omitempty"`
	// NamePieces is read through NamesPieces, which has its default.
	NamePieces *bool `json:"name_pieces,omitempty"`
}

// NamesPieces reports whether a piece that is pointed at is named, and its reach shown.
// By default that goes with letters on the pieces.
func (s Settings) NamesPieces() bool {
	if s.NamePieces == nil {
		return s.Pieces == LetterPieces
	}
	return *s.NamePieces
}

// The stored values of the settings that have more than a default.
const (
	LightTheme      = "light"
	DarkTheme       = "dark"
	WesternNotation = "western"
	BothNotations   = "both"
	DigitRanks      = "digits"
	PieceMarks      = "pieces"
	TwoKanjiPieces  = "two_kanji"
	MinchoPieces    = "mincho"
	RoundedPieces   = "rounded"
	LetterPieces    = "letters"
	LargeText       = "large"
	LargestText     = "largest"
)

// SettingsFile returns the settings of a data folder, not yet read.
func SettingsFile(folder string) *File[Settings] {
	return NewFile[Settings](filepath.Join(folder, "settings.json"), 1)
}
