package command

import (
	"cmp"
	"fmt"
	"testing"
)

func TestGroupsBecomeMenus(t *testing.T) {
	item := func(name, label string) Command { return Command{Name: name, Label: label, Do: func() {}} }
	menus, unlisted := UnderHeadings([]Group{
		In(Help, Command{}, item("a", "screen's"), Command{}),
		In(FileClose, item("", "close")).While(func() bool { return false }),
		In(Help, Command{}, item("a", "hidden"), item("", "about"), Command{}),
		In(FileNew, item("", "new")),
		In(Unlisted, item("", "")),
	})
	var got string
	for _, menu := range menus {
		got += menu.Text() + ":"
		for _, c := range menu.Children {
			got += fmt.Sprint(" ", cmp.Or(c.Text(), "|"), map[bool]string{false: "(off)"}[c.IsEnabled()])
		}
		got += "\n"
	}
	if want := "File: new | close(off)\nHelp: screen's | about\n"; got != want || len(unlisted) != 1 {
		t.Errorf("got\n%s", got)
	}
}
