package study

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"strings"

	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/ui/window"
	"tsugiban/app/internal/words"
	"tsugiban/kifio"
	"tsugiban/kifio/record"
)

func (s *Screen) mergeFile() {
	s.host.ChooseFile(s.host.RecordRequest(words.Get("merge.choose")), func(path string) {
		s.merge(filepath.Base(path), func() (kifio.File, error) { return kifio.ReadFile(path) })
	})
}

func (s *Screen) mergeText(text string) {
	s.merge(words.Get("tab.pasted"), func() (kifio.File, error) { return kifio.Read(strings.NewReader(text)) })
}

// merge adds every game that is read to the record or, if any is faulty, none.
func (s *Screen) merge(name string, read func() (kifio.File, error)) {
	merge := s.doc.PrepareMerge()
	window.Await(s.host.Window, words.Get("merge.merging", name), func(ctx context.Context) error {
		games, err := readGames(ctx, read)
		if err != nil {
			return err
		}
		return merge.Run(ctx, games...)
	}, func(err error) {
		var merged study.Merged
		if err == nil {
			merged, err = merge.Commit()
		}
		switch {
		case errors.Is(err, study.ErrChanged):
			s.merge(name, read)
		case errors.Is(err, study.ErrUnrelated):
			s.host.Dialogs.Tell(words.Get("merge.cannot", name), words.Get("merge.unrelated"))
		case err != nil:
			s.host.Dialogs.Tell(words.Get("merge.cannot", name), words.Error(err))
		default:
			s.say(mergeReport(merged))
		}
	})
}

func readGames(ctx context.Context, read func() (kifio.File, error)) (games []*record.Record, err error) {
	for one, err := range kifio.EachGame(read()) {
		err = cmp.Or(err, ctx.Err())
		if err != nil {
			return nil, err
		}
		games = append(games, one.Record)
	}
	return games, nil
}

func mergeReport(merged study.Merged) string {
	text := words.Get("merge.known")
	if merged.Moves > 0 {
		text = words.Get("merge.moves", merged.Moves)
	}
	if merged.Notes > 0 {
		text = words.Sentences(text, words.Get("merge.notes", merged.Notes))
	}
	return text
}
