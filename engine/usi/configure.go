package usi

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

const hashOption, levelOption, planOption, takeTimeOption, resignOption = "USI_Hash", "Level", "Plan", "TakeTime", "Resign"

// defaultOverrides replace YaneuraOu's, which suit a game server: it keeps back time
// for the network, and cuts the line of a move that it is not yet sure of.
var defaultOverrides = map[string]string{"NetworkDelay": "0", "NetworkDelay2": "0", "ConsiderationMode": "true"}

// bookOff maps the options that control opening books to the value that turns the book off.
var bookOff = map[string]string{
	"USI_OwnBook": "false", "OwnBook": "false", "UseBook": "false", "Book_Enable": "false", "BookMoves": "0", "BookDepth": "0",
}

// savesOptions reports whether the engine is gpsusi, which writes each option to a file as soon as it is set.
// Turning its book off would do so for its other copies too, and for good after a crash.
func (e *Engine) savesOptions() bool { return strings.HasPrefix(strings.ToLower(e.Name), "gpsshogi") }

// startOutOfBook is the even start, reached from another position as each rook steps aside and back.
// gpsusi opens its book only in a game that begins at the even start.
const startOutOfBook = "position sfen lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B6R/LNSGKGSNL w - 1 moves 8b9b 1h2h 9b8b"

func (e *Engine) option(name string) (o Option, offered bool) {
	i := slices.IndexFunc(e.Options, func(o Option) bool { return o.Name == name })
	if i < 0 {
		return o, false
	}
	return e.Options[i], true
}

// completeOptions puts in our defaults, and adds USI_Hash, which an engine may take without offering it.
func (e *Engine) completeOptions() {
	for i, o := range e.Options {
		if value, ours := defaultOverrides[o.Name]; ours && o.Accepts(value) {
			e.Options[i].Default = value
		}
	}
	if _, offered := e.option(hashOption); offered {
		return
	}
	hash, offered := e.option("Hash")
	if !offered || hash.Type != Spin {
		hash = Option{Type: Spin, Default: "256", Min: 1, Max: 1 << 20}
	}
	hash.Name = hashOption
	e.Options, e.unlistedHash = append(e.Options, hash), true
}

// sendOptions sends the chosen values, and the defaults that are not the engine's own.
func (e *Engine) sendOptions(values map[string]string) {
	e.chosen = map[string]string{}
	for _, o := range e.Options {
		if value, chosen := values[o.Name]; chosen && o.Accepts(value) && o.Name != "USI_Ponder" {
			e.chosen[o.Name] = value
		}
	}
	clear(e.values)
	if hash, _ := e.option(hashOption); e.unlistedHash {
		e.set(hashOption, e.configuredValue(hash))
		// Engines that come from chess know the size only as Hash.
		if size, chosen := e.chosen[hashOption]; chosen && e.chosen["Hash"] == "" {
			e.chosen["Hash"] = size
		}
	}
	e.set("USI_Ponder", "false")
	for _, o := range e.Options {
		if _, chosen := e.chosen[o.Name]; chosen || defaultOverrides[o.Name] != "" {
			e.set(o.Name, e.configuredValue(o))
		}
	}
}

// configuredValue returns an option's chosen value, or else its default.
func (e *Engine) configuredValue(o Option) string {
	if value, chosen := e.chosen[o.Name]; chosen {
		return value
	}
	return o.Default
}

// isOurs reports whether the engine is the built-in one. Another may mean something else by the names of its options.
func (e *Engine) isOurs() bool {
	_, isLocal := e.conn.(*local)
	return isLocal
}

// sendSearchOptions sets the number of lines, and allows the book only in a game.
func (e *Engine) sendSearchOptions(r Request) {
	for _, o := range e.Options {
		off, isBook := bookOff[o.Name]
		_, sent := e.values[o.Name]
		switch {
		case o.Type == Spin && (o.Name == "MultiPV" || o.Name == "USI_MultiPV"):
			e.set(o.Name, strconv.FormatInt(min(int64(max(1, r.Lines)), maxLines, o.Max), 10))
		case o.Name == levelOption && r.Level != 0 && o.Accepts(strconv.Itoa(r.Level)):
			e.set(o.Name, strconv.Itoa(r.Level))
		case o.Name == planOption && e.isOurs() && r.Playing:
			e.set(o.Name, cmp.Or(r.Plan, drawnPlan))
		case o.Name == takeTimeOption && e.isOurs() && r.Playing:
			e.set(o.Name, strconv.FormatBool(r.TakesTime))
		case o.Name == resignOption && e.isOurs() && r.Playing:
			e.set(o.Name, strconv.FormatBool(r.Resigns))
		case isBook && !r.Playing && !e.savesOptions() && o.Accepts(off):
			e.set(o.Name, off)
		case isBook && sent:
			e.set(o.Name, e.configuredValue(o))
		}
	}
}

// set sends an option, unless the engine has been sent that value.
func (e *Engine) set(name, value string) {
	if old, sent := e.values[name]; !sent || old != value {
		e.values[name] = value
		e.conn.send(setOption(name, value))
	}
}
