package command

import "slices"

// Section is a group of like commands, which Help's list of keys keeps together.
type Section uint8

// The sections, in the order of that list. Unlisted is for keys that it leaves out.
const (
	FileNew Section = iota
	FileOpen
	FileSave
	FileExport
	FileClose
	EditUndo
	EditClipboard
	EditRecord
	Move
	Notes
	ViewSteps
	ViewWindow
	Analysis
	Library
	Openings
	Play
	PracticeSets
	PracticeProblem
	Help
	Unlisted
)

var headings = [...]string{
	FileNew: "menu.file", EditUndo: "menu.edit", Move: "menu.move", Notes: "menu.notes", ViewSteps: "menu.view",
	Analysis: "menu.analysis", Library: "library.title", Play: "menu.play", PracticeSets: "menu.practice", Help: "menu.help",
}

// Group is commands for one section.
type Group struct {
	Section  Section
	Commands []Command
}

// In returns a group.
func In(section Section, commands ...Command) Group { return Group{section, commands} }

// While returns the group with one more condition for all its commands.
func (g Group) While(enabled func() bool) Group {
	g.Commands = inheriting(g.Commands, enabled)
	return g
}

func inheriting(commands []Command, enabled func() bool) []Command {
	commands = slices.Clone(commands)
	for i := range commands {
		c := &commands[i]
		if own := *c; enabled != nil {
			c.Enabled = func() bool { return enabled() && own.IsEnabled() }
		}
		c.Children = inheriting(c.Children, c.Enabled)
	}
	return commands
}

// Menu is a menu of the bar: the names of its commands, with a separator between each two sections.
type Menu struct {
	Name     string
	Sections [][]string
}

// With returns the menu with its commands. An item that none of them names is disabled.
func (m Menu) With(commands []Command) Command {
	menu := Command{Name: m.Name}
	for _, names := range m.Sections {
		menu.Children = append(menu.Children, Command{})
		for _, name := range names {
			item := Command{Name: name, Enabled: func() bool { return false }}
			if i := slices.IndexFunc(commands, func(c Command) bool { return c.Name == name }); i >= 0 {
				item = commands[i]
			}
			menu.Children = append(menu.Children, item)
		}
	}
	menu.Children = withoutSpareSeparators(menu.Children)
	return menu
}

// UnderHeadings sorts groups under the headings that have any commands. Within a section
// the groups keep their order, and the first command of a name hides later ones.
func UnderHeadings(groups []Group) (menus, unlisted []Command) {
	var sections [Unlisted + 1][]Command
	seen := map[string]bool{}
	for _, g := range groups {
		for _, c := range inheriting(g.Commands, nil) {
			if c.Name == "" || !seen[c.Name] {
				seen[c.Name] = true
				sections[g.Section] = append(sections[g.Section], c)
			}
		}
	}
	for section, commands := range sections[:Unlisted] {
		if name := headings[section]; name != "" {
			menus = append(menus, Command{Name: name})
		}
		menu := &menus[len(menus)-1]
		menu.Children = slices.Concat(menu.Children, []Command{{}}, commands)
	}
	for i := range menus {
		menus[i].Children = withoutSpareSeparators(menus[i].Children)
	}
	return slices.DeleteFunc(menus, func(menu Command) bool { return len(menu.Children) == 0 }), sections[Unlisted]
}

func withoutSpareSeparators(commands []Command) (kept []Command) {
	for i, c := range commands {
		if c.Text() == "" {
			continue
		}
		if len(kept) > 0 && commands[i-1].Text() == "" {
			kept = append(kept, Command{})
		}
		kept = append(kept, c)
	}
	return kept
}

// Flatten returns commands with all their descendants, and no separators.
func Flatten(commands []Command) (all []Command) {
	for _, c := range commands {
		if c.Do != nil || c.Children != nil {
			all = append(append(all, c), Flatten(c.Children)...)
		}
	}
	return all
}
