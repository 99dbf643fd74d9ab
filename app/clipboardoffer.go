package app

import (
	"cmp"
	"context"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/doc/document"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/kifio/library"
	"tsugiban/kifio/record"
)

// clipboardOffer is the last game that was offered or pasted, which is not offered again.
type clipboardOffer struct {
	game *library.Game
	// text is that of the notice, or "".
	text string
}

// offerClipboard offers a game on the clipboard that is new to the user. Any other text is dropped unseen.
func (s *shell) offerClipboard() {
	const mostBytes = 1 << 20
	if s.current.screen.IsWorking() {
		return
	}
	text, folder, index := fyne.CurrentApp().Clipboard().Content(), s.Data.GamesFolder, s.Library.Index
	if text == "" || len(text) > mostBytes {
		return
	}
	var r document.Reading
	background.Run(s.Dispatch, func(ctx context.Context) *library.Game {
		r = document.ReadText(text)
		if !r.IsOneGame() || !looksPlayed(r.Record) || index != nil && index.Find(r.Record) != nil || library.FindKept(ctx, r.Record, folder, nil) != "" {
			return nil
		}
		return library.Describe(r.Record)
	}, func(game *library.Game) {
		if game == nil || s.offer.game != nil && s.offer.game.IsCopyOf(game) || s.tabOfGame(game, func(*tab) bool { return true }) != nil {
			return
		}
		s.Notices.Withdraw(s.offer.text)
		s.offer = clipboardOffer{game, words.Get("clipboard.offer", cmp.Or(document.GameName(r.Record), words.Get("clipboard.offer.moves", len(game.Moves))))}
		s.Notices.Offer(s.offer.text, words.Get("button.open"), func() { s.OpenText(r) })
	})
}

// looksPlayed tells a game from a few moves in some other text.
func looksPlayed(r *record.Record) bool {
	const leastMoves = 10
	return library.IsGame(r) && (r.Player(board.Black) != "" && r.Player(board.White) != "" || r.Root().Last().Ply() >= leastMoves)
}
