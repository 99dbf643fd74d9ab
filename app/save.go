package app

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/doc/document"
	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/platform/filedialog"
	"tsugiban/app/internal/ui/boardpane"
	"tsugiban/app/internal/ui/prompt"
	"tsugiban/app/internal/ui/window"
	"tsugiban/app/internal/words"
	"tsugiban/kifio"
)

// saving is one save on its way through the questions that it raises.
type saving struct {
	*shell
	tab    *tab
	target study.Origin
	// unconfirmed is set if the file dialog did not see this very name, and so
	// could not ask about replacing it.
	unconfirmed bool
	// then is called once the file is written; it may be nil.
	then func()

	revision study.Revision
	data     []byte
	lost     []kifio.Note
}

// Save implements screen.Shell.
func (s *shell) Save() {
	t := s.current
	t.endPreview()
	s.awaitKeeping([]*tab{t}, func() {
		if s.keepsItself(t) && t.path() != "" && !t.modified() {
			s.tellKept(t)
		} else {
			s.save(t, nil)
		}
	})
}

// save saves a tab in the format and encoding that it was opened in.
func (s *shell) save(t *tab, then func()) {
	if t.path() == "" {
		s.saveAs(t, "", then)
		return
	}
	(&saving{shell: s, tab: t, target: t.doc().Origin(), then: then}).encode()
}

// saveAs asks for a name, whose extension gives the format. TypeName is the
// type to suggest, or "" for the document's own.
func (s *shell) saveAs(t *tab, typeName string, then func()) {
	origin := t.doc().Origin()
	name := document.FileStem(origin, t.name())
	if origin.Path != "" {
		origin.Folder = filepath.Dir(origin.Path)
	}
	typeName = cmp.Or(typeName, t.doc().TypeName())
	extension := t.doc().Extension(typeName)
	request := filedialog.Request{
		Save: true, Title: words.Get("file.save_as"), Folder: cmp.Or(origin.Folder, s.Folder), Name: name + "." + extension,
		Filters: []filedialog.Filter{{Name: words.Get("format." + typeName), Extensions: []string{extension}}},
	}
	s.ChooseFile(request, func(path string) {
		job := &saving{shell: s, tab: t, then: then}
		if _, known := t.doc().TypeAt(path, typeName); !known {
			path, job.unconfirmed = path+"."+extension, true
		}
		job.target.Path = path
		job.target.Type, _ = t.doc().TypeAt(path, typeName)
		if path == origin.Path {
			job.target.Skipped = origin.Skipped
		}
		job.encode()
	})
}

func (s *saving) name() string { return filepath.Base(s.target.Path) }

// encode prepares the file's content, and asks whatever must be asked.
func (s *saving) encode() {
	encode, revision := s.tab.doc().ForSaving(), s.tab.doc().Revision()
	owners := s.tabsByPath()
	var stamp study.Stamp
	var owner *tab
	earlier := s.lastWrite
	window.Await(s.Window, words.Get("file.saving", s.name()), func(context.Context) (err error) {
		if earlier != nil {
			<-earlier
		}
		stamp, owner = study.StampOf(s.target.Path), owners.find(s.target.Path)
		s.data, s.lost, err = encode(s.target.Type)
		return err
	}, func(err error) {
		exists, origin := stamp != study.Stamp{}, s.tab.doc().Origin()
		s.revision, s.lost = revision, document.Losses(s.lost)
		switch {
		case err != nil:
			s.fail(words.Error(err))
		case owner != nil && owner != s.tab && s.target.Path != origin.Path:
			s.fail(words.Get("file.open_elsewhere"))
		case exists && s.target.Stamp != study.Stamp{} && stamp != origin.Stamp:
			s.Dialogs.Ask(words.Get("file.changed", s.name()), words.Get("file.changed.detail"), prompt.Cancel(),
				prompt.Choice{Label: words.Get("button.replace"), Do: s.confirmLoss},
				prompt.Choice{Label: words.Get("menu.save_as"), Do: func() { s.saveAs(s.tab, "", s.then) }})
		case !exists && s.target.Stamp != study.Stamp{}:
			s.Dialogs.Ask(words.Get("file.removed", s.name()), words.Get("file.removed.detail"), prompt.Cancel(),
				prompt.Choice{Label: words.Get("menu.save_as"), Do: func() { s.saveAs(s.tab, "", s.then) }},
				prompt.Choice{Label: words.Get("button.save"), Do: s.confirmLoss})
		case exists && s.unconfirmed:
			s.Dialogs.Ask(words.Get("file.replace", s.name()), words.Get("file.replace.detail"),
				prompt.Cancel(), prompt.Choice{Label: words.Get("button.replace"), Do: s.confirmLoss})
		default:
			s.confirmLoss()
		}
	})
}

func (s *saving) confirmLoss() {
	lost := slices.Concat(s.target.Skipped, s.lost)
	if len(lost) == 0 {
		s.write()
		return
	}
	other := prompt.Choice{Label: words.Get("button.save_kifu"), Do: func() { s.saveAs(s.tab, "kifu", s.then) }}
	detail := words.Notes(lost)
	if len(s.lost) > 0 && s.target.Type != (kifio.FileType{Format: kifio.KIF, Encoding: kifio.UTF8}) && !slices.ContainsFunc(s.lost, document.ChangesText) {
		detail += "\n\n" + words.Get("file.lossy.kifu")
	}
	s.Dialogs.Ask(words.Get("file.lossy", s.name()), detail,
		prompt.Cancel(), prompt.Choice{Label: words.Get("button.save_anyway"), Do: s.write}, other)
}

// write replaces the file. Writes take turns, so an earlier one never lands on
// a later one, and none can be cancelled half way.
func (s *saving) write() {
	s.tab.screen.Say(boardpane.Message{Text: words.Get("file.saving", s.name())})
	previous, done := s.lastWrite, make(chan struct{})
	s.lastWrite = done
	background.Run(s.Dispatch, func(context.Context) error {
		defer func() { s.target.Stamp = study.StampOf(s.target.Path) }()
		if previous != nil {
			<-previous
		}
		return kifio.ReplaceFile(s.target.Path, s.data)
	}, func(err error) {
		defer close(done)
		if err != nil {
			s.fail(words.Error(err))
			return
		}
		s.finish()
	})
}

func (s *saving) finish() {
	s.Folder, s.target.Skipped = filepath.Dir(s.target.Path), nil
	// A new file that holds less is an export: the work is not safe in it.
	if len(s.lost) > 0 && s.target.Path != s.tab.doc().Origin().Path {
		s.tab.screen.Say(boardpane.Message{Text: words.Get("file.exported", s.name())})
	} else {
		s.tab.knownStamp, s.tab.keeping.failed = nil, false
		s.tab.doc().MarkSaved(s.revision, s.target)
		s.Changed()
		s.tab.screen.Say(boardpane.Message{Text: words.Get("file.saved", s.name())})
		s.restorer.keepNow()
		s.recent.add(s.target.Path)
	}
	if s.then != nil {
		s.then()
	}
}

func (s *saving) fail(why string) {
	s.tab.screen.Say(boardpane.Message{Text: words.Get("file.cannot_save", s.name()), Alarm: true})
	s.Dialogs.Ask(words.Get("file.cannot_save", s.name()), why+"\n\n"+words.Get("file.cannot_save.detail"),
		prompt.Cancel(), prompt.Choice{Label: words.Get("menu.save_as"), Do: func() { s.saveAs(s.tab, "", s.then) }})
}
