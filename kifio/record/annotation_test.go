package record_test

import (
	"slices"
	"testing"

	"tsugiban/board"
	"tsugiban/kifio/record"
)

func TestCommentsAreTakenApart(t *testing.T) {
	at := board.SquareAt
	for _, c := range []struct {
		comment, prose string
		mark           record.Mark
		shapes         []record.Shape
		// edited is the comment once its prose has become "new".
		edited string
	}{
		{"a\n\nb\n", "a\n\nb\n", "", nil, "new"},
		{"[%mark 好手]\na", "a", "好手", nil, "new\n[%mark 好手]"},
		{"see [%cal G7g7f]\n[%mark best]\n[%cal ]", "see [%cal G7g7f]\n[%mark best]\n[%cal ]", "", nil, "new"},
		{
			" a\n [%csl R5e][%cal G7g7f, B_p5e]", " a", "",
			[]record.Shape{
				{From: at(5, 5), To: at(5, 5), Brush: record.Red}, {From: at(7, 7), To: at(7, 6), Brush: record.Green},
				{From: board.NoSquare, To: at(5, 5), Held: board.Pawn.Of(board.White), Brush: record.Blue},
			},
			"new\n[%csl R5e][%cal G7g7f,B_p5e]",
		},
		{"[%cpl G1aP][%csl G_p,X1a,G0z][%cal G5e_B]", "", "", nil, "new\n[%csl G_p,X1a,G0z][%cal G5e_B][%cpl G1aP]"},
	} {
		a := record.ParseAnnotation(c.comment)
		if a.Prose != c.prose || a.Mark != c.mark || !slices.Equal(a.Shapes, c.shapes) {
			t.Errorf("%q: got %+v", c.comment, a)
		}
		a.Prose = "new"
		if a.Comment() != c.edited {
			t.Errorf("%q: stored as %q", c.comment, a.Comment())
		}
	}
}

func TestShapesAreToggled(t *testing.T) {
	a := record.ParseAnnotation("[%csl G1a,G2a]")
	for _, want := range []string{"[%csl G2a,R1a]", "[%csl G2a]"} {
		a.ToggleShape(record.Shape{Brush: record.Red})
		if a.Comment() != want {
			t.Errorf("got %s, want %s", a.Comment(), want)
		}
	}
}

func TestCommentsAreJoined(t *testing.T) {
	for _, c := range [][3]string{
		{"", "b", "b"},
		{"a", "b\n\nc", "a\nb\n\nc"},
		{"a\nb", "a\nc", "a\nb\nc"},
		{"[%mark !]\na\n\nb", "a\n\nb\n[%mark ?]", "[%mark !]\na\n\nb"},
		{"#評価値=5", "b\n#評価値=9\n#検討=悪手:23%", "b\n#評価値=5"},
		{"#評価値=5\n#深さ=9\n#エンジン=A", "#評価値=5\n#深さ=9\n#エンジン=B", "#評価値=5\n#深さ=9\n#エンジン=B\n#評価値=5\n#深さ=9\n#エンジン=A"},
		{"#詰み=先手勝ち:5手", "#評価値=9", "#詰み=先手勝ち:5手"},
		{"#検討=詰めろ:3手", "#評価値=9", "#検討=詰めろ:3手\n#評価値=9"},
		{"[%cal G7g7f]", "b\n[%mark ?]\n[%cal G7g7f,R2g2f]", "b\n[%mark ?]\n[%cal G7g7f,R2g2f]"},
	} {
		if got := record.JoinComments(c[0], c[1]); got != c[2] || record.JoinComments(got, c[1]) != got {
			t.Errorf("%q: got %q", c, got)
		}
	}
}

func FuzzAnnotation(f *testing.F) {
	f.Add("a\n[%mark !?]\n[%csl R5e,G_p][%cal G7g7f,B_P5e][%cpl G1aP]\nb")
	f.Fuzz(func(t *testing.T, comment string) {
		a := record.ParseAnnotation(comment)
		again := record.ParseAnnotation(a.Comment())
		if again.Prose != a.Prose || again.Mark != a.Mark || len(again.Shapes) != len(a.Shapes) || again.Comment() != a.Comment() {
			t.Errorf("%+v became %+v", a, again)
		}
	})
}
