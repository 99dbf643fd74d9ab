package realwindow

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"tsugiban/app/internal/background/backgroundtest"
)

func TestStartWithoutDisplayAndAfterACrash(t *testing.T) {
	d := newDesktop(t)
	for _, display := range []string{"DISPLAY=", "DISPLAY=nonsense"} {
		blind := d.command(d.program)
		blind.Env = append(slices.Clone(d.env), display, "LANGUAGE=")
		out, _ := combinedOutput(blind, backgroundtest.Limit)
		if blind.ProcessState.ExitCode() != 1 || !bytes.Contains(out, []byte("no display")) || bytes.Count(out, []byte("\n")) != 1 {
			t.Errorf("%s: exit %d: %s", display, blind.ProcessState.ExitCode(), out)
		}
	}
	crashing := d.command(d.program)
	exited := d.spawn(crashing)
	d.awaitTitle("Home")
	_ = crashing.Process.Signal(syscall.SIGABRT)
	backgroundtest.Receive(d.t, exited)
	d.spawn(d.command(d.program))
	d.awaitTitle("Home")
	if logs, _ := filepath.Glob(filepath.Join(d.folder, ".local/share/tsugiban/crash-*.log")); len(logs) != 1 {
		t.Errorf("the logs are %q", logs)
	}
}

// BenchmarkStart compares the program, or the one that TSUGIBAN_PROGRAM names,
// with a near-empty window: medians of the time until a record is drawn, and of the
// memory and the processor time while idle.
func BenchmarkStart(b *testing.B) {
	d := newDesktop(b)
	baseline := d.build("./testdata/baseline")
	var costs [2][3][]float64
	for b.Loop() {
		for i, program := range []string{cmp.Or(os.Getenv("TSUGIBAN_PROGRAM"), d.program), baseline} {
			for what, cost := range d.startAndIdle(program) {
				costs[i][what] = append(costs[i][what], cost)
			}
		}
	}
	median := func(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }
	for what, unit := range []string{"drawn-ms", "idle-MB", "idle-cpu-ms/s"} {
		b.ReportMetric(median(costs[0][what]), unit)
		b.ReportMetric(median(costs[0][what])/median(costs[1][what]), unit+"/baseline")
	}
}

func (d *desktop) startAndIdle(program string) [3]float64 {
	const idle = 5
	game := filepath.Join(d.folder, "game.usi")
	if err := os.WriteFile(game, []byte("position startpos moves 7g7f 3c3d"), 0o600); err != nil {
		d.t.Fatal(err)
	}
	cmd, began := d.command(program, game), time.Now()
	exited := d.spawn(cmd)
	for !d.showsInk() && time.Since(began) < backgroundtest.Limit {
		time.Sleep(2 * time.Millisecond)
	}
	drawn := time.Since(began)
	time.Sleep(3 * time.Second)
	before := processorTime(cmd.Process.Pid)
	time.Sleep(idle * time.Second)
	busy := processorTime(cmd.Process.Pid) - before
	var size, pages float64
	memory, _ := os.ReadFile(fmt.Sprintf("/proc/%d/statm", cmd.Process.Pid))
	_, _ = fmt.Sscan(string(memory), &size, &pages)
	_ = cmd.Process.Kill()
	backgroundtest.Receive(d.t, exited)
	d.until("the window to go", func() bool { return !d.showsInk() })
	return [3]float64{drawn.Seconds() * 1e3, pages * float64(os.Getpagesize()) / (1 << 20), busy.Seconds() * 1e3 / idle}
}

// showsInk reports whether the middle row of the screen has the colour of the board's lines.
func (d *desktop) showsInk() bool {
	screen, err := os.Open(filepath.Join(d.folder, "Xvfb_screen0"))
	if err != nil {
		d.t.Fatal(err)
	}
	defer screen.Close()
	row := make([]byte, 4*1400)
	_, _ = screen.ReadAt(row, int64(len(row))*950/2)
	return bytes.Contains(row, []byte{0x10, 0x29, 0x3b})
}

func processorTime(pid int) (total time.Duration) {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", pid))
	for _, path := range threads {
		text, _ := os.ReadFile(path)
		nanoseconds, _, _ := strings.Cut(string(text), " ")
		ran, _ := time.ParseDuration(nanoseconds + "ns")
		total += ran
	}
	return total
}
