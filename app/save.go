package app

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/platform/filedialog"
	"tsugiban/app/internal/ui/desk"
	"tsugiban/app/internal/ui/prompt"
	"tsugiban/app/internal/words"
	"tsugiban/kifio"
)

// saving is one save on its way through the questions that it raises.
type saving struct {
	*window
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

func (w *window) canSave() bool { return w.current.work != nil }

// save saves a tab in the format and encoding that it was opened in.
func (w *window) save(t *tab, then func()) {
	if t.path() == "" {
		w.saveAs(t, "", then)
		return
	}
	(&saving{window: w, tab: t, target: t.work.Origin(), then: then}).encode()
}

// saveAs asks for a name, whose extension gives the format. TypeName is the
// type to suggest, or "" for the document's own.
func (w *window) saveAs(t *tab, typeName string, then func()) {
	origin, name := t.work.Origin(), t.name()
	if origin.Path != "" {
		origin.Folder, name = filepath.Dir(origin.Path), stem(name)
	}
	typeName = cmp.Or(typeName, t.work.typeName())
	extension := t.work.extension(typeName)
	request := filedialog.Request{
		Save: true, Title: words.Get("file.save_as"), Folder: cmp.Or(origin.Folder, w.folder), Name: name + "." + extension,
		Filters: []filedialog.Filter{{Name: words.Get("format." + typeName), Extensions: []string{extension}}},
	}
	w.chooseFile(request, func(path string) {
		s := &saving{window: w, tab: t, then: then}
		if _, known := t.work.typeAt(path, typeName); !known {
			path, s.unconfirmed = path+"."+extension, true
		}
		s.target.Path = path
		s.target.Type, _ = t.work.typeAt(path, typeName)
		if path == origin.Path {
			s.target.Skipped = origin.Skipped
		}
		s.encode()
	})
}

func (s *saving) name() string { return filepath.Base(s.target.Path) }

// encode prepares the file's content, and asks whatever must be asked.
func (s *saving) encode() {
	encode, revision := s.tab.work.forSaving(), s.tab.work.Revision()
	owners := s.tabsByPath()
	var stamp study.Stamp
	var owner *tab
	earlier := s.lastWrite
	await(s.window, words.Get("file.saving", s.name()), func(context.Context) (err error) {
		if earlier != nil {
			<-earlier
		}
		stamp, owner = study.StampOf(s.target.Path), owners.find(s.target.Path)
		s.data, s.lost, err = encode(s.target.Type)
		return err
	}, func(err error) {
		exists, origin := stamp != study.Stamp{}, s.tab.work.Origin()
		switch s.revision, s.lost = revision, losses(s.lost); {
		case err != nil:
			s.fail(words.Error(err))
		case owner != nil && owner != s.tab && s.target.Path != origin.Path:
			s.fail(words.Get("file.open_elsewhere"))
		case exists && s.target.Stamp != study.Stamp{} && stamp != origin.Stamp:
			s.dialogs.Ask(words.Get("file.changed", s.name()), words.Get("file.changed.detail"), prompt.Cancel(),
				prompt.Choice{Label: words.Get("button.replace"), Do: s.confirmLoss},
				prompt.Choice{Label: words.Get("menu.save_as"), Do: func() { s.saveAs(s.tab, "", s.then) }})
		case !exists && s.target.Stamp != study.Stamp{}:
			s.dialogs.Ask(words.Get("file.removed", s.name()), words.Get("file.removed.detail"), prompt.Cancel(),
				prompt.Choice{Label: words.Get("menu.save_as"), Do: func() { s.saveAs(s.tab, "", s.then) }},
				prompt.Choice{Label: words.Get("button.save"), Do: s.confirmLoss})
		case exists && s.unconfirmed:
			s.dialogs.Ask(words.Get("file.replace", s.name()), words.Get("file.replace.detail"),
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
	if len(s.lost) > 0 && s.target.Type != (kifio.FileType{Format: kifio.KIF, Encoding: kifio.UTF8}) && !slices.ContainsFunc(s.lost, isChange) {
		detail += "\n\n" + words.Get("file.lossy.kifu")
	}
	s.dialogs.Ask(words.Get("file.lossy", s.name()), detail,
		prompt.Cancel(), prompt.Choice{Label: words.Get("button.save_anyway"), Do: s.write}, other)
}

// isChange reports whether a note is about text that even a .kifu file may not keep as it is.
func isChange(note kifio.Note) bool {
	return note.Topic == kifio.ChangedText || note.Topic == kifio.LostLineBreaks
}

// write replaces the file. Writes take turns, so an earlier one never lands on
// a later one, and none can be cancelled half way.
func (s *saving) write() {
	s.tab.Say(desk.Message{Text: words.Get("file.saving", s.name())})
	previous, done := s.lastWrite, make(chan struct{})
	s.lastWrite = done
	background.Run(s.dispatch, func(context.Context) error {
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
	s.folder, s.target.Skipped = filepath.Dir(s.target.Path), nil
	// A new file that holds less is an export: the work is not safe in it.
	if len(s.lost) > 0 && s.target.Path != s.tab.work.Origin().Path {
		s.tab.Say(desk.Message{Text: words.Get("file.exported", s.name())})
	} else {
		s.tab.work.MarkSaved(s.revision, s.target)
		s.refresh()
		s.tab.Say(desk.Message{Text: words.Get("file.saved", s.name())})
		s.keepNow()
		s.noteRecent(s.target.Path)
	}
	if s.then != nil {
		s.then()
	}
}

func (s *saving) fail(why string) {
	s.tab.Say(desk.Message{Text: words.Get("file.cannot_save", s.name()), Alarm: true})
	s.dialogs.Ask(words.Get("file.cannot_save", s.name()), why+"\n\n"+words.Get("file.cannot_save.detail"),
		prompt.Cancel(), prompt.Choice{Label: words.Get("menu.save_as"), Do: func() { s.saveAs(s.tab, "", s.then) }})
}
