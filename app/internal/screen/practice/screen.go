package practice

import (
	"tsugiban/app/internal/background"
	"tsugiban/app/internal/store/learner"
	"tsugiban/app/internal/ui/desk"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/prompt"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/kifio/record"
	"tsugiban/tsume"
)

// Host is what a screen needs from the window.
type Host struct {
	Memory   *learner.Memory
	Dialogs  *prompt.Host
	Dispatch background.Dispatcher
	// Home goes to the choice of problems, and Open studies a record.
	Home func()
	Open func(*record.Record)
	// ModeChanged is called when the learner opens or leaves the review.
	ModeChanged func()
}

// Screen is practice on a series of problems. Until Begin it has none, and only
// Playing, Refresh, SetVisible and Stop may be called.
type Screen struct {
	*desk.Desk
	host  Host
	judge *tsume.Judge

	series   learner.Series
	index    int
	finished bool
	// stopSifting ends the search of the series for problems without a mate.
	stopSifting func()
	// notice is said under the board until the first move.
	notice string

	session *session
	clock   stopwatch
	// recorded is set once the session's outcome is in the progress.
	recorded bool
	// review is nil during play. With opening, it opens as a record when complete.
	review  *review
	opening bool

	header      *header
	playPanel   *playPanel
	reviewPanel *reviewPanel
}

// New returns a screen without problems.
func New(host Host) *Screen {
	s := &Screen{host: host, judge: tsume.NewJudge(), stopSifting: func() {}}
	s.playPanel, s.reviewPanel = newPlayPanel(s), newReviewPanel(s)
	s.header = newHeader(s, s.playPanel.content, s.reviewPanel.content)
	s.Desk = desk.New(s.header.content)
	s.Board.OnMove = func(m board.Move) { s.Accepts(s.session.play(m)) }
	s.Board.OnScroll = s.Step
	s.OnTyped = func(text string) bool {
		if s.Reviewing() {
			s.Say(desk.Message{Text: words.Get("practice.review.locked"), Alarm: true})
			return false
		}
		return s.Accepts(s.session.playText(text))
	}
	return s
}

// SetVisible tells whether the problem is in view, since only then does its time run.
func (s *Screen) SetVisible(visible bool) { s.clock.run(visible) }

// Hint shows the piece to move and then, asked again, the move and the answer.
func (s *Screen) Hint() { s.inPlay((*session).askHint) }

// TakeBack takes back the last check with its reply, or stops its judging.
func (s *Screen) TakeBack() { s.inPlay((*session).takeBack) }

// Retry starts the problem again.
func (s *Screen) Retry() { s.inPlay((*session).retry) }

func (s *Screen) inPlay(action func(*session)) {
	s.closeReview()
	action(s.session)
	s.Refresh()
}

// Reviewing reports whether the review is open.
func (s *Screen) Reviewing() bool { return s.review != nil }

// Review opens the review of a problem that has come to its end, or closes it.
func (s *Screen) Review() {
	switch {
	case s.Reviewing():
		s.closeReview()
	case s.session.solution == nil:
		s.Say(desk.Message{Text: words.Get("practice.review.too_soon")})
		return
	default:
		s.review = newReview(s.judge, s.session.problem.Start(), s.session.solution, s.host.Dispatch)
		s.review.Watch(s.Refresh)
		s.host.ModeChanged()
	}
	s.Refresh()
}

func (s *Screen) closeReview() {
	if s.Reviewing() {
		s.review.stop()
		s.review, s.opening = nil, false
		s.host.ModeChanged()
	}
}

// Step moves through the line under review, if there is one.
func (s *Screen) Step(plies int) {
	if s.Reviewing() {
		s.review.Step(plies)
	}
}

// StepVariation goes to a later or an earlier defence to the check under review.
func (s *Screen) StepVariation(places int) {
	if others := s.review.Alternatives(); len(others) > 0 && isCheck(s.review.Node()) {
		s.review.Step(1)
	}
	s.review.StepVariation(places)
}

// ReturnToMainLine leaves a variation of the review.
func (s *Screen) ReturnToMainLine() { s.review.ReturnToMainLine() }

// OpenAsRecord opens the review for study once its variations are worked out
// or, asked again, as far as they are.
func (s *Screen) OpenAsRecord() {
	if s.opening = s.review.searching() && !s.opening; !s.opening {
		r, _ := s.Record()
		s.host.Open(r)
	}
	s.Refresh()
}

// Record returns the review, or else the attempt so far with its verdicts, and
// the node that is on the board.
func (s *Screen) Record() (r *record.Record, cursor *record.Node) {
	if s.Reviewing() {
		r, cursor = s.review.export()
	} else {
		r = s.session.record()
		cursor = r.Root().Last()
	}
	if id := s.session.problem.ID(); id != "" {
		r.SetHeaders([]record.Header{{Key: "作品番号", Value: id}})
	}
	r.Root().SetComment(s.about())
	return r, cursor
}

// Refresh shows the state afresh, and remembers a problem that has come to its end.
func (s *Screen) Refresh() {
	switch {
	case s.session == nil, s.skipHopeless():
		return
	case s.opening && !s.review.searching():
		s.OpenAsRecord()
		return
	case s.session.solution != nil:
		s.remember()
	}
	s.header.show(s)
	look.SetVisible(s.playPanel.content, !s.Reviewing())
	if look.SetVisible(s.reviewPanel.content, s.Reviewing()); s.Reviewing() {
		s.showReview()
	} else {
		s.showPlay()
	}
}
