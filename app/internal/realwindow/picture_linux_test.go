package realwindow

import (
	"bytes"
	"os"
	"strings"
)

// pastePicture pastes a problem's diagram, and practises it.
func (d *desktop) pastePicture() {
	const sfen = "4k4/9/4P4/9/9/9/9/9/9 b G2r2b3g4s4n4l17p 1"
	data, err := os.ReadFile("../../../testdata/pictures/mate-in-1.png")
	if err != nil {
		d.t.Fatal(err)
	}
	owner := d.command("xclip", "-quiet", "-selection", "clipboard", "-t", "image/png")
	// The padding makes it as large as a screenshot, which X11 hands over in parts.
	owner.Stdin = bytes.NewReader(append(data, make([]byte, 3<<20)...))
	d.spawn(owner)
	d.until("the picture on the clipboard", func() bool {
		targets, _ := d.command("xclip", "-o", "-selection", "clipboard", "-t", "TARGETS").Output()
		return strings.Contains(string(targets), "image/png")
	})
	d.keys("ctrl+v")
	d.awaitTitle("Pasted picture")
	d.keys("p")
	d.awaitCopy("ctrl+b", sfen)
}
