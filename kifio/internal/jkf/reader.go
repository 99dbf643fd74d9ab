package jkf

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"
	"time"

	"tsugiban/board"
	"tsugiban/board/notation"
	"tsugiban/kifio/internal/build"
	"tsugiban/kifio/internal/csa"
	"tsugiban/kifio/internal/report"
	"tsugiban/kifio/record"
)

// Recognises reports whether a line begins a JSON object.
func Recognises(line string) bool {
	rest, opens := strings.CutPrefix(strings.TrimLeft(line, " \t"), "{")
	rest = strings.TrimLeft(rest, " \t")
	return opens && (rest == "" || rest[0] == '"')
}

// Read parses JKF, whose text starts on a given line of its file. With a fault
// it also returns the part before it, or nil if there is no start.
func Read(text string, firstLine int, notes *report.Notes) (*record.Record, *report.Error) {
	text = strings.Repeat("\n", firstLine-1) + text
	if err := CheckDepth(text); err != nil {
		return nil, err
	}
	if strings.Count(text, `"move":`) > report.MaxMoves {
		return nil, &report.Error{Fault: report.TooManyMoves}
	}
	p := &parser{text: text, decoder: json.NewDecoder(strings.NewReader(text)), line: 1, notes: notes}
	syntaxErr := p.toError(p.document())
	if !p.isRecord {
		return nil, cmp.Or(syntaxErr, &report.Error{Fault: report.NotARecord})
	}
	if rest := strings.TrimSpace(text[p.decoder.InputOffset():]); syntaxErr == nil && rest != "" {
		notes.Add(report.SkippedLines, p.currentLine(), rest)
	}
	start, fault := p.start()
	if fault != nil {
		return nil, cmp.Or(syntaxErr, fault)
	}
	tree := build.New(build.Start{Position: start}, &p.details)
	rec, fault := tree.Finish(p.play(tree))
	if fault == nil || syntaxErr != nil && syntaxErr.Line <= fault.Line {
		fault = syntaxErr
	}
	return rec, fault
}

func (p *parser) start() (board.Position, *report.Error) {
	if p.initial == nil || p.initial.Preset == "" && p.initial.Data == nil {
		return board.Even.Position(), nil
	}
	if h := slices.Index(presets, p.initial.Preset); h >= 0 {
		return board.Handicaps()[h].Position(), nil
	}
	if p.initial.Data == nil {
		return board.Position{}, report.At(p.initialLine, report.UnknownHandicap, p.initial.Preset, nil)
	}
	setup, ok := p.initial.Data.setup()
	if !ok {
		return board.Position{}, report.At(p.initialLine, report.BadDiagram, "initial", nil)
	}
	start, err := setup.LoosePosition()
	if err != nil {
		return start, report.At(p.initialLine, report.BadPosition, "", err)
	}
	return start, nil
}

func (d *stateData) setup() (s board.Setup, ok bool) {
	if d.Color > board.White || len(d.Board) != 9 || len(d.Hands) > 2 {
		return s, false
	}
	s.SetTurn(d.Color)
	for file, cells := range d.Board {
		if len(cells) != 9 {
			return s, false
		}
		for rank, c := range cells {
			if c.Kind == "" {
				continue
			}
			if csa.KindNamed(c.Kind) == board.NoKind || c.Color == nil || *c.Color > board.White {
				return s, false
			}
			s.Put(board.SquareAt(file+1, rank+1), csa.KindNamed(c.Kind).Of(*c.Color))
		}
	}
	for c, counts := range d.Hands {
		var hand board.Hand
		for name, count := range counts {
			kind := csa.KindNamed(name)
			if count < 0 || count > 0 && (kind == board.NoKind || kind > board.Gold) {
				return s, false
			}
			hand = hand.With(kind, count)
		}
		s.SetHand(board.Color(c), hand)
	}
	return s, true
}

// play adds each line and then its forks, the latest branch point first.
func (p *parser) play(tree *build.Builder) *report.Error {
	type line struct {
		after *record.Node
		steps []step
	}
	for pending := []line{{tree.Node(), p.moves}}; len(pending) > 0; {
		top := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if err := tree.Return(top.after); err != nil {
			return err
		}
		for _, s := range top.steps {
			before := tree.LastMove()
			if err := p.add(tree, &s); err != nil {
				return err
			}
			for _, fork := range slices.Backward(s.forks) {
				pending = append(pending, line{before, fork})
			}
		}
	}
	return nil
}

func (p *parser) add(tree *build.Builder, s *step) *report.Error {
	if s.move != nil {
		name, ok := s.move.name(tree.Position())
		if !ok {
			text, _ := json.Marshal(s.move)
			return report.At(s.line, report.UnreadableMove, string(text), nil)
		}
		if err := tree.Play(name, build.Place{Line: s.line}); err != nil {
			return err
		}
	}
	if s.special != "" {
		at := build.Place{Line: s.line, Text: s.special}
		var err *report.Error
		if ending := csa.EndingNamed(s.special, tree.Mover()); ending == record.NoEnding {
			tree.EndUnknown(at, p.notes)
		} else {
			err = tree.End(ending, at)
		}
		if err != nil {
			return err
		}
	}
	if s.comments != "" {
		p.details.AddComment(s.comments[1:])
	}
	if s.time != nil && s.time.Now != nil && s.line > 0 {
		tree.Spend(s.time.Now.duration())
		if s.time.Total != nil {
			tree.Node().SetTime(record.Time{Spent: s.time.Now.duration(), Total: s.time.Total.duration()})
		}
	}
	return nil
}

func (s *hms) duration() time.Duration {
	seconds := s.M*60 + s.S
	if s.H != nil {
		seconds += *s.H * 3600
	}
	if !(seconds > 0) {
		return 0
	}
	return time.Duration(min(seconds, build.LongestTime.Seconds()) * float64(time.Second)).Round(time.Millisecond)
}

func (at *place) square() board.Square {
	if at == nil {
		return board.NoSquare
	}
	return board.SquareAt(at.X, at.Y)
}

func (m *move) name(p *board.Position) (name notation.Name, ok bool) {
	from, kind := m.From.square(), csa.KindNamed(m.Piece)
	name = csa.NameOf(p, from, m.To.square(), kind)
	name.Same = name.To == board.NoSquare
	if m.Color != nil {
		name.Side, name.HasSide = *m.Color&1, true
	}
	// A record made from KI2 has no origins, and tells pieces apart as KI2 does.
	if from == board.NoSquare && !strings.Contains(m.Relative, "H") && (m.Relative != "" || m.Promote != nil && *m.Promote ||
		p.Hand(p.Turn()).Count(kind) == 0 && m.Color == nil) {
		name.Action = notation.NoAction
		name.Lateral = notation.Lateral(strings.IndexAny("LRC", m.Relative) + 1)
		name.Motion = notation.Motion(strings.IndexAny("UDM", m.Relative) + 1)
	}
	if m.Promote != nil && *m.Promote {
		name.Action = notation.Promote
	}
	badOrigin := from == board.NoSquare && m.From != nil && *m.From != place{}
	return name, kind != board.NoKind && !badOrigin && (name.To != board.NoSquare || m.Same)
}
