package realwindow

import (
	"bufio"
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"tsugiban/app/internal/background/backgroundtest"
)

// desktop is an X server with a window manager, on which the program runs.
type desktop struct {
	t               testing.TB
	folder, program string
	env             []string
	// These belong to the program that is running.
	window string
	exited chan struct{}
	grid   image.Rectangle
}

func newDesktop(t testing.TB) *desktop {
	for _, tool := range []string{"Xvfb", "openbox", "xdotool", "xclip", "import", "setxkbmap"} {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skipf("%v; make test installs it", err)
		}
	}
	d := &desktop{t: t, folder: t.TempDir()}
	d.program = d.build("tsugiban")
	server := d.command("Xvfb", "-displayfd", "1", "-screen", "0", "1400x950x24", "-nolisten", "tcp", "-noreset", "-fbdir", d.folder)
	server.SysProcAttr.Pdeathsig = syscall.SIGTERM // so that it removes its socket
	out, _ := server.StdoutPipe()
	d.spawn(server)
	limit := time.AfterFunc(backgroundtest.Limit, func() { _ = out.Close() })
	display, err := bufio.NewReader(out).ReadString('\n')
	limit.Stop()
	if err != nil {
		t.Fatal("Xvfb did not start: ", err)
	}
	d.env = []string{
		"DISPLAY=:" + strings.TrimSpace(display), "HOME=" + d.folder, "PATH=" + os.Getenv("PATH"), "LANG=C.UTF-8", "LANGUAGE=en",
		"FYNE_THEME=light", "FYNE_SCALE=1", "NO_AT_BRIDGE=1", "GSETTINGS_BACKEND=memory",
	}
	d.spawn(d.command("openbox"))
	d.until("the window manager", func() bool { return run(d.command("xdotool", "get_desktop"), backgroundtest.Limit) == nil })
	return d
}

func (d *desktop) until(what string, done func() bool) {
	d.t.Helper()
	for deadline := time.Now().Add(backgroundtest.Limit); !done(); time.Sleep(100 * time.Millisecond) {
		if time.Now().After(deadline) {
			d.t.Fatalf("waited in vain for %s; the active window is %q, and the clipboard holds %q", what, d.title(), d.clipboard())
		}
	}
}

func (d *desktop) title() string {
	return strings.TrimSpace(d.output("xdotool", "getactivewindow", "getwindowname"))
}

func (d *desktop) clipboard() string { return d.output("xclip", "-o", "-selection", "clipboard") }

func (d *desktop) awaitTitle(name string) {
	d.t.Helper()
	d.until("the title "+name, func() bool { return d.title() == name+" – Tsugiban" })
}

// startOnNewBoard starts the program, and goes from Home to a new board.
func (d *desktop) startOnNewBoard() {
	d.t.Helper()
	d.exited = d.spawn(d.command(d.program))
	d.awaitTitle("Home")
	d.window = strings.TrimSpace(d.output("xdotool", "getactivewindow"))
	d.output("xdotool", "key", "ctrl+n")
	d.awaitTitle("New game")
	d.grid = d.findGrid()
}

func (d *desktop) start(title string, args ...string) {
	d.t.Helper()
	d.exited = d.spawn(d.command(d.program, args...))
	d.awaitTitle(title)
	d.window = strings.TrimSpace(d.output("xdotool", "getactivewindow"))
	d.grid = d.findGrid()
}

func (d *desktop) keys(keys string) {
	d.output("xdotool", append([]string{"key", "--delay", "40"}, strings.Fields(keys)...)...)
}

func (d *desktop) write(text string) { d.output("xdotool", "type", "--delay", "20", text) }

// awaitCopy copies with a shortcut until the clipboard holds a text.
func (d *desktop) awaitCopy(shortcut, want string) {
	d.t.Helper()
	d.until(want, func() bool { d.keys(shortcut); return strings.Contains(d.clipboard(), want) })
}

// chooseFile answers the system's file dialog.
func (d *desktop) chooseFile(path string) {
	d.t.Helper()
	d.until("the file dialog", func() bool {
		title := d.title()
		return title != "" && !strings.HasSuffix(title, "Tsugiban")
	})
	time.Sleep(time.Second) // GTK drops keys until it has listed the folder.
	d.keys("ctrl+l ctrl+a")
	d.write(path)
	time.Sleep(time.Second)
	d.keys("Return")
}

// findGrid finds the board's squares in a screenshot, by their dark lines on wood.
func (d *desktop) findGrid() (found image.Rectangle) {
	d.t.Helper()
	d.until("the board to be drawn", func() bool {
		shot, err := png.Decode(bytes.NewReader([]byte(d.output("import", "-window", d.window, "png:-"))))
		if err != nil {
			return false
		}
		for y := range shot.Bounds().Dy() {
			for x, run := 0, 0; x < shot.Bounds().Dx(); x++ {
				if r, g, b, _ := shot.At(x, y).RGBA(); r>>8 != 0x3b || g>>8 != 0x29 || b>>8 != 0x10 {
					run = 0
				} else if run++; run > 300 {
					found = found.Union(image.Rect(x-run+1, y, x+1, y+1))
				}
			}
		}
		return found.Dy() > 300
	})
	return found
}

// pointAt returns xdotool's words for pointing at a square such as "7g", or at
// "hand", the first piece on the near stand.
func (d *desktop) pointAt(name string) []string {
	grid := d.grid
	column, row := 10.1, 5.6
	if name != "hand" {
		column, row = float64('9'-name[0])+0.5, float64(name[1]-'a')+0.5
	}
	x, y := grid.Min.X+int(column*float64(grid.Dx())/9), grid.Min.Y+int(row*float64(grid.Dy())/9)
	return strings.Fields(fmt.Sprintf("mousemove --window %s %d %d sleep 0.2", d.window, x, y))
}

func (d *desktop) click(names ...string) {
	for _, name := range names {
		d.output("xdotool", append(d.pointAt(name), "click", "1")...)
	}
}

func (d *desktop) drag(from, to string) {
	path := slices.Concat(d.pointAt(from), strings.Fields("mousedown 1 sleep 0.2 mousemove_relative 6 6 sleep 0.2"), d.pointAt(to))
	d.output("xdotool", append(path, "mouseup", "1")...)
}
