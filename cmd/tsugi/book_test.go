package main

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestBook(t *testing.T) {
	folder := t.TempDir()
	built, copied := filepath.Join(folder, "a.db"), filepath.Join(folder, "b.db")
	const games = "V2.2\nN+taro\nN-jiro\nPI\n+\n+7776FU\n-3334FU\n+2726FU\n/\nV2.2\nN+Taro(1500)\nN-jiro\nPI\n+\n+7776FU\n"
	for _, c := range []struct {
		args   string
		status int
		want   string
	}{
		{"build|-|--player|nobody|-o|" + built, 1, ""},
		{"build|-|--player|TARO|--plies|2|-o|" + built, 0, "1 positions"},
		{"build|" + built + "|-o|" + built, 1, ""},
		{"build|" + built + "|-o|" + copied, 0, "1 positions"},
		{"show|" + copied + "|--json", 0, `"moves":[{"usi":"7g7f","count":2,"score":null}]`},
		{"show|" + copied + "|７六歩", 0, "no move here"},
		{"show|" + folder, 1, ""},
	} {
		var out, errs strings.Builder
		status := run(&console{t.Context(), strings.NewReader(games), &out, &errs}, strings.Split("book|"+c.args, "|"))
		if status != c.status || !strings.Contains(out.String(), c.want) {
			t.Errorf("%s: status %d, %s%s", c.args, status, &out, &errs)
		}
	}
}
