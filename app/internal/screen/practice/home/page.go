// Package home is the page on which a learner chooses what to practise.
package home

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tsugiban/app/internal/store"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/window"
	"tsugiban/app/internal/words"
	"tsugiban/tsume"
	"tsugiban/tsume/practice"
)

// Choices is what the page can start. Board is nil if there is no study board.
type Choices struct {
	Set                                   func(practice.Set)
	File, Folder, Board, Browse, Progress func()
	// Resume goes on with the problems that Resumed names. It is nil if there are none.
	Resume  func()
	Resumed string
}

// First returns the set that Enter begins.
func First(o practice.Overview) practice.Set {
	if o.IsNew {
		return practice.Course
	}
	return practice.Today
}

// New returns the page, with the check boxes of the settings at its foot.
func New(o practice.Overview, choices Choices, settings []fyne.CanvasObject) fyne.CanvasObject {
	plain := func(title, detail string, action func()) fyne.CanvasObject {
		return (&look.Tile{Title: title, Detail: detail}).Button(action)
	}
	setTile := func(set practice.Set) fyne.CanvasObject {
		count := o.Counts[set]
		if count.Total == 0 {
			return plain(words.Set(set), words.Get("practice.home.empty"), nil)
		}
		return (&look.Tile{
			Title: words.Set(set), Detail: words.Get("practice.home.count", count.Solved, count.Total), Share: shareSolved(count.Solved, count.Total),
		}).Button(func() { choices.Set(set) })
	}
	leading := func(set practice.Set, detail string) fyne.CanvasObject {
		f := &look.Tile{Title: words.Set(set), Detail: detail, Primary: set == First(o)}
		if f.Primary {
			f.Title += " (Enter)"
		}
		return f.Button(func() { choices.Set(set) })
	}
	due, course, rush := words.Get("practice.home.none_due"), words.Get("practice.home.course"), words.Get("practice.home.rush")
	if o.Due > 0 {
		due = words.Get("practice.home.due", o.Due)
	}
	if o.Lesson > 0 {
		course = words.Get("practice.home.lesson", o.Lesson+1, len(practice.Lessons()))
	}
	if o.BestRush > 0 {
		rush = words.Get("practice.home.best", o.BestRush)
	}
	var lengths []fyne.CanvasObject
	for _, length := range tsume.Lengths() {
		lengths = append(lengths, setTile(practice.OfLength(length)))
	}
	own := func(key string, action func()) fyne.CanvasObject {
		return plain(words.Get(key), words.Get(key+".detail"), action)
	}
	drill := &look.Tile{Title: words.Set(practice.Repertoire), Detail: words.Get("drill.home")}
	if count := o.Counts[practice.Repertoire]; count.Total > 0 {
		drill.Detail, drill.Share = words.Get("drill.home.known", count.Solved, count.Total), shareSolved(count.Solved, count.Total)
	}
	return layOut([]row{
		{weight: 1.3, tiles: []fyne.CanvasObject{
			leading(practice.Today, due), leading(practice.Course, course), plain(words.Get("practice.home.progress"), today(o), choices.Progress),
		}},
		{weight: 1, tiles: []fyne.CanvasObject{
			plain(words.Get("practice.home.resume"), cmp.Or(choices.Resumed, words.Get("practice.home.nothing_begun")), choices.Resume),
			drill.Button(func() { choices.Set(practice.Repertoire) }), leading(practice.Rush, rush), own("practice.home.browse", choices.Browse),
		}},
		{heading: words.Get("practice.home.lengths"), weight: 1.15, tiles: append(lengths, setTile(practice.Mixed), setTile(practice.RealPlay))},
		{heading: words.Get("practice.home.own"), weight: 0.9, tiles: []fyne.CanvasObject{
			own("practice.home.file", choices.File), own("practice.home.folder", choices.Folder), own("practice.home.board", choices.Board),
		}},
	}, container.NewHBox(settings...))
}

func today(o practice.Overview) string {
	if o.Streak == 0 {
		return words.Get("practice.home.no_streak")
	}
	return words.Get("practice.home.streak", o.Streak, o.Rating)
}

// NewSettings returns a check box for each setting of practice.
func NewSettings(w *window.Window, changed func()) []fyne.CanvasObject {
	check := func(key string, field func(*store.Settings) *bool) fyne.CanvasObject {
		return look.NewCheck(words.Get(key), *field(new(w.Data.Settings.Get())), func(on bool) {
			window.Change(w, w.Data.Settings, func(s *store.Settings) { *field(s) = on })
			changed()
		})
	}
	return []fyne.CanvasObject{
		check("practice.settings.hold", func(s *store.Settings) *bool { return &s.HoldVerdicts }),
		check("practice.settings.hide", func(s *store.Settings) *bool { return &s.HideLength }),
	}
}

func shareSolved(solved, total int) *float32 { return new(float32(solved) / float32(total)) }
