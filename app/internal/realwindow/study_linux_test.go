package realwindow

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tsugiban/app/internal/background/backgroundtest"
	"tsugiban/kifio"
)

// place copies a sample to the desktop's folder, as the name's extension says.
func (d *desktop) place(sample, name string) string {
	file, err := kifio.ReadFile("../../../testdata/records/" + sample)
	if err != nil {
		d.t.Fatal(err)
	}
	fileType, _ := kifio.TypeOf(name)
	data, _, _ := kifio.Write(file.Record, fileType)
	if err := os.WriteFile(filepath.Join(d.folder, name), data, 0o600); err != nil {
		d.t.Fatal(err)
	}
	return filepath.Join(d.folder, name)
}

func TestStudySaveReopenAndPractise(t *testing.T) {
	d := newDesktop(t)
	path := d.place("annotated.kifu", "game.kif")

	d.output("setxkbmap", "-option", "compose:menu")
	d.start("game.kif", "game.kif")
	d.keys("End")
	d.awaitCopy("ctrl+b", "lnsgkg1nl/1r5s1/pppppp1pp/6p2/5B3/2P6/PP1PPPPPP/7R1/LNSGKGSNL w b 6")
	d.keys("Home Right Down")
	d.click("6g", "6f")
	d.drag("8c", "8d")
	d.awaitTitle("● game.kif")
	// Xlib's own input method uses up the key after Compose. It must get none
	// while the board has the focus, and the comment none of those that it uses.
	d.keys("Multi_key c")
	d.write("From the real")
	d.keys("Multi_key Return Multi_key BackSpace Multi_key Home Multi_key Escape")
	d.write(" window")
	d.keys("Escape ctrl+s")
	d.awaitTitle("game.kif")
	d.keys("ctrl+q")
	backgroundtest.Receive(t, d.exited)
	if file, err := kifio.ReadFile(path); err != nil || file.Type.Encoding != kifio.ShiftJIS {
		t.Fatalf("the saved file: %+v, %v", file.Type, err)
	}

	d.start("game.kif")
	d.keys("ctrl+w")
	d.awaitTitle("Home")
	d.keys("ctrl+o")
	d.chooseFile(path)
	d.awaitTitle("game.kif")
	d.keys("Right Right Right shift+Down shift+Down shift+Down End")
	d.awaitCopy("ctrl+b", "lnsgkgsnl/1r5b1/p1pppp1pp/1p4p2/9/2PP5/PP2PPPPP/1B5R1/LNSGKGSNL b - 5")
	d.awaitCopy("ctrl+c", "変化：3手\r\n   3 ６六歩(67)\r\n   4 ８四歩(83)\r\n*From the real window\r\n")

	d.keys("ctrl+o")
	d.chooseFile(d.place("mate-in-3.kifu", "problem.kif"))
	d.awaitTitle("problem.kif")
	d.keys("ctrl+p")
	d.awaitTitle("Practice: problem.kif")
	d.click("hand", "1b")
	d.awaitCopy("ctrl+c", "1 １二銀打\r\n*No mate\r\n   2 同　玉(21)\r\n")
	d.keys("r")
	d.click("4b", "3a", "3a")
	d.awaitCopy("ctrl+c", "1 ３一角成(42)\r\n*Right\r\n   2 同　玉(21)\r\n")
	d.drag("hand", "3b")
	d.awaitCopy("ctrl+c", "まで3手詰")
	if !strings.Contains(d.clipboard(), "3 ３二銀打") {
		t.Errorf("got %s", d.clipboard())
	}
	d.pastePicture()
}

func TestASecondLaunchOpensATabInTheRunningWindow(t *testing.T) {
	d := newDesktop(t)
	d.startOnNewBoard()
	d.place("annotated.kifu", "second.kif")
	backgroundtest.Receive(t, d.spawn(d.command(d.program, "second.kif")))
	d.awaitTitle("second.kif")
	if active := strings.TrimSpace(d.output("xdotool", "getactivewindow")); active != d.window {
		t.Errorf("the file is in window %s, not %s", active, d.window)
	}
}
