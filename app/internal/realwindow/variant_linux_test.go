package realwindow

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tsugiban/board/surface"
)

// clickOnStrip clicks squares of the Möbius board, by file letter and rank.
func (d *desktop) clickOnStrip(names ...string) {
	for _, name := range names {
		var file, rank int
		if _, err := fmt.Sscanf(name, "%c%d", &file, &rank); err != nil {
			d.t.Fatal(err)
		}
		x, y := d.grid.Min.X+(2*(file-'a')+1)*d.grid.Dx()/18, d.grid.Max.Y-(2*rank-1)*d.grid.Dy()/22
		d.output("xdotool", strings.Fields(fmt.Sprintf("mousemove --window %s %d %d sleep 0.2 click 1", d.window, x, y))...)
	}
}

func TestPlayAcrossASeamSaveAndReopen(t *testing.T) {
	d := newDesktop(t)
	if err := os.WriteFile(filepath.Join(d.folder, "new.json"), surface.NewGame(surface.Mobius.Start(), 0).Replay(), 0o600); err != nil {
		t.Fatal(err)
	}
	d.start("new.json", "new.json")
	d.keys("slash")
	for _, move := range []string{"i2i3", "e9e8", "i3i4", "e8e7"} {
		d.write(move)
		d.keys("Return")
	}
	d.keys("Escape")
	d.awaitCopy("ctrl+c", "4 △P e8–e7")
	// The rook takes a pawn through the seam; the second option declines promotion.
	d.grid = d.findGrid()
	d.clickOnStrip("h2", "a10", "a9")
	const crossing = "5 ▲R h2×a10= ↓"
	d.awaitCopy("ctrl+c", crossing)
	d.keys("ctrl+shift+s")
	path := filepath.Join(d.folder, "seam.json")
	d.chooseFile(path)
	d.awaitTitle("seam.json")
	d.keys("ctrl+w")
	d.awaitTitle("Home")
	d.keys("ctrl+o")
	d.chooseFile(path)
	d.awaitTitle("seam.json")
	d.awaitCopy("ctrl+c", crossing)
}
