package app

import (
	"os"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"

	"tsugiban/app/internal/words"
	"tsugiban/kifio"
)

const game = "先手：甲\n1 ７六歩(77)\n2 ３四歩(33)\n"

func TestNewGameIsSavedAsShiftJIS(t *testing.T) {
	r := newRig(t)
	r.play("76歩")
	r.write("first.kif", "old")
	r.answers <- "first"
	r.menu("menu.save")
	r.answer("Replace first.kif?", "Replace")
	r.awaitTitle("first.kif")
	if file, err := kifio.ReadFile(r.path("first.kif")); err != nil || file.Type.Encoding != kifio.ShiftJIS || file.Record.Root().Next() == nil {
		t.Errorf("got %+v, %v", file, err)
	}
}

func TestSaveKeepsTheEncodingAndOpensOnce(t *testing.T) {
	r := newRig(t)
	r.OpenFiles(pathsOf([]fyne.URI{storage.NewFileURI(r.write("棋譜 1.kif", game))}))
	r.awaitTitle("棋譜 1.kif")
	r.doc().SetComment("🙂")
	r.menu("menu.new")
	r.OpenFiles([]string{r.path("棋譜 1.kif")})
	r.awaitTitle("● 棋譜 1.kif")
	r.menu("menu.save")
	r.awaitTitle("棋譜 1.kif")
	if !strings.Contains(r.content("棋譜 1.kif"), "*🙂") || len(r.tabs) != 2 {
		t.Errorf("got %d tabs and %s", len(r.tabs), r.content("棋譜 1.kif"))
	}
}

func TestLossySaveOffersKifu(t *testing.T) {
	r := newRig(t)
	r.doc().SetComment("𠮷")
	r.answers <- "a.kif"
	r.answers <- "a.kifu"
	r.menu("menu.save")
	if text := r.answer("a.kif would not hold", "Save as .kifu..."); !strings.Contains(text, "𠮷") {
		t.Errorf("got %s", text)
	}
	r.awaitTitle("a.kifu")
	if r.content("a.kif") != "" || !strings.Contains(r.content("a.kifu"), "𠮷") {
		t.Error("only the .kifu is to be written")
	}
}

func TestFailedSaveKeepsFileAndTab(t *testing.T) {
	r := newRig(t)
	r.OpenFiles([]string{r.write("a.kif", game)})
	r.awaitTitle("a.kif")
	r.play("26歩")
	if err := os.Chmod(r.path("a.kif"), 0o400); err != nil {
		t.Fatal(err)
	}
	r.quit()
	r.answer("Save the changes to a.kif?", "Save")
	if text := r.answer("could not be saved", "Cancel"); !strings.Contains(text, "permission") || r.content("a.kif") != game || r.closed || !r.current.modified() {
		t.Errorf("got %s", text)
	}
}

func TestQuitWithoutRecoveryAsksForEachTab(t *testing.T) {
	r := newRig(t)
	r.play("76歩")
	r.menu("menu.new")
	r.play("26歩")
	r.quit()
	r.answer("Save the changes", "Don't save")
	r.answer("Save the changes", "Cancel")
	if r.closed || len(r.tabs) != 2 {
		t.Fatal("Cancel must keep every tab")
	}
	r.answers <- "kept.kif"
	r.quit()
	r.answer("Save the changes", "Save")
	r.until("the file", func() bool { return !r.tabs[0].modified() })
	r.answer("Save the changes", "Don't save")
	if !r.closed {
		t.Error("the window is still open")
	}
}

func TestBadFilesLeaveTheOpenRecord(t *testing.T) {
	r := newRig(t)
	r.play("76歩")
	first := r.current
	r.OpenFiles([]string{r.write("prose.kif", "shopping"), r.path("absent.kif"), r.write("cut.kif", game+"3 ２六")})
	r.answer("prose.kif could not be opened", "OK")
	r.answer("absent.kif could not be opened", "OK")
	if text := r.answer("Only part of cut.kif", "OK"); !strings.HasPrefix(text, "Line 4: ") {
		t.Errorf("got %s", text)
	}
	r.awaitTitle("● cut (copy)")
	if r.doc().Origin().Path != "" || len(r.doc().Line()) != 3 || r.tabs[0] != first || recordOf(first).Node().Ply() != 1 {
		t.Error("the copy must have no path, and the first tab must stay")
	}
}

func TestCopyAndPaste(t *testing.T) {
	r := newRig(t)
	r.menu("menu.sample")
	want := len(r.doc().Line())
	r.menu("menu.copy_record")
	r.until("the copy", func() bool { return fyne.CurrentApp().Clipboard().Content() != "" })
	r.menu("menu.paste")
	r.awaitTitle("● Pasted record")
	if len(r.doc().Line()) != want || want < 40 {
		t.Errorf("got %d plies, want %d", len(r.doc().Line()), want)
	}
}

func TestTheLineUnderTheBoard(t *testing.T) {
	r := newRig(t)
	for _, step := range [][2]string{
		{"５八金", "More than one gold can go there. Which one?"},
		{"７六歩", "Sente (Black): pawn to 7六."},
		{"P-3d", "Gote (White): pawn to 3四."},
		{"8h3c", "Sente (Black): bishop to 3三, not promoting. Check."},
		{"８四歩", "Your king is in check, and that move ignores it (王手放置)."},
	} {
		r.typed(step[0])
		if r.message().Text != step[1] {
			t.Errorf("%s: got %s", step[0], r.message().Text)
		}
	}
}

func TestShortcutsGoToTheFieldWithTheFocus(t *testing.T) {
	r := newRig(t)
	r.play("76歩")
	r.menus.typedRune('c')
	fyne.CurrentApp().Clipboard().SetContent(game)
	r.menu("menu.paste")
	if len(r.tabs) != 1 || r.doc().Node().Comment() != game {
		t.Errorf("got %q", r.doc().Node().Comment())
	}
}

func TestBothSamplesOpen(t *testing.T) {
	t.Cleanup(func() { words.Use("en") })
	for _, locale := range []string{"en", "ja"} {
		words.Use(locale)
		r := newRig(t)
		r.menu("menu.sample")
		r.menu("menu.end")
		if r.doc().Result().How() != "mate" || r.current.modified() {
			t.Errorf("%s: the sample does not end in mate", locale)
		}
	}
}

func TestPastedMovesArePlayedFromTheBoard(t *testing.T) {
	r := newRig(t)
	r.play("76歩", "34歩", "22角成")
	paste := func(text string) {
		fyne.CurrentApp().Clipboard().SetContent(text)
		r.menu("menu.paste")
	}
	paste("同銀、４五角")
	r.until("the moves", func() bool { return r.doc().Node().Ply() == 5 })
	paste("G-5b P-9a")
	if text := r.answer("cannot be played from this position", "OK"); !strings.Contains(text, "G-5b") || len(r.doc().Line()) != 6 {
		t.Errorf("got %s", text)
	}
	paste("△３二金、５八金左、同飛")
	if text := r.answer("cannot be played from this position", "OK"); !strings.Contains(text, "Move 3 of the pasted text") {
		t.Errorf("got %s", text)
	}
	paste("1. P-7f P-3d")
	r.awaitTitle("● Pasted record")
}

func TestCopyAsFollowsTheBoard(t *testing.T) {
	r := newRig(t)
	r.play("76歩")
	r.menu("menu.start")
	r.play("26歩")
	for key, want := range map[string]string{
		"copy.USI": "position startpos moves 2g2f", "copy.CSA": "+2726FU", "copy.KI2": "変化：1手\r\n▲２六歩",
		"copy.JKF": `"forks"`, "copy.SFEN": "/7P1/PPPPPPP1P/", "copy.BOD": "手数＝1  ▲２六歩  まで",
	} {
		r.menu(key)
		r.until(key, func() bool { return strings.Contains(fyne.CurrentApp().Clipboard().Content(), want) })
	}
}

func TestSaveKeepsTheFormatAndWarnsOfItsLimits(t *testing.T) {
	r := newRig(t)
	r.OpenFiles([]string{r.write("odd.kif", "V2.2\nPI\n+\n+7776FU\n")})
	r.awaitTitle("odd.kif")
	r.play("26歩")
	r.menu("menu.save")
	if text := r.answer("would not hold", "Save anyway"); !strings.Contains(text, "Variations (1)") {
		t.Errorf("got %s", text)
	}
	r.awaitTitle("odd.kif")
	if r.content("odd.kif") != "V2.2\r\nPI\r\n+\r\n+7776FU\r\n" {
		t.Errorf("got %q", r.content("odd.kif"))
	}
}

func TestALossyCopyLeavesTheWorkUnsaved(t *testing.T) {
	r := newRig(t)
	r.play("76歩")
	r.answers <- "position"
	r.menu("format.sfen")
	r.answer("would not hold", "Save anyway")
	r.until("the file", func() bool { return strings.HasPrefix(r.message().Text, "Wrote position.sfen") })
	if !r.current.modified() || r.doc().Origin().Path != "" {
		t.Error("an export must not count as a save")
	}
}

func TestEachGameOfAFileOpensAsACopy(t *testing.T) {
	r := newRig(t)
	r.OpenFiles([]string{r.write("day.csa", "PI\n+\n+7776FU\n/\nPI\n+\n+2726FU\n-3335FU\n")})
	r.answer("day.csa holds 2 games", "Open all")
	if text := r.answer("Only part of day (game 2)", "OK"); !strings.HasPrefix(text, "Line 8") || len(r.tabs) != 2 {
		t.Errorf("got %s", text)
	}
	for _, opened := range r.tabs {
		if recordOf(opened).Origin().Path != "" || !opened.modified() {
			t.Errorf("%s could be saved over the file", opened.name())
		}
	}
}

func TestAFileChangedElsewhereIsNotReplacedUnasked(t *testing.T) {
	r := newRig(t)
	r.OpenFiles([]string{r.write("a.kif", game)})
	r.awaitTitle("a.kif")
	r.play("26歩")
	r.menu("menu.save")
	r.awaitTitle("a.kif")
	r.play("84歩")
	r.write("a.kif", game+"*theirs")
	r.menu("menu.save")
	r.answer("changed by another program", "Cancel")
	if !strings.Contains(r.content("a.kif"), "theirs") {
		t.Error("their change is gone")
	}
}

func TestAFinalFoulIsShown(t *testing.T) {
	r := newRig(t)
	r.OpenFiles([]string{r.write("foul.kif", game+"3 ５五歩(57)\n4 反則負け")})
	r.awaitTitle("foul.kif")
	r.menu("menu.end")
	if r.message().Text != "Sente (Black) loses by a foul. Gote (White) wins." {
		t.Errorf("got %s", r.message().Text)
	}
	r.menu("menu.previous")
	if r.message().Text != "A foul. The pawn cannot reach that square." || r.typed("84歩") {
		t.Errorf("got %s", r.message().Text)
	}
}

func TestTheFirstScreenLeadsToEachUse(t *testing.T) {
	for button, then := range map[string]string{"Library": "Add a folder", "Practice": "Mate in 3", "Play": "Start the game", "Open...": "Review game"} {
		t.Run(button, func(t *testing.T) {
			r := newRig(t)
			r.writeGame("1.kifu", "2026/03/01", "Abe", "Baba", shiken)
			r.answers <- "1.kifu"
			r.menu("menu.close")
			r.tap(button)
			r.awaitText(then)
		})
	}
}

func TestAGameOffersItsReviewUntilAPanelNeedsTheRoom(t *testing.T) {
	r := newRig(t)
	r.OpenFiles([]string{r.writeGame("1.kifu", "2026/03/01", "Abe", "Baba", shiken)})
	r.awaitTitle("1.kifu")
	r.tap("Review game")
	if !r.current.screen.IsWorking() || r.sees("Review game") {
		t.Errorf("working %v, still offered %v", r.current.screen.IsWorking(), r.sees("Review game"))
	}
}
