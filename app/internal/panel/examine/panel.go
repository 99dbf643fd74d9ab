// Package examine is the panel that reports whether a mating problem is sound (検討), and writes out its solution.
package examine

import (
	"context"
	"encoding/json"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/panel"
	"tsugiban/app/internal/ui/boardpane"
	"tsugiban/app/internal/ui/command"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/kifio/record"
	"tsugiban/tsume"
)

const tableMegabytes = 256

// Kind is the soundness report. With any state, it begins at once.
var Kind = panel.Kind{Name: "examine", New: func(host *panel.Host, state json.RawMessage) panel.Panel {
	p := &Panel{host: host}
	if state != nil {
		p.begin()
	}
	return p
}}

// Panel offers an examination, and then shows its report.
type Panel struct {
	panel.Base
	host *panel.Host
	// from is the node at which the problem begins, and recorded the position that the record has there.
	from     *record.Node
	recorded board.Position
	began    time.Time
	// report is nil until the first news. Lines are the rows made from it.
	report *tsume.Report
	lines  []line
	// stop ends the examination with what it knows, and drop without. Both are nil unless it is running.
	stop, drop func()
	// stopWatching is nil while the panel is closed.
	stopWatching func()
	// view is nil until the panel is shown.
	view *view
}

// Title implements panel.Panel.
func (*Panel) Title() string { return words.Get("examine.tab") }

// Heights implements panel.Panel.
func (p *Panel) Heights() (least, usual float32) {
	if p.stopWatching == nil {
		return panel.StarterHeight, panel.StarterHeight
	}
	return 176, 260
}

// Content implements panel.Panel.
func (p *Panel) Content() fyne.CanvasObject {
	if p.stopWatching == nil {
		return p.host.NewStarter("examine.about", command.Command{Name: "menu.examine", Do: p.toggle})
	}
	if p.view == nil {
		p.view = newView(p)
		p.setReport(p.report)
	}
	return p.view.content
}

// Rebuild implements panel.Panel.
func (p *Panel) Rebuild() { p.view = nil }

// IsWorking implements panel.Panel.
func (p *Panel) IsWorking() bool { return p.stop != nil }

// Close implements panel.Panel.
func (p *Panel) Close() {
	p.cancel()
	if p.stopWatching != nil {
		p.stopWatching()
		p.stopWatching = nil
	}
}

// Commands implements panel.Panel.
func (p *Panel) Commands() []command.Group {
	return []command.Group{command.In(command.Analysis, command.Command{Name: "menu.examine", Shortcut: command.CtrlShift(fyne.KeyE), Do: p.toggle})}
}

func (p *Panel) toggle() {
	if p.IsWorking() {
		p.stop()
		return
	}
	p.begin()
	p.host.Changed()
}

// begin examines a problem from its start, and a game from the cursor.
func (p *Panel) begin() {
	doc := p.host.Doc
	from := doc.Record().Root()
	if _, isGame := doc.Record().Start().Handicap(); isGame {
		from = doc.LastMove()
	}
	problem, err := tsume.FromRecord(doc.Record(), from)
	if err != nil {
		p.host.Dialogs.Tell(words.Get("examine.impossible"), words.Error(err))
		return
	}
	if from.IsFoul() {
		from = from.Parent()
	}
	replay := record.NewReplay(doc.Record())
	if replay.At(from).Turn() != problem.Start().Turn() { // The defender moves first.
		from = from.Next()
	}
	p.Close()
	p.from, p.recorded, p.began, p.stopWatching = from, *replay.At(from), time.Now(), doc.Watch(p.update)
	p.launch(problem)
	p.setReport(nil)
	p.host.Dock.Show(p)
}

func (p *Panel) launch(problem *tsume.Problem) {
	searching, stop := context.WithCancel(context.Background())
	wanted, dropNews := context.WithCancel(context.Background())
	tell := background.Latest(wanted, p.host.Dispatch, func(r tsume.Report) { p.setReport(&r) })
	stopTicking := background.Every(p.host.Dispatch, time.Second, p.update)
	dropResult := background.Run(p.host.Dispatch, func(context.Context) tsume.Report {
		examiner := tsume.NewExaminer(tableMegabytes)
		examiner.Progress = tell
		return examiner.Examine(searching, problem)
	}, func(r tsume.Report) {
		p.cancel()
		p.setReport(&r)
	})
	p.stop, p.drop = stop, func() {
		dropNews()
		stopTicking()
		dropResult()
	}
}

func (p *Panel) cancel() {
	if p.IsWorking() {
		p.drop()
		p.stop()
		p.stop, p.drop = nil, nil
	}
}

func (p *Panel) setReport(r *tsume.Report) {
	p.report, p.lines = r, linesOf(r)
	p.update()
}

func (p *Panel) update() {
	if p.view != nil {
		p.view.update()
	}
}

func (p *Panel) dismiss() {
	p.Close()
	p.host.Dock.Update()
	p.host.Changed()
}

// isOutdated reports whether the record no longer has the problem, or has another main line for it.
func (p *Panel) isOutdated() bool {
	if !p.host.Doc.Holds(p.from) {
		return true
	}
	now, err := tsume.FromRecord(p.host.Doc.Record(), p.from)
	return err != nil || p.report != nil && (p.report.IsIntended || len(now.Solution()) > 0) && !slices.Equal(now.Solution(), p.report.Line)
}

// show plays a line on the board, as far as the move that it is about.
func (p *Panel) show(l line) {
	if !p.host.Doc.Holds(p.from) {
		return
	}
	p.host.Preview.ReturnToMainLine()
	p.host.Doc.GoTo(p.from)
	if len(l.moves) > 0 {
		p.host.Preview.ShowFrom(&p.report.Start, [][]board.Move{l.moves}, 0, max(1, min(l.ply, len(l.moves))))
	}
	p.host.Pane.Say(boardpane.Message{Text: l.about, Squares: l.squares})
}

func (p *Panel) solution() string {
	if p.report == nil || p.IsWorking() {
		return ""
	}
	return p.report.Solution(wording())
}

func (p *Panel) copySolution() {
	if text := p.solution(); text == "" {
		p.host.Say(words.Get("examine.no_solution"))
	} else {
		fyne.CurrentApp().Clipboard().SetContent(text)
		p.host.Say(words.Get("examine.copied"))
	}
}

func (p *Panel) canAdd() bool {
	return !p.IsWorking() && p.host.Doc.Holds(p.from) && slices.ContainsFunc(p.lines, func(l line) bool { return len(l.moves) > 0 })
}

// add merges the main line and the others into the record as one edit, each with its name as a comment.
func (p *Panel) add() {
	if !p.canAdd() {
		p.host.Say(words.Get("mate.cannot_add"))
		return
	}
	root, whole := study.LineOf(p.recorded, p.report.Line), true
	for _, l := range p.lines {
		first := root.AppendLine(p.recorded, l.moves)
		if first == nil {
			continue
		}
		nodes := slices.Collect(first.Line())
		whole = whole && len(nodes) == len(l.moves)
		if l.ply > 0 && l.ply <= len(nodes) {
			nodes[l.ply-1].SetComment(l.row.Name)
		}
	}
	p.host.Preview.ReturnToMainLine()
	p.host.Doc.GoTo(p.from)
	added := p.host.Doc.Graft(root)
	p.host.Doc.GoTo(p.from)
	p.host.Say(panel.TellAdded(added, whole))
}
