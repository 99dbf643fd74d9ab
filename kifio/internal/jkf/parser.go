package jkf

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"tsugiban/kifio/internal/build"
	"tsugiban/kifio/internal/report"
)

// step is a parsed element of "moves". JSON's keys come in any order, so the
// moves can be played only when all has been parsed.
type step struct {
	line    int
	move    *move
	special string
	time    *clock
	// comments has a "\n" before each line.
	comments string
	forks    [][]step
}

// parser streams the JSON, to know each move's line and to stop at the limits.
// It recurses into forks only, whose depth CheckDepth has bounded.
type parser struct {
	text    string
	decoder *json.Decoder
	// line is that of the text up to counted.
	line, counted int
	steps         int

	notes       *report.Notes
	details     build.Details
	initial     *initial
	initialLine int
	moves       []step
	// isRecord is set by any of JKF's own keys.
	isRecord bool
}

// CheckDepth refuses deep nesting before anything is built.
func CheckDepth(text string) *report.Error {
	depth, quoted := 0, false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\':
			i++
		case c == '"':
			quoted = !quoted
		case quoted:
		case c == '{', c == '[':
			depth++
			if depth > report.MaxDepth {
				return report.At(strings.Count(text[:i], "\n")+1, report.TooDeep, "", nil)
			}
		case c == '}', c == ']':
			depth--
		}
	}
	return nil
}

// currentLine returns the line that the decoder has reached.
func (p *parser) currentLine() int {
	offset := int(p.decoder.InputOffset())
	p.line += strings.Count(p.text[p.counted:offset], "\n")
	p.counted = offset
	return p.line
}

// toError converts an error of the decoder to a *report.Error with its line.
func (p *parser) toError(err error) *report.Error {
	if own, ok := errors.AsType[*report.Error](err); ok || err == nil {
		return own
	}
	rest := strings.TrimLeft(p.text[p.decoder.InputOffset():], " \t\n,:")
	line := strings.Count(p.text[:len(p.text)-len(rest)], "\n") + 1
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return report.At(strings.Count(strings.TrimRight(p.text, " \t\n"), "\n")+1, report.CutShort, "", nil)
	}
	near, _, _ := strings.Cut(rest, "\n")
	return report.At(line, report.BadJSON, near, nil)
}

// each calls element for every element of an array or object. Null is empty.
func (p *parser) each(opening json.Delim, element func() error) error {
	token, err := p.decoder.Token()
	if err != nil || token == nil {
		return err
	}
	if token != opening {
		return report.At(p.currentLine(), report.BadJSON, fmt.Sprint(token), nil)
	}
	for p.decoder.More() {
		if err := element(); err != nil {
			return err
		}
	}
	_, err = p.decoder.Token()
	return err
}

func (p *parser) object(member func(key string) error) error {
	return p.each('{', func() error {
		token, err := p.decoder.Token()
		if err != nil {
			return err
		}
		key, _ := token.(string)
		return member(key)
	})
}

func (p *parser) skip() error { return p.decoder.Decode(new(json.RawMessage)) }

func (p *parser) document() error {
	return p.object(func(key string) error {
		p.isRecord = p.isRecord || key == "header" || key == "initial" || key == "moves"
		switch key {
		case "header":
			return p.object(p.header)
		case "initial":
			p.initialLine = p.currentLine()
			return p.parseInitial()
		case "moves":
			return p.sequence(&p.moves)
		}
		return p.skip()
	})
}

func (p *parser) parseInitial() error {
	const maxBytes = 1 << 20 // a thousand times what a diagram needs
	var raw json.RawMessage
	if err := p.decoder.Decode(&raw); err != nil {
		return err
	}
	ok := len(raw) <= maxBytes && json.Unmarshal(raw, &p.initial) == nil
	if !ok {
		p.initial = &initial{Data: &stateData{}}
		return report.At(p.initialLine, report.BadDiagram, "initial", nil)
	}
	return nil
}

func (p *parser) header(key string) error {
	var raw json.RawMessage
	if err := p.decoder.Decode(&raw); err != nil {
		return err
	}
	var value string
	if err := json.Unmarshal(raw, &value); err != nil {
		value = string(raw)
	}
	p.details.AddHeader(key, value)
	if p.details.Overflow(0) != nil {
		return p.details.Overflow(p.currentLine())
	}
	return nil
}

// sequence parses an array of steps, keeping those before an error.
func (p *parser) sequence(steps *[]step) error {
	return p.each('[', func() error {
		if err := p.countStep(); err != nil {
			return err
		}
		var s step
		err := p.object(func(key string) error { return p.member(&s, key) })
		if err == nil || len(s.forks) > 0 {
			*steps = append(*steps, s)
		}
		return err
	})
}

// countStep allows a step for each move, each ending, and the start.
func (p *parser) countStep() error {
	p.steps++
	if p.steps > 2*report.MaxMoves+1 {
		return report.At(p.currentLine(), report.TooManyMoves, "", nil)
	}
	return nil
}

func (p *parser) member(s *step, key string) error {
	switch key {
	case "move":
		s.line = p.currentLine()
		return p.decoder.Decode(&s.move)
	case "special":
		s.line = p.currentLine()
		return p.decoder.Decode(&s.special)
	case "time":
		return p.decoder.Decode(&s.time)
	case "comments":
		var all strings.Builder
		defer func() { s.comments = all.String() }()
		return p.each('[', func() error {
			var line string
			err := p.decoder.Decode(&line)
			all.WriteString("\n" + line)
			return err
		})
	case "forks":
		return p.each('[', func() error {
			var fork []step
			err := p.sequence(&fork)
			if len(fork) > 0 {
				s.forks = append(s.forks, fork)
			}
			return err
		})
	}
	return p.skip()
}
