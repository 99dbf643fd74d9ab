package usi

import "fmt"

// Fault says how an engine failed. The values are stable.
type Fault string

// The faults. After any but the last two, the engine has been closed.
const (
	CannotStart Fault = "cannot_start"
	NotUSI      Fault = "not_usi"
	Hung        Fault = "hung"
	Died        Fault = "died"
	IllegalMove Fault = "illegal_move"
	// Unplayable is a position that engines are not made for, such as one without a king.
	Unplayable Fault = "unplayable"
)

// Error is the failure of an engine.
type Error struct {
	Fault Fault
	// Detail is the system's reason, the engine's last words or its move. It may be empty.
	Detail string
}

// Error explains the fault in English.
func (e *Error) Error() string {
	text := map[Fault]string{
		CannotStart: "the engine could not be started",
		NotUSI:      "the program does not answer as a USI engine",
		Hung:        "the engine stopped answering",
		Died:        "the engine quit unexpectedly",
		IllegalMove: "the engine chose an illegal move",
		Unplayable:  "an engine needs a legal position with both kings",
	}[e.Fault]
	if e.Detail != "" {
		text += fmt.Sprintf(": %.200q", e.Detail)
	}
	return text
}
