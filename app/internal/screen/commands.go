package screen

import (
	"fyne.io/fyne/v2"

	"tsugiban/app/internal/ui/boardpane"
	"tsugiban/app/internal/ui/command"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/movelist"
	"tsugiban/board"
	"tsugiban/kifio/record"
)

// This file holds the commands that several screens share.

// Board is a screen that may show a standard position.
type Board interface {
	// Position returns nil while there is none.
	Position() *board.Position
}

// PositionInView returns nil unless the screen in view shows a standard position.
func PositionInView(shell Shell) *board.Position {
	if shown, ok := shell.Screens()[0].(Board); ok {
		return shown.Position()
	}
	return nil
}

// Previewer is the screen of a record, whose board may show a line that the record does not hold.
type Previewer interface {
	// Snapshot returns a copy of the record with any such line, and the node that is on the board.
	Snapshot() (*record.Record, *record.Node)
	// EndPreview puts the record's own position back on the board.
	EndPreview()
}

// Cursor is what the keys that step through a tree of moves act on.
type Cursor interface {
	Step(plies int)
	StepVariation(places int)
	ReturnToMainLine()
}

// StepCommands moves along a line.
func StepCommands(step func(plies int)) command.Group {
	by := func(name string, plies int, keys ...fyne.KeyName) command.Command {
		return command.Command{Name: name, Keys: command.Keys(keys...), InPreview: true, Do: func() { step(plies) }}
	}
	return command.In(command.ViewSteps,
		by("menu.next", 1, fyne.KeyRight, fyne.KeyDown), by("menu.previous", -1, fyne.KeyLeft, fyne.KeyUp),
		by("menu.ten_on", 10, fyne.KeyPageDown), by("menu.ten_back", -10, fyne.KeyPageUp),
		by("menu.start", -movelist.ToEnd, fyne.KeyHome), by("menu.end", movelist.ToEnd, fyne.KeyEnd))
}

// VariationCommands moves from line to line.
func VariationCommands(cursor func() Cursor) command.Group {
	return command.In(command.ViewSteps,
		command.Command{},
		command.Command{Name: "menu.next_variation", Keys: command.Shift(fyne.KeyDown), InPreview: true, Do: func() { cursor().StepVariation(1) }},
		command.Command{Name: "menu.previous_variation", Keys: command.Shift(fyne.KeyUp), InPreview: true, Do: func() { cursor().StepVariation(-1) }},
		command.Command{Name: "menu.main_line", Keys: command.Keys(fyne.KeyM), InPreview: true, Do: func() { cursor().ReturnToMainLine() }})
}

// Undo returns the command that takes back an edit.
func Undo(do func(), enabled func() bool) command.Command {
	return command.Command{Name: "toolkit.Undo", Shortcut: &fyne.ShortcutUndo{}, ForFields: true, Do: do, Enabled: enabled}
}

// Redo is the inverse of Undo.
func Redo(do func(), enabled func() bool) command.Command {
	return command.Command{Name: "toolkit.Redo", Shortcut: &fyne.ShortcutRedo{}, Second: look.SecondRedo, ForFields: true, Do: do, Enabled: enabled}
}

// Copy returns the command that copies all of a screen's moves.
func Copy(do func()) command.Command {
	return command.Command{Name: "menu.copy_record", InGame: true, ReadsBoard: true, Shortcut: &fyne.ShortcutCopy{}, ForFields: true, Do: do}
}

// TypeMove returns the command that gives the keys to a frame's field.
func TypeMove(f *boardpane.Frame) command.Group {
	return command.In(command.Move, command.Command{Name: "menu.type_move", InGame: true, Keys: command.Keys(fyne.KeySlash), Do: f.TypeMove}, command.Command{})
}

// Flip returns the command that turns a board round.
func Flip(do func()) command.Group {
	return command.In(command.ViewWindow, command.Command{Name: "menu.flip", Keys: command.Keys(fyne.KeyF), InPreview: true, Do: do})
}

// OnKeys returns a command that no menu shows.
func OnKeys(do func(), keys ...fyne.KeyName) command.Group {
	return command.In(command.Unlisted, command.Command{Keys: command.Keys(keys...), InGame: true, Do: do})
}
