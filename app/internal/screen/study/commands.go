package study

import (
	"strings"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/screen"
	"tsugiban/app/internal/ui/command"
	"tsugiban/app/internal/words"
	"tsugiban/kifio/record"
)

// Commands implements screen.Screen.
func (s *Screen) Commands() []command.Group {
	groups := []command.Group{
		s.exportCommands(),
		command.In(command.EditUndo, screen.Undo(s.doc.Undo, s.doc.CanUndo), screen.Redo(s.doc.Redo, s.doc.CanRedo)),
		screen.CopyCommands(s.host.Window, s.Pane, s.Snapshot),
		command.In(command.EditClipboard, command.Command{Name: "menu.copy_line", ReadsBoard: true, Do: s.copyLine}, screen.Paste(s.host, s.paste)),
		command.In(command.EditRecord, command.Command{Name: "menu.headers", Shortcut: command.Ctrl(fyne.KeyI), Do: s.editHeaders}),
		screen.TypeMove(s.Frame),
		s.moveCommands(),
		s.notesCommands(),
		screen.StepCommands(s.step),
		command.In(command.ViewSteps,
			command.Command{Name: "menu.go_to_move", Keys: command.Keys(fyne.KeyJ), Do: s.askMoveNumber},
			command.Command{Name: "menu.autoplay", Keys: command.Keys(fyne.KeySpace), Do: s.toggleAutoplay}),
		screen.VariationCommands(s.cursor),
		screen.Flip(s.Board.Flip),
		screen.OnKeys(func() {
			s.endAutoplay()
			s.Board.Release()
		}, fyne.KeyEscape),
	}
	for _, p := range s.panels {
		groups = append(groups, p.Commands()...)
	}
	for _, g := range groups {
		s.guard(g.Commands)
	}
	return groups
}

// guard disables during a game all that could change it or give a move away, and
// has each command that acts on the record end a preview first.
func (s *Screen) guard(commands []command.Command) {
	for i, c := range commands {
		s.guard(c.Children)
		if c.InPreview {
			continue
		}
		if !c.InGame {
			commands[i].Enabled = func() bool { return !s.panelHost.Playing && c.IsEnabled() }
		}
		if c.Do != nil && !c.ReadsBoard {
			commands[i].Do = func() {
				s.panelHost.Preview.ReturnToMainLine()
				c.Do()
			}
		}
	}
}

func (s *Screen) moveCommands() command.Group {
	end := func(e record.Ending) func() { return func() { s.Accepts(s.doc.End(e)) } }
	var endings []command.Command
	for _, e := range []record.Ending{
		record.Resigned, record.Mated, record.Suspended, record.Sennichite, record.Impasse, record.TimeUp,
		record.Declared, record.FoulWin, record.FoulLoss, record.NoMate, record.ForfeitWin, record.ForfeitLoss,
	} {
		endings = append(endings, command.Command{Label: strings.TrimSpace(words.Ending(e) + "  " + words.EndingGloss(e)), Do: end(e)})
	}
	return command.In(command.Move, command.Command{Name: "menu.ending", Children: endings}, s.deleteCommand())
}

// variationCommands act on the line at the cursor.
func (s *Screen) variationCommands() []command.Command {
	reorder := func(name string, places int) command.Command {
		return command.Command{Name: name, Enabled: func() bool { return s.doc.CanReorder(places) }, Do: func() { s.doc.Reorder(places) }}
	}
	return []command.Command{
		{Name: "menu.make_main", Enabled: s.inVariation, Do: s.doc.MakeMainLine},
		reorder("menu.move_up", -1),
		reorder("menu.move_down", 1),
		s.deleteCommand(),
	}
}

func (s *Screen) deleteCommand() command.Command {
	return command.Command{Name: "menu.delete", Keys: command.Keys(fyne.KeyDelete), Do: s.delete}
}

func (s *Screen) notesCommands() command.Group {
	var marks []command.Command
	for _, mark := range record.Marks() {
		c := command.Command{Label: markLabel(mark), Do: func() {
			if s.canMark() {
				s.doc.ToggleMark(mark)
			}
		}}
		if len(mark) == 1 {
			c.Keys = command.Keys(fyne.KeyName(mark))
		}
		marks = append(marks, c)
	}
	return command.In(command.Notes, []command.Command{
		{Name: "menu.comment", Keys: command.Keys(fyne.KeyC), Do: s.editComment},
		{Name: "menu.mark", Children: marks},
		{Name: "menu.clear_shapes", Do: s.doc.ClearShapes},
		{},
		{Name: "menu.bookmark", Keys: command.Keys(fyne.KeyB), Do: s.editBookmark},
		{Name: "menu.bookmarks", Keys: command.Keys(fyne.KeyL), Do: s.showBookmarks},
		{Name: "menu.find", Shortcut: command.Ctrl(fyne.KeyF), Do: s.find},
		{Name: "menu.find_next", Keys: command.Keys(fyne.KeyF3), Do: s.findNext},
		{Name: "menu.transposition", Keys: command.Keys(fyne.KeyT), Do: s.goToTransposition},
		{},
		{Name: "menu.merge_file", Do: s.mergeFile},
		{Name: "menu.merge_clipboard", Shortcut: command.CtrlShift(fyne.KeyV), Do: func() { screen.WithClipboard(s.host, s.mergeText) }},
	}...)
}

// delete deletes from the cursor on, and says how to get it back.
func (s *Screen) delete() {
	if s.doc.Node().Parent() == nil {
		return
	}
	count := 0
	for range s.doc.Node().Tree() {
		count++
	}
	s.doc.Delete()
	s.say(words.Get("study.deleted", count))
}

func (s *Screen) editComment() {
	s.endAutoplay()
	s.side.comment.Edit()
}
