package guide

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tsugiban/app/internal/screen"
	"tsugiban/app/internal/ui/boardpane"
	"tsugiban/app/internal/ui/command"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
	"tsugiban/docs"
)

// Kind is the guide.
var Kind = screen.Kind{Commands: func(host *screen.Host) []command.Group {
	return []command.Group{command.In(command.Help, command.Command{Name: "menu.guide", Keys: command.Keys(fyne.KeyF2), Do: func() {
		s, open := screen.Find[*Screen](host)
		if !open {
			s = &Screen{host: host}
			s.Rebuild()
		}
		host.Show(s)
	}})}
}}

// Screen shows the guide in a tab, to which a beginner can turn from any game.
type Screen struct {
	screen.Base
	host    *screen.Host
	content fyne.CanvasObject
}

// Content implements screen.Screen.
func (s *Screen) Content() fyne.CanvasObject { return s.content }

// Title implements screen.Screen.
func (*Screen) Title() string { return words.Get("menu.guide") }

// Commands implements screen.Screen.
func (s *Screen) Commands() []command.Group {
	return []command.Group{screen.OnKeys(func() { s.host.Remove(s) }, fyne.KeyEscape)}
}

// Say implements screen.Screen.
func (s *Screen) Say(message boardpane.Message) { s.host.Notices.Tell(message.Text) }

// Rebuild implements screen.Screen.
func (s *Screen) Rebuild() {
	s.content = container.NewVScroll(container.NewCenter(look.NewBox(newPage(), 8)))
}

// HelpTopic implements screen.Screen.
func (*Screen) HelpTopic() docs.Topic { return docs.GettingStarted }
