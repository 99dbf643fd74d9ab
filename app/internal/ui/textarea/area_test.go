package textarea

import (
	"flag"
	"os"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
	"pgregory.net/rapid"

	"tsugiban/app/internal/ui/look"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	os.Exit(m.Run())
}

func newShown(t *testing.T, text string) *Area {
	test.NewTempApp(t).Settings().SetTheme(look.Theme{})
	a := New("")
	test.NewTempWindow(t, a.Content()).Resize(fyne.NewSize(200, 120))
	a.SetText(text)
	return a
}

func press(a *Area, keys ...fyne.KeyName) {
	for _, key := range keys {
		a.TypedKey(&fyne.KeyEvent{Name: key})
	}
}

func TestEditing(t *testing.T) {
	a, reported := newShown(t, "one two\n同銀"), ""
	a.OnChanged = func(text string) { reported = text }
	expect := func(want string) {
		t.Helper()
		if reported != want {
			t.Fatalf("got %q, want %q", reported, want)
		}
	}
	a.Edit()
	test.Type(a, "の筋")
	expect("one two\n同銀の筋")
	press(a, fyne.KeyHome, fyne.KeyUp, fyne.KeyEnd, fyne.KeyDelete)
	expect("one two同銀の筋")
	a.TypedShortcut(&desktop.CustomShortcut{KeyName: fyne.KeyLeft, Modifier: fyne.KeyModifierControl | fyne.KeyModifierShift})
	a.TypedShortcut(&fyne.ShortcutCut{})
	press(a, fyne.KeyHome)
	a.TypedShortcut(&fyne.ShortcutPaste{})
	expect("twoone 同銀の筋")
	for range 4 {
		a.TypedShortcut(&fyne.ShortcutUndo{})
	}
	expect("one two\n同銀")
	a.TypedShortcut(look.SecondRedo)
	expect("one two\n同銀の筋")
}

func TestRowsBreakByTheRules(t *testing.T) {
	a := newShown(t, "本譜は十分に【悪手】\n詳細URL：https://a.example/")
	var rows []string
	for _, l := range wrap(nil, a.runes, style.Width("本譜は十分に【悪手")+1) {
		rows = append(rows, string(a.runes[l.from:l.to]))
	}
	if got := strings.Join(rows, "|"); got != "本譜は十分に【悪|手】|詳細URL：|https://|a.example/" {
		t.Errorf("got %s", got)
	}
}

func TestTheCaretStaysInView(t *testing.T) {
	a := newShown(t, strings.Repeat("銀を引く。", 2000))
	a.Edit()
	test.Type(a, "終わり")
	if y := topOf(a.rowOf(a.caret)) - a.scroll.Offset.Y; y < 0 || y+rowHeight > a.scroll.Size().Height {
		t.Errorf("the caret is at %v in a field of %v", y, a.scroll.Size())
	}
	if parts := len(test.WidgetRenderer(a).Objects()); parts > 20 {
		t.Errorf("%d parts are drawn", parts)
	}
}

func TestAnyKeysKeepRowsWholeAndCanBeUndone(t *testing.T) {
	a := newShown(t, "")
	keys := []fyne.KeyName{
		fyne.KeyLeft, fyne.KeyRight, fyne.KeyUp, fyne.KeyDown, fyne.KeyHome, fyne.KeyEnd, fyne.KeyBackspace, fyne.KeyDelete, fyne.KeyReturn,
	}
	texts := rapid.StringOfN(rapid.SampledFrom([]rune("aW \t\n銀の。「")), 0, 40, -1)
	rapid.Check(t, func(t *rapid.T) {
		first := texts.Draw(t, "first")
		a.SetText(first)
		t.Repeat(map[string]func(*rapid.T){
			"type":  func(t *rapid.T) { a.TypedRune(rapid.SampledFrom([]rune("a 銀")).Draw(t, "rune")) },
			"paste": func(t *rapid.T) { a.insert(texts.Draw(t, "text")) },
			"shift": func(*rapid.T) { a.shift = !a.shift },
			"key":   func(t *rapid.T) { press(a, rapid.SampledFrom(keys).Draw(t, "key")) },
			"word": func(t *rapid.T) {
				a.typedChord(&desktop.CustomShortcut{KeyName: rapid.SampledFrom(keys).Draw(t, "key")})
			},
			"undo": func(*rapid.T) { a.change(a.undo) },
			"redo": func(*rapid.T) { a.change(a.redo) },
			"": func(t *rapid.T) {
				rows := ""
				for _, l := range a.lines {
					rows += string(a.runes[l.from:l.to])
				}
				if rows != strings.ReplaceAll(a.Text(), "\n", "") {
					t.Fatalf("%q is shown as %q", a.Text(), rows)
				}
			},
		})
		for len(a.undoStack) > 0 {
			a.change(a.undo)
		}
		if a.Text() != first {
			t.Fatalf("undone to %q", a.Text())
		}
	})
}
