package practice

import (
	"math"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
	"tsugiban/tsume/practice"
)

const rushClockHeight = 104

// rushClock is a rush's time and score. Near the end it turns red and says so, and then it beeps.
type rushClock struct {
	content    *fyne.Container
	time, note *look.Paragraph
	alarm      *look.Tint
	beep       func()
	// seconds is the time that was last shown.
	seconds int
}

func newRushClock(beep func()) *rushClock {
	c := &rushClock{time: look.NewHeading(""), note: look.NewHeading(""), alarm: look.NewTint(look.AlarmLight), beep: beep}
	box := look.NewBox(c.alarm, 1)
	c.content = container.New(look.Arrangement{Arrange: func(size fyne.Size) {
		const noteHeight = 32
		box.Resize(size)
		look.Place(c.time, 0, 2, size.Width, size.Height-noteHeight)
		look.Place(c.note, 0, size.Height-noteHeight-4, size.Width, noteHeight)
	}}, box, c.time, c.note)
	return c
}

// follow shows a session's time, or hides the clock if it has no limit.
func (c *rushClock) follow(session *practice.Session) {
	left, isLimited := session.TimeLeft()
	look.SetVisible(c.content, isLimited)
	if isLimited {
		summary, _ := session.Summary()
		c.show(left, summary.Solved)
	}
}

func (c *rushClock) show(left time.Duration, solved int) {
	const beepSeconds = 5
	seconds, isShort := int(math.Ceil(left.Seconds())), left <= practice.RushWarning
	style, note := look.Style{Size: 48, Color: look.Ink, Bold: true, Align: fyne.TextAlignCenter}, "practice.rush.status"
	if isShort {
		style.Color, note = look.Alarm, "practice.rush.hurry"
	}
	c.time.Set(words.Clock(seconds), style)
	style.Size = 15
	c.note.Set(words.Get(note, solved), style)
	look.SetVisible(c.alarm, isShort)
	if seconds != c.seconds && seconds > 0 && seconds <= beepSeconds {
		c.beep()
	}
	c.seconds = seconds
}
