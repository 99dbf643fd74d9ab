package app

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/doc/document"
	"tsugiban/app/internal/store"
	"tsugiban/app/internal/ui/boardview"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/movelist"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/kifio"
	"tsugiban/kifio/record"
	"tsugiban/tsume"
	"tsugiban/tsume/practice"
)

func firstOffered(length int) *tsume.Problem {
	return tsume.Bundled(length)[slices.IndexFunc(tsume.Bundled(length), (*tsume.Problem).Offered)]
}

// tapTile taps the button under a title of the practice pages.
func (r *rig) tapTile(title string) {
	r.t.Helper()
	r.awaitText(title)
	texts := shown[*canvas.Text](r)
	at := fyne.CurrentApp().Driver().AbsolutePositionForObject(texts[slices.IndexFunc(texts, func(t *canvas.Text) bool { return t.Text == title })])
	test.TapCanvas(r.Frame.Canvas(), at.AddXY(4, 4))
}

// problem returns the built-in problem on the board.
func (r *rig) problem() *tsume.Problem {
	r.t.Helper()
	all, sfen := tsume.Bundled(0), r.sfen()
	i := slices.IndexFunc(all, func(p *tsume.Problem) bool { return p.Start().SFEN() == sfen })
	if i < 0 {
		r.t.Fatalf("%s is no built-in problem", sfen)
	}
	return all[i]
}

func (r *rig) solve() {
	r.t.Helper()
	line := r.problem().Solution()
	for i := 0; i < len(line); i += 2 {
		r.check(line[i].String())
	}
}

// playLesson plays the lesson in view, and sees each of its texts.
func (r *rig) playLesson(l practice.Lesson) {
	at := l.Problem.Start()
	for played, m := range l.Problem.Solution() {
		if at.Turn() == board.Black {
			r.until(l.Name, func() bool { return r.sfen() == at.SFEN() })
			r.awaitText(words.Get(l.TaskKey(played)))
			r.check(m.String())
		}
		at.Make(m)
	}
	r.awaitText(words.Get("course." + l.Name + ".done"))
}

func TestTheLastLessonGoesOnAsAGame(t *testing.T) {
	r, lessons := newRig(t), practice.Lessons()
	r.Practise(practice.Series{Set: practice.Course, Exercises: r.Learner.Open(t.Context(), practice.Course).Exercises, First: len(lessons) - 1})
	r.playLesson(lessons[len(lessons)-1])
	castled := r.sfen()
	r.key(fyne.KeyReturn)
	r.tapTile("Play your first game")
	r.until("the game", func() bool { return !r.practising() && r.sfen() == castled })
	r.until("the engine to start", func() bool { return r.typed("4g4f") })
	r.until("the engine's reply", func() bool { return r.sfen() != castled && strings.Contains(r.sfen(), " b ") })
}

func TestTheCourseLeadsIntoAFirstDay(t *testing.T) {
	r := newRig(t)
	r.menu("menu.practice_home")
	r.awaitTitle("Practice")
	r.key(fyne.KeyReturn)
	for _, l := range practice.Lessons() {
		r.playLesson(l)
		r.key(fyne.KeyReturn)
	}
	r.awaitText("You are ready to play")
	if days := r.Learner.Progress.Snapshot().Days; len(days) > 0 {
		t.Errorf("the lessons count as attempts: %v", days)
	}

	r.tapTile("Start today's practice")
	r.awaitTitle("Practice: Today")
	failed := r.problem()
	r.key(fyne.KeyH)
	r.key(fyne.KeyReturn)
	for range 9 {
		r.solve()
		r.key(fyne.KeyReturn)
	}
	if r.problem() != failed {
		t.Fatal("the failed problem does not come again")
	}
	r.solve()
	r.key(fyne.KeyReturn)
	r.awaitText("The problems that you missed come back tomorrow.")
	if rating := r.Learner.Progress.Rating(); !r.sees(fmt.Sprintf("%d (%+d)", rating, rating-400)) || !r.sees("9") {
		t.Errorf("the summary lacks the rating of %d", rating)
	}
}

func TestAWrongMoveInALessonChangesNothing(t *testing.T) {
	r := newRig(t)
	r.PractiseSet(practice.Course)
	r.awaitText("The pawn")
	r.key(fyne.KeyReturn)
	start := r.sfen()
	r.play("5i5h")
	if r.sfen() != start || !strings.Contains(r.message().Text, "the lesson asks for another move") {
		t.Errorf("got %+v", r.message())
	}
}

func TestARushKeepsOnlyItsBest(t *testing.T) {
	r := newRig(t)
	r.PractiseSet(practice.Rush)
	r.awaitTitle("Practice: Three-minute rush")
	r.key(fyne.KeyH)
	if !strings.HasPrefix(r.message().Text, "A rush has no hints") {
		t.Errorf("got %+v", r.message())
	}
	r.solve()
	r.awaitText("Each problem solved scores one")
	for r.practising() {
		r.key(fyne.KeyReturn)
	}
	if got := r.Learner.Progress.Snapshot(); got.BestRush != 1 || len(got.Days) > 0 || !r.sees("A new personal best") {
		t.Errorf("got %+v", got)
	}
}

func TestAFavouriteIsFoundInTheBrowser(t *testing.T) {
	r := newRig(t)
	r.practise(5)
	r.awaitProblem(firstOffered(5).Start().SFEN())
	r.key(fyne.KeyS)
	r.tapInPractice("Browse")
	total := 4900
	for _, kind := range tsume.ExerciseKinds() {
		total += len(tsume.Exercises(kind))
	}
	r.awaitText(fmt.Sprint(total, " problems."))
	shown[*look.Check](r)[0].SetChecked(true)
	r.awaitText("1 problem.")
	shown[*widget.GridWrap](r)[0].Select(0)
	r.awaitProblem(firstOffered(5).Start().SFEN())
	r.tap("Back")
	r.awaitText("1 problem.")
}

func TestAnOwnProblemShowsItsCreditsAndThenItsNotes(t *testing.T) {
	r := newRig(t)
	file := document.ReadText("position sfen " + mateIn3 + " moves 4b3a+ 2a3a S*3b").Record
	file.SetHeaders([]record.Header{{Key: "作品名", Value: "First"}, {Key: "作者", Value: "Anonymous"}, {Key: "出典", Value: "Notebook"}})
	file.Root().Next().SetComment("The key")
	file.Root().AppendLine(*file.Start(), []board.Move{board.NewDrop(board.Silver, board.SquareAt(1, 2))}).SetComment("A try")
	data, _, _ := kifio.Write(file, kifio.FileType{Format: kifio.KIF, Encoding: kifio.UTF8})
	r.write("a.kifu", string(data))
	r.ChangeSettings(func(s *store.Settings) { s.Notation = store.WesternNotation })
	r.answers <- "a.kifu"
	r.tapInPractice("A file...")
	r.awaitText("First · Anonymous · Notebook")
	r.check("4b3a+")
	if r.sees("The key") || !r.sees("▲B-3a+") {
		t.Error("a comment is shown too soon, or the move is not in the user's notation")
	}

	shown[*movelist.List](r)[0].OnTapped(0)
	if r.message().Lead != "▲B-3a+" || !r.sees("No check mates sooner") {
		t.Errorf("the first move is told as %+v", r.message())
	}
	r.check("S*3b")
	r.key(fyne.KeyV)
	if text := r.copied(); !strings.Contains(text, "*The key") || !strings.Contains(text, "*A try") || strings.Contains(text, "*A try\n*Check") {
		t.Errorf("got %s", text)
	}
}

func TestPointingAtADefenderNamesItAndDotsItsReach(t *testing.T) {
	r := newRig(t)
	r.ChangeSettings(func(s *store.Settings) { s.NamePieces = new(true) })
	r.OpenFiles([]string{r.write("a.sfen", mateIn3)})
	r.awaitTitle("a.sfen")
	r.menu("menu.practise_here")
	r.awaitTitle("Practice: a.sfen")
	shown[*boardview.View](r)[0].OnPoint(board.King.Of(board.White), board.SquareAt(2, 1))
	r.until("the name", func() bool { return r.message().Text == "Defender: king. One step any way." })
}

func TestTheCourseRemembersWhichLessonsWereSkipped(t *testing.T) {
	r, lessons := newRig(t), practice.Lessons()
	task := func(i int) string { return words.Get("course." + lessons[i].Name + ".task") }
	r.PractiseSet(practice.Course)
	r.awaitText(task(0))
	r.key(fyne.KeyReturn)
	r.playLesson(lessons[1])
	for range lessons[1:] {
		r.key(fyne.KeyReturn)
	}
	if !r.sees(fmt.Sprintf("%d lessons are left", len(lessons)-1)) {
		t.Fatal("the skipped lessons are not counted")
	}
	r = r.quitAndReopen()
	r.menu("menu.practice_home")
	r.awaitTitle("Practice")
	r.key(fyne.KeyReturn)
	r.awaitText(task(0))
	r.key(fyne.KeyReturn)
	if !r.sees(task(2)) {
		t.Error("a lesson that is done comes again")
	}
}

func TestLessonsAreChosenFromTheirList(t *testing.T) {
	r, lessons := newRig(t), practice.Lessons()
	r.ShowPractice()
	r.tapTile("First steps (Enter)")
	r.awaitText(words.Get("course.pawn.task"))
	r.playLesson(lessons[0])
	r.awaitText("✓")
	shown[*movelist.List](r)[0].OnTapped(7) // The first row is a chapter's heading.
	r.awaitText(words.Get("course." + lessons[6].Name + ".task"))
	r.tap("Previous (P)")
	r.awaitText(words.Get("course." + lessons[5].Name + ".task"))
	r.tap("Back")
	r.awaitText("Mating problems")
}
