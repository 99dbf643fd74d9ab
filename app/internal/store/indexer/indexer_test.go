package indexer

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"tsugiban/app/internal/store"
	"tsugiban/engine/review/archive"
	"tsugiban/kifio/library"
)

// rig is a running worker with a library of one folder.
type rig struct {
	*testing.T
	folder string
	mu     sync.Mutex
	status Status
}

func newRig(t *testing.T, prepare func(*worker)) *rig {
	r, data := &rig{T: t, folder: filepath.Join(t.TempDir(), "shogi", "games")}, &store.Data{Folder: t.TempDir()}
	r.write(0)
	r.must(library.New(data.Folder).Add(r.folder))
	w := newWorker(data, archive.New(t.TempDir()), func(s Status) {
		r.mu.Lock()
		defer r.mu.Unlock()
		r.status = s
	})
	w.polling = 50 * time.Millisecond
	prepare(w)
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() { w.run(ctx) })
	t.Cleanup(func() {
		cancel()
		running.Wait()
	})
	r.await(1)
	return r
}

func (r *rig) must(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

func (r *rig) write(number int) {
	folder := filepath.Join(r.folder, fmt.Sprint(number/20))
	game := fmt.Appendf(nil, "先手：user%d\n1 ７六歩(77)\n", number)
	r.must(errors.Join(os.MkdirAll(folder, 0o700), os.WriteFile(filepath.Join(folder, fmt.Sprint(number, ".kifu")), game, 0o600)))
}

func (r *rig) await(games int) {
	r.Helper()
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(10 * time.Millisecond) {
		r.mu.Lock()
		s := r.status
		r.mu.Unlock()
		if s.Index != nil && len(s.Index.Games) == games && !s.IsScanning && s.Index.IsWhole() {
			return
		}
		if time.Now().After(deadline) {
			r.Fatalf("there are never %d games: %+v", games, s)
		}
	}
}

func TestEventsAloneMissNoFileOfAFolderThatIsCopiedIn(t *testing.T) {
	if !hasEvents {
		t.Skip("this system is polled")
	}
	copied := make(chan func(), 1)
	r := newRig(t, func(w *worker) {
		w.polling = time.Hour
		// Folder 1 gets a file just after it was listed.
		w.library.Entering = func(folder string) {
			w.changes.watch(folder)
			if filepath.Base(folder) == "2" && len(copied) > 0 {
				(<-copied)()
			}
		}
	})
	copied <- func() { r.write(21) }
	r.write(20)
	r.write(40)
	r.await(4)
	for number := range 300 {
		r.write(number)
	}
	r.await(300)
}

func TestAFolderThatSendsNoEventsIsPolled(t *testing.T) {
	r := newRig(t, func(w *worker) { w.library.Entering = nil })
	for number := range 300 {
		r.write(number)
	}
	r.await(300)
}

func TestAFolderOfTheLibraryCanBeReplaced(t *testing.T) {
	r := newRig(t, func(w *worker) { w.polling = 5 * time.Second })
	r.must(os.Rename(filepath.Dir(r.folder), filepath.Dir(r.folder)+"-old"))
	r.write(1)
	r.write(2)
	r.await(2)
}
