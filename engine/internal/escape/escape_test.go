package escape

import (
	"slices"
	"testing"

	"tsugiban/board"
)

func featuresOf(t *testing.T, sfen string) *Features {
	t.Helper()
	p, err := board.ParseSFEN(sfen)
	if err != nil {
		t.Fatal(err)
	}
	f := new(Features)
	if p.InCheck() {
		f.FillDefence(&p, p.Defences())
	} else {
		f.FillAttack(&p, p.AppendChecks(nil), p.Flights(p.Turn().Other()))
	}
	return f
}

func TestTurningOrMirroringTheBoardChangesNoInput(t *testing.T) {
	for _, alike := range [][]string{
		{"7k1/5Bs2/6+P2/9/9/9/9/9/9 b S 1", "1k7/2sB5/2+P6/9/9/9/9/9/9 b S 1", "9/9/9/9/9/9/2+p6/2Sb5/1K7 w s 1"},
		{"R6k1/9/6G2/9/9/9/9/9/9 w Lp 1", "1k6R/9/2G6/9/9/9/9/9/9 w Lp 1", "9/9/9/9/9/9/2g6/9/1K6r b Pl 1"},
	} {
		want := slices.Sorted(slices.Values(featuresOf(t, alike[0]).Inputs()))
		for _, sfen := range alike[1:] {
			if got := slices.Sorted(slices.Values(featuresOf(t, sfen).Inputs())); !slices.Equal(got, want) {
				t.Errorf("%s: got %v, want %v", sfen, got, want)
			}
		}
	}
}

func TestMorePiecesInHandMeanMoreWorkAndALikelierMate(t *testing.T) {
	last := Estimate{-1 << 20, -1 << 20}
	for _, hands := range []string{"P2r2b4g4s4n4l16p", "GP2r2b3g4s4n4l16p", "RGSPr2b3g3s4n4l16p"} {
		e := Builtin().Rate(featuresOf(t, "7k1/9/9/6P2/9/9/9/9/9 b "+hands+" 1"))
		if e.Work <= last.Work || e.Mate <= last.Mate {
			t.Errorf("%s: got %+v after %+v", hands, e, last)
		}
		last = e
	}
}

func TestDecode(t *testing.T) {
	data := Builtin().Encode()
	if n, err := Decode(data); err != nil || *n != *Builtin() {
		t.Errorf("the network came back changed: %v", err)
	}
	if _, err := Decode(append(data, 0)); err == nil {
		t.Error("a file of another size was read")
	}
}
