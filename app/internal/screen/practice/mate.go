package practice

import (
	"slices"
	"strconv"
	"strings"

	"tsugiban/app/internal/ui/boardpane"
	"tsugiban/app/internal/ui/boardview"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/movelist"
	"tsugiban/app/internal/words"
	"tsugiban/app/internal/words/findings"
	"tsugiban/board"
	"tsugiban/board/notation"
	"tsugiban/engine/coach"
	"tsugiban/engine/mate"
	"tsugiban/kifio/record"
	"tsugiban/tsume"
	"tsugiban/tsume/practice"
)

func (v *view) drawMate(a *practice.MateAttempt) {
	v.sides, v.task, v.verdict = sidesOf(a.Problem), mateTask(a), v.mateVerdict(a)
	// The defender's hand is shown while the learner may try a futile block from it.
	if !a.IsMated() || v.scene.Locked {
		v.scene.Players = playersOf(a.Problem, &v.scene.Position)
	}
	switch {
	case v.status.Hint != practice.NoHint:
		v.message = v.mateHint(a)
	case len(v.status.Moves) > 0:
		v.tellLastMove()
	case v.hasCheck():
		v.message.Text = words.Get("practice.start")
	}
	v.tellPreviousMove(a.Problem)
	if a.Problem.IsFromGame() && v.status.Ended && len(a.Solution)%2 == 1 {
		v.explainMate(a, "practice.missed_mate")
	}
	// The mate may follow other moves of the exercise.
	before := len(v.rows) - len(a.Status().Moves)
	line, rows := slices.Collect(v.record.Root().Line())[before:], v.rows[before:]
	for i := 0; i < len(a.Rulings) && 2*i < len(rows) && !a.HoldsVerdicts(); i++ {
		told := verdictOn(a.Rulings[i])
		rows[2*i].Note, rows[2*i].NoteColor = told.headline, told.color
		line[2*i+1].SetComment(told.headline)
	}
	if a.IsMated() {
		v.rows[len(v.rows)-1].Selected = false
		v.rows = append(v.rows, movelist.Row{Number: " ", Name: closingWords(len(rows)), Selected: true})
		line[len(line)-1].Append(record.NewEnding(record.Mated))
	}
	if turn := (v.viewed - before - 1) / 2; v.viewed > before && turn < len(a.Rulings) && !a.HoldsVerdicts() {
		v.verdict = earlierVerdict(a.Rulings[turn], v.viewed%2 == 1)
	}
}

func sidesOf(problem *tsume.Problem) words.Sides {
	var sides words.Sides
	attacker := problem.Start().Turn()
	sides[attacker], sides[attacker.Other()] = words.Get("side.attacker"), words.Get("side.defender")
	return sides
}

// playersOf labels a position of a problem as a book does.
func playersOf(problem *tsume.Problem, p *board.Position) (players [2]boardview.Player) {
	for c, side := range sidesOf(problem) {
		players[c].Side = side
	}
	attacker, setup := problem.Start().Turn(), p.Setup()
	defender := attacker.Other()
	// In a position from a game, what the defender holds is worth seeing.
	composed := p.King(attacker) == board.NoSquare
	setup.GiveRest(defender)
	if composed && setup.Hand(defender) == p.Hand(defender) {
		players[defender].HoldsRest = true
		if words.Current() != words.Japanese && !words.AvoidsKanji() {
			players[defender].Name = words.Get("practice.rest")
		}
	}
	return players
}

func (v *view) hasCheck() bool { return len(v.scene.Position.AppendChecks(nil)) > 0 }

func mateTask(a *practice.MateAttempt) string {
	switch {
	case a.HasNoMate():
		return words.Get("practice.task.none")
	case a.HidesLength():
	case a.Length() > 0:
		return words.Get("practice.task.length", a.Length())
	case a.FromStart != nil && a.FromStart.Answer == mate.Yes:
		return words.Get("practice.task.long")
	}
	return words.Get("practice.task.open")
}

func (v *view) mateVerdict(a *practice.MateAttempt) verdict {
	switch r, moves := a.Ruling(), a.Status().Moves; {
	case a.Pending != board.NoMove:
		return verdictFor("practice.thinking", look.Muted)
	case a.ShowsAnswer():
		return verdict{words.Get("practice.answer"), lineText(a.Problem.Start(), a.Solution), look.Ink}
	case len(a.Rulings) == 0 && !v.hasCheck():
		return verdictFor("practice.checkless", look.Ink)
	case len(a.Rulings) == 0 && a.HasNoMate():
		return verdictFor("practice.hopeless", look.Ink)
	case len(a.Rulings) == 0:
		return verdictFor("practice.begin", look.Ink)
	case a.HoldsVerdicts():
		return verdictFor("practice.held", look.Ink)
	case r.Futile && !a.IsMated():
		return verdictFor("practice.blocked", look.Ink)
	case r.Futile:
		return verdictFor("practice.futile", look.Accent, len(moves))
	case r.Solved && a.Length() > 0 && slices.ContainsFunc(a.Rulings, func(r tsume.Ruling) bool { return r.Verdict == tsume.Longer }):
		return verdictFor("practice.solved_late", look.Accent, len(moves), a.Length())
	case r.Solved:
		return verdictFor("practice.solved", look.Accent, len(moves))
	case r.Verdict == tsume.Fails && a.FirstFailure() < len(a.Rulings)-1:
		name := notation.Listing(a.Problem.Start(), moves)[2*a.FirstFailure()]
		return verdictFor("practice.lost_earlier", look.Alarm, 2*a.FirstFailure()+1, words.Move(name))
	case r.Verdict == tsume.Fails && !v.hasCheck():
		return verdictFor("practice.no_checks", look.Alarm)
	default:
		return verdictOn(r)
	}
}

func verdictOn(r tsume.Ruling) verdict {
	switch {
	case r.Verdict == tsume.Best:
		return verdictFor("practice.best", look.Accent)
	case r.Verdict == tsume.Fails:
		return verdictFor("practice.fails", look.Alarm)
	case r.Extra > 0:
		return verdictFor("practice.longer_by", look.Ink, r.Extra)
	case r.Verdict == tsume.Longer:
		return verdictFor("practice.longer", look.Ink)
	case r.Mates:
		return verdictFor("practice.mates", look.Ink)
	case r.NoMateWithin > 0:
		return verdictFor("practice.unknown_within", look.Ink, r.NoMateWithin)
	}
	return verdictFor("practice.unknown", look.Ink)
}

// earlierVerdict explains the judge's word on a check, or else its choice of a reply.
func earlierVerdict(r tsume.Ruling, ofCheck bool) verdict {
	switch {
	case ofCheck:
		return verdictOn(r)
	case r.Futile:
		return verdictFor("practice.blocked", look.Ink)
	case r.Verdict == tsume.Fails:
		return verdictFor("practice.reply.escape", look.Ink)
	case r.Mates:
		return verdictFor("practice.reply.longest", look.Ink)
	}
	return verdictFor("practice.reply.stubborn", look.Ink)
}

func (v *view) mateHint(a *practice.MateAttempt) boardpane.Message {
	switch {
	case a.FromHere == nil:
		return boardpane.Message{Text: words.Get("practice.hint.searching")}
	case a.ShowsAnswer():
		return boardpane.Message{Text: words.Get("practice.hint.answer")}
	case a.FromHere.Answer == mate.No:
		return boardpane.Message{Text: words.Get("practice.hint.none")}
	case a.FromHere.Answer == mate.Unknown:
		return boardpane.Message{Text: words.Get("practice.hint.unknown")}
	}
	name := v.name(a.FromHere.Line[0])
	if v.status.Hint != practice.MoveHint {
		return pieceHintMessage(name)
	}
	message := boardpane.Named(name, words.Get("practice.hint.move"))
	message.Squares = []board.Square{name.From, name.To}
	return message
}

// closingWords ends a solution as books do, unless the user reads only Western notation.
func closingWords(length int) string {
	if words.CurrentNotation().Script == words.WesternMoves {
		return words.Get("practice.task.length", length)
	}
	return "まで" + strconv.Itoa(length) + "手詰"
}

func lineText(start *board.Position, line []board.Move) string {
	return movesText(start, line, 0) + "\n" + closingWords(len(line))
}

// explainMate says how a mate begins, in the text of a key, and how it ends. With the mate on the board, it also shows why the king has no way out.
func (v *view) explainMate(a *practice.MateAttempt, key string) {
	p, last := coach.Position{Position: *a.Problem.Start(), Previous: a.Problem.Origin().Previous}, len(a.Solution)-1
	told := []string{words.Get(key, nameAtStart(a.Problem, a.Solution[0]))}
	if last > 0 {
		told = append(told, findings.Technique(coach.TechniqueOf(p, a.Solution[0])))
		p = coach.Position{Position: *p.After(a.Solution[:last]...), Previous: a.Solution[last-1]}
		told = append(told, words.Get("practice.missed_mate.end", words.Move(notation.Describe(&p.Position, a.Solution[last], p.Previous))))
	}
	told = append(told, findings.Technique(coach.TechniqueOf(p, a.Solution[last])))
	if a.IsMated() {
		why, covers := whyMate(&v.scene.Position)
		told, v.scene.Covers = append(told, strings.Split(why, "\n")...), covers
	}
	v.verdict.detail += "\n" + words.Sentences(told...)
}
