package engines

import (
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"tsugiban/app/internal/words"
	"tsugiban/engine/usi"
)

// optionValues is an engine's options with the values being chosen.
type optionValues struct {
	offered []usi.Option
	// chosen holds what differs from the defaults, and keeps what is no longer offered.
	chosen map[string]string
}

// newOptionValues leaves out the options that the program sets itself.
func newOptionValues(offered []usi.Option, stored map[string]string) *optionValues {
	v := &optionValues{chosen: map[string]string{}, offered: slices.DeleteFunc(slices.Clone(offered), func(o usi.Option) bool {
		return o.Name == "USI_Ponder" || strings.TrimPrefix(o.Name, "USI_") == "MultiPV"
	})}
	maps.Copy(v.chosen, stored)
	return v
}

func (v *optionValues) get(o usi.Option) (value string, changed bool) {
	value, changed = v.chosen[o.Name]
	if changed {
		return value, true
	}
	return o.Default, false
}

func (v *optionValues) set(o usi.Option, value string) {
	if o.Type == usi.Spin {
		value = strings.TrimSpace(width.Fold.String(value))
	}
	v.chosen[o.Name] = value
	if value == o.Default {
		delete(v.chosen, o.Name)
	}
}

func (v *optionValues) isInvalid(o usi.Option) bool {
	value, changed := v.get(o)
	return changed && o.Type != usi.Button && !o.Accepts(value)
}

// firstError explains the first invalid value, or is empty.
func (v *optionValues) firstError() string {
	i := slices.IndexFunc(v.offered, v.isInvalid)
	if i < 0 {
		return ""
	}
	if o := v.offered[i]; o.Type == usi.Spin {
		return words.Get("engine.option.range", o.Name, o.Min, o.Max)
	}
	return words.Get("engine.option.choice", v.offered[i].Name)
}

// matching returns the options whose names hold a text, in any case.
func (v *optionValues) matching(text string) []usi.Option {
	return slices.DeleteFunc(slices.Clone(v.offered), func(o usi.Option) bool {
		return !strings.Contains(strings.ToLower(o.Name), strings.ToLower(strings.TrimSpace(text)))
	})
}
