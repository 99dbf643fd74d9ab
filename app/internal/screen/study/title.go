package study

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"tsugiban/app/internal/doc/document"
	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/kifio/library"
	"tsugiban/kifio/record"
)

// titles is a tab's text, with all that it was made from. The shell asks for it at every step.
type titles struct {
	from            titleSource
	title, subtitle string
}

type titleSource struct {
	revision           study.Revision
	name, users, today string
	language           words.Language
}

// Title implements screen.Screen. It leads with the opponent in a game of the user's.
func (s *Screen) Title() string { return s.currentTitles().title }

// Subtitle gives the result and the day of a game that is titled by its players.
func (s *Screen) Subtitle() string { return s.currentTitles().subtitle }

// recordName names the record in full, as its file or its date and players do.
func (s *Screen) recordName() string {
	return cmp.Or(document.Name(s.doc.Origin()), words.Get("tab.untitled"))
}

func (s *Screen) currentTitles() titles {
	settings, now := s.host.Data.Settings.Get(), time.Now()
	from := titleSource{s.doc.Revision(), s.recordName(), strings.Join(settings.Names, "\n"), now.Format(time.DateOnly), words.Current()}
	if s.titles.from == from {
		return s.titles
	}
	r, origin := s.doc.Record(), s.doc.Origin()
	players := [2]string{r.Player(board.Black), r.Player(board.White)}
	date, _ := r.Began()
	s.titles = titles{from: from, title: from.name}
	// Such a name begins with the date, which does not tell one tab from the next.
	isNamedByDate := origin.Path == "" && origin.Name == document.GameName(r) || library.IsKept(origin.Path, s.host.Data.GamesFolder)
	switch side, isUsers := settings.SideOf(players[board.Black], players[board.White]); {
	case isUsers && players[side.Other()] != "":
		parts := []string{outcome(r.Result(), side), day(date, now)}
		s.titles.title = words.Get("tab.opponent", record.BareName(players[side.Other()]))
		s.titles.subtitle = strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), words.Get("tab.separator"))
	case isNamedByDate && !slices.Contains(players[:], ""):
		s.titles.title = words.Get("tab.players", record.BareName(players[board.Black]), record.BareName(players[board.White]))
		s.titles.subtitle = day(date, now)
	}
	return s.titles
}

// outcome is "" for a game that is not over.
func outcome(result record.Result, user board.Color) string {
	switch result {
	case record.Undecided:
		return ""
	case record.WinFor(user):
		return words.Get("tab.won")
	case record.WinFor(user.Other()):
		return words.Get("tab.lost")
	default:
		return words.Get("tab.drawn")
	}
}

// day shortens a date, which is as 2006-01-02, the nearer it is to now.
func day(date string, now time.Time) string {
	then, err := time.Parse(time.DateOnly, date)
	switch {
	case date == now.Format(time.DateOnly):
		return words.Get("tab.today")
	case date == now.AddDate(0, 0, -1).Format(time.DateOnly):
		return words.Get("tab.yesterday")
	case err == nil && then.Year() == now.Year():
		return then.Format(words.Get("tab.day_layout"))
	}
	return date
}
