package screen

// Place is one of the screens that stand at the left of the tab strip, and never close.
type Place int

// The places, in their order.
const (
	Home Place = iota
	Play
	Practice
	Library
	PlaceCount
)

// Placed is the screen of a place.
type Placed interface{ Place() Place }

// Subtitled is a screen whose tab has a few quieter words after the title.
type Subtitled interface{ Subtitle() string }

// Reviewer is a screen whose game can be reviewed.
type Reviewer interface{ ReviewGame() }

// Pausing is a screen whose work may be a game that stands still, and so needs none of the processor.
type Pausing interface{ IsPaused() bool }
