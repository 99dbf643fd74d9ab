package app

import (
	"path/filepath"

	"tsugiban/app/internal/practice"
	"tsugiban/app/internal/words"
	"tsugiban/kifio/record"
	"tsugiban/tsume"
)

func (w *window) practise(name string, problems ...*tsume.Problem) {
	if w.judge == nil {
		w.judge = tsume.NewJudge()
	}
	screen := practice.New(w.judge, problems, w.dispatch)
	w.add(&tab{Desk: screen.Desk, practice: screen, label: name})
}

func (w *window) practiseStarter() { w.practise(words.Get("tab.starter"), tsume.Bundled(1)...) }

func (w *window) practiseHere() {
	w.practiseRecord(w.current.name(), w.current.doc.Record(), w.current.doc.Node())
}

func (w *window) chooseAndPractise() {
	w.chooseFile(w.openRequest(words.Get("file.open_problem")), func(path string) {
		w.read(path, func(r reading, _ *tab) {
			if r.err != nil {
				w.dialogs.Tell(words.Get("file.cannot_open", filepath.Base(path)), words.Error(r.err))
				return
			}
			w.practiseRecord(filepath.Base(path), r.Record, r.Record.Root())
		})
	})
}

func (w *window) practiseRecord(name string, r *record.Record, n *record.Node) {
	problem, err := tsume.FromRecord(r, n)
	if err != nil {
		w.dialogs.Tell(words.Get("practice.impossible"), words.Error(err))
		return
	}
	w.practise(words.Get("tab.practice", name), problem)
}
