package instance

import (
	"bytes"
	"errors"
	"io"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

// newDataFolder returns a data folder that does not exist yet, and gives the test
// its own temporary folder. Both have paths short enough for a socket.
func newDataFolder(t *testing.T) string {
	root, err := os.MkdirTemp("", "")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(root) })
	probe, err := net.Listen("unix", filepath.Join(root, "probe"))
	if err != nil {
		t.Skip("this system has no Unix domain sockets:", err)
	}
	_ = probe.Close()
	t.Setenv("TMPDIR", root)
	t.Setenv("TMP", root)
	return filepath.Join(root, "data")
}

// listen starts a window, and returns what it is asked to open.
func listen(t *testing.T, folder string) (opened chan []string, stop func()) {
	t.Helper()
	opened = make(chan []string, 16)
	stop, err := Listen(folder, func(paths []string) { opened <- paths })
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(stop)
	return opened, stop
}

func expectForwarded(t *testing.T, folder string, opened chan []string, paths, want []string) {
	t.Helper()
	if !Forward(folder, paths) || len(opened) != 1 {
		t.Fatalf("%q: the window got %d requests", paths, len(opened))
	}
	if got := <-opened; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestPathsArriveAbsoluteAndWhole(t *testing.T) {
	folder := newDataFolder(t)
	opened, _ := listen(t, folder)
	here, _ := os.Getwd()
	odd := filepath.Join(folder, "two\nlines 棋譜.kif")
	if filepath.Separator == '/' {
		odd += "\x8a\xfb"
	}
	expectForwarded(t, folder, opened, []string{"a.kif", "", odd}, []string{filepath.Join(here, "a.kif"), odd})
	expectForwarded(t, folder, opened, nil, nil)
}

func TestEachDataFolderHasItsOwnWindow(t *testing.T) {
	for _, length := range []int{1, 120} {
		stem := filepath.Join(newDataFolder(t), strings.Repeat("x", length))
		first, _ := listen(t, stem+"1")
		second, _ := listen(t, stem+"2")
		expectForwarded(t, stem+"1", first, nil, nil)
		expectForwarded(t, stem+"2", second, nil, nil)
		if Forward(stem+"3", nil) {
			t.Error("a folder without a window answers")
		}
	}
}

func TestAStoppedWindowGivesWay(t *testing.T) {
	folder := newDataFolder(t)
	_, stop := listen(t, folder)
	stop()
	if Forward(folder, nil) {
		t.Error("a stopped window answers")
	}
	opened, _ := listen(t, folder)
	stop()
	expectForwarded(t, folder, opened, nil, nil)
}

// leaveStaleSocket leaves the data folder as a killed window does.
func leaveStaleSocket(t *testing.T, folder string) {
	listener, err := claimSocket(folder)
	if err != nil {
		t.Fatal(err)
	}
	listener.(*net.UnixListener).SetUnlinkOnClose(false)
	_ = listener.Close()
}

func TestAStaleSocketIsReplaced(t *testing.T) {
	folder := newDataFolder(t)
	leaveStaleSocket(t, folder)
	if start := time.Now(); Forward(folder, nil) || time.Since(start) >= timeout {
		t.Error("a stale socket answers, or is waited for")
	}
	opened, _ := listen(t, folder)
	expectForwarded(t, folder, opened, nil, nil)
}

func TestOneOfManyLaunchesAtOnceGetsAllTheFiles(t *testing.T) {
	const count = 8
	folder := newDataFolder(t)
	leaveStaleSocket(t, folder)
	var windows, requests atomic.Int32
	var launches sync.WaitGroup
	for range count {
		launches.Go(func() {
			stop, err := Listen(folder, func([]string) { requests.Add(1) })
			if err == nil {
				windows.Add(1)
				t.Cleanup(stop)
			} else if !errors.Is(err, ErrRunning) || !Forward(folder, nil) {
				t.Errorf("a launch is lost: %v", err)
			}
		})
	}
	launches.Wait()
	if windows.Load() != 1 || requests.Load() != count-1 {
		t.Errorf("%d windows got %d requests", windows.Load(), requests.Load())
	}
}

func TestForwardGivesUpOnAFrozenWindow(t *testing.T) {
	folder := newDataFolder(t)
	stop, err := Listen(folder, func([]string) { <-t.Context().Done() })
	if err != nil {
		t.Fatal(err)
	}
	defer stop()
	if start := time.Now(); Forward(folder, nil) || time.Since(start) > 2*timeout {
		t.Errorf("it succeeded, or took %v", time.Since(start))
	}
}

func TestBadRequestsAreIgnored(t *testing.T) {
	folder := newDataFolder(t)
	opened, _ := listen(t, folder)
	silent := dial(folder)
	defer func() { _ = silent.Close() }()
	for name, request := range map[string]string{
		"garbage":   "\xff\xfe hello\x00\x00",
		"relative":  greeting + "\x00a.kif\x00\x00",
		"cut short": greeting + "\x00" + folder + "\x00",
		"too large": greeting + "\x00" + folder + strings.Repeat("x", largestRequest) + "\x00\x00",
	} {
		conn := dial(folder).(*net.UnixConn)
		_ = conn.SetDeadline(time.Now().Add(2 * timeout))
		_, _ = io.WriteString(conn, request)
		_ = conn.CloseWrite()
		if reply, _ := io.ReadAll(conn); len(reply) > 0 || len(opened) > 0 {
			t.Errorf("%s: the reply is %q, with %d requests", name, reply, len(opened))
		}
		_ = conn.Close()
	}
	if Forward(folder, []string{"a\x00" + folder}) {
		t.Error("a path with a NUL is forwarded")
	}
	expectForwarded(t, folder, opened, nil, nil)
}

func FuzzRequest(f *testing.F) {
	f.Add([]byte(greeting + "\x00/a.kif\x00/b/../\xff\n\x00\x00"))
	f.Fuzz(func(t *testing.T, data []byte) {
		paths, err := readRequest(bytes.NewReader(data))
		sent := strings.Join(slices.Concat([]string{greeting}, paths), "\x00") + "\x00\x00"
		if err == nil && !bytes.HasPrefix(data, []byte(sent)) {
			t.Errorf("read as %q", paths)
		}
	})
}

func BenchmarkForwardWithNoWindow(b *testing.B) {
	folder := b.TempDir()
	for b.Loop() {
		if Forward(folder, []string{"a.kif"}) {
			b.Fatal("a window answers")
		}
	}
}
