package guess

import (
	"cmp"
	"math"
	"strings"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
	"tsugiban/app/internal/words/findings"
	"tsugiban/board"
	"tsugiban/board/notation"
	"tsugiban/engine/guess"
)

// grades holds the keys of each grade's headline and of its note in the list of moves.
var grades = [...]struct {
	headline, note string
	color          fyne.ThemeColorName
}{
	guess.Same:      {"guess.same", "guess.note.same", look.Accent},
	guess.Better:    {"guess.better", "guess.note.better", look.Accent},
	guess.AsGood:    {"guess.as_good", "guess.note.as_good", look.Ink},
	guess.Worse:     {"guess.worse", "guess.note.worse", look.Alarm},
	guess.Different: {"guess.different", "guess.note.different", look.Ink},
}

// verdict is what the box beside the board says.
type verdict struct {
	headline, detail string
	color            fyne.ThemeColorName
}

// verdict keeps that on a match in view until the next guess, since the game has gone on without a wait.
func (s *Screen) verdict() verdict {
	session, played := s.session, len(s.session.Moves())
	own := played
	if session.AwaitsGuess() {
		own--
	}
	switch g := session.GuessAt(own); {
	case s.viewed > 0 && session.GuessAt(s.viewed) != nil:
		return s.withComments(verdictOn(session.GuessAt(s.viewed)), s.viewed, s.viewed)
	case s.viewed > 0:
		return s.withComments(verdict{words.Get("guess.earlier"), "", look.Muted}, s.viewed, s.viewed)
	case s.inSummary:
		return s.summary()
	case session.Pending() != board.NoMove:
		return verdict{words.Get("practice.better.thinking"), words.Get("practice.better.thinking.detail"), look.Muted}
	case s.missed() != nil:
		return verdictOn(s.missed())
	case g != nil && g.Grade == guess.Same:
		return s.withComments(verdictOn(g), own, played)
	}
	return s.withComments(verdict{words.Get("guess.ask"), words.Get("guess.ask.detail", s.players[session.Side].Side), look.Ink}, own, played)
}

// withComments adds the record's comments on the moves from one ply to another.
func (s *Screen) withComments(v verdict, first, last int) verdict {
	names := notation.Listing(&s.session.Start, s.session.Moves())
	for ply := max(1, first); ply <= last; ply++ {
		if comment := strings.TrimSpace(s.session.Comments()[ply-1]); comment != "" {
			v.detail = strings.TrimSpace(v.detail + "\n\n" + words.Get("guess.comment", words.Move(names[ply-1]), comment))
		}
	}
	return v
}

func verdictOn(g *guess.Guess) verdict {
	moves, engine := words.Get("guess.moves", nameOf(g, g.Move), nameOf(g, g.Played)), ""
	if g.Grade == guess.Same {
		moves = words.Get("guess.moves.same", nameOf(g, g.Move))
	}
	switch loss := points(g.Verdict.Loss); {
	case g.Best == board.NoMove:
	case g.Move == g.Best:
		engine = words.Get("guess.engine.same")
	case !g.IsMistake():
		engine = words.Get("guess.engine.near", nameOf(g, g.Best))
	case loss > 1:
		engine = words.Get("guess.engine.loss", nameOf(g, g.Best), loss)
	default:
		engine = words.Get("practice.better.answer", nameOf(g, g.Best))
	}
	detail := words.Sentences(moves, engine, findings.Explain(g.Verdict.Reason))
	if loss := points(g.PlayedLoss); g.Grade != guess.Same && loss > 1 {
		detail = words.Sentences(detail, words.Get("guess.engine.played", loss))
	}
	return verdict{words.Get(grades[g.Grade].headline), detail, grades[g.Grade].color}
}

// faultOf says in a few words what is wrong with a guess.
func faultOf(g *guess.Guess) string {
	return cmp.Or(findings.KindLabel(g.Verdict.Kind), words.Get("guess.note.loss", points(g.Verdict.Loss)))
}

func points(loss float64) int { return int(math.Round(loss)) }

func (s *Screen) summary() verdict {
	sum, v := s.session.Summary(), verdict{words.Get("guess.so_far"), words.Get("guess.summary.none"), look.Ink}
	if s.session.IsOver() {
		v.headline = words.Get("guess.over")
	}
	if sum.Guessed == 0 {
		return v
	}
	lines := []string{
		words.Get("guess.summary.same", sum.Same, sum.Guessed, 100*sum.Same/sum.Guessed),
		words.Get("guess.summary.as_good", sum.AsGood, sum.Guessed, 100*sum.AsGood/sum.Guessed),
		words.Get("guess.summary.better", sum.Better),
	}
	if len(sum.Worst) > 0 {
		lines = append(lines, words.Get("guess.summary.worst"))
	}
	v.detail = strings.Join(lines, "\n")
	return v
}
