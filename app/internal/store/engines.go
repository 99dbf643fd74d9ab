package store

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"tsugiban/board/clock"
	"tsugiban/engine"
)

// Engine is a USI engine that the user has added.
type Engine struct {
	// Name is unlike that of any other engine in the list.
	Name string `json:"name"`
	Path Path   `json:"path"`
	// Arguments are as typed: parted by spaces, except between double quotes.
	Arguments string `json:"arguments,omitempty"`
	// Options holds the values that differ from the engine's defaults.
	Options map[string]string `json:"options,omitempty"`
	// Builtin marks the engine that is part of the program, and never in the list.
	Builtin bool `json:"-"`
}

// Equal reports whether two engines have the same program and settings.
func (e Engine) Equal(other Engine) bool {
	return e.Name == other.Name && e.Path == other.Path && e.Arguments == other.Arguments && e.Builtin == other.Builtin && maps.Equal(e.Options, other.Options)
}

// Engines is the user's engines, and how they were last used.
type Engines struct {
	List []Engine `json:"engines"`
	// Current names the engine in use. If none has that name, it is the first.
	Current string `json:"current"`
	// UseBuiltin puts the built-in engine before Current. It is also used while the list is empty.
	UseBuiltin     bool              `json:"use_builtin,omitempty"`
	BuiltinOptions map[string]string `json:"builtin_options,omitempty"`
	// Level is the built-in engine's in the last game; zero is the default.
	Level int `json:"level,omitempty"`
	// Opponent names the engine of the last game, Clock is that game's, and Results holds the latest against the built-in one.
	Opponent string               `json:"opponent,omitempty"`
	Clock    clock.Control        `json:"clock,omitzero"`
	Results  []engine.LevelResult `json:"results,omitempty"`
	// Book is the one that the engine opened the last game from.
	Book Path `json:"book,omitempty"`
	// Plan is the ID of the plan that was chosen in its place, if any.
	Plan string `json:"plan,omitempty"`
	// AnswersAtOnce keeps the built-in engine from taking a moment over hard moves.
	AnswersAtOnce bool `json:"at_once,omitempty"`
	// Teaching is set if the last game against an engine was a teaching game.
	Teaching bool `json:"teaching,omitempty"`
	// Lines is how many lines analysis shows, and Seconds the time for a move
	// in play. Zero is the default.
	Lines   int `json:"lines"`
	Seconds int `json:"seconds"`
	// ReviewMilliseconds is the time for a move in the last review.
	ReviewMilliseconds int64 `json:"review_ms,omitempty"`
}

// EnginesFile returns the engines of a data folder, not yet read.
func EnginesFile(folder string) *File[Engines] {
	return NewFile[Engines](filepath.Join(folder, "engines.json"), 1)
}

// Index returns the place of the named engine, or -1.
func (e Engines) Index(name string) int {
	return slices.IndexFunc(e.List, func(engine Engine) bool { return engine.Name == name })
}

// Put replaces the named engine, or adds one if there is none.
func (e *Engines) Put(name string, engine Engine) {
	e.List = slices.Clone(e.List)
	if i := e.Index(name); i >= 0 {
		e.List[i] = engine
	} else {
		e.List = append(e.List, engine)
	}
	if e.Current == name {
		e.Current = engine.Name
	}
}

// Add adds an engine and returns it, with a number if another running copy has taken its name meanwhile.
func (e *Engines) Add(engine Engine) Engine {
	for name, n := engine.Name, 2; e.Index(engine.Name) >= 0; n++ {
		engine.Name = fmt.Sprintf("%s (%d)", name, n)
	}
	e.List = append(slices.Clip(e.List), engine)
	return engine
}

// Edit makes the changes that lead from before to after, and keeps any others that another running copy has made.
func (e *Engines) Edit(before, after Engine) {
	if after.Builtin {
		e.BuiltinOptions = editedOptions(e.BuiltinOptions, before.Options, after.Options)
		return
	}
	if i := e.Index(before.Name); i >= 0 {
		stored := e.List[i]
		if after.Path == before.Path {
			after.Path = stored.Path
		}
		if after.Arguments == before.Arguments {
			after.Arguments = stored.Arguments
		}
		after.Options = editedOptions(stored.Options, before.Options, after.Options)
	}
	e.Put(before.Name, after)
}

func editedOptions(stored, before, after map[string]string) map[string]string {
	options := map[string]string{}
	maps.Copy(options, stored)
	for name := range before {
		if _, kept := after[name]; !kept {
			delete(options, name)
		}
	}
	for name, value := range after {
		if old, was := before[name]; !was || old != value {
			options[name] = value
		}
	}
	if len(options) == 0 {
		return nil
	}
	return options
}

// Remove forgets the named engine.
func (e *Engines) Remove(name string) {
	e.List = slices.DeleteFunc(slices.Clone(e.List), func(engine Engine) bool { return engine.Name == name })
}

// Use makes an engine the one in use.
func (e *Engines) Use(engine Engine) {
	e.UseBuiltin = engine.Builtin
	if !engine.Builtin {
		e.Current = engine.Name
	}
}

// Rating returns the user's rating in games against the levels, which their results give.
func (d *Data) Rating() engine.Rating {
	return engine.RatingAfter(d.Engines.Get().Results, d.Settings.Get().Strength.FirstLevel())
}

// AddResult remembers a result, and forgets those that are too old to bear on the rating.
func (e *Engines) AddResult(r engine.LevelResult) {
	const most = 500
	e.Results = append(slices.Clone(e.Results[max(0, len(e.Results)-most+1):]), r)
}
