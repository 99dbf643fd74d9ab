package book

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"slices"
	"strings"
	"sync/atomic"

	"tsugiban/board"
)

// smallDB is the size up to which a .db is read through and checked when it is opened.
const smallDB = 4 << 20

// db is a book in YaneuraOu's text format. A large one is searched by bisection, for as long as it may be sorted.
type db struct {
	data *io.SectionReader
	// surveying is held while the file is read through. Survey is nil until that is done.
	surveying chan struct{}
	survey    atomic.Pointer[survey]
}

// survey says where each position stands in a file that is not sorted.
type survey struct {
	isSorted bool
	// places is sorted.
	places []place
}

type place struct {
	key    uint64
	offset int64
}

func comparePlaces(a, b place) int {
	return cmp.Or(cmp.Compare(a.key, b.key), cmp.Compare(a.offset, b.offset))
}

func openDB(data *io.SectionReader, small int64) (source, error) {
	d := &db{data: data, surveying: make(chan struct{}, 1)}
	if data.Size() > small {
		// A cut shows in the last entry.
		l := linesFrom(data, max(1, data.Size()-longestLine), 4096)
		l.Scan()
		return d, readEntries(context.Background(), l, func(*board.Position, Entry, int64) error { return nil })
	}
	s, err := d.listPlaces(context.Background())
	d.survey.Store(s)
	return d, err
}

// readEntries visits each position after the reader's line, with its offset.
func readEntries(ctx context.Context, l *lines, visit func(*board.Position, Entry, int64) error) error {
	for more := l.nextPosition(); more; {
		var e Entry
		offset := l.start
		p, err := l.position()
		if err == nil {
			more, err = l.readMoves(&e)
		}
		if err == nil {
			err = cmp.Or(ctx.Err(), visit(&p, e, offset))
		}
		if err != nil {
			return err
		}
	}
	return l.end()
}

func (d *db) each(ctx context.Context, visit func(*board.Position, Entry) error) error {
	return readEntries(ctx, linesFrom(d.data, 0, 1<<16), func(p *board.Position, e Entry, _ int64) error { return visit(p, e) })
}

func (d *db) listPlaces(ctx context.Context) (*survey, error) {
	s := &survey{}
	err := readEntries(ctx, linesFrom(d.data, 0, 1<<16), func(p *board.Position, _ Entry, offset int64) error {
		s.places = append(s.places, place{p.Key(), offset})
		return nil
	})
	slices.SortFunc(s.places, comparePlaces)
	return s, err
}

// isSorted also wants each hand in the order in which it would be sought.
func (d *db) isSorted(ctx context.Context) (bool, error) {
	var last []byte
	l := linesFrom(d.data, 0, 1<<20)
	for count := 0; l.nextPosition(); count++ {
		key := l.key()
		if bytes.Compare(last, key) > 0 || !isHandInOrder(key[bytes.LastIndexByte(key, ' ')+1:]) {
			return false, nil
		}
		if count%4096 == 0 && ctx.Err() != nil {
			return false, ctx.Err()
		}
		last = append(last[:0], key...)
	}
	return true, l.end()
}

func isHandInOrder(hand []byte) bool {
	last := -1
	for _, letter := range hand {
		place := strings.IndexByte("RBGSNLPrbgsnlp", letter)
		if place >= 0 && place <= last {
			return false
		}
		last = max(last, place)
	}
	return true
}

// surveyed reads the file through, unless that has been done.
func (d *db) surveyed(ctx context.Context) (*survey, error) {
	select {
	case d.surveying <- struct{}{}:
		defer func() { <-d.surveying }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if s := d.survey.Load(); s != nil {
		return s, nil
	}
	isSorted, err := d.isSorted(ctx)
	s := &survey{isSorted: true}
	if err == nil && !isSorted {
		s, err = d.listPlaces(ctx)
	}
	if err != nil {
		return nil, err
	}
	d.survey.Store(s)
	return s, nil
}

func (d *db) find(ctx context.Context, p *board.Position) (e Entry, err error) {
	s := d.survey.Load()
	if s == nil || s.isSorted {
		e, err = d.findSorted([]byte(keyOf(p)))
		if err != nil || len(e.Moves) > 0 {
			return e, err
		}
		s, err = d.surveyed(ctx)
	}
	if err != nil || s.isSorted {
		return e, err
	}
	e = Entry{}
	i, _ := slices.BinarySearchFunc(s.places, place{key: p.Key()}, comparePlaces)
	for ; i < len(s.places) && s.places[i].key == p.Key() && err == nil; i++ {
		l := linesFrom(d.data, s.places[i].offset, 1024)
		l.Scan()
		if there, _ := l.position(); keyOf(&there) == keyOf(p) {
			_, err = l.readMoves(&e)
		}
	}
	return e, err
}

// positionAfter returns a reader at the first position whose line begins at an offset or later.
func (d *db) positionAfter(offset int64) (l *lines, found bool) {
	l = linesFrom(d.data, max(0, offset-1), 1024)
	if offset > 0 {
		l.Scan() // the rest of a line
	}
	return l, l.nextPosition()
}

func (d *db) findSorted(key []byte) (e Entry, err error) {
	offset, err := bisect(d.data.Size(), func(offset int64) (bool, error) {
		l, found := d.positionAfter(offset)
		return found && bytes.Compare(l.key(), key) < 0, l.end()
	})
	l, more := d.positionAfter(offset)
	for err == nil && more && bytes.Equal(l.key(), key) {
		more, err = l.readMoves(&e)
	}
	return e, err
}
