package app

import (
	"image"

	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/screen"
	"tsugiban/app/internal/screen/batch"
	"tsugiban/app/internal/screen/editor"
	"tsugiban/app/internal/screen/guess"
	"tsugiban/app/internal/screen/guide"
	"tsugiban/app/internal/screen/home"
	libraryscreen "tsugiban/app/internal/screen/library"
	playscreen "tsugiban/app/internal/screen/play"
	practicescreen "tsugiban/app/internal/screen/practice"
	studyscreen "tsugiban/app/internal/screen/study"
	variantscreen "tsugiban/app/internal/screen/variant"
	"tsugiban/board"
	"tsugiban/engine/plan"
	"tsugiban/kifio"
	"tsugiban/tsume/practice"
)

// screenKinds lists what can fill a tab, in the order of its commands.
var screenKinds = []screen.Kind{
	studyscreen.Kind,
	editor.Kind,
	variantscreen.Kind,
	playscreen.Kind,
	practicescreen.Kind,
	libraryscreen.Kind,
	batch.Kind,
	guide.Kind,
}

// The rest of the shell, and each screen, reaches a particular screen through these.

func (s *shell) ShowHome()                       { s.show(s.places[screen.Home]) }
func (s *shell) ShowPlay()                       { playscreen.Show(s.host) }
func (s *shell) PlayAgainst(p plan.Plan)         { playscreen.ShowAgainst(s.host, p) }
func (s *shell) OpenSample()                     { studyscreen.OpenSample(s.host) }
func (s *shell) ShowLibrary()                    { libraryscreen.Show(s.host) }
func (s *shell) ShowWeaknesses()                 { libraryscreen.ShowWeaknesses(s.host) }
func (s *shell) AddLibraryFolder()               { libraryscreen.ChooseFolder(s.host) }
func (s *shell) FindPosition()                   { libraryscreen.FindPosition(s.host) }
func (s *shell) ShowPractice()                   { practicescreen.Show(s.host) }
func (s *shell) PractiseSet(set practice.Set)    { practicescreen.PractiseSet(s.host, set) }
func (s *shell) ShowVariantLessons()             { variantscreen.ShowLessons(s.host) }
func (s *shell) MakeRepertoire()                 { studyscreen.MakeRepertoire(s.host) }
func (s *shell) Practise(series practice.Series) { practicescreen.Practise(s.host, series) }
func (s *shell) showBooks()                      { studyscreen.ShowBooks(s.host) }
func (s *shell) openGames(folder string)         { libraryscreen.AddFolder(s.host, folder) }
func (s *shell) openProblems(folder string)      { practicescreen.OpenFolder(s.host, folder) }

func (s *shell) GuessMoves(doc *study.Document, viewer board.Color) { guess.Begin(s.host, doc, viewer) }

func (s *shell) listGames(games []kifio.Game) *libraryscreen.FileGames {
	return libraryscreen.NewFileGames(s.Dispatch, games)
}

// readPicture is slow. Show then opens the editor on the UI thread, or says why it cannot.
func (s *shell) readPicture(name string, decode func() (image.Image, error)) (show func() (opened bool)) {
	p := editor.ReadPicture(name, decode)
	return func() bool {
		editor.ShowPicture(s.host, p)
		return p.Err == nil
	}
}

func newHome(host *screen.Host, awaitsFile bool) screen.Screen { return home.New(host, awaitsFile) }
