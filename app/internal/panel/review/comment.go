package review

import (
	"cmp"
	"fmt"
	"slices"

	"tsugiban/app/internal/words"
	"tsugiban/app/internal/words/findings"
	"tsugiban/board"
	"tsugiban/board/notation"
	"tsugiban/engine/coach"
	"tsugiban/engine/review"
	"tsugiban/kifio/record"
)

// comment is all that the coach has to say of the move at the cursor. The panel and the board both show it.
type comment struct {
	headline, score, sentence string
	tone                      findings.Tone
	isThinking                bool
	// isExplained is set if the coach has answered, and has not only the stored findings to tell.
	isExplained bool
	technique   coach.Technique
	squares     []board.Square
	// follows begins after the move, and better in its place. Threat begins with a move that ignores it, or after a pass.
	follows, better, threat []board.Move
	isAfterPass             bool
}

func (c *comment) isAboutMistake() bool {
	return c.tone == findings.Bad || c.tone == findings.Doubtful
}

func (p *Panel) commentAtCursor() comment {
	n := p.doc.Node()
	switch {
	case n.Parent() == nil:
		return comment{headline: words.Get("study.start_row"), score: p.scoreText(), follows: p.storedLine()}
	case n.Ending() != record.NoEnding:
		return comment{headline: words.Ending(n.Ending()), score: p.scoreText()}
	}
	move := fmt.Sprint(p.doc.Number(n), " ", words.Move(p.doc.Name(n)))
	switch q := p.question; {
	case q == nil || n != p.at: // The board may be drawn before the panel has heard of a step.
		return p.commentOnFindings(move)
	case q.verdict == nil:
		return comment{headline: move, isThinking: true}
	case q.isAboutThreat:
		return p.commentOnThreat(move, q.verdict.Reason)
	default:
		return p.commentOnVerdict(move, q.verdict)
	}
}

// commentOn says a reason or, where no claim passed, which move was better.
func (p *Panel) commentOn(r coach.Reason) comment {
	c := comment{sentence: findings.Say(r.Text), isExplained: true, technique: r.Technique, squares: r.Squares, follows: r.Reply, better: r.Better}
	if n := p.doc.Node(); c.sentence == "" && len(r.Better) > 0 {
		c.sentence = words.Get("review.better", words.Move(notation.Describe(p.doc.Before(n), r.Better[0], n.Parent().Move())))
	}
	return c
}

func (p *Panel) commentOnFindings(move string) (c comment) {
	n := p.doc.Node()
	found := review.FindingsBy(n, p.series.engine)
	r, isThinking := p.reasonAt(n)
	if _, isAnswered := p.answers[n]; isAnswered {
		c = p.commentOn(r)
	} else if c.isThinking = isThinking; !isThinking {
		c.sentence, c.follows = findings.Tell(n, p.series.engine, p.sideNames()), p.storedLine()
	}
	c.headline, c.tone = findings.Headline(move, found)
	c.score = p.scoreText()
	isThreat := func(f review.Finding) bool { return f.Kind == review.Threat || f.Kind == review.Brinkmate }
	if c.isAboutMistake() {
		c.score = cmp.Or(p.fallText(), c.score)
	} else if !isThinking && slices.ContainsFunc(found, isThreat) {
		c.threat = review.MateLineAfter(n)
	}
	if p.inBook[n] {
		c.sentence = words.Sentences(words.Get("review.in_book"), c.sentence)
	}
	return c
}

func (p *Panel) commentOnVerdict(move string, v *coach.Verdict) comment {
	c := p.commentOn(v.Reason)
	if v.IsNearlyAsGood {
		c.headline, c.tone, c.sentence = words.Get("review.asked.fine", move), findings.Helpful, words.Sentences(words.Get("review.asked.fine.detail"), c.sentence)
		return c
	}
	c.headline, c.tone = words.Get("review.asked.worse", move), findings.Bad
	if v.Loss >= 1 {
		c.score = fmt.Sprintf("−%.0f%%", v.Loss)
	}
	return c
}

func (p *Panel) commentOnThreat(move string, r coach.Reason) comment {
	key := "review.asked.quiet"
	switch here := p.doc.Position(); {
	case here.InCheck() && !here.HasLegalMove():
		key = "review.asked.mate"
	case here.InCheck():
		key = "review.asked.check"
	case r.Kind != "":
		return comment{
			headline: words.Get("review.asked.threat", move), sentence: findings.Say(r.Text), isExplained: true,
			technique: r.Technique, squares: r.Squares, threat: r.Better, isAfterPass: true,
		}
	}
	return comment{headline: words.Get(key, move), sentence: words.Get(key + ".detail"), isExplained: true}
}

// threatStart returns the position from which a comment's threat is played.
func (p *Panel) threatStart(c *comment) *board.Position {
	start := *p.doc.Position()
	if c.isAfterPass {
		start.Pass()
	}
	return &start
}

func (p *Panel) sideNames() words.Sides { return words.SidesOf(p.doc.Record().IsHandicap()) }

func (p *Panel) scoreText() string {
	if p.inSuggestion {
		return words.Get("review.in_suggestion")
	}
	if here := p.series.points[p.ply-p.series.first]; here.scored {
		return findings.Score(here.score, p.sideNames())
	}
	return ""
}

// fallText gives the mover's win rate before and after the move at the cursor. It is "" unless that is known to have fallen.
func (p *Panel) fallText() string {
	n := p.doc.Node()
	var rates [2]float64
	for i, at := range []*record.Node{n.Parent(), n} {
		score, isScored := review.ScoreBy(at, p.series.engine)
		if !isScored {
			return ""
		}
		if rates[i] = 100 * score.WinRate(); n.Piece().Color() == board.White {
			rates[i] = 100 - rates[i]
		}
	}
	if rates[0]-rates[1] < 1 {
		return ""
	}
	return fmt.Sprintf("%.0f%% → %.0f%%", rates[0], rates[1])
}
