package window

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
)

var noticeStyle = look.Style{Size: 13, Color: look.Ink}

// NoticeBar holds content, with room above it for a notice.
type NoticeBar struct {
	frame   *fyne.Container
	content *fyne.Container
	// box and text are nil without a notice.
	box        fyne.CanvasObject
	text       *look.Paragraph
	besideText float32
}

// newNoticeBar returns a bar with nothing to tell, and nothing under it.
func newNoticeBar() *NoticeBar {
	b := &NoticeBar{content: container.NewStack()}
	b.frame = container.New(look.Arrangement{Arrange: b.arrange}, b.content)
	return b
}

// SetBelow replaces what is under the bar.
func (b *NoticeBar) SetBelow(o fyne.CanvasObject) {
	b.content.Objects = []fyne.CanvasObject{o}
	b.content.Refresh()
}

// Content returns the bar and what is below it as one object.
func (b *NoticeBar) Content() fyne.CanvasObject { return b.frame }

// Text returns what the bar tells, or "".
func (b *NoticeBar) Text() string {
	if b.text == nil {
		return ""
	}
	return b.text.Text()
}

// Tell shows a notice, after any other that is still there.
func (b *NoticeBar) Tell(text string) {
	b.show(text, look.NewQuietButton(words.Get("button.ok"), nil, b.close))
}

// Offer is Tell with a choice between doing something and leaving it.
func (b *NoticeBar) Offer(text, label string, do func()) {
	accept := look.NewButton(label, nil, func() {
		b.close()
		do()
	})
	accept.SetChosen(true)
	b.show(text, container.NewHBox(accept, look.NewQuietButton(words.Get("button.no_thanks"), nil, b.close)))
}

// Withdraw takes back an offer, if it is still there, and leaves any other notice.
func (b *NoticeBar) Withdraw(text string) {
	before, after, found := strings.Cut(b.Text(), text)
	if text == "" || !found {
		return
	}
	b.close()
	if rest := words.Sentences(strings.TrimSpace(before), strings.TrimSpace(after)); rest != "" {
		b.Tell(rest)
	}
}

func (b *NoticeBar) show(text string, buttons fyne.CanvasObject) {
	if strings.Contains(b.Text(), text) {
		return
	}
	b.text = look.NewParagraph(words.Sentences(b.Text(), text), noticeStyle, 0)
	icon := container.NewPadded(widget.NewIcon(theme.NewPrimaryThemedResource(theme.InfoIcon())))
	closer := container.NewCenter(buttons)
	b.besideText = icon.MinSize().Width + closer.MinSize().Width + 2*look.Gap
	b.box = look.NewBox(container.NewBorder(nil, nil, icon, closer, b.text), 3)
	b.frame.Objects = []fyne.CanvasObject{b.content, b.box}
	b.frame.Refresh()
}

func (b *NoticeBar) close() {
	b.box, b.text, b.frame.Objects = nil, nil, []fyne.CanvasObject{b.content}
	b.frame.Refresh()
}

func (b *NoticeBar) arrange(size fyne.Size) {
	const least, most = 38, 84
	var top float32
	if b.box != nil {
		width := size.Width - 2*look.Gap
		height := min(max(noticeStyle.Height(b.Text(), width-b.besideText)+10, least), most)
		look.Place(b.box, look.Gap, look.Gap/2, width, height)
		top = height + look.Gap/2
	}
	look.Place(b.content, 0, top, size.Width, size.Height-top)
}
