package usi

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tsugiban/engine/internal/search"
	"tsugiban/engine/mate"
	"tsugiban/engine/plan"
)

// settings are the options of our own engine.
type settings struct {
	megabytes, threads, lines, level int
	// delay is in milliseconds.
	delay  int
	length mate.Length
	// plan is a plan's ID, drawnPlan or noPlan.
	plan               string
	takesTime, resigns bool
}

const drawnPlan, noPlan = "Auto", "None"

const maxMegabytes, maxThreads, maxDelay = 65536, 64, 10000

var (
	defaults    = settings{megabytes: 256, threads: 1, lines: 1, level: search.TopLevel, delay: 200, length: mate.Book, plan: drawnPlan}
	lengthNames = []string{mate.Any: "Any", mate.Strict: "Strict", mate.Book: "Book"}
)

// spin is an option that is a number within limits.
type spin struct {
	name     string
	value    *int
	min, max int
}

func (s *settings) spins() []spin {
	return []spin{
		{hashOption, &s.megabytes, 1, maxMegabytes}, {"Threads", &s.threads, 1, maxThreads},
		{"MultiPV", &s.lines, 1, maxLines}, {levelOption, &s.level, 1, search.TopLevel}, {"NetworkDelay", &s.delay, 0, maxDelay},
	}
}

// optionLines offers the settings as the defaults.
func (s settings) optionLines() (text string) {
	for _, o := range s.spins() {
		text += fmt.Sprintf("option name %s type spin default %d min %d max %d\n", o.name, *o.value, o.min, o.max)
	}
	text += fmt.Sprintf("option name %s type combo default %s var %s\n", planOption, s.plan, strings.Join(planNames(), " var "))
	text += fmt.Sprintf("option name %s type check default %t\noption name %s type check default %t\n", takeTimeOption, s.takesTime, resignOption, s.resigns)
	return text + fmt.Sprintf("option name MateLength type combo default %s var %s", lengthNames[s.length], strings.Join(lengthNames, " var "))
}

func planNames() []string {
	names := []string{drawnPlan, noPlan}
	for _, p := range plan.All() {
		names = append(names, p.ID)
	}
	return names
}

// choiceOf finds the value of an option among those that it can have, in any case.
func choiceOf(name, value string, choices []string) (int, error) {
	i := slices.IndexFunc(choices, func(known string) bool { return strings.EqualFold(known, value) })
	if i < 0 {
		return 0, fmt.Errorf("%s must be one of %s", name, strings.Join(choices, ", "))
	}
	return i, nil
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
		if err != nil || n < o.min || n > o.max {
			return fmt.Errorf("%s must be a number from %d to %d", name, o.min, o.max)
		}
		*o.value = n
	}
	choices, isChoice := map[string][]string{"MateLength": lengthNames, planOption: planNames(), takeTimeOption: {"false", "true"}, resignOption: {"false", "true"}}[name]
	if !isChoice {
		return nil
	}
	i, err := choiceOf(name, value, choices)
	switch {
	case err != nil:
	case name == planOption:
		s.plan = choices[i]
	case name == takeTimeOption:
		s.takesTime = i == 1
	case name == resignOption:
		s.resigns = i == 1
	default:
		s.length = mate.Length(i)
	}
	return err
}
