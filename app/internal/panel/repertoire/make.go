package repertoire

import (
	"context"
	"os"
	"path/filepath"
	"slices"

	"tsugiban/app/internal/panel"
	"tsugiban/app/internal/store"
	"tsugiban/app/internal/ui/prompt"
	"tsugiban/app/internal/ui/window"
	"tsugiban/app/internal/words"
	"tsugiban/app/internal/words/findings"
	"tsugiban/board"
	"tsugiban/board/notation"
	"tsugiban/kifio"
	"tsugiban/kifio/library"
	"tsugiban/kifio/record"
	"tsugiban/tsume/repertoire"
)

// MakeFromGames writes and opens a repertoire for each side that has none.
func MakeFromGames(w *panel.Shell) {
	w.Library.WhenLoaded(func(index *library.Index) {
		players, title := w.Data.Settings.Get().PlayerKeys(), words.Get("repertoire.make")
		sides := slices.DeleteFunc([]board.Color{board.White, board.Black}, func(side board.Color) bool {
			return slices.ContainsFunc(w.Data.Openings.Get().Repertoires, func(r store.Repertoire) bool { return r.Side == side })
		})
		if len(sides) == 0 {
			w.Dialogs.Tell(title, words.Get("repertoire.make.has_both"))
			return
		}
		var made []store.Repertoire
		var likely []string
		window.AwaitProgress(w.Window, title, words.Get("repertoire.make.checking"), func(ctx context.Context, report func(float64)) (err error) {
			made, err = writeFromGames(ctx, w.Data, index, players, sides, report)
			likely = index.FrequentPlayers(2)
			return err
		}, func(err error) {
			for _, r := range made {
				window.Change(w.Window, w.Data.Openings, func(o *store.Openings) { o.AddRepertoire(r) })
			}
			openInTurn(w, made)
			if err != nil {
				w.Dialogs.Tell(title, words.Error(err))
			} else if len(made) == 0 {
				explainNoGames(w, likely)
			}
		})
	})
}

// writeFromGames writes nothing until the slow work on every side is done, so that Cancel leaves no file.
func writeFromGames(ctx context.Context, data *store.Data, index *library.Index, players []string, sides []board.Color, report func(float64)) (made []store.Repertoire, err error) {
	var records [2]*record.Record
	for i, side := range sides {
		if records[side], err = repertoire.FromGames(ctx, index, players, side); records[side] != nil {
			err = repertoire.FlagFaults(ctx, records[side], side, sayFault, func(share float64) { report((float64(i) + share) / float64(len(sides))) })
		}
		if err != nil {
			return nil, err
		}
	}
	folder := filepath.Join(data.Folder, "repertoires")
	for _, side := range sides {
		if records[side] == nil {
			continue
		}
		path, err := writeNew(folder, words.Get(fileNames[side]), records[side])
		if err != nil {
			return made, err
		}
		made = append(made, store.Repertoire{Path: store.Path(path), Side: side})
	}
	return made, nil
}

func sayFault(f repertoire.Fault) string {
	better := words.Move(notation.Describe(&f.Before.Position, f.Better[0], f.Before.Previous))
	return words.Sentences(words.Get("repertoire.fault", better, int(f.Loss)), findings.Say(f.Text))
}

var fileNames = [...]string{"repertoire.file.black", "repertoire.file.white"}

// writeNew replaces no file.
func writeNew(folder, stem string, r *record.Record) (path string, err error) {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return "", err
	}
	return kifio.WriteNew(filepath.Join(folder, stem), r)
}

func openInTurn(w *panel.Shell, made []store.Repertoire) {
	if len(made) > 0 {
		w.OpenFile(string(made[0].Path), func([]panel.Panel) { openInTurn(w, made[1:]) })
	}
}

// explainNoGames offers what is missing: the user's name, or their games.
func explainNoGames(w *panel.Shell, likely []string) {
	title, choices := words.Get("repertoire.make"), []prompt.Choice{prompt.Cancel()}
	if len(likely) == 0 || len(w.Data.Settings.Get().Names) > 0 {
		add := prompt.Choice{Label: words.Get("library.add_folder"), Do: w.AddLibraryFolder}
		w.Dialogs.Ask(title, words.Get("repertoire.make.no_games"), append(choices, add)...)
		return
	}
	for _, name := range slices.Backward(likely) {
		choices = append(choices, prompt.Choice{Label: words.Get("review.whose.me", name), Do: func() {
			window.Change(w.Window, w.Data.Settings, func(s *store.Settings) { s.AddName(name) })
			MakeFromGames(w)
		}})
	}
	w.Dialogs.Ask(title, words.Get("repertoire.make.who"), choices...)
}
