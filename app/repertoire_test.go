package app

import (
	"bytes"
	"os"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/store"
	"tsugiban/app/internal/ui/chart"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/window"
)

// prepared has Black answer 3c3d with 2g2f or 6g6f, and 8c8d with 7i6h.
const prepared = "手合割：平手\n1 ７六歩(77)\n2 ３四歩(33)\n3 ２六歩(27)\n*Static rook.\n\n変化：3手\n3 ６六歩(67)\n\n変化：2手\n2 ８四歩(83)\n3 ６八銀(79)\n"

func newRepertoireRig(t *testing.T) *rig {
	r := newRig(t)
	window.Change(r.Window, r.Data.Settings, func(s *store.Settings) { s.AddName("taro") })
	r.OpenFiles([]string{r.write("black.kifu", prepared)})
	r.awaitTitle("black.kifu")
	r.key(fyne.KeyD)
	r.tap("Use this as Black")
	r.awaitText("You know 0 of 3 positions. Due today: 0.")
	return r
}

func (r *rig) pasteGame(black, white, moves string) {
	r.paste(r.content(r.writeGame("pasted", "2026/06/01", black, white, moves)[len(r.folder):]))
}

func TestARepertoireIsMadeFromGamesDrilledAndThenForgotten(t *testing.T) {
	r := newLibraryRig(t)
	r.MakeRepertoire()
	r.answer("Make a repertoire", "I am taro")
	r.awaitTitle("Repertoire as Black.kifu")
	r.awaitText("You know 0 of 1 positions.")
	r.menu("menu.drill")
	r.awaitText("1 / 11")
	for i, move := range strings.Fields(shiken) {
		if i%2 == 0 {
			r.until(move, func() bool { return strings.Contains(r.sfen(), " w ") && r.sees("Your move") })
		} else {
			r.play(move)
		}
	}
	r.key(fyne.KeyReturn)
	r.play("2g2f")
	r.key(fyne.KeyReturn)
	r.awaitText("The drill is done")
	r.tapTile("Back")
	r.awaitText("11 of 11 known")

	r.pasteGame("Doi", "taro", "2g2f 3c3d 7g7f 8c8d 2f2e")
	r.awaitText("off repertoire")
	r.key(fyne.KeyD)
	r.awaitText("You left your repertoire at move 4")
	r.awaitText("You played △８四歩, and had prepared △４四歩.")
	if due := r.Learner.Overview().Due; due != 0 {
		t.Errorf("opening a game made %d due", due)
	}
	r.tap("Add to reviews")
	r.awaitText("The position has joined your reviews.")
	r.menu("practice.set.reviews")
	r.awaitText("Recall your move")
	r.play("4c4d")
	r.awaitText("Right")

	// The same game does not make it due again.
	r.pasteGame("Doi", "taro", "2g2f 3c3d 7g7f 8c8d 2f2e 8d8e")
	r.awaitText("off repertoire")
	r.key(fyne.KeyD)
	r.awaitText("You left your repertoire at move 4")
	if due := r.Learner.Overview().Due; due != 0 {
		t.Errorf("%d are due", due)
	}
}

func TestAWrongMoveIsShownAgainstTheRightOneAndComesAgain(t *testing.T) {
	r := newRepertoireRig(t)
	r.tap("Drill")
	r.awaitText("1 / 3")
	r.play("5g5f")
	r.awaitText("You played ▲５六歩, in red. Your move is ▲７六歩")
	r.play("7g7f")
	r.awaitText("2 / 4")
	r.play("6g6f")
	r.awaitText("Your first choice here is ▲２六歩.")
	r.key(fyne.KeyR)
	r.play("2g2f")
	r.awaitText("Static rook.")
	r.key(fyne.KeyReturn)
	r.play("7i6h")
	r.key(fyne.KeyReturn)
	r.awaitText("4 / 4")
	r.play("7g7f")

	r.OpenFiles([]string{r.path("black.kifu")})
	r.awaitText("You know 2 of 3 positions.")
	r.awaitText("known  Static rook.")
	r.play("7g7f", "8c8d")
	r.tap("From here")
	r.awaitText("Recall your move")
	r.play("7i6h")
	r.key(fyne.KeyReturn)
	r.awaitText("The drill is done")

	// The history is the positions', wherever the file goes and whatever else it holds.
	r = r.quitAndReopenAfter(func() { _ = os.Remove(r.path("black.kifu")) })
	r.OpenFiles([]string{r.write("black.kifu", strings.Replace(prepared, "６八銀(79)", "６八銀(79)\n4 ３四歩(33)\n5 ７七銀(68)", 1))})
	r.awaitText("Use this file")
	r.tap("Use this file")
	r.awaitText("You know 2 of 4 positions.")
}

func TestAnotherOrderOfMovesIsAcceptedInADrill(t *testing.T) {
	r := newRepertoireRig(t)
	r.tap("Drill")
	r.awaitText("1 / 3")
	r.play("2g2f")
	r.awaitText("That is another order of your moves")
	r.key(fyne.KeyReturn)
	r.awaitText("2 / 3")
}

func TestNamesAreExplainedBesideARecordAndInTheLibrary(t *testing.T) {
	r := newLibraryRig(t)
	explains := func(text string) {
		t.Helper()
		if !slices.ContainsFunc(shownIn[*look.Paragraph](r.Dialogs.Current().Content), func(p *look.Paragraph) bool { return strings.HasPrefix(p.Text(), text) }) {
			t.Fatalf("the dialog lacks %q", text)
		}
	}
	r.tap("Opening…")
	explains("Both rooks stay on their own right")
	r.Dialogs.TypedKey(fyne.KeyDown)
	explains("One rook stays and the other ranges")
	r.Dialogs.TypedKey(fyne.KeyReturn)
	r.awaitText("Static against Ranging Rook")

	r.pasteGame("Doi", "taro", shiken)
	r.until("the game", func() bool { return r.message().Text != "" })
	r.key(fyne.KeyO)
	r.tap("Names")
	explains("One rook stays and the other ranges")
}

func (r *rig) quitAndReopenAfter(change func()) *rig {
	for len(r.tabs) > 0 {
		r.Remove(r.tabs[0].screen)
	}
	change()
	return r.quitAndReopen()
}

func TestANewReplyGetsTheEnginesAnswer(t *testing.T) {
	r := newRepertoireRig(t)
	r.pasteGame("taro", "Doi", "7g7f 5c5d 2g2f")
	r.awaitText("off repertoire")
	if r.sees("They left your repertoire") {
		t.Error("the panel came forward unasked")
	}
	r.tap("Openings")
	r.awaitText("They left your repertoire at move 2")
	r.tap("Add an answer")
	r.awaitText("Add the engine's choice: ▲")
	buttons := shown[*look.Button](r)
	r.tap(buttons[slices.IndexFunc(buttons, func(b *look.Button) bool { return strings.HasPrefix(b.Text, "Add the engine") })].Text)
	r.awaitText("You know 0 of 4 positions.")
	if r.doc().Origin().Path != r.path("black.kifu") || r.doc().Node().Ply() != 3 {
		t.Errorf("the answer is move %d of %s", r.doc().Node().Ply(), r.doc().Origin().Path)
	}
}

func TestRepliesWithoutAnAnswerAreListed(t *testing.T) {
	r := newRepertoireRig(t)
	r.writeGame("1.kifu", "2026/03/01", "taro", "Abe", "7g7f 3c3d 2g2f 4c4d")
	r.writeGame("2.kifu", "2026/03/02", "taro", "Baba", "2g2f 3c3d 7g7f 4c4d")
	r.Library.Add(r.folder, func(err error) { t.Error(err) })
	r.awaitText("4 △４四歩")
	r.awaitText("2 games")
	shown[*chart.Bar](r)[1].Tapped(nil)
	r.awaitText("No answer here yet")
}

func TestTheEngineOpensFromARepertoire(t *testing.T) {
	r := newRig(t)
	path := store.Path(r.write("odd.kifu", "手合割：平手\n1 ７六歩(77)\n2 １二香(11)\n"))
	window.Change(r.Window, r.Data.Openings, func(o *store.Openings) { o.AddRepertoire(store.Repertoire{Path: path}) })
	r.host.Engines.Change(func(e *store.Engines) { e.Book = path })
	r.menu("menu.play_game")
	r.tap("Start the game (Enter)")
	r.until("the engine", func() bool { return r.typed("7g7f") })
	r.until("the reply", func() bool { return r.doc().Node().Ply() == 2 })
	if reply := r.doc().Node().Move().String(); reply != "1a1b" {
		t.Errorf("it plays %s", reply)
	}
}

func TestABookIsBuiltShownRememberedAndCopied(t *testing.T) {
	r := newLibraryRig(t)
	r.menu("library.select_all")
	r.answers <- "mine"
	r.tap("Build a book...")
	r.until("the book", func() bool { return len(r.Data.Openings.Get().Books) == 1 })
	r.OpenFiles([]string{r.write("other.db", "#YANEURAOU-DB2016 1.00\nsfen lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1\n5g5f none -12 9 7\n#Central.\n")})
	for _, text := range []string{"mine.db", "other.db", "7 · -12", "Central."} {
		r.awaitText(text)
	}
	r.menu("book.copy")
	r.answer("Copy from which book", "OK")
	r.until("the lines", func() bool { return len(r.doc().Record().Root().Children()) == 2 })
	if plies := r.doc().Record().Root().Last().Ply(); plies != 16 {
		t.Errorf("the main line has %d moves", plies)
	}
	r.menu("book.close")
	r.answer("Close which book", "OK")
	r.until("the rest", func() bool { return r.sees("Central.") && len(shown[*chart.Bar](r)) == 5 })

	r.OpenFiles([]string{r.write("bad.db", "sfen lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1\n7g7f none many\n")})
	if text := r.answer("bad.db", "OK"); !strings.Contains(text, "2") || !strings.Contains(text, "“many” is no number") {
		t.Errorf("got %s", text)
	}
	r.Running.Wait()
	if data, _ := store.Open(); !slices.Equal(data.Openings.Get().Books, []store.Path{store.Path(r.path("other.db"))}) {
		t.Errorf("remembered %v", data.Openings.Get().Books)
	}
}

func TestABookFromFilesCountsACopyOnceAndNamesABadGame(t *testing.T) {
	r := newRig(t)
	r.write("a.usi", "startpos moves 5g5f 5g5f\nstartpos moves 7g7f\n")
	r.write("b.kifu", "1 ７六歩(77)\n")
	r.answers <- "a.usi|b.kifu"
	r.answers <- "mine"
	r.menu("book.build_files")
	if text := r.answer("a.usi", "OK"); !strings.Contains(text, "left out: 1") {
		t.Errorf("got %s", text)
	}
	if data, err := os.ReadFile(r.path("mine.db")); !strings.HasSuffix(string(data), " 1\n7g7f none none 32 1\n") {
		t.Errorf("wrote %q, %v", data, err)
	}
}

func TestAMarkedMoveIsSaidToBeInTheBook(t *testing.T) {
	r := newRig(t)
	r.OpenFiles([]string{r.write("b.db", "sfen lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1\n1g1f\n")})
	r.awaitText("b.db")
	r.OpenFiles([]string{r.write("a.kifu", "1 １六歩(17)\n*#評価値=-900\n*#エンジン=x\n*#検討=悪手:23%\n2 ３四歩(33)\n")})
	r.awaitText("(book)")
	r.menu("menu.next")
	r.awaitText("This move is in your book.")
}

func TestAPositionIsSharedWithoutNames(t *testing.T) {
	r := newRig(t)
	r.OpenFiles([]string{r.writeGame("Abe-Baba.kifu", "2026/01/01", "Abe", "Baba", "7g7f 3c3d 8h2b+")})
	r.awaitTitle("Abe-Baba.kifu")
	r.menu("menu.end")
	r.menu("menu.copy_link")
	if got := fyne.CurrentApp().Clipboard().Content(); got != "https://lishogi.org/analysis/lnsgkgsnl/1r5%2BB1/pppppp1pp/6p2/9/2P6/PP1PPPPPP/7R1/LNSGKGSNL_w_B_4" {
		t.Errorf("got %s", got)
	}
	var picture []byte
	r.CopyPicture = func(png []byte) error {
		picture = png
		return nil
	}
	r.menu("menu.copy_picture")
	r.awaitText("Copied the diagram")
	if !bytes.HasPrefix(picture, []byte("\x89PNG")) {
		t.Errorf("got %.20q", picture)
	}
	for _, hides := range []bool{true, false} {
		r.menu("menu.export_page")
		r.Dialogs.Current().Content.(*fyne.Container).Objects[1].(*fyne.Container).Objects[1].(*look.Check).SetChecked(hides)
		name := map[bool]string{true: "hidden.html", false: "named.html"}[hides]
		r.answers <- name
		r.Dialogs.Choose(1)
		r.awaitText("Exported " + name)
		if strings.Contains(r.content(name), "Baba") == hides {
			t.Errorf("%s is wrong about the names", name)
		}
	}
}

func TestAMissingRepertoireIsReplacedOnlyIfTheUserSaysSo(t *testing.T) {
	r := newRepertoireRig(t)
	r.menu("menu.close")
	old := r.path("black.kifu")
	r.folder = t.TempDir()
	if err := os.Rename(old, r.path("black.kifu")); err != nil {
		t.Fatal(err)
	}
	r.OpenFiles([]string{r.path("black.kifu")})
	r.awaitText("the same one, moved?")
	if _, is := r.Data.Openings.Get().SideOf(store.Path(old)); !is {
		t.Fatal("it was replaced unasked")
	}
	r.tap("Use this file")
	r.awaitText("You know 0 of 3 positions.")
	if all := r.Data.Openings.Get().Repertoires; len(all) != 1 {
		t.Errorf("got %v", all)
	}
}
