package window

import (
	"bytes"
	"context"
	"path/filepath"

	"tsugiban/app/internal/store"
	"tsugiban/app/internal/words"
	"tsugiban/kifio/book"
)

// AddBook puts a book among the open ones and calls then, or tells why it cannot be read.
func (w *Window) AddBook(path string, then func()) {
	Await(w, words.Get("file.opening", filepath.Base(path)), func(ctx context.Context) error {
		_, err := w.Books.Get(ctx, store.Path(path))
		return err
	}, func(err error) {
		if err != nil {
			w.Dialogs.Tell(words.Get("file.cannot_open", filepath.Base(path)), words.Error(err))
			return
		}
		Change(w, w.Data.Openings, func(o *store.Openings) { o.AddBook(store.Path(path)) })
		then()
	})
}

// SaveBook writes a book as a .db, under a name that the user gives, opens it and calls then.
func (w *Window) SaveBook(b *book.Builder, then func()) {
	if b.Err() != nil {
		w.Dialogs.Tell(words.Get("book.build"), words.Error(b.Err()))
		return
	}
	if b.Positions() == 0 {
		w.Dialogs.Tell(words.Get("book.build"), words.Get("book.build.empty"))
		return
	}
	w.Export(Export{
		Title: words.Get("book.build"), Stem: "user_book1", Extensions: []string{"db"},
		Encode: func(context.Context, string) ([]byte, error) {
			var data bytes.Buffer
			err := b.WriteDB(&data)
			return data.Bytes(), err
		},
		Done: func(path string) {
			w.AddBook(path, func() {
				w.Notices.Tell(words.Get("book.built", filepath.Base(path), b.Positions()))
				then()
			})
		},
	})
}
