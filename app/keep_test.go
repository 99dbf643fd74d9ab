package app

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tsugiban/app/internal/doc/document"
	"tsugiban/app/internal/store"
)

const (
	myGame     = "開始日時：2020/05/01\n先手：甲野 三段\n後手：taro\n1 ７六歩(77)\n2 ３四歩(33)\n3 投了\n"
	myGameFile = "2020-05-01 甲野 - taro.kifu"
)

func newPlayersRig(t *testing.T) *rig {
	r := newRig(t).resumed()
	r.ChangeSettings(func(s *store.Settings) { s.Names = []string{"taro"} })
	return r
}

func (r *rig) keptFiles() []string {
	paths, _ := filepath.Glob(filepath.Join(r.Data.GamesFolder, "*.kifu"))
	return paths
}

// awaitKept waits until the tab's file holds a text, and the tab knows that.
func (r *rig) awaitKept(text string) {
	r.t.Helper()
	r.until("the kept "+text, func() bool {
		data, _ := os.ReadFile(r.current.path())
		return strings.Contains(string(data), text) && !r.current.modified()
	})
}

func TestAPastedGameOfTheUsersKeepsItselfInOneFile(t *testing.T) {
	r := newPlayersRig(t)
	r.paste(myGame)
	r.paste(myGame)
	r.awaitText("You have this game already")
	r.awaitKept("３四歩")
	r.awaitTitle(myGameFile)
	subtitle := r.current.screen.(interface{ Subtitle() string }).Subtitle()
	if title := r.current.screen.Title(); title != "vs 甲野" || subtitle != "won · 2020-05-01" {
		t.Errorf("got %q and %q", title, subtitle)
	}
	r.doc().SetComment("first")
	if r.isUnsaved(r.current) {
		t.Error("the tab is marked as unsaved")
	}
	r.closeTab(r.current)
	r.until("the tab to close", func() bool { return r.current.path() == "" })

	r.paste(strings.Replace(myGame, "3 投了", "*second\n3 投了", 1))
	r.awaitKept("*second")
	r.doc().SetComment("last")
	r = r.restart(nil)
	r.awaitKept("*last")
	if files := r.keptFiles(); len(files) != 1 {
		t.Errorf("got %q", files)
	}
	r.menu("menu.library")
	r.awaitText("1 of 1 games.")
	r.tap("Delete...")
	r.answer("Delete this game?", "Cancel")
	r.tap("Delete...")
	r.answer("Delete this game?", "Delete")
	r.awaitText("0 of 0 games.")
	if len(r.keptFiles()) > 0 || strings.Contains(r.tabNames(), myGameFile) {
		t.Errorf("got %q and %s", r.keptFiles(), r.tabNames())
	}
}

func TestAnotherGameIsKeptOnceItIsReviewed(t *testing.T) {
	r := newRig(t).resumed()
	r.paste(myGame)
	r.awaitTitle("● 2020-05-01 甲野 三段 vs taro")
	if title := r.current.screen.Title(); title != "甲野 vs taro" {
		t.Errorf("got %q", title)
	}
	r = r.restart(nil)
	if files := r.keptFiles(); len(files) > 0 {
		t.Fatalf("got %q", files)
	}
	r.review()
	r.awaitKept("評価値")
}

func TestAFileFromElsewhereIsWrittenOnlyBySave(t *testing.T) {
	r := newPlayersRig(t)
	r.openFile("a.kifu", myGame)
	r.doc().SetComment("mine")
	r = r.restart(nil)
	if r.content("a.kifu") != myGame || len(r.keptFiles()) > 0 || !r.isUnsaved(r.current) {
		t.Fatalf("got %q and %q", r.content("a.kifu"), r.keptFiles())
	}
	r.menu("menu.add_to_library")
	r.awaitKept("*mine")
	if r.content("a.kifu") != myGame || len(r.keptFiles()) != 1 {
		t.Errorf("got %q and %q", r.content("a.kifu"), r.keptFiles())
	}
}

func TestKeepingLeavesAnotherProgramsChange(t *testing.T) {
	r := newPlayersRig(t)
	r.paste(myGame)
	r.awaitKept("３四歩")
	path, theirs := r.current.path(), myGame+"*theirs\n"
	if err := os.WriteFile(path, []byte(theirs), 0o600); err != nil {
		t.Fatal(err)
	}
	r.doc().SetComment("mine")
	r.awaitText("changed by another program")
	r = r.restart(nil)
	if data, _ := os.ReadFile(path); string(data) != theirs || r.doc().Node().Comment() != "mine" || !r.isUnsaved(r.current) {
		t.Fatalf("got %s", data)
	}
	r.menu("menu.save")
	r.answer("changed by another program", "Replace")
	r.awaitKept("*mine")
	r.doc().SetComment("again")
	r.awaitKept("*again")
}

func TestAGameThatCannotBeWrittenIsNotLost(t *testing.T) {
	r := newPlayersRig(t)
	if err := os.WriteFile(r.Data.GamesFolder, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	r.paste(myGame)
	r.awaitText("could not be saved in your games folder")
	r.closeTab(r.current)
	r.answer("Save the changes", "Cancel")
	r = r.restart(func() { _ = os.Remove(r.Data.GamesFolder) })
	r.awaitKept("３四歩")
}

func TestTheGamesFolderIsChangedInTheLibrary(t *testing.T) {
	r := newPlayersRig(t)
	r.Library.SetGamesFolder(r.folder, func(error) {})
	r.until("the folder", func() bool { return r.Data.GamesFolder == r.folder })
	r = r.restart(nil)
	r.paste(myGame)
	r.awaitKept("３四歩")
	if r.current.path() != r.path(myGameFile) {
		t.Errorf("it is at %s", r.current.path())
	}
}

func TestOnlyANewGameOnTheClipboardIsOffered(t *testing.T) {
	r := newPlayersRig(t)
	clipboard := fyne.CurrentApp().Clipboard()
	for _, text := range []string{"a password", "▲７六歩 is the usual start", "https://example.org/game/1", myGame} {
		clipboard.SetContent(text)
		r.offerClipboard()
	}
	r.awaitText("on the clipboard")
	if text := r.Notices.Text(); text != "There is a game on the clipboard: 2020-05-01 甲野 三段 vs taro." {
		t.Errorf("got %q", text)
	}
	r.paste(myGame)
	r.awaitKept("３四歩")
	if text := r.Notices.Text(); text != "" {
		t.Errorf("got %q", text)
	}
}

func TestAPastedAddressSaysWhatToCopy(t *testing.T) {
	for text, want := range map[string]bool{
		"https://example.org/games/a-b-20260501_1200": true, " example.org/abcd1234\n": true, "I won! #shogi\nhttps://example.org/1?a=b": true,
		"https://lishogi.org/analysis/8k/9/9/9/9/9/9/9/K8_b_G_1": false, "場所：https://example.org/1\n▲７六歩": false, "shopping": false,
	} {
		if got := document.ReadText(text).IsAddress; got != want {
			t.Errorf("%q: got %v", text, got)
		}
	}
	r := newRig(t)
	r.menu("menu.new")
	fyne.CurrentApp().Clipboard().SetContent("https://example.org/games/1")
	r.menu("menu.paste")
	r.answer("the address of a page", "OK")
}

func TestAFileOfManyGamesListsThem(t *testing.T) {
	r := newRig(t)
	r.writeGame("1", "2026/03/01", "Abe", "Baba", shiken)
	r.OpenFiles([]string{r.write("many.kifu", myGame+"\n"+r.content("1"))})
	r.until("the openings", func() bool {
		var texts []string
		if d := r.Dialogs.Current(); d != nil {
			for _, text := range shownIn[*canvas.Text](d.Content) {
				texts = append(texts, text.Text)
			}
		}
		all := strings.Join(texts, "|")
		return strings.Contains(all, "2020-05-01|甲野 三段|taro") && strings.Contains(all, "2026-03-01|Abe|Baba") && strings.Contains(all, "Static Rook")
	})
}
