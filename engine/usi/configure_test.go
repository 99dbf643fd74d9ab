package usi

import (
	"slices"
	"strings"
	"testing"

	"tsugiban/board"
)

// recorder is the connection to an engine that offers some options and resigns every position.
type recorder struct {
	options []string
	lines   chan string
	// set holds each option that has been sent, as NAME=VALUE.
	set []string
	// position is the last one that has been sent.
	position string
}

func (r *recorder) output() <-chan string { return r.lines }
func (r *recorder) lastErrorLine() string { return "" }
func (r *recorder) close()                {}

func (r *recorder) send(line string) {
	switch command, rest, _ := strings.Cut(line, " "); command {
	case "usi":
		for _, option := range r.options {
			r.lines <- "option name " + option
		}
		r.lines <- "usiok"
	case "isready":
		r.lines <- "readyok"
	case "position":
		r.position = rest
	case "go":
		r.lines <- "bestmove resign"
	case "setoption":
		r.set = append(r.set, strings.Replace(strings.TrimPrefix(rest, "name "), " value ", "=", 1))
	}
}

// take returns the options sent since the last call, but for USI_Ponder.
func (r *recorder) take() string {
	set := slices.DeleteFunc(r.set, func(option string) bool { return option == "USI_Ponder=false" })
	r.set = nil
	return strings.Join(set, " ")
}

func prepared(t *testing.T, values map[string]string, options ...string) (*Engine, *recorder) {
	t.Helper()
	r := &recorder{options: options, lines: make(chan string, 64)}
	e, err := handshake(timeoutContext(t), r, timeouts{patient.handshake, patient.stop, 0})
	if err != nil {
		t.Fatal(err)
	}
	if err := e.Prepare(timeoutContext(t), values); err != nil {
		t.Fatal(err)
	}
	return e, r
}

func TestHashIsAlwaysOfferedAndDelaysAreZero(t *testing.T) {
	const spin = " type spin default 120 min 0 max 4096"
	for _, c := range []struct {
		options []string
		values  map[string]string
		want    string
	}{
		{[]string{"EvalHash" + spin}, nil, "USI_Hash=256"},
		{[]string{"EvalHash" + spin}, map[string]string{"USI_Hash": "64"}, "USI_Hash=64"},
		{[]string{"USI_Hash" + spin}, nil, ""},
		{[]string{"USI_Hash" + spin}, map[string]string{"USI_Hash": "64"}, "USI_Hash=64"},
		{[]string{"Hash" + spin}, map[string]string{"USI_Hash": "64"}, "USI_Hash=64 Hash=64"},
		{[]string{"Hash" + spin}, map[string]string{"USI_Hash": "64", "Hash": "32"}, "USI_Hash=64 Hash=32"},
		{[]string{"NetworkDelay" + spin, "NetworkDelay2" + spin}, nil, "USI_Hash=256 NetworkDelay=0 NetworkDelay2=0"},
		{[]string{"NetworkDelay" + spin, "NetworkDelay2" + spin}, map[string]string{"NetworkDelay": "120"}, "USI_Hash=256 NetworkDelay=120 NetworkDelay2=0"},
	} {
		e, r := prepared(t, c.values, c.options...)
		if _, offered := e.option("USI_Hash"); !offered {
			t.Errorf("%q: USI_Hash is not offered", c.options)
		}
		if got := r.take(); got != c.want {
			t.Errorf("%q with %v: sent %q", c.options, c.values, got)
		}
	}
}

func TestTheBookIsOnlyForGames(t *testing.T) {
	const off = "USI_OwnBook=false OwnBook=false BookDepth=0"
	e, r := prepared(t, map[string]string{"BookDepth": "12"},
		"USI_OwnBook type check default true", "OwnBook type check default false", "BookDepth type spin default 30 min 0 max 100")
	r.take()
	for i, step := range []struct {
		playing bool
		want    string
	}{{true, ""}, {false, off}, {false, ""}, {true, "USI_OwnBook=true BookDepth=12"}, {false, "USI_OwnBook=false BookDepth=0"}} {
		request := afterOneMove
		request.Playing = step.playing
		_, err := e.Search(timeoutContext(t), request)
		if got := r.take(); err != nil || got != step.want {
			t.Errorf("search %d: sent %q, %v", i+1, got, err)
		}
	}
}

func TestGPSShogiIsKeptOutOfItsBookWithoutAnOption(t *testing.T) {
	e, r := prepared(t, nil, "BookDepth type spin default 30 min 0 max 100")
	e.Name = "gpsshogi (smp) vm r3033"
	r.take()
	even := board.Even.Position()
	for _, request := range []Request{{Start: &even}, afterOneMove, {Start: &even, Playing: true}} {
		if _, err := e.Search(timeoutContext(t), request); err != nil {
			t.Fatal(err)
		}
		wanted, _, _ := request.position(false)
		sent, err := parseGame(r.position)
		if set := r.take(); err != nil || set != "" || sent.position.Key() != wanted.Key() || (sent.start.Key() == even.Key()) != request.Playing {
			t.Errorf("sent %q and %q, %v", set, r.position, err)
		}
	}
}
