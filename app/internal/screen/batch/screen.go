// Package batch is the screen on which many files are reviewed in one go.
package batch

import (
	"cmp"
	"context"
	"errors"
	"math"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/screen"
	"tsugiban/app/internal/ui/boardpane"
	"tsugiban/app/internal/ui/boardview/artwork"
	"tsugiban/app/internal/ui/command"
	"tsugiban/app/internal/ui/engines"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/movelist"
	"tsugiban/app/internal/ui/prompt"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/docs"
	"tsugiban/engine/review"
	"tsugiban/engine/usi"
)

// Kind is the review of several files.
var Kind = screen.Kind{Commands: func(host *screen.Host) []command.Group {
	return []command.Group{command.In(command.Analysis, command.Command{Name: "menu.review_files", Do: func() {
		host.ChooseFiles(host.RecordRequest(words.Get("batch.choose")), func(paths []string) { reviewFiles(host, paths) })
	}})}
}}

// reviewFiles offers to review the games in some files.
func reviewFiles(host *screen.Host, paths []string) {
	var labels []string
	for _, each := range engines.ReviewTimes {
		labels = append(labels, words.Get("batch.seconds", each.Seconds()))
	}
	chosen, replace := 0, false
	times := look.NewRadio(labels, chosen, func(i int) { chosen = i })
	times.Horizontal = true
	host.Dialogs.Show(&prompt.Dialog{
		Title: words.Get("batch.title", len(paths)),
		Content: container.NewVBox(
			prompt.Text(words.Get("review.ask.time", host.Engines.Current().Name)), times, prompt.Text(words.Get("batch.where")),
			look.NewRadio([]string{words.Get("batch.copies"), words.Get("batch.replace")}, 0, func(i int) { replace = i == 1 })),
		Choices: []prompt.Choice{prompt.Cancel(), {Label: words.Get("batch.start"), Do: func() { host.Show(start(host, paths, engines.ReviewTimes[chosen], replace)) }}},
	})
}

// Screen lists the files, each with its outcome.
type Screen struct {
	screen.Base
	host  *screen.Host
	paths []string
	state state
	// stop and resumeAnalysis are nil once the work has ended.
	stop, resumeAnalysis func()

	content  fyne.CanvasObject
	headline *look.Paragraph
	bar      *widget.ProgressBar
	button   *look.Button
	list     *movelist.List
}

// result is how the review of one file ended. Written is "" unless the review is in that file.
type result struct {
	written string
	summary review.Summary
	err     error
}

// state is how far the work has come.
type state struct {
	results []result
	// share is how much of the next file is done, and err is why the work ended early.
	share float64
	err   error
}

func start(host *screen.Host, paths []string, each time.Duration, replace bool) *Screen {
	ctx, stop := context.WithCancel(context.Background())
	s, chosen := &Screen{host: host, paths: paths, stop: stop, resumeAnalysis: host.Engines.BeginReview()}, host.Engines.Current()
	options := review.Options{Time: each, StartEngine: func(ctx context.Context) (*usi.Engine, error) { return engines.Launch(ctx, chosen) }}
	report := background.Latest(ctx, host.Dispatch, func(latest state) {
		s.state = latest
		s.update()
	})
	host.Running.Add(1) // A file that is being written is finished.
	background.Run(host.Dispatch, func(context.Context) state {
		defer host.Running.Done()
		defer stop()
		return reviewAll(ctx, paths, replace, options, report)
	}, func(final state) {
		s.Close()
		s.state = final
		s.update()
		host.Changed()
	})
	s.Rebuild()
	return s
}

func reviewAll(ctx context.Context, paths []string, replace bool, options review.Options, report func(state)) (s state) {
	options.Progress = func(done, total int) { report(state{results: s.results, share: float64(done) / float64(total)}) }
	copyName := func(name string) string { return words.Get("batch.copy", name) }
	var r result
	s.err = review.Many(ctx, len(paths), func(i int) error {
		r.written, r.summary, r.err = review.File{Path: paths[i], MayReplace: replace, CopyName: copyName}.Review(ctx, options)
		return r.err
	}, func(error) {
		s.results = append(s.results, r)
		report(s)
	})
	return s
}

// Content implements screen.Screen.
func (s *Screen) Content() fyne.CanvasObject { return s.content }

// Title implements screen.Screen.
func (*Screen) Title() string { return words.Get("tab.batch") }

// Commands implements screen.Screen.
func (*Screen) Commands() []command.Group { return nil }

// Say implements screen.Screen.
func (s *Screen) Say(message boardpane.Message) { s.host.Notices.Tell(message.Text) }

// HelpTopic implements screen.Screen.
func (*Screen) HelpTopic() docs.Topic { return docs.Reviewing }

// IsWorking implements screen.Screen.
func (s *Screen) IsWorking() bool { return s.stop != nil }

// Leave implements screen.Screen.
func (s *Screen) Leave(then func()) {
	if !s.IsWorking() {
		then()
		return
	}
	s.host.Dialogs.Ask(words.Get("batch.leave"), words.Get("batch.leave.detail"), prompt.Cancel(), prompt.Choice{Label: words.Get("close.stop_review"), Do: then})
}

// Close implements screen.Screen.
func (s *Screen) Close() {
	if s.IsWorking() {
		s.stop()
		s.resumeAnalysis()
		s.stop, s.resumeAnalysis = nil, nil
	}
}

// Rebuild implements screen.Screen.
func (s *Screen) Rebuild() {
	s.headline, s.bar = look.NewHeading(""), widget.NewProgressBar()
	s.button = look.NewButton(words.Get("mate.button.stop"), theme.MediaStopIcon(), func() { s.stop() })
	s.list = movelist.New(func() int { return len(s.paths) }, s.row)
	s.list.OnTapped = func(i int) {
		if i < len(s.state.results) {
			s.host.OpenFiles([]string{cmp.Or(s.state.results[i].written, s.paths[i])})
		}
	}
	top := container.NewVBox(s.headline, container.NewBorder(nil, nil, nil, s.button, s.bar))
	s.content = container.New(layout.NewCustomPaddedLayout(look.Gap, look.Gap, look.Gap, look.Gap), container.NewBorder(top, nil, nil, nil, look.NewBox(s.list, 5)))
	s.update()
}

func (s *Screen) update() {
	reviewed := 0
	for _, r := range s.state.results {
		if r.err == nil {
			reviewed++
		}
	}
	text, style := words.Get("batch.done", reviewed, len(s.paths)), look.Style{Size: 16, Color: look.Ink, Bold: true}
	switch err := s.state.err; {
	case s.IsWorking():
		text = words.Get("batch.running", min(len(s.state.results)+1, len(s.paths)), len(s.paths))
	case err != nil && !errors.Is(err, context.Canceled):
		text, style.Color = words.Sentences(text, words.Error(err)), look.Alarm
	}
	s.headline.Set(text, style)
	s.bar.SetValue((float64(len(s.state.results)) + s.state.share) / float64(len(s.paths)))
	look.SetEnabled(s.button, s.IsWorking())
	s.list.Refresh()
}

func (s *Screen) row(i int) movelist.Row {
	row := movelist.Row{Number: strconv.Itoa(i + 1), Name: filepath.Base(s.paths[i]), Selected: s.IsWorking() && i == len(s.state.results)}
	if i >= len(s.state.results) {
		return row
	}
	switch r := s.state.results[i]; {
	case errors.Is(r.err, review.ErrNotOneGame):
		row.Note, row.NoteColor = words.Get("batch.several"), look.Alarm
	case r.err != nil:
		row.Note, row.NoteColor = words.Error(r.err), look.Alarm
	default:
		var parts []string
		for c, side := range r.summary.Sides {
			if side.Scored > 0 {
				parts = append(parts, words.Get("batch.side", artwork.SideMark(board.Color(c)), math.Round(side.Accuracy), len(side.Mistakes)))
			}
		}
		row.Note, row.NoteColor, row.Trailer = strings.Join(parts, "    "), look.Ink, "→ "+filepath.Base(r.written)
	}
	return row
}
