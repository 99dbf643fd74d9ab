package book

import (
	"io/fs"
	"os"
	"sync"

	"tsugiban/kifio"
)

// file is a book's file, which is open only while it is in use, since Windows lets nobody replace or move an open one.
type file struct {
	path string
	// info is how the file was when the book was opened.
	info fs.FileInfo

	mu    sync.Mutex
	users int
	open  *os.File
}

// use runs a function that calls ReadAt. It refuses a file that has changed. A nil file is a book's in memory.
func (f *file) use(read func() error) error {
	if f == nil {
		return read()
	}
	if err := f.acquire(); err != nil {
		return err
	}
	defer f.release()
	return read()
}

func (f *file) acquire() error {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.users == 0 {
		open, err := os.Open(f.path)
		if err != nil {
			return err
		}
		if info, err := open.Stat(); err != nil || !kifio.IsUnchanged(f.info, info) {
			open.Close()
			return &Error{Fault: Changed}
		}
		f.open = open
	}
	f.users++
	return nil
}

func (f *file) release() {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.users--
	if f.users == 0 {
		f.open.Close()
	}
}

// ReadAt implements io.ReaderAt, within use.
func (f *file) ReadAt(buffer []byte, offset int64) (int, error) { return f.open.ReadAt(buffer, offset) }
