package app

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/store"
	"tsugiban/app/internal/ui/command"
)

// kindsOfTab bring each kind of screen to the front, with all that it can do enabled.
var kindsOfTab = map[string]func(*rig){
	"study": func(r *rig) {
		r.play("76歩")
		r.menu("menu.engine")
		r.menu("menu.search_mate")
	},
	"game": func(r *rig) {
		r.menu("menu.play_game")
		r.key(fyne.KeyReturn)
		r.awaitText("Your move")
	},
	"play page": func(r *rig) { r.menu("menu.play_game") },
	"practice page": func(r *rig) {
		r.menu("menu.practice_home")
		r.awaitTitle("Practice")
	},
	"progress page": func(r *rig) {
		r.menu("menu.progress")
		r.awaitTitle("Progress")
	},
	"practice": func(r *rig) {
		r.practise(3)
		r.until("a problem", r.practising)
	},
	"solution": func(r *rig) {
		r.practise(1)
		r.until("a problem", r.practising)
		r.check(firstOffered(1).Solution()[0].String())
		r.menu("menu.review")
	},
	"variant game": func(r *rig) {
		r.openVariant("Klein bottle")
		r.play("e4e3")
	},
	"lessons": func(r *rig) { r.openVariant("Lessons") },
	"editor":  func(r *rig) { r.menu("menu.edit_position") },
	"library": func(r *rig) { r.menu("menu.library") },
	"guide":   func(r *rig) { r.menu("menu.guide") },
}

func TestNoKeyMeansTwoThingsAtOnce(t *testing.T) {
	for kind, show := range kindsOfTab {
		t.Run(kind, func(t *testing.T) {
			r := newRig(t)
			show(r)
			taken := map[string]string{}
			take := func(key fyne.KeyboardShortcut, c command.Command) {
				name := fmt.Sprint(key.Mod(), "+", key.Key())
				if other, clash := taken[name]; clash {
					t.Errorf("%s is both %s and %s", keyName(key), other, c.Text())
				}
				taken[name] = c.Text()
			}
			for _, c := range r.menus.all {
				// The toolkit gives a shortcut to the first item that has it, enabled or not.
				for _, shortcut := range []fyne.Shortcut{c.Shortcut, c.Second} {
					if shortcut != nil {
						take(shortcut.(fyne.KeyboardShortcut), c)
					}
				}
				for _, key := range c.Keys {
					if c.IsEnabled() {
						take(key.Shortcut(), c)
					}
				}
			}
		})
	}
}

func TestEveryShortcutInTheManualIsACommand(t *testing.T) {
	// These belong to a dialog and to the mouse.
	known := map[string]bool{"Ctrl+Enter": true, "Ctrl+click": true}
	for kind, show := range kindsOfTab {
		t.Run(kind, func(t *testing.T) {
			r := newRig(t)
			show(r)
			for _, c := range r.menus.all {
				for _, shortcut := range []fyne.Shortcut{c.Shortcut, c.Second} {
					if key, has := shortcut.(fyne.KeyboardShortcut); has {
						known[strings.Replace(keyName(key), "Cmd", "Ctrl", 1)] = true
					}
				}
			}
		})
	}
	pages, _ := filepath.Glob("../docs/*.md")
	inEachLanguage, _ := filepath.Glob("../docs/*/*.md")
	for _, page := range append(pages, inEachLanguage...) {
		text, _ := os.ReadFile(page)
		for _, key := range regexp.MustCompile(`Ctrl\+(Shift\+)?(\w+|[,↑↓])`).FindAllString(string(text), -1) {
			if !known[key] {
				t.Errorf("%s: no command has %s", page, key)
			}
		}
	}
}

func TestEveryCommandWorksOnEveryScreenInBothLanguages(t *testing.T) {
	t.Cleanup(forgetSettings)
	leaving := []string{"menu.close", quitName, "menu.manual"}
	for kind, show := range kindsOfTab {
		t.Run(kind, func(t *testing.T) {
			forgetSettings()
			r := newRig(t)
			show(r)
			tested := r.current
			r.ChangeSettings(func(s *store.Settings) { s.Language = "ja" })
			for _, c := range r.menus.all {
				if c.Name != "" && c.Text() == c.Name {
					t.Errorf("%s has no text", c.Name)
				}
				opensATab := strings.HasPrefix(c.Name, "variant.") || c.Name == "" && c.Keys == nil
				if c.Do == nil || opensATab || slices.Contains(leaving, c.Name) || !slices.Contains(r.placesAndTabs(), tested) {
					continue
				}
				if r.current != tested {
					r.show(tested)
				}
				r.menus.run(c)
				for r.Dialogs.Current() != nil {
					r.Dialogs.Choose(0)
				}
			}
		})
	}
}
