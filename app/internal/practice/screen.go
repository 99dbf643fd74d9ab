package practice

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/boardview"
	"tsugiban/app/internal/desk"
	"tsugiban/app/internal/look"
	"tsugiban/app/internal/movelist"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/kifio/record"
	"tsugiban/tsume"
)

// Screen is practice on a series of problems.
type Screen struct {
	*desk.Desk
	judge    *tsume.Judge
	dispatch background.Dispatcher
	problems []*tsume.Problem
	index    int
	session  *session

	task, progress, headline, detail *look.Paragraph
	rows                             []movelist.Row
	moves                            *movelist.List
	hint, takeBack, retry, next      *look.Button
}

// New starts practice on the first of some problems.
func New(judge *tsume.Judge, problems []*tsume.Problem, dispatch background.Dispatcher) *Screen {
	s := &Screen{judge: judge, problems: problems, dispatch: dispatch}
	s.Desk = desk.New(s.newPanel())
	s.Board.OnMove = func(m board.Move) { s.Accepts(s.session.play(m)) }
	s.OnTyped = func(text string) bool { return s.Accepts(s.session.playText(text)) }
	s.begin(0)
	return s
}

func (s *Screen) newPanel() fyne.CanvasObject {
	paragraph := func() *look.Paragraph { return look.NewParagraph("", look.Style{Size: 14, Color: look.Ink}, 0) }
	s.task, s.progress, s.headline, s.detail = paragraph(), paragraph(), paragraph(), paragraph()
	s.moves = movelist.New(func() int { return len(s.rows) }, func(i int) movelist.Row { return s.rows[i] })
	s.hint = look.NewButton(words.Get("practice.button.hint"), nil, s.Hint)
	s.takeBack = look.NewButton(words.Get("practice.button.take_back"), nil, s.TakeBack)
	s.retry = look.NewButton(words.Get("practice.button.retry"), nil, s.Retry)
	s.next = look.NewButton(words.Get("practice.button.next"), nil, s.Next)
	buttons := container.NewGridWithColumns(2, s.hint, s.takeBack, s.retry, s.next)
	verdict, moves := look.NewCard(container.NewWithoutLayout(), 0), look.NewCard(s.moves, 5)
	arrange := func(size fyne.Size) {
		const inset, top, verdictHeight, buttonsHeight = 14, 42, 120, 78
		look.Place(s.task, 2, 0, size.Width-70, top-look.Gap)
		look.Place(s.progress, size.Width-70, 0, 68, top-look.Gap)
		look.Place(verdict, 0, top, size.Width, verdictHeight)
		look.Place(s.headline, inset, top+10, size.Width-2*inset, 30)
		look.Place(s.detail, inset, top+40, size.Width-2*inset, verdictHeight-46)
		y := top + verdictHeight + look.Gap
		look.Place(moves, 0, y, size.Width, size.Height-y-buttonsHeight-look.Gap)
		look.Place(buttons, 0, size.Height-buttonsHeight, size.Width, buttonsHeight)
	}
	return container.New(look.Arrangement{Arrange: arrange}, s.task, s.progress, verdict, s.headline, s.detail, moves, buttons)
}

func (s *Screen) begin(index int) {
	s.index = index
	s.session = newSession(s.judge, s.problems[index], s.dispatch, s.update)
	s.Board.SetViewer(s.problems[index].Start().Turn())
	s.update()
}

// Hint shows the piece to move and then, asked again, the move.
func (s *Screen) Hint() { s.session.askHint() }

// TakeBack takes back the last check with its reply, or stops its judging.
func (s *Screen) TakeBack() { s.session.takeBack() }

// Retry starts the problem again.
func (s *Screen) Retry() { s.session.retry() }

// HasNext reports whether there is another problem to go on to.
func (s *Screen) HasNext() bool { return len(s.problems) > 1 }

// Next goes on to the next problem; the first follows the last.
func (s *Screen) Next() {
	if s.HasNext() {
		s.Stop()
		s.begin((s.index + 1) % len(s.problems))
	}
}

// Stop ends any search, before the screen is closed.
func (s *Screen) Stop() { s.session.interrupt() }

// Record returns the attempt so far, with each verdict as a comment.
func (s *Screen) Record() *record.Record { return s.session.record() }

func (s *Screen) update() {
	session, sides := s.session, s.session.sides()
	s.Show(boardview.Scene{
		Position: *session.position(), LastMove: session.lastMove(), Locked: !session.acceptsMoves(),
		Players: [2]boardview.Player{{Side: sides[board.Black]}, {Side: sides[board.White]}},
	}, session.message())

	verdict := session.verdict()
	s.task.Set(session.task(), look.Style{Size: 20, Color: look.Ink, Bold: true})
	s.headline.Set(verdict.headline, look.Style{Size: 17, Color: verdict.color, Bold: true})
	s.detail.Set(verdict.detail, look.Style{Size: 13, Color: look.Ink})
	if s.HasNext() {
		s.progress.Set(fmt.Sprintf("%d / %d", s.index+1, len(s.problems)), look.Style{Size: 13, Color: look.Muted, Align: fyne.TextAlignTrailing})
	}
	s.rows = session.rows()
	s.moves.Update(len(s.rows) - 1)

	look.SetEnabled(s.hint, session.acceptsMoves() && !session.attempt.Solved() && session.hasCheck())
	look.SetEnabled(s.takeBack, len(s.rows) > 0)
	look.SetEnabled(s.retry, len(s.rows) > 0)
	look.SetEnabled(s.next, s.HasNext())
	if s.next.Importance = widget.MediumImportance; session.attempt.Solved() {
		s.next.Importance = widget.HighImportance
	}
	s.next.Refresh()
}
