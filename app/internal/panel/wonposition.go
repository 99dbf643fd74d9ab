package panel

import (
	"encoding/json"

	"tsugiban/app/internal/doc/match"
	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/ui/prompt"
	"tsugiban/app/internal/ui/window"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/engine"
)

// PlayWonPosition asks for a level, and has open show a game for practice in which the user is to move after some moves.
func PlayWonPosition(w *window.Window, start board.Position, moves []board.Move, open func(*study.Document, map[string]json.RawMessage)) {
	at := start.After(moves...)
	against := func(level int) prompt.Choice {
		return prompt.Choice{Label: words.Get("play.won.level", level), Do: func() {
			terms := match.Terms{User: at.Turn(), Engine: engine.BuiltinName, Level: level, Seconds: 1, IsPractice: true, PlaysToMate: true}
			open(terms.NewGame(start, moves, w.Data.Settings.Get()))
		}}
	}
	suggested := w.Data.Rating().SuggestedLevel(engine.Odds{})
	choices := []prompt.Choice{prompt.Cancel()}
	if suggested < engine.Levels {
		choices = append(choices, against(engine.Levels))
	}
	w.Dialogs.Ask(words.Get("play.won"), words.Get("play.won.detail", at.MoveNumber(), suggested, engine.Levels), append(choices, against(suggested))...)
}
