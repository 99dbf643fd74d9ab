package practice

import (
	"tsugiban/app/internal/doc/document"
	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/screen"
	"tsugiban/app/internal/screen/practice/home"
	"tsugiban/app/internal/store/learner"
	"tsugiban/app/internal/store/recovery"
	"tsugiban/app/internal/ui/boardpane"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/board/clock"
	"tsugiban/kifio/record"
	"tsugiban/tsume"
)

// problemPage is practice on a series of problems. Until Begin it has none, and only
// Playing, Refresh, SetVisible and stop may be called.
type problemPage struct {
	*boardpane.Pane
	host  *screen.Host
	judge *tsume.Judge

	series   learner.Series
	index    int
	finished bool
	// stopScreening ends the search of the series for problems without a mate.
	stopScreening func()
	// notice is said under the board until the first move.
	notice string

	// back leaves the problems, and ended shows how a sitting or a rush has gone.
	back  func()
	ended func(home.Summary)
	// sitting is nil except in Today and in a drill, and rush except in a rush.
	sitting *sitting
	rush    *rush
	// lessonsLeft holds the lessons that were not done when the course was opened.
	lessonsLeft []int

	state exercise
	// viewed is the earlier move that the board shows, from 1, or else 0.
	viewed  int
	pointer pointer
	clock   clock.Stopwatch
	// recorded is set once the state's outcome is in the progress.
	recorded bool
	// review is nil during play. With opening, it opens as a record when complete.
	solution *solution
	opening  bool

	header        *header
	playPanel     *playPanel
	solutionPanel *solutionPanel
}

func newProblemPage(host *screen.Host, ended func(home.Summary)) *problemPage {
	s := &problemPage{Pane: boardpane.New(host), host: host, judge: tsume.NewJudge(), stopScreening: func() {}, ended: ended}
	s.pointer.watch(s.Pane, host.Dispatch)
	s.rebuild()
	s.Board.OnMove = func(m board.Move) { s.Accepts(s.state.play(m)) }
	s.Board.OnScroll = s.Step
	s.OnTyped = func(text string) bool {
		if s.Reviewing() {
			s.Say(boardpane.Message{Text: words.Get("practice.review.locked"), Alarm: true})
			return false
		}
		s.viewed = 0
		return s.Accepts(s.state.playText(text))
	}
	return s
}

func (s *problemPage) rebuild() {
	s.playPanel, s.solutionPanel = newPlayPanel(s), newSolutionPanel(s)
	s.header = newHeader(s, s.playPanel.content, s.solutionPanel.content)
	s.SetSide(s.header.content)
	s.notice = ""
	if s.series.Set != "" {
		s.series.Title = s.series.Set.Title()
	}
	s.Refresh()
}

// SetVisible tells whether the problem is in view, since only then does its time run.
func (s *problemPage) SetVisible(visible bool) {
	s.clock.Run(visible)
	if s.rush != nil {
		s.rush.clock.Run(visible)
	}
}

// View shows the position after an earlier move of the attempt. The last move goes back to play.
func (s *problemPage) View(ply int) {
	s.viewed = ply
	if ply >= len(s.state.moves()) {
		s.viewed = 0
	}
	s.Refresh()
}

// ToggleFavourite marks a built-in problem as a favourite, or takes the mark off.
func (s *problemPage) ToggleFavourite() {
	if memory := s.host.Memory; s.problem().ID() != "" {
		memory.Progress.SetFavourite(s.problem(), !memory.Progress.IsFavourite(s.problem()))
		memory.Sync()
		s.Refresh()
	}
}

// Hint shows the piece to move and then, asked again, the move and the answer.
func (s *problemPage) Hint() { s.inPlay(exercise.askHint) }

// TakeBack takes back the last check with its reply, or stops its judging.
func (s *problemPage) TakeBack() { s.inPlay(exercise.takeBack) }

// Retry starts the problem again.
func (s *problemPage) Retry() { s.inPlay(exercise.retry) }

func (s *problemPage) inPlay(action func(exercise)) {
	if s.rush != nil {
		s.Say(boardpane.Message{Text: words.Get("practice.rush.no_help")})
		return
	}
	s.closeReview()
	s.viewed = 0
	action(s.state)
	s.Refresh()
}

// Reviewing reports whether the review is open.
func (s *problemPage) Reviewing() bool { return s.solution != nil }

// Review opens the review of a problem that has come to its end, or closes it.
func (s *problemPage) Review() {
	mate, isMate := s.state.(*problemState)
	switch {
	case s.Reviewing():
		s.closeReview()
	case s.rush != nil:
	case !s.state.isAnswered():
		s.Say(boardpane.Message{Text: words.Get("practice.review.too_soon")})
		return
	case !isMate:
		s.openRecord()
	default:
		s.solution = newSolution(s.judge, s.problem().Start(), mate.solution, s.series.Entries[s.index].Record, s.host.Dispatch)
		s.solution.Watch(s.Refresh)
		s.host.Changed()
	}
	s.Refresh()
}

func (s *problemPage) closeReview() {
	if s.Reviewing() {
		s.solution.stop()
		s.solution, s.opening = nil, false
		s.host.Changed()
	}
}

// Step moves through the line under review, if there is one.
func (s *problemPage) Step(plies int) {
	if s.Reviewing() {
		s.solution.Step(plies)
	}
}

// StepVariation goes to a later or an earlier defence to the check under review.
func (s *problemPage) StepVariation(places int) {
	if others := s.solution.Alternatives(); len(others) > 0 && isCheck(s.solution.Node()) {
		s.solution.Step(1)
	}
	s.solution.StepVariation(places)
}

// ReturnToMainLine leaves a variation of the review.
func (s *problemPage) ReturnToMainLine() { s.solution.ReturnToMainLine() }

// OpenAsRecord opens the review for study once its variations are worked out
// or, asked again, as far as they are.
func (s *problemPage) OpenAsRecord() {
	s.opening = s.solution.searching() && !s.opening
	if !s.opening {
		s.openRecord()
	}
	s.Refresh()
}

// Record returns the review, or else the attempt so far with its verdicts, and
// the node that is on the board.
func (s *problemPage) Record() (r *record.Record, cursor *record.Node) {
	if s.Reviewing() {
		r, cursor = s.solution.export()
	} else {
		r = s.state.record()
		cursor = r.Root().Last()
		for s.viewed > 0 && cursor.Ply() > s.viewed {
			cursor = cursor.Parent()
		}
	}
	if id := s.problem().ID(); id != "" {
		r.SetHeaders([]record.Header{{Key: "作品番号", Value: id}})
	}
	r.Root().SetComment(s.about())
	return r, cursor
}

// Refresh shows the state afresh, and remembers a problem that has come to its end.
func (s *problemPage) Refresh() {
	if s.state == nil {
		return
	}
	skipped := s.skipIfNoMate()
	switch {
	case skipped:
		return
	case s.opening && !s.solution.searching():
		s.OpenAsRecord()
		return
	case s.rush != nil:
		s.scoreRush()
	case s.state.isAnswered():
		s.remember()
	}
	s.header.show(s)
	look.SetVisible(s.playPanel.content, !s.Reviewing())
	look.SetVisible(s.solutionPanel.content, s.Reviewing())
	if s.Reviewing() {
		s.showReview()
	} else {
		s.showPlay()
	}
}

// lesson returns the step of the course that is being played, or nil.
func (s *problemPage) lesson() *learner.Lesson {
	if s.series.Set != learner.Course {
		return nil
	}
	return &learner.Lessons()[s.index]
}

func (s *problemPage) problem() *tsume.Problem { return s.series.Entries[s.index].Problem }

func (s *problemPage) openRecord() {
	r, _ := s.Record()
	s.host.Open(document.NewRecord(r, study.Origin{Name: words.Get("tab.solution")}), recovery.Tab{Flipped: s.Board.Viewer() == board.White})
}
