package kakinoki

import (
	"testing"
	"time"

	"tsugiban/kifio/record"
)

func TestParseClockInTheUsualLayout(t *testing.T) {
	for _, test := range []struct {
		text         string
		spent, total int
		ok           bool
	}{
		{"   ( 0:07/00:01:30)", 7, 90, true},
		{"(12:34/56:07:08)+", 754, 202028, true},
		{"( 1: 2/ 3: 4: 5)", 62, 11045, true},
		{"(1 :2 /00:00:3 )", 62, 3, true},
		{"( 0:07/00:01:3x)", 0, 0, false},
		{"(-1:07/00:01:30)", 0, 0, false},
		{"(  :07/00:01:30)", 0, 0, false},
		{"( 0:07/00:01:30(", 0, 0, false},
	} {
		want := clock{record.Time{Spent: time.Duration(test.spent) * time.Second, Total: time.Duration(test.total) * time.Second}, true, true}
		if got, ok := parseClock(test.text); ok != test.ok || ok && got != want {
			t.Errorf("%q: got %+v, %v", test.text, got, ok)
		}
	}
}
