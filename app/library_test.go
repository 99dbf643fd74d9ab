package app

import (
	"archive/zip"
	"bytes"
	"os"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/doc/document"
	"tsugiban/app/internal/ui/chart"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
	"tsugiban/kifio"
	"tsugiban/kifio/record"
)

// shiken is Black's Static Rook against White's Fourth File Rook.
const shiken = "7g7f 3c3d 2g2f 4c4d 3i4h 8b4b 5i6h 5a6b 6h7h 6b7b 4i5h 7b8b 5g5f 7a7b 9g9f 4a5b 3g3f 9c9d 2f2e 2b3c"

func (r *rig) writeGame(name, date, black, white, line string) string {
	game := document.ReadText("position startpos moves " + line + " resign").Record
	game.SetHeaders([]record.Header{{Key: "開始日時", Value: date}, {Key: "先手", Value: black}, {Key: "後手", Value: white}})
	data, _, _ := kifio.Write(game, kifio.FileType{Format: kifio.KIF, Encoding: kifio.UTF8})
	return r.write(name, string(data))
}

func newLibraryRig(t *testing.T) *rig {
	r := newRig(t)
	r.writeGame("1.kifu", "2026/03/01", "Abe", "taro(1500)", shiken)
	r.writeGame("2.kifu", "2026/02/01", "Baba", "TARO", shiken+" 1g1f")
	r.writeGame("3.kifu", "2026/01/01", "taro", "Abe", "2g2f 8c8d")
	r.OpenFiles([]string{r.folder})
	r.awaitText("3 of 3 games.")
	return r
}

func TestAFolderOfGamesShowsHowTheUserDoes(t *testing.T) {
	r := newLibraryRig(t)
	r.tap("My results")
	r.awaitText("Who are you?")
	r.tap("I am taro")
	r.awaitText("With each of my own")
	r.tap("Mine as White")
	r.awaitText("1–1")
	r.tapTile("Fourth File Rook")
	r.awaitText("2 of 3 games.")

	r.key(fyne.KeyReturn)
	r.awaitTitle("1.kifu")
	if !r.current.screen.State().Flipped {
		t.Error("the user's game is not seen from their side")
	}
	r.menu("menu.next_game")
	r.awaitTitle("2.kifu")
	if r.tabNames() != "2.kifu, Library" {
		t.Errorf("got %s", r.tabNames())
	}
}

func TestTheResultsLeadToAGameAgainstAPlan(t *testing.T) {
	r := newLibraryRig(t)
	r.tap("My results")
	r.awaitText("Who are you?")
	r.tap("I am Abe")
	r.awaitText("With each of my own")
	r.tap("Play against")
	items := shownIn[*widget.PopUpMenu](r.Frame.Canvas().Overlays().Top())[0].Items
	if len(items) != 3 { // Static Rook has no plan, but Fourth File Rook, its normal form and its castle do.
		t.Fatalf("%d items", len(items))
	}
	test.Tap(items[0].(fyne.Tappable))
	r.awaitText("The engine plays Fourth File Rook.")
}

func TestTheListFollowsTypingAndTheDisk(t *testing.T) {
	r := newLibraryRig(t)
	shown[*look.Entry](r)[0].SetText("abe fourth")
	r.awaitText("1 of 3 games.")
	r.writeGame("4.kifu", "2025/01/01", "Abe", "Chiba", shiken)
	r.Library.Refresh() // Not every system tells of a change at once.
	r.awaitText("2 of 4 games.")
}

func TestAPositionAndSomePiecesAreFound(t *testing.T) {
	r := newLibraryRig(t)
	r.menu("menu.new")
	r.play("2g2f", "3c3d", "7g7f")
	r.menu("menu.find_position")
	r.awaitText("2 of 3 games.")
	r.key(fyne.KeyReturn)
	r.awaitTitle("1.kifu")
	if r.doc().Node().Ply() != 3 {
		t.Errorf("it opens at move %d", r.doc().Node().Ply())
	}
	r.menu("menu.end")
	r.menu("menu.edit_position")
	r.menu("menu.find_pieces")
	r.awaitText("Move 20 of 20")
}

func TestTheOpeningsPanelFollowsTheCursorAndPlays(t *testing.T) {
	r := newLibraryRig(t)
	r.menu("menu.new")
	r.key(fyne.KeyO)
	r.awaitText("2 · 50%")
	shown[*chart.Bar](r)[0].Tapped(nil)
	r.play("3c3d", "6g6f")
	r.awaitText("No game goes on from this position.")
	r.awaitText("A new line from move 3")

	r.OpenFiles([]string{r.path("2.kifu")})
	r.awaitText("Fourth File Rook")
	r.key(fyne.KeyO)
	r.awaitText("A new line from move 21")
}

func TestAGameIsAddedOnceUnderItsDateAndPlayers(t *testing.T) {
	r := newLibraryRig(t)
	r.paste("開始日時：2026/05/01\n先手：a/b\n後手：taro\n1 ５六歩(57)\n")
	r.until("the game", func() bool { return r.can("menu.add_to_library") })
	r.menu("menu.add_to_library")
	r.until("the game", func() bool { return len(r.Library.Index.Games) == 4 })
	r.awaitTitle("2026-05-01 a_b - taro.kifu")
	r.menu("menu.add_to_library")
	r.awaitKept("５六歩")
	if files := r.keptFiles(); len(files) != 1 {
		t.Errorf("got %q", files)
	}
}

func TestAGameInAZipOpensAsACopy(t *testing.T) {
	r := newRig(t)
	var packed bytes.Buffer
	w := zip.NewWriter(&packed)
	for name, text := range map[string]string{"games/1.txt": "先手：Abe\n後手：taro\n1 ７六歩(77)\n", "games/2.usi": "position startpos moves 7g7e 3c3d 2g2f"} {
		file, _ := w.Create(name)
		_, _ = file.Write([]byte(text))
	}
	_ = w.Close()
	path := r.write("club.zip", packed.String())
	r.OpenFiles([]string{path})
	r.awaitText("1 of 1 games.")
	r.key(fyne.KeyReturn)
	r.until("the game", func() bool { return r.can("menu.add_to_library") })
	if origin := r.doc().Origin(); origin.Path != "" || origin.Folder != r.folder || r.doc().Record().Root().Next() == nil {
		t.Errorf("got %+v", origin)
	}
	if kept, _ := os.ReadFile(path); !bytes.Equal(kept, packed.Bytes()) {
		t.Error("the zip has changed")
	}

	words.Use("ja")
	t.Cleanup(func() { words.Use("en") })
	failure := r.Library.Index.Failures[0]
	if want := words.Error(document.ReadFile(failure.Path).Err); words.Error(failure.Err) != want {
		t.Errorf("got %q, want %q", words.Error(failure.Err), want)
	}
}
