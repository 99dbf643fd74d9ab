package practice

import (
	"cmp"
	"context"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/doc/document"
	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/platform/sound"
	"tsugiban/app/internal/screen"
	"tsugiban/app/internal/screen/practice/home"
	"tsugiban/app/internal/store/recovery"
	"tsugiban/app/internal/ui/boardpane"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/kifio/record"
	"tsugiban/tsume/practice"
)

// exercisePage draws a session, and passes on what the learner does. Until Begin it has
// none, and only Playing, Refresh, AskSettings, SetVisible and stop may be called.
type exercisePage struct {
	*boardpane.Pane
	host    *screen.Host
	session *practice.Session
	// back leaves the page, and ended shows how a session has gone.
	back  func()
	ended func(home.Summary)

	// attempt is the one that was last drawn, and notice is said under its board until the first move.
	attempt practice.Attempt
	notice  string
	// viewed is the earlier move that the board shows, from 1, or else 0.
	viewed int
	// solution is nil during play. With opensAsRecord, it opens in a tab when it is complete.
	solution      *solution
	opensAsRecord bool

	header        *header
	playPanel     *playPanel
	solutionPanel *solutionPanel
}

func newExercisePage(host *screen.Host, ended func(home.Summary)) *exercisePage {
	s := &exercisePage{Pane: boardpane.New(host), host: host, ended: ended}
	s.NamePieces(host.Dispatch, func() bool {
		return host.Data.Settings.Get().NamesPieces() || s.session != nil && s.session.Series().Set == practice.Course
	})
	s.rebuild()
	s.Board.OnMove = func(m board.Move) { s.Accepts(s.session.Play(m)) }
	s.Board.OnScroll = s.Step
	s.OnTyped = func(text string) bool {
		if s.ShowsSolution() {
			s.Say(boardpane.Message{Text: words.Get("practice.review.locked"), Alarm: true})
			return false
		}
		if s.isAsking() {
			s.Say(boardpane.Message{Text: words.Get("practice.question.first"), Alarm: true})
			return false
		}
		s.viewed = 0
		return s.Accepts(s.session.PlayText(text))
	}
	return s
}

func (s *exercisePage) rebuild() {
	s.playPanel, s.solutionPanel = newPlayPanel(s), newSolutionPanel(s)
	s.header = newHeader(s, s.playPanel.content, s.solutionPanel.content)
	s.SetSide(s.header.content)
	s.notice = ""
	if _, number := s.Playing(); number > 0 || s.isRushing() {
		s.Refresh()
	}
}

// Begin starts a series in which some exercise can be played, ending any other.
func (s *exercisePage) Begin(series practice.Series) {
	s.stop()
	host := s.host
	s.back = func() {
		if s.isRushing() {
			s.stop()
		}
		showPage(host, homePage)
	}
	s.session = host.Learner.Begin(series, practice.Host{
		Run: runnerOn(host.Dispatch),
		Options: func() practice.Options {
			settings := host.Data.Settings.Get()
			return practice.Options{HoldVerdicts: settings.HoldVerdicts, HideLength: settings.HideLength}
		},
		Changed: s.follow, Ticked: s.tick, Recorded: func() { host.SyncProgress() },
	})
	s.Refresh()
}

func runnerOn(dispatch background.Dispatcher) practice.Runner {
	return func(work func(context.Context) func()) func() {
		return background.Search(dispatch, work, func(then func()) { then() })
	}
}

func (s *exercisePage) tick() {
	s.header.showPlace(s.session)
	s.playPanel.clock.follow(s.session)
}

// follow draws the session or, at its end, leaves it.
func (s *exercisePage) follow() {
	if _, finished := s.session.Summary(); !finished {
		s.Refresh()
		return
	}
	s.closeSolution()
	if summary, ok := summaryOf(s.session, s.host.Learner); ok {
		s.ended(summary)
	} else {
		s.back()
	}
}

func (s *exercisePage) stop() {
	if s.session != nil {
		s.closeSolution()
		s.session.Stop()
	}
}

func (s *exercisePage) isRushing() bool { return s.session != nil && !s.session.AllowsHelp() }

func titleOf(series *practice.Series) string { return cmp.Or(series.Title, words.Set(series.Set)) }

// Playing returns the title of the series and the number of its exercise; that
// is 0 if there is no series to go on with.
func (s *exercisePage) Playing() (title string, number int) {
	if s.session == nil || s.isRushing() {
		return "", 0
	}
	if _, finished := s.session.Summary(); finished {
		return "", 0
	}
	return titleOf(s.session.Series()), s.session.Index() + 1
}

// SetVisible tells whether the exercise is in view.
func (s *exercisePage) SetVisible(visible bool) {
	if s.session != nil {
		s.session.SetVisible(visible)
	}
}

// View shows the position after an earlier move of the attempt. The last move goes back to play.
func (s *exercisePage) View(ply int) {
	s.viewed = ply
	if ply >= len(s.session.Status().Moves) {
		s.viewed = 0
	}
	s.Refresh()
}

// ToggleFavourite marks a built-in problem as a favourite, or takes the mark off.
func (s *exercisePage) ToggleFavourite() {
	if store, p := s.host.Learner.Progress, s.session.Exercise().Problem; p.ID() != "" {
		store.SetFavourite(p, !store.IsFavourite(p))
		s.host.SyncProgress()
		s.Refresh()
	}
}

// Hint, TakeBack, Retry, Next and Previous are the session's.
func (s *exercisePage) Hint()     { s.help(s.session.Hint) }
func (s *exercisePage) TakeBack() { s.help(s.session.TakeBack) }
func (s *exercisePage) Retry()    { s.help(s.session.Retry) }
func (s *exercisePage) Next()     { s.session.Next() }
func (s *exercisePage) Previous() { s.session.Previous() }

// SayMate and SayNoMate answer the question whether there is a mate.
func (s *exercisePage) SayMate()   { s.session.Answer(true) }
func (s *exercisePage) SayNoMate() { s.session.Answer(false) }

// TryDefence is the session's.
func (s *exercisePage) TryDefence() { s.help(s.session.TryDefence) }

// isAsking reports whether the question whether there is a mate is still to be answered.
func (s *exercisePage) isAsking() bool {
	a, is := s.attempt.(*practice.MateOrNotAttempt)
	return is && a.IsOpen()
}

func (s *exercisePage) help(action func() error) {
	s.closeSolution()
	s.viewed = 0
	if action() != nil {
		s.Say(boardpane.Message{Text: words.Get("practice.rush.no_help")})
	}
}

// Record returns the solution, or else the attempt so far with its verdicts, and
// the node that is on the board.
func (s *exercisePage) Record() (r *record.Record, cursor *record.Node) {
	if s.ShowsSolution() {
		r, cursor = s.solution.export()
	} else {
		r = viewOf(s.session, 0).record
		cursor = r.Root().Last()
		for s.viewed > 0 && cursor.Ply() > s.viewed {
			cursor = cursor.Parent()
		}
	}
	if id := s.session.Exercise().Problem.ID(); id != "" && !s.isAsking() {
		r.SetHeaders([]record.Header{{Key: "作品番号", Value: id}})
	}
	r.Root().SetComment(s.about())
	return r, cursor
}

func (s *exercisePage) openRecord() {
	r, _ := s.Record()
	// A file's own comments and variations are in no attempt but a mate's.
	if file := s.session.Exercise().Record; file != nil && hasNotes(file) && !s.ShowsSolution() {
		r = file.Clone()
	}
	s.host.Open(document.NewRecord(r, study.Origin{Name: words.Get("tab.solution")}), recovery.Tab{Flipped: s.Board.Viewer() == board.White})
}

// Refresh draws the session afresh.
func (s *exercisePage) Refresh() {
	if s.session == nil {
		return
	}
	if s.attempt != s.session.Attempt() {
		s.closeSolution()
		s.attempt, s.viewed, s.notice = s.session.Attempt(), 0, skipNotice(s.session.Passed())
		s.Board.SetViewer(s.session.Viewer())
	}
	if s.opensAsRecord && !s.solution.searching() {
		s.OpenAsRecord()
		return
	}
	v := viewOf(s.session, s.viewed)
	s.header.show(s, v.task)
	look.SetVisible(s.playPanel.content, !s.ShowsSolution())
	look.SetVisible(s.solutionPanel.content, s.ShowsSolution())
	if s.ShowsSolution() {
		s.showSolution()
		return
	}
	if !v.status.Untouched {
		s.notice = ""
	} else if s.notice != "" {
		v.message = boardpane.Message{Text: s.notice}
	}
	if v.scene.LastMove != s.Scene().LastMove && len(v.rows) > len(s.playPanel.rows) {
		s.host.PlaySound(sound.Click)
	}
	s.Show(v.scene, v.message)
	s.playPanel.show(v, s.session)
}

func skipNotice(skipped []practice.Exercise) string {
	switch len(skipped) {
	case 0:
		return ""
	case 1:
		return words.Sentences(words.Get("practice.skipped.single", skipped[0].Name), words.Error(skipped[0].Err))
	}
	return words.Get("practice.skipped.several", skipped[0].Name, len(skipped)-1)
}
