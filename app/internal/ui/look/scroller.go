package look

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Scroller scrolls objects whose height depends on their width.
type Scroller struct {
	*container.Scroll
	page    *fyne.Container
	arrange func(width float32) (height float32)
}

// NewScroller returns a scroller whose objects a function places.
func NewScroller(arrange func(width float32) (height float32), objects ...fyne.CanvasObject) *Scroller {
	page := container.New(Arrangement{Arrange: func(fyne.Size) {}}, objects...)
	return &Scroller{Scroll: container.NewVScroll(page), page: page, arrange: arrange}
}

// Place puts the scroller in a box, and arranges its objects afresh.
func (s *Scroller) Place(x, y, width, height float32) {
	layout := s.page.Layout.(Arrangement)
	before := layout.Min.Height
	layout.Min.Height = s.arrange(width)
	s.page.Layout = layout
	Place(s.Scroll, x, y, width, height)
	if layout.Min.Height != before && max(before, layout.Min.Height) > height {
		s.Refresh()
	}
}
