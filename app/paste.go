package app

import (
	"bytes"
	"cmp"
	"context"
	"image"
	"slices"

	"tsugiban/app/internal/doc/document"
	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/screen"
	"tsugiban/app/internal/ui/boardpane"
	"tsugiban/app/internal/ui/window"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/kifio/library"
	"tsugiban/kifio/picture"
	"tsugiban/kifio/record"
)

func (s *shell) paste(text string) {
	window.Await(s.Window, words.Get("file.opening", words.Get("tab.pasted")), func(context.Context) document.Reading { return document.ReadText(text) }, s.OpenText)
}

// OpenPicture implements screen.Shell.
func (s *shell) OpenPicture(data []byte) {
	name := words.Get("picture.pasted")
	window.Await(s.Window, words.Get("file.opening", name), func(context.Context) func() bool {
		return s.readPicture(name, func() (image.Image, error) { return picture.Decode(bytes.NewReader(data)) })
	}, func(show func() bool) { show() })
}

// OpenText implements screen.Shell.
func (s *shell) OpenText(r document.Reading) {
	s.Notices.Withdraw(s.offer.text)
	origin := study.Origin{Name: words.Get("tab.pasted")}
	switch {
	case r.IsAddress:
		s.Dialogs.Tell(words.Get("clipboard.address"), words.Get("clipboard.address.detail"))
		return
	case len(r.Games) > 1:
		s.offerGames(origin.Name, r.Games, origin, s.OpenText)
		return
	case r.Record != nil:
		origin.Name = cmp.Or(document.GameName(r.Record), origin.Name)
	}
	if r.Record == nil || !library.IsGame(r.Record) {
		s.present(r, origin, screen.File{})
		return
	}
	s.offer, origin.Keep = clipboardOffer{game: library.Describe(r.Record)}, study.KeepOnceReviewed
	if r.Err != nil {
		s.present(r, origin, screen.File{})
		return
	}
	if _, isUsers := s.offer.game.SideOf(s.Data.Settings.Get().PlayerKeys()); isUsers {
		origin.Keep = study.KeepAlways
	}
	s.openKeptCopy(r.Record, nil, func() { s.present(r, origin, screen.File{}) })
}

// openKeptCopy shows the copy of a game that was pasted or kept before, in any tab but one,
// and adds to it whatever notes and variations it lacks. If there is none, it calls otherwise.
func (s *shell) openKeptCopy(game *record.Record, except *tab, otherwise func()) {
	folder, index := s.Data.GamesFolder, s.Library.Index
	window.Await(s.Window, words.Get("disk.slow"), func(ctx context.Context) string { return library.FindKept(ctx, game, folder, index) }, func(path string) {
		isKept := func(t *tab) bool {
			return t != except && (s.keepsItself(t) || except == nil && t.doc().Origin().Keep != "")
		}
		switch t := s.tabOfGame(library.Describe(game), isKept); {
		case t != nil:
			s.show(t)
			s.addTo(t, game)
		case path != "":
			s.OpenFile(screen.File{Sources: []library.Source{{Path: path}}, Opened: func(opened screen.Screen) { s.addTo(s.tabOf(opened), game) }})
		default:
			otherwise()
		}
	})
}

// tabOfGame returns the first of the wanted tabs that holds a copy of a game, or nil.
func (s *shell) tabOfGame(game *library.Game, wanted func(*tab) bool) *tab {
	for _, t := range s.tabs {
		if doc, isRecord := t.doc().(document.Record); isRecord && wanted(t) && library.Describe(doc.Record()).IsCopyOf(game) {
			return t
		}
	}
	return nil
}

// addTo merges another copy of its game into a tab, and leaves the cursor where it is.
func (s *shell) addTo(t *tab, game *record.Record) {
	doc := t.doc().(document.Record)
	merge := doc.PrepareMerge()
	window.Await(s.Window, words.Get("file.opening", t.name()), func(ctx context.Context) error { return merge.Run(ctx, game) }, func(err error) {
		if !slices.Contains(s.tabs, t) {
			return
		}
		place := doc.Place()
		if err == nil {
			_, err = merge.Commit()
		}
		if err != nil {
			s.Dialogs.Tell(words.Get("merge.cannot", words.Get("tab.pasted")), words.Error(err))
			return
		}
		doc.GoToPlace(place)
		// The user may have given their name since the game was first pasted.
		if _, isUsers := s.Data.Settings.Get().SideOf(game.Player(board.Black), game.Player(board.White)); isUsers && t.path() == "" {
			doc.SetKeep(study.KeepAlways)
			s.Changed()
		}
		t.screen.Say(boardpane.Message{Text: words.Get("games.known")})
	})
}
