package usi

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tsugiban/engine/internal/search"
	"tsugiban/engine/mate"
)

// settings are the options of our own engine.
type settings struct {
	megabytes, threads, lines, level int
	length                           mate.Length
}

const maxMegabytes, maxThreads = 65536, 64

var (
	defaults    = settings{megabytes: 256, threads: 1, lines: 1, level: search.TopLevel, length: mate.Book}
	lengthNames = []string{mate.Any: "Any", mate.Strict: "Strict", mate.Book: "Book"}
)

// spin is an option that is a number from 1 to most.
type spin struct {
	name  string
	value *int
	max   int
}

func (s *settings) spins() []spin {
	return []spin{
		{hashOption, &s.megabytes, maxMegabytes}, {"Threads", &s.threads, maxThreads},
		{"MultiPV", &s.lines, maxLines}, {levelOption, &s.level, search.TopLevel},
	}
}

// optionLines offers the settings as the defaults.
func (s settings) optionLines() (text string) {
	for _, o := range s.spins() {
		text += fmt.Sprintf("option name %s type spin default %d min 1 max %d\n", o.name, *o.value, o.max)
	}
	return text + fmt.Sprintf("option name MateLength type combo default %s var %s", lengthNames[s.length], strings.Join(lengthNames, " var "))
}

// set reads "name NAME value VALUE". Boards send options that were never
// offered, such as USI_Ponder, so an unknown name is no error.
func (s *settings) set(text string) error {
	name, value, _ := strings.Cut(strings.TrimPrefix(text, "name "), " value ")
	for _, o := range s.spins() {
		if o.name != name {
			continue
		}
		n, err := strconv.Atoi(value)
		if err != nil || n < 1 || n > o.max {
			return fmt.Errorf("%s must be a number from 1 to %d", name, o.max)
		}
		*o.value = n
	}
	if name == "MateLength" {
		i := slices.IndexFunc(lengthNames, func(known string) bool { return strings.EqualFold(known, value) })
		if i < 0 {
			return fmt.Errorf("%s must be one of %s", name, strings.Join(lengthNames, ", "))
		}
		s.length = mate.Length(i)
	}
	return nil
}
