package review

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"tsugiban/assets/release"
	"tsugiban/board/surface"
	"tsugiban/kifio"
	"tsugiban/kifio/record"
)

// ErrNotOneGame is the error for a file of several games, or of a variant.
var ErrNotOneGame = errors.New("the file does not hold one game of standard shogi")

// File is a record file to review.
type File struct {
	Path string
	// MayReplace lets the review go into the file itself.
	MayReplace bool
	// CopyName returns the name of a copy for that of the file, both without an extension.
	CopyName func(string) string
}

// Review reviews the file's main line, and returns the path that it wrote to. That is the file's own
// only if it may be replaced, has not changed meanwhile, loses nothing and can be written; otherwise
// it is a copy's, as for SaveCopy. Nothing is written unless the review is whole.
func (f File) Review(ctx context.Context, options Options) (written string, summary Summary, err error) {
	before, _ := os.Stat(f.Path) // It is nil for a file in a zip.
	file, err := kifio.ReadFile(f.Path)
	if len(file.Games) > 1 || file.Type.Format == kifio.JKF && isVariantGame(f.Path) {
		err = ErrNotOneGame
	}
	if err != nil {
		return "", summary, err
	}
	game := GameTo(file.Record, file.Record.Root().Last())
	report, err := game.Review(ctx, options)
	if err != nil {
		return "", summary, err
	}
	report.Write()
	written = f.Path
	now, _ := os.Stat(f.Path)
	if !f.MayReplace || !kifio.IsUnchanged(before, now) || !replaceWithoutLoss(f.Path, file) {
		folder, name := filepath.Dir(cmp.Or(kifio.ZipOf(f.Path), f.Path)), filepath.Base(f.Path)
		written, err = SaveCopy(file.Record, filepath.Join(folder, f.CopyName(strings.TrimSuffix(name, filepath.Ext(name)))))
	}
	return written, game.Summary(report.Engine()), err
}

// isVariantGame tells the file of a variant game from JKF, which is JSON too.
func isVariantGame(path string) bool {
	data, _ := os.ReadFile(path)
	return surface.IsReplay(data)
}

// replaceWithoutLoss writes a file back in its own format unless that loses something, and reports whether it did.
func replaceWithoutLoss(path string, file kifio.File) bool {
	data, notes, err := kifio.Write(file.Record, file.Type)
	isPSN := strings.EqualFold(filepath.Ext(path), ".psn") // PSN is read, but not written.
	return err == nil && !isPSN && !slices.ContainsFunc(slices.Concat(file.Notes, notes), kifio.Note.IsLoss) && kifio.ReplaceFile(path, data) == nil
}

// SaveCopy writes a reviewed record to a new file, whose path is stem + ".kifu" unless that is
// taken. If that folder cannot be written, the file goes among the games in the data folder.
func SaveCopy(r *record.Record, stem string) (path string, err error) {
	if path, err = kifio.WriteNew(stem, r); err == nil {
		return path, nil
	}
	folder, err := release.GamesFolder()
	if err == nil {
		err = os.MkdirAll(folder, 0o750)
	}
	if err != nil {
		return "", err
	}
	return kifio.WriteNew(filepath.Join(folder, filepath.Base(stem)), r)
}
