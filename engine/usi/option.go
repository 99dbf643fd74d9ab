package usi

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// OptionType is the kind of an option's value.
type OptionType string

// The types. A Button has no value.
const (
	Check    OptionType = "check"
	Spin     OptionType = "spin"
	Combo    OptionType = "combo"
	Button   OptionType = "button"
	String   OptionType = "string"
	Filename OptionType = "filename"
)

// Option is a setting that an engine offers.
type Option struct {
	Name    string
	Type    OptionType
	Default string
	// Min and Max bound a Spin; Choices are a Combo's values.
	Min, Max int64
	Choices  []string
}

const emptyValue = "<empty>"

// parseOption reads what follows "option". Names and values may hold spaces.
func parseOption(text string) (o Option, ok bool) {
	name, rest, typed := strings.Cut(text, " type ")
	name, named := strings.CutPrefix(name, "name ")
	kind, rest, _ := strings.Cut(strings.TrimSpace(rest), " ")
	o = Option{Name: strings.TrimSpace(name), Type: OptionType(kind)}
	switch o.Type {
	case String, Filename:
		o.Default = strings.TrimSpace(strings.TrimPrefix(strings.TrimSpace(rest), "default"))
	case Check, Spin, Combo, Button:
		o.readFields(strings.Fields(rest))
	default:
		return o, false
	}
	if o.Default == emptyValue {
		o.Default = ""
	}
	return o, typed && named && o.Name != ""
}

func (o *Option) readFields(fields []string) {
	if o.Type == Spin {
		o.Min, o.Max = -1<<63, 1<<63-1
	}
	isKey := func(word string) bool { return slices.Contains([]string{"default", "min", "max", "var"}, word) }
	for len(fields) > 1 {
		end := len(fields)
		if next := slices.IndexFunc(fields[2:], isKey); next >= 0 {
			end = 2 + next
		}
		value := strings.Join(fields[1:end], " ")
		switch number, err := strconv.ParseInt(value, 10, 64); {
		case fields[0] == "default":
			o.Default = value
		case fields[0] == "var":
			o.Choices = append(o.Choices, value)
		case fields[0] == "min" && err == nil:
			o.Min = number
		case fields[0] == "max" && err == nil:
			o.Max = number
		}
		fields = fields[end:]
	}
}

// Accepts reports whether a value suits the option.
func (o Option) Accepts(value string) bool {
	switch o.Type {
	case Check:
		return value == "true" || value == "false"
	case Spin:
		number, err := strconv.ParseInt(value, 10, 64)
		return err == nil && number >= o.Min && number <= o.Max
	case Combo:
		return slices.Contains(o.Choices, value)
	default:
		return o.Type != Button
	}
}

func setOption(name, value string) string {
	return "setoption name " + name + " value " + cmp.Or(value, emptyValue)
}
