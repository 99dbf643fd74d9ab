package review

import (
	"slices"
	"time"

	"fyne.io/fyne/v2/container"

	"tsugiban/app/internal/ui/engines"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/prompt"
	"tsugiban/app/internal/words"
)

// timeDialog returns the dialog that offers an engine for so many moves. Start is given
// the time for each, which was last the one given, or 0 for no engine.
func timeDialog(engineName string, moves int, last time.Duration, start func(time.Duration)) *prompt.Dialog {
	var labels []string
	for _, t := range engines.ReviewTimes {
		labels = append(labels, words.Get("review.ask.seconds", t.Seconds(), words.Clock(int((t*time.Duration(moves+1)).Seconds()))))
	}
	chosen := slices.Index(engines.ReviewTimes, last)
	if chosen < 0 {
		chosen = 1
	}
	group := look.NewRadio(labels, chosen, func(i int) { chosen = i })
	return &prompt.Dialog{
		Title:   words.Get("menu.review_game"),
		Content: container.NewVBox(prompt.Text(words.Get("review.ask")), prompt.Text(words.Get("review.ask.time", engineName)), group),
		Choices: []prompt.Choice{
			prompt.Cancel(),
			{Label: words.Get("review.ask.mates"), Do: func() { start(0) }},
			{Label: words.Get("review.ask.start"), Do: func() { start(engines.ReviewTimes[chosen]) }},
		},
		OnArrow: func(step int) { group.SetSelected(labels[max(0, min(chosen+step, len(labels)-1))]) },
	}
}
