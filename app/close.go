package app

import (
	"context"
	"errors"
	"slices"

	"tsugiban/app/internal/ui/boardpane"
	"tsugiban/app/internal/ui/prompt"
	"tsugiban/app/internal/ui/window"
	"tsugiban/app/internal/words"
)

// confirmClosing calls then once a tab has nothing to lose: its screen has agreed,
// and it is saved or the user has let its changes go.
func (s *shell) confirmClosing(t *tab, then func()) {
	// The tab may have been closed again while a save or a question was pending.
	closed := func() bool { return !slices.Contains(s.tabs, t) }
	if closed() {
		then()
		return
	}
	confirm := func() {
		if closed() || !t.modified() {
			then()
			return
		}
		detail := words.Get("close.detail")
		if t.knownStamp != nil && *t.knownStamp != t.doc().Origin().Stamp {
			detail = words.Get("close.only_copy")
		}
		s.show(t)
		s.Dialogs.Ask(words.Get("close.title", t.name()), detail,
			prompt.Cancel(),
			prompt.Choice{Label: words.Get("button.discard"), Do: then},
			prompt.Choice{Label: words.Get("button.save"), Do: func() { s.save(t, func() { s.confirmClosing(t, then) }) }})
	}
	t.screen.Leave(func() { s.awaitKeeping([]*tab{t}, confirm) })
}

func (s *shell) closeTab(t *tab) {
	s.markMissing([]*tab{t}, func() { s.confirmClosing(t, func() { s.Remove(t.screen) }) })
}

// quit closes the window once the data folder has every tab for the next start. Only if
// it cannot have them is the user asked about each.
func (s *shell) quit() {
	if s.Dialogs.Current() != nil {
		s.current.screen.Say(boardpane.Message{Text: words.Get("close.answer_first"), Alarm: true})
		return
	}
	ask := func() { s.quitAfter(nil) }
	s.markMissing(s.tabs, func() {
		if s.restorer.keeper == nil {
			ask()
			return
		}
		stored := s.restorer.keeper.Sync()
		window.Await(s.Window, words.Get("close.storing"), func(context.Context) error { return <-stored }, func(err error) {
			if err != nil {
				ask()
			} else {
				s.closeWindow(nil)
			}
		}, prompt.Choice{Label: words.Get("games.do_not_wait"), Do: ask})
	})
}

// quitAfter confirms the other tabs in turn. No record goes before the last, so Cancel at any point leaves them all.
func (s *shell) quitAfter(confirmed []*tab) {
	for _, t := range s.tabs {
		if !slices.Contains(confirmed, t) {
			s.confirmClosing(t, func() { s.quitAfter(append(confirmed, t)) })
			return
		}
	}
	s.closeWindow(confirmed)
}

// closeWindow first saves the learner's progress. The user has let go of any changes in the confirmed tabs.
func (s *shell) closeWindow(confirmed []*tab) {
	finish := func() {
		for _, t := range confirmed {
			t.discarded = t.modified()
		}
		s.Frame.Close()
	}
	if !s.HasProgress() {
		finish()
		return
	}
	wait := s.SyncProgress()
	window.Await(s.Window, words.Get("practice.saving"), func(context.Context) error { return wait() }, func(err error) {
		if err == nil {
			finish()
			return
		}
		s.Dialogs.Ask(words.Get("practice.unsaved"), words.Error(err), prompt.Cancel(), prompt.Choice{Label: words.Get("button.quit_anyway"), Do: finish})
	})
}

// end stops all work once the window has gone, with or without a question, and
// waits until the disk has what the next start needs.
func (s *shell) end() (err error) {
	if s.ended {
		return nil
	}
	s.ended = true
	for _, t := range s.placesAndTabs() {
		t.screen.Close()
	}
	s.keepAtEnd()
	s.Reviewer.Close()
	s.Library.Close()
	if s.HasProgress() {
		err = s.SyncProgress()()
	}
	storeSize(s.Window)
	err = errors.Join(err, s.restorer.close())
	s.Running.Wait()
	return err
}
