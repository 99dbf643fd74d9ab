package window

import (
	"context"
	"os"
	"sync"

	"tsugiban/app/internal/store"
	"tsugiban/board"
	"tsugiban/kifio"
	"tsugiban/kifio/book"
)

// BookCache keeps what has been read of opening books between look-ups.
// It is safe for use by several goroutines. Its methods are slow.
type BookCache struct {
	mu    sync.Mutex
	files map[store.Path]cachedBook
}

type cachedBook struct {
	info os.FileInfo
	book *book.Book
}

// Get returns the book in a file as that now is. A record is taken as a book of its moves and variations.
func (c *BookCache) Get(ctx context.Context, path store.Path) (*book.Book, error) {
	info, _ := os.Stat(string(path)) // Reading the book gives any error.
	c.mu.Lock()
	defer c.mu.Unlock()
	if f, known := c.files[path]; known && kifio.IsUnchanged(f.info, info) {
		return f.book, nil
	}
	delete(c.files, path)
	b, err := readBook(ctx, string(path))
	if err != nil {
		return nil, err
	}
	if c.files == nil {
		c.files = map[store.Path]cachedBook{}
	}
	c.files[path] = cachedBook{info, b}
	return b, nil
}

func readBook(ctx context.Context, path string) (*book.Book, error) {
	if book.IsBook(path) {
		return book.Open(path)
	}
	b := book.NewBuilder()
	_, err := b.AddPath(ctx, path)
	return b.Book(), err
}

// Find returns what the book in a file has on a position.
func (c *BookCache) Find(ctx context.Context, path store.Path, p *board.Position) (book.Entry, error) {
	b, err := c.Get(ctx, path)
	if err != nil {
		return book.Entry{}, err
	}
	return b.Find(ctx, p)
}

// Release forgets a book, to free its memory or because its file is about to be replaced.
func (c *BookCache) Release(path store.Path) {
	c.mu.Lock()
	defer c.mu.Unlock()
	delete(c.files, path)
}
