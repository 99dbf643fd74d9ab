// Package browser is the page that shows the built-in problems as small diagrams.
package browser

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
	"tsugiban/tsume/practice"
)

// Page is a grid of problems under their filters. Only the visible ones are drawn.
type Page struct {
	Content fyne.CanvasObject

	all, shown []practice.Listing
	filter     *practice.Filter
	grid       *widget.GridWrap
	note       *look.Paragraph
	// themes holds the choice among the themes of a group, which is themesOf.
	themes   *fyne.Container
	themesOf practice.Set
}

// New returns the page, which edits the filter. Open gets the listings that pass it, and the chosen one's place.
func New(listings []practice.Listing, filter *practice.Filter, back fyne.CanvasObject, open func(listings []practice.Listing, i int)) *Page {
	p := &Page{all: listings, filter: filter, note: look.NewHeading(""), themes: container.NewStack()}
	p.grid = widget.NewGridWrap(func() int { return len(p.shown) }, func() fyne.CanvasObject { return newCell() },
		func(i int, o fyne.CanvasObject) { o.(*cell).set(p.shown[i]) })
	p.grid.OnSelected = func(i int) {
		p.grid.UnselectAll()
		look.Unfocus(p.grid)
		open(p.shown, i)
	}
	filters := container.NewGridWithColumns(3,
		newChoice(p, &filter.Group, append([]practice.Set{""}, practice.Groups()...), titleOr("browser.any_group")),
		p.themes,
		newChoice(p, &filter.Result, []practice.Result{practice.AnyResult, practice.Untried, practice.Solved, practice.ToReview}, resultName))
	favourites := look.NewCheck(words.Get("browser.favourites"), filter.Favourites, func(on bool) {
		filter.Favourites = on
		p.update()
	})
	top := container.NewBorder(nil, nil, back, favourites, filters)
	p.Content = container.New(look.Arrangement{Arrange: func(size fyne.Size) {
		const margin, topHeight, noteHeight = look.Gap, 36, 30
		width := size.Width - 2*margin
		look.Place(top, margin, 6, width, topHeight)
		look.Place(p.note, margin+4, 6+topHeight, width, noteHeight)
		look.Place(p.grid, margin, 6+topHeight+noteHeight, width, size.Height-6-topHeight-noteHeight)
	}}, top, p.note, p.grid)
	p.update()
	return p
}

func newChoice[T comparable](p *Page, field *T, values []T, label func(T) string) fyne.CanvasObject {
	s := look.NewSelect(nil, nil)
	for _, value := range values {
		s.Options = append(s.Options, label(value))
	}
	s.SetSelectedIndex(slices.Index(values, *field))
	s.OnChanged = func(string) {
		*field = values[s.SelectedIndex()]
		p.update()
	}
	return s
}

func titleOr(key string) func(practice.Set) string {
	return func(s practice.Set) string {
		if s == "" {
			return words.Get(key)
		}
		return words.Set(s)
	}
}

// offerThemes offers only those that the chosen group has.
func (p *Page) offerThemes() {
	if p.themesOf == p.filter.Group && len(p.themes.Objects) > 0 {
		return
	}
	themes := append([]practice.Set{""}, practice.ThemesOf(practice.Filter{Group: p.filter.Group}.Apply(p.all))...)
	if !slices.Contains(themes, p.filter.Theme) {
		p.filter.Theme = ""
	}
	p.themesOf, p.themes.Objects = p.filter.Group, []fyne.CanvasObject{newChoice(p, &p.filter.Theme, themes, titleOr("browser.any_theme"))}
	p.themes.Refresh()
}

func resultName(r practice.Result) string {
	return words.Get([...]string{"browser.any_result", "progress.untouched", "browser.solved", "progress.to_review"}[r])
}

// SetCards takes the same problems with newer results, and keeps the place.
func (p *Page) SetCards(listings []practice.Listing) {
	offset := p.grid.GetScrollOffset()
	p.all = listings
	p.update()
	p.grid.ScrollToOffset(offset)
}

func (p *Page) update() {
	p.offerThemes()
	p.shown = p.filter.Apply(p.all)
	about := words.Get("browser.about")
	if theme := p.filter.Theme.Theme(); theme != "" {
		about = words.ThemeMeaning(theme)
	}
	p.note.Set(words.Sentences(words.Get("browser.count", len(p.shown)), about), look.Style{Size: 13, Color: look.Ink})
	p.grid.Refresh()
	p.grid.ScrollToTop()
}
