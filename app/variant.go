package app

import (
	"cmp"
	"io"
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/doc/variant"
	variantscreen "tsugiban/app/internal/screen/variant"
	"tsugiban/app/internal/store/recovery"
	"tsugiban/app/internal/words"
	"tsugiban/board/surface"
	"tsugiban/kifio"
)

const replayExtension = "json"

func (w *window) variantCommand() command {
	var children []command
	for _, s := range surface.All() {
		children = append(children, command{label: variantscreen.Name(s), do: func() {
			w.add(w.variantTab(variant.New(surface.NewGame(s.Start(), 0), study.Origin{})))
		}})
	}
	children = append(children, command{}, command{label: words.Get("variant.lessons"), do: func() { w.openLessons(0) }})
	return command{label: words.Get("menu.new_variant"), children: children}
}

func (w *window) variantHost() variantscreen.Host {
	return variantscreen.Host{Dispatch: w.dispatch, Changed: w.refresh, OpenLessons: w.openLessons}
}

func (w *window) variantTab(doc *variant.Document) *tab {
	t := &tab{work: variantDocument{doc}}
	t.setVariant(variantscreen.NewGame(doc, w.variantHost()))
	return t
}

// openLessons shows a lesson, in the tab of lessons if there is one.
func (w *window) openLessons(index int) {
	for _, t := range w.tabs {
		if t.variant != nil && t.work == nil {
			t.variant.OpenLesson(index)
			w.show(t)
			return
		}
	}
	t := &tab{}
	t.setVariant(variantscreen.NewLessons(variant.Begin(index), w.variantHost()))
	w.add(t)
}

func (t *tab) setVariant(screen *variantscreen.Screen) {
	if t.variant, t.label = screen, words.Get("tab.lessons"); t.work != nil {
		t.label = cmp.Or(t.work.Origin().Name, variantscreen.Name(screen.Surface()))
	}
}

func (w *window) onVariant() bool { return w.current.variant != nil }

// variantCan reports whether a variant game is in view, of which something holds.
func (w *window) variantCan(holds func(*variant.Document) bool) bool {
	doc, ok := w.current.work.(variantDocument)
	return ok && holds(doc.Document)
}

func (w *window) copyHistory() {
	fyne.CurrentApp().Clipboard().SetContent(w.current.variant.History())
	w.say(words.Get("clipboard.copied_history"))
}

// readReplay is slow. It returns neither a game nor an error for a file of any other kind.
func readReplay(path string) (*surface.Game, error) {
	const mostBytes = 16 << 20 // several times the longest replay
	var data []byte
	if f, err := os.Open(path); err == nil {
		defer f.Close()
		data, _ = io.ReadAll(io.LimitReader(f, mostBytes)) // What is cut short does not replay.
	}
	if !surface.IsReplay(data) {
		return nil, nil
	}
	g, err := surface.ReadReplay(data)
	if err != nil {
		return nil, err
	}
	return &g, nil
}

// variantDocument is a game on a board with joined edges as a document. It has one type of file.
type variantDocument struct{ *variant.Document }

func (variantDocument) typeName() string        { return "replay" }
func (variantDocument) extension(string) string { return replayExtension }

func (variantDocument) typeAt(path, _ string) (kifio.FileType, bool) {
	return kifio.FileType{}, strings.EqualFold(filepath.Ext(path), "."+replayExtension)
}

func (d variantDocument) forSaving() func(kifio.FileType) ([]byte, []kifio.Note, error) {
	g := d.Game()
	return func(kifio.FileType) ([]byte, []kifio.Note, error) { return g.Replay(), nil, nil }
}

func (d variantDocument) forRecovery() recovery.Encoder {
	g := d.Game()
	return func() ([]byte, error) { return g.Replay(), nil }
}

func (d variantDocument) whereabouts() (recovery.Kind, study.Place) {
	return recovery.Variant, study.Place{Ply: d.Ply()}
}

func (d variantDocument) openAt(w *window, place study.Place) *tab {
	d.GoTo(place.Ply)
	return w.variantTab(d.Document)
}
