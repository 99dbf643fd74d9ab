package mate

import "testing"

func TestThreadsAgreeWithOne(t *testing.T) {
	s := New(8)
	for _, c := range knownPositions {
		for _, threads := range []int{2, 3, 1} {
			p := position(t, c.sfen)
			r := s.Solve(t.Context(), p, Options{Length: Book, Threads: threads})
			checkLine(t, *p, r, Book)
			if len(r.Line) != c.book || (r.Answer == No) != (c.book == 0) {
				t.Errorf("%s, %d threads: got %+v", c.name, threads, r)
			}
		}
	}
}
