// Package study is the screen on which a record is read and annotated.
package study

import (
	"fyne.io/fyne/v2"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/doc/study"
	matepanel "tsugiban/app/internal/panel/mate"
	"tsugiban/app/internal/panel/review"
	"tsugiban/app/internal/ui/boardview"
	"tsugiban/app/internal/ui/desk"
	"tsugiban/app/internal/ui/dock"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/prompt"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/kifio/record"
)

// Screen shows one document, and searches it for mates.
type Screen struct {
	*desk.Desk
	Mate   *matepanel.Panel
	Review *review.Panel
	// Dock holds the panels that open on demand.
	Dock *dock.Dock

	doc      *study.Document
	dialogs  *prompt.Host
	panel    *panel
	dispatch background.Dispatcher
	// query is what was last looked for in the comments.
	query       string
	stopFinding func()
}

// New returns a screen for a document. Welcome is shown in the empty move list
// for as long as the document is blank.
func New(doc *study.Document, dialogs *prompt.Host, dispatch background.Dispatcher, welcome fyne.CanvasObject) *Screen {
	s := &Screen{doc: doc, dialogs: dialogs, dispatch: dispatch, stopFinding: func() {}, Mate: matepanel.New(doc, dispatch)}
	s.Mate.Say = func(text string) { s.Say(desk.Message{Text: text}) }
	s.Dock = dock.New()
	s.Dock.Add(words.Get("mate.tab"), s.Mate)
	s.panel = newPanel(s, welcome)
	s.Desk = desk.New(s.panel.content)
	s.Board.OnMove = func(m board.Move) { s.Accepts(doc.Play(m)) }
	s.Board.OnShape = s.toggleShape
	s.Board.OnScroll = func(steps int) {
		look.Unfocus(s.Board) // or typing would go on in another move's comment
		doc.Step(steps)
	}
	s.OnTyped = func(text string) bool { return s.Accepts(doc.PlayText(text)) }
	doc.OnRefused = func(err error) { dialogs.Tell(words.Get("file.over_limit"), words.Error(err)) }
	doc.Watch(s.update)
	s.addReview()
	s.update()
	return s
}

// Document returns the document that the screen shows.
func (s *Screen) Document() *study.Document { return s.doc }

// End adds an ending at the cursor.
func (s *Screen) End(e record.Ending) { s.Accepts(s.doc.End(e)) }

// Delete deletes from the cursor on, and says how to get it back.
func (s *Screen) Delete() {
	if s.doc.Node().Parent() == nil {
		return
	}
	count := 0
	for range s.doc.Node().Tree() {
		count++
	}
	s.doc.Delete()
	s.Say(desk.Message{Text: words.Get("study.deleted", count)})
}

// EditComment gives the keys to the comment.
func (s *Screen) EditComment() { s.panel.comment.Edit() }

func (s *Screen) update() {
	r := s.doc.Record()
	sides := words.SidesOf(r.IsHandicap())
	scene := boardview.Scene{Position: *s.doc.Position(), LastMove: s.doc.LastMove().Move(), Shapes: shapesOf(s.doc.Node())}
	for c := range board.White + 1 {
		scene.Players[c] = boardview.Player{Side: sides[c], Name: r.Player(c)}
	}
	s.Show(scene, s.message(sides))
	s.panel.update()
}
