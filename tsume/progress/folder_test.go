package progress

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"sync"
	"testing"
	"time"

	"tsugiban/board"
	"tsugiban/tsume"
)

const (
	sampleFolder   = "../../testdata/userdata/v1/progress"
	victimVariable = "TSUGIBAN_TEST_VICTIM"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func sample(t testing.TB) []byte {
	data, err := os.ReadFile(filepath.Join(sampleFolder, "sample"+copySuffixes[0]))
	must(t, err)
	return data
}

func folderWith(t *testing.T, contents ...[]byte) string {
	folder := t.TempDir()
	for i, data := range contents {
		must(t, os.WriteFile(filepath.Join(folder, "sample"+copySuffixes[i]), data, 0o600))
	}
	return folder
}

func TestVersion1Opens(t *testing.T) {
	folder := t.TempDir()
	must(t, os.CopyFS(folder, os.DirFS(sampleFolder)))
	s := mustSync(t, New(folder, newClock().now))
	want := Standing{Tally: Tally{Solved: 1, Failed: 1, Time: 50 * time.Second}, State: ToReview, Due: s.Today() + 3, Latest: 8 * time.Second, passed: 1}
	if got := s.Standing(own(0, 1, "")); got != want || s.Standing(own(1, 1, "")).State != WithHints || s.LastSet() != "my set" {
		t.Errorf("got %+v in %q", got, s.LastSet())
	}
}

func TestVersion2Opens(t *testing.T) {
	folder := t.TempDir()
	must(t, os.CopyFS(folder, os.DirFS("../../testdata/userdata/v2/progress")))
	s := mustSync(t, New(folder, newClock().now))
	if got := s.Standing(own(0, 1, "")); got != (Standing{State: ToReview, Due: s.Today()}) {
		t.Errorf("got %+v", got)
	}
}

func TestVersions3And4Open(t *testing.T) {
	for _, version := range []string{"v3", "v4"} {
		t.Run(version, func(t *testing.T) { testKindsOpen(t, version) })
	}
}

func testKindsOpen(t *testing.T, version string) {
	folder := t.TempDir()
	must(t, os.CopyFS(folder, os.DirFS("../../testdata/userdata/"+version+"/progress")))
	s := mustSync(t, New(folder, newClock().now))
	opening, err := tsume.NewOfKind(tsume.Opening, new(board.Even.Position()), "2g2f", board.NoMove)
	must(t, err)
	if got := s.Standing(opening); got.Attempts() != 1 || !got.IsKnown(s.Today()) {
		t.Errorf("the opening stands at %+v", got)
	}
	due := s.Reviews()
	if len(due) != 1 || due[0].Kind() != "better_move" || due[0].Played().String() != "1g1f" || board.FormatMoves(due[0].Solution()) != "7g7f 3c3d" {
		t.Errorf("got %v", due)
	}
}

func TestAQueuedProblemIsDueAndNoAttempt(t *testing.T) {
	folder, c, p := t.TempDir(), newClock(), own(0, 1, "G*5b")
	s := New(folder, c.now)
	s.Queue(p)
	s.Queue(p)
	mustSync(t, s)
	s = mustSync(t, New(folder, c.now))
	due, snapshot := s.Reviews(), s.Snapshot()
	if len(due) != 1 || !slices.Equal(due[0].Solution(), p.Solution()) {
		t.Fatalf("due after a restart: %v", due)
	}
	if s.Standing(p).Attempts() != 0 || len(snapshot.Days) != 0 || snapshot.Streak != 0 || snapshot.Due != 1 {
		t.Errorf("got %+v", snapshot)
	}
	s.Record(p, Solved, time.Second)
	if s.Standing(p).Due != s.Today()+3 {
		t.Errorf("once solved: %+v", s.Standing(p))
	}
}

func TestDamageAtAnyByteLosesNothing(t *testing.T) {
	whole := sample(t)
	for at := range len(whole) - 1 { // the last line feed carries nothing
		garbled := slices.Clone(whole)
		garbled[at] ^= byte(1 + at%255)
		for i, bad := range [][]byte{whole[:at], garbled} {
			contents := [][]byte{whole, whole}
			contents[(at+i)%2] = bad
			folder := folderWith(t, contents...)
			s := New(folder, time.Now)
			notices, err := s.Sync()
			if err != nil || len(notices) != 1 || notices[0].Trouble != Damaged || attempts(s) != 3 {
				t.Fatalf("byte %d: %d attempts, %v, %v", at, attempts(s), notices, err)
			}
			if kept, err := os.ReadFile(notices[0].Path); err != nil || !bytes.Equal(kept, bad) {
				t.Fatalf("byte %d: the damaged file is not kept: %v", at, err)
			}
			if got := attempts(mustSync(t, New(folder, time.Now))); got != 3 {
				t.Fatalf("byte %d: %d attempts after the repair", at, got)
			}
		}
	}
}

func TestAMissingCopyIsRestored(t *testing.T) {
	whole := sample(t)
	for name, contents := range map[string][][]byte{
		"one is missing":   {whole},
		"both are damaged": {bytes.Replace(whole, []byte("failed"), []byte("solved"), 1), bytes.Replace(whole, []byte("hinted"), []byte("solved"), 1)},
	} {
		folder := folderWith(t, contents...)
		_, err := New(folder, time.Now).Sync()
		must(t, err)
		firsts, _ := filepath.Glob(filepath.Join(folder, "*"+copySuffixes[0]))
		for _, path := range firsts {
			must(t, os.Remove(path))
		}
		if s := mustSync(t, New(folder, time.Now)); attempts(s) != 3 || s.Standing(own(0, 1, "")).Failed != 1 {
			t.Errorf("%s: got %+v", name, s.Snapshot().Days)
		}
	}
}

func TestNewerFileIsLeftAlone(t *testing.T) {
	newer, err := appendLine(nil, header{Version: formatVersion + 1})
	must(t, err)
	newer = append(newer, "anything"...)
	folder := folderWith(t, newer)
	path := filepath.Join(folder, "sample"+copySuffixes[0])
	s := New(folder, time.Now)
	s.Record(own(0, 1, ""), Solved, time.Second)
	for _, s := range []*Store{s, New(folder, time.Now)} {
		if notices, err := s.Sync(); err != nil || !slices.Equal(notices, []Notice{{path, Newer}}) || attempts(mustSync(t, s)) != 1 {
			t.Errorf("got %v, %v, %d attempts", notices, err, attempts(s))
		}
	}
	if kept, _ := os.ReadFile(path); !bytes.Equal(kept, newer) {
		t.Errorf("the file now holds %q", kept)
	}
}

func TestUnwritableFolderIsTriedAgain(t *testing.T) {
	// These stop even the superuser, which permissions would not.
	for name, block := range map[string]func(string) error{
		"a file":            func(path string) error { return os.WriteFile(path, nil, 0o600) },
		"a link to no disk": func(path string) error { return os.Symlink(path+"-unplugged/data", path) },
	} {
		t.Run(name, func(t *testing.T) {
			folder := filepath.Join(t.TempDir(), "progress")
			if err := block(folder); err != nil {
				t.Skip(err)
			}
			if _, err := os.Lstat(folder); err != nil {
				t.Skip("Wine reports success but makes no link: ", err)
			}
			s := New(folder, time.Now)
			for n := 1; n <= 2; n++ {
				s.Record(own(n, 1, ""), Solved, time.Second)
				if _, err := s.Sync(); err == nil || attempts(s) != n {
					t.Fatalf("got %v, %d attempts", err, attempts(s))
				}
			}
			must(t, os.Remove(folder))
			mustSync(t, s)
			if got := attempts(mustSync(t, New(folder, time.Now))); got != 2 {
				t.Errorf("got %d attempts", got)
			}
		})
	}
}

// limitWait ends a test that is blocked, with the stack of every goroutine.
func limitWait(t *testing.T) {
	timer := time.AfterFunc(3*time.Minute, func() {
		debug.SetTraceback("all")
		panic(t.Name() + " is blocked")
	})
	t.Cleanup(func() { timer.Stop() })
}

func TestCopiesWriteAtOnce(t *testing.T) {
	limitWait(t)
	const copies, writers, each = 2, 2, 150
	folder := t.TempDir()
	var group sync.WaitGroup
	for range copies {
		s := New(folder, time.Now)
		for range writers {
			group.Go(func() {
				for i := range each {
					s.Record(own(i%18, 1, ""), Failed, time.Second)
					s.SetPlace("set", own(i%18, 1, ""))
					if _, err := s.Sync(); err != nil || attempts(s) <= i {
						t.Errorf("got %v, %d attempts", err, attempts(s))
					}
				}
			})
		}
	}
	group.Wait()
	if got := attempts(mustSync(t, New(folder, time.Now))); got != copies*writers*each {
		t.Errorf("got %d attempts", got)
	}
	if files, _ := os.ReadDir(folder); len(files) > 30 {
		t.Errorf("%d files have piled up", len(files))
	}
}

func TestQueriesDoNotWaitForTheDisk(t *testing.T) {
	limitWait(t)
	s, p := New(t.TempDir(), time.Now), own(0, 1, "")
	s.folder.mu.Lock() // as Sync does
	defer s.folder.mu.Unlock()
	s.Record(p, Failed, time.Second)
	s.SetPlace("set", p)
	if attempts(s) != 1 || s.Standing(p).Failed != 1 || len(s.Reviews()) != 0 || s.LastSet() != "set" {
		t.Errorf("got %+v", s.Standing(p))
	}
}

// recordUntilKilled prints a line for each attempt that has been saved.
func recordUntilKilled(folder string) {
	for s := New(folder, time.Now); ; fmt.Println() {
		s.Record(own(0, 1, ""), Solved, time.Second)
		if _, err := s.Sync(); err != nil {
			panic(err)
		}
	}
}

func TestKillLosesNothingSaved(t *testing.T) {
	folder, saved := t.TempDir(), 0
	ctx, cancel := context.WithTimeout(t.Context(), 3*time.Minute)
	defer cancel()
	for round := range 20 {
		victim := exec.CommandContext(ctx, os.Args[0])
		victim.Env = append(os.Environ(), victimVariable+"="+folder)
		out, err := victim.StdoutPipe()
		must(t, err)
		must(t, victim.Start())
		n := 0
		for lines := bufio.NewScanner(out); lines.Scan(); n++ {
			if n == 2*round {
				time.Sleep(time.Duration(round) * 150 * time.Microsecond) // to vary the moment
				must(t, victim.Process.Kill())
			}
		}
		_ = victim.Wait()
		must(t, ctx.Err())
		got := attempts(mustSync(t, New(folder, time.Now)))
		if n == 0 || got < saved+n || got > saved+n+1 {
			t.Fatalf("round %d: %d attempts, after %d and %d more", round, got, saved, n)
		}
		saved = got
	}
}

func FuzzDecode(f *testing.F) {
	for line := range bytes.Lines(sample(f)) {
		f.Add(bytes.TrimSpace(line[prefixLength:]))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		decode(text)
		entries, _ := decode(append(appendPrefix([]byte("\n"), text), text...))
		data, err := encode(entries)
		must(t, err)
		if again, trouble := decode(data); trouble != "" || len(again) != len(entries) {
			t.Errorf("%q is read back as %q", data, trouble)
		}
	})
}
