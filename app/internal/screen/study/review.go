package study

import (
	"tsugiban/app/internal/panel/review"
	"tsugiban/app/internal/ui/desk"
	"tsugiban/app/internal/words"
)

// addReview docks the review's panel.
func (s *Screen) addReview() {
	s.Review = review.New(s.doc, s.dispatch)
	s.Review.Say = func(text string) { s.Say(desk.Message{Text: text}) }
	s.Review.Failed = func(err error, summary string) {
		s.dialogs.Tell(words.Get("review.failed"), words.Error(err)+"\n"+summary)
	}
	s.Dock.AddStrip(words.Get("review.title"), s.Review)
	s.Review.OpenIfReviewed()
}

// ToggleReview brings the graph into view, or closes it if it is there.
func (s *Screen) ToggleReview() {
	if s.Dock.Shows(s.Review) {
		s.Review.Dismiss()
		return
	}
	s.Review.Open()
	s.Dock.Raise(s.Review)
}
