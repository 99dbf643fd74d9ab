package batch

import (
	"context"
	"errors"
	"path/filepath"
	"strings"

	"tsugiban/app/internal/doc/document"
	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/words"
	"tsugiban/engine/review"
	"tsugiban/kifio"
)

// job is the review of one file.
type job struct {
	path string
	// replace allows the file itself to be written.
	replace bool
}

// result is how a job ended. Written is "" unless the review is in that file.
type result struct {
	written string
	summary review.Summary
	err     error
}

var errSeveralGames = errors.New("the file holds several games")

// run reviews the file's main line. It writes nothing unless the review is whole.
func (j job) run(ctx context.Context, options review.Options) (r result) {
	file := document.ReadFile(j.path)
	switch {
	case file.Err != nil:
		return result{err: file.Err}
	case file.Record == nil || len(file.Games) > 1:
		return result{err: errSeveralGames}
	}
	game := review.GameTo(file.Record, file.Record.Root().Last())
	report, err := game.Review(ctx, options)
	if err != nil {
		return result{err: err}
	}
	report.Write()
	r.summary = game.Summary(report.Engine())
	r.written, r.err = j.write(file)
	return r
}

// write replaces the file only if that is allowed, loses nothing, and it has not
// changed meanwhile. Otherwise, or if that fails, it writes a new file.
func (j job) write(file document.Reading) (path string, err error) {
	if j.replace && len(document.Losses(file.Notes)) == 0 && study.StampOf(j.path) == file.Stamp && !strings.EqualFold(filepath.Ext(j.path), ".psn") {
		data, notes, err := kifio.Write(file.Record, file.Type)
		if err == nil && len(document.Losses(notes)) == 0 && kifio.ReplaceFile(j.path, data) == nil {
			return j.path, nil
		}
	}
	beside := j.path
	if file.Zip != "" {
		beside = filepath.Join(filepath.Dir(file.Zip), filepath.Base(j.path))
	}
	return review.SaveCopy(file.Record, words.Get("batch.copy", document.Stem(beside)))
}
