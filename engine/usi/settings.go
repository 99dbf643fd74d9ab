package usi

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tsugiban/engine/mate"
)

// settings are the options of the mate engine.
type settings struct {
	megabytes, threads int
	length             mate.Length
}

const mostMegabytes, mostThreads = 65536, 64

var (
	defaults    = settings{megabytes: 256, threads: 1, length: mate.Book}
	lengthNames = []string{mate.Any: "Any", mate.Strict: "Strict", mate.Book: "Book"}
)

func optionLines() string {
	return fmt.Sprintf("option name USI_Hash type spin default %d min 1 max %d\n"+
		"option name Threads type spin default %d min 1 max %d\noption name MateLength type combo default %s var %s",
		defaults.megabytes, mostMegabytes, defaults.threads, mostThreads, lengthNames[defaults.length], strings.Join(lengthNames, " var "))
}

// set reads "name NAME value VALUE". Boards send options that were never
// offered, such as USI_Ponder, so an unknown name is no error.
func (s *settings) set(text string) error {
	name, value, _ := strings.Cut(strings.TrimPrefix(text, "name "), " value ")
	spin := func(field *int, most int) error {
		n, err := strconv.Atoi(value)
		if err != nil || n < 1 || n > most {
			return fmt.Errorf("%s must be a number from 1 to %d", name, most)
		}
		*field = n
		return nil
	}
	switch name {
	case "USI_Hash":
		return spin(&s.megabytes, mostMegabytes)
	case "Threads":
		return spin(&s.threads, mostThreads)
	case "MateLength":
		i := slices.IndexFunc(lengthNames, func(known string) bool { return strings.EqualFold(known, value) })
		if i < 0 {
			return fmt.Errorf("%s must be one of %s", name, strings.Join(lengthNames, ", "))
		}
		s.length = mate.Length(i)
	}
	return nil
}
