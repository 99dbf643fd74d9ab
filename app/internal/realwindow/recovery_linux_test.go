package realwindow

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"tsugiban/app/internal/background/backgroundtest"
)

// launch starts the program, and returns a function that ends it with a signal.
func (d *desktop) launch(title string, args ...string) (end func(syscall.Signal)) {
	d.t.Helper()
	cmd := d.command(d.program, args...)
	exited := d.spawn(cmd)
	d.awaitTitle(title)
	d.window = strings.TrimSpace(d.output("xdotool", "getactivewindow"))
	d.grid = d.findGrid()
	return func(signal syscall.Signal) {
		_ = cmd.Process.Signal(signal)
		backgroundtest.Receive(d.t, exited)
		d.until("the window to go", func() bool { return d.title() == "" })
	}
}

// drafts returns all the recovery files as one text.
func (d *desktop) drafts() (text string) {
	paths, _ := filepath.Glob(filepath.Join(d.folder, ".local/share/tsugiban/recovery/*/*.recovery"))
	for _, path := range paths {
		data, _ := os.ReadFile(path)
		text += string(data)
	}
	return text
}

func TestACommentBeingTypedSurvivesAKill(t *testing.T) {
	d := newDesktop(t)
	path := d.place("annotated.kifu", "notes.kif")
	d.place("mate-in-3.kifu", "other.kif")
	original, _ := os.ReadFile(path)

	end := d.launch("other.kif", "notes.kif", "other.kif")
	d.keys("ctrl+Prior")
	d.awaitTitle("notes.kif")
	d.keys("Right Right")
	d.click("6g", "6f")
	d.awaitTitle("● notes.kif")
	d.keys("c")
	d.write("Still typing")
	// The keys go on without a pause until after the kill.
	typist := d.command("xdotool", "type", "--delay", "100", strings.Repeat(" on and", 400))
	stopped := d.spawn(typist)
	d.until("the recovery file", func() bool { return strings.Contains(d.drafts(), "Still typing on and") })
	end(syscall.SIGKILL)
	_ = typist.Process.Kill()
	backgroundtest.Receive(t, stopped)
	d.keys("space o n a d") // or one of them might stay pressed

	d.launch("● notes.kif")(syscall.SIGKILL)
	end = d.launch("● notes.kif", "notes.kif", "other.kif")
	d.awaitCopy("ctrl+b", "lnsgkgsnl/1r5b1/pppppp1pp/6p2/9/2PP5/PP2PPPPP/1B5R1/LNSGKGSNL w - 4")
	d.awaitCopy("ctrl+c", "3 ６六歩(67)\r\n*Still typing on and")
	if now, _ := os.ReadFile(path); !bytes.Equal(now, original) {
		t.Error("the original has changed")
	}

	d.keys("ctrl+s")
	d.awaitTitle("notes.kif")
	d.until("the recovery file to go", func() bool { return d.drafts() == "" })

	for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGHUP} {
		d.keys("Home c")
		d.write("Ended by " + signal.String())
		d.awaitTitle("● notes.kif")
		d.keys("ctrl+a")
		d.awaitCopy("ctrl+c", "Ended by "+signal.String())
		end(signal)
		if !strings.Contains(d.drafts(), "Ended by "+signal.String()) {
			t.Errorf("%v: got %s", signal, d.drafts())
		}
		end = d.launch("● notes.kif")
	}
}
