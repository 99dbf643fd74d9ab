package practice

import (
	"testing"
	"time"

	"fyne.io/fyne/v2/test"

	"tsugiban/app/internal/ui/look"
)

func TestTheRushClockWarnsAndThenBeepsOnceASecond(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(look.Theme{})
	beeps := 0
	c := newRushClock(func() { beeps++ })
	for _, step := range []struct {
		left  time.Duration
		text  string
		beeps int
	}{
		{31 * time.Second, "0:31 2 solved", 0},
		{30 * time.Second, "0:30 Hurry! 2 solved", 0},
		{4900 * time.Millisecond, "0:05 Hurry! 2 solved", 1},
		{4100 * time.Millisecond, "0:05 Hurry! 2 solved", 1},
		{3900 * time.Millisecond, "0:04 Hurry! 2 solved", 2},
	} {
		c.show(step.left, 2)
		if text := c.time.Text() + " " + c.note.Text(); text != step.text || beeps != step.beeps {
			t.Errorf("at %v: %q after %d beeps", step.left, text, beeps)
		}
	}
}
