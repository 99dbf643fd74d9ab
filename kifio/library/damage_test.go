package library

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tsugiban/board"
)

// answers returns all that the library says of its games and of their positions, after the scan that a lost index calls for.
func (r *rig) answers() string {
	x := r.load()
	if !x.IsWhole() {
		_, x = r.scan()
	}
	text, err := json.Marshal([]any{x.Games, x.Problems, x.Failures, x.Away})
	r.must(err)
	for _, g := range x.Games {
		p := g.Start()
		for _, m := range g.Moves {
			p.Make(m)
			reaching := slices.Collect(x.Search(r.t.Context(), Query{Position: &p}))
			text = fmt.Append(text, x.Explore(&p, Filter{}), x.Explore(&p, Filter{Side: new(board.Black)}), len(reaching))
		}
		explored, ok := r.ExploreAll(r.t.Context(), &p)
		if !ok {
			explored = x.Explore(&p, Filter{})
		}
		text = fmt.Append(text, explored, g.playerKeys, g.names)
	}
	return string(text)
}

func TestFlippedBitsChangeNoAnswer(t *testing.T) {
	r, random := newRig(t), rand.New(rand.NewPCG(3, 4))
	for i := range 6 {
		r.write(fmt.Sprint(i, ".usi"), usiOf(playOn(random, nil, 30), " resign"))
	}
	r.write("a.kifu", kif)
	r.write("a.csa", csa)
	r.write("junk.kif", "shopping")
	r.write("p.sfen", "4k4/9/4P4/9/9/9/9/9/9 b G 1")
	want, sound := r.answers(), t.TempDir()
	r.must(os.CopyFS(sound, os.DirFS(r.path(""))))
	paths := []string{r.path("index.db"), r.positionFiles()[0]}
	for round := range *flipRounds {
		r.must(os.RemoveAll(r.path("")))
		r.must(os.CopyFS(r.path(""), os.DirFS(sound)))
		path := paths[min(1, round%3/2)]
		data, err := os.ReadFile(path)
		r.must(err)
		// Most of a small database is unused, and zero. Some rounds keep to the headers and the schema.
		for flips := 1 + round%2*random.IntN(8); flips > 0; {
			at := random.IntN(len(data))
			if round%5 == 0 {
				at %= 120
			}
			if data[at] != 0 || at < 120 {
				data[at] ^= 1 << random.IntN(8)
				flips--
			}
		}
		r.must(os.WriteFile(path, data, 0o600))
		if round%4 == 0 {
			_, err := r.Scan(t.Context(), nil)
			r.must(err)
		}
		if r.answers() != want {
			t.Fatalf("round %d, in %s: the answers differ", round, filepath.Base(path))
		}
		r.scan()
		if _, ok := r.ExploreAll(t.Context(), evenStart()); !ok || !r.load().IsWhole() {
			t.Fatalf("round %d, in %s: a scan does not mend it", round, filepath.Base(path))
		}
	}
}

var flipRounds = flag.Int("flips", 20, "how many damaged indexes TestFlippedBitsChangeNoAnswer tries")

func TestAnIndexThatCannotBeWrittenIsCopied(t *testing.T) {
	for name, protect := range map[string]func(folder string) error{
		"read-only": func(folder string) error {
			t.Cleanup(func() { _ = os.Chmod(folder, 0o700) })
			return os.Chmod(folder, 0o500)
		},
		// Permissions do not stop an administrator.
		"a file in its place": func(folder string) error {
			_ = os.RemoveAll(folder)
			return os.WriteFile(folder, nil, 0o600)
		},
	} {
		r := newRig(t)
		r.write("a.kifu", kif)
		want := r.answers()
		r.must(protect(r.path("")))
		r.Library = New(r.data)
		if r.answers() != want {
			t.Errorf("%s: the answers differ", name)
		}
		r.write("b.usi", "position startpos moves 2g2f")
		if _, x := r.scan(); len(x.Games) != 2 {
			t.Errorf("%s: %d games", name, len(x.Games))
		}
		r.Close()
		if !strings.HasPrefix(r.path(""), r.data) && len(r.positionFiles()) > 0 {
			t.Errorf("%s: the copy is left", name)
		}
	}
}
