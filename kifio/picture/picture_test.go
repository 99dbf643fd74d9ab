package picture

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"math"
	"math/rand/v2"
	"testing"

	"tsugiban/board"
)

// ruled returns a white picture with a grid of so many squares a side, whose lines lean by a slope.
func ruled(squares int, grid image.Rectangle, slope float64) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, 900, 700))
	draw.Draw(img, img.Rect, image.White, image.Point{}, draw.Src)
	for i := range squares + 1 {
		for y := grid.Min.Y; y <= grid.Max.Y; y++ {
			img.Set(grid.Min.X+i*grid.Dx()/squares+int(slope*float64(y-grid.Min.Y)), y, color.Black)
		}
		for x := grid.Min.X; x <= grid.Max.X; x++ {
			img.Set(x, grid.Min.Y+i*grid.Dy()/squares+int(slope*float64(x-grid.Min.X)), color.Black)
		}
	}
	return img
}

func TestAGridIsFoundAnywhere(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 8 {
		width := 180 + random.IntN(300)
		want := image.Rect(0, 0, width, width+random.IntN(width/6)).Add(image.Pt(random.IntN(400), random.IntN(130)))
		img := ruled(9, want, 0)
		if grids := findGrids(img, img.Rect); len(grids) == 0 || !grids[0].bounds().In(want.Inset(-4)) || !want.Inset(4).In(grids[0].bounds()) {
			t.Errorf("got %v, want %v", grids, want)
		}
	}
}

func TestWhatIsNoBoardIsRefused(t *testing.T) {
	noise, grid := image.NewGray(image.Rect(0, 0, 400, 400)), image.Rect(50, 50, 500, 500)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise.Pix)
	for name, img := range map[string]image.Image{
		"nothing": image.NewRGBA(image.Rectangle{}), "transparent": image.NewRGBA(grid), "noise": noise, "a strip": image.NewGray(image.Rect(0, 0, 100_000, 2)),
		"an empty grid": ruled(9, grid, 0), "five squares": ruled(5, grid, 0), "at an angle": ruled(9, grid, 0.2),
	} {
		if r, err := Read(img, img.Bounds()); !errors.Is(err, ErrNoBoard) {
			t.Errorf("%s: got %+v, %v", name, r, err)
		}
	}
}

func encoded(t testing.TB) (asPNG, asGIF []byte) {
	var a, b bytes.Buffer
	if img := image.NewGray(image.Rect(0, 0, 30, 30)); png.Encode(&a, img) != nil || gif.Encode(&b, img, nil) != nil {
		t.Fatal("cannot encode")
	}
	return a.Bytes(), b.Bytes()
}

func TestDecodeNamesTheFault(t *testing.T) {
	whole, huge := encoded(t)
	binary.LittleEndian.PutUint32(huge[6:], 8000<<16|8000)
	for name, c := range map[string]struct {
		data []byte
		want error
	}{"whole": {whole, nil}, "cut": {whole[:len(whole)/2], ErrDamaged}, "huge": {huge, ErrTooLarge}} {
		if _, err := Decode(bytes.NewReader(c.data)); !errors.Is(err, c.want) || !Is(c.data) {
			t.Errorf("%s: got %v", name, err)
		}
	}
	if Is([]byte("手合割：平手\n")) || Is(nil) {
		t.Error("text is taken for a picture")
	}
}

func FuzzDecode(f *testing.F) {
	a, b := encoded(f)
	f.Add(a)
	f.Add(b)
	f.Fuzz(func(t *testing.T, data []byte) {
		if img, err := Decode(bytes.NewReader(data)); err == nil && img.Bounds().Dx()*img.Bounds().Dy() < 100_000 {
			if r, err := Read(img, img.Bounds()); (r == nil) == (err == nil) {
				t.Errorf("got %v, %v", r, err)
			}
		}
	})
}

// seenAs returns the odds of a position that was seen clearly.
func seenAs(setup board.Setup) (squares [board.NoSquare]odds) {
	for s := range board.NoSquare {
		squares[s] = odds{board.NoPiece: -14}
		for k := board.Pawn; k <= board.Dragon; k++ {
			squares[s][k.Of(board.Black)], squares[s][k.Of(board.White)] = -15, -15
		}
		squares[s][setup.At(s)] = 0
	}
	return squares
}

func TestTheRulesMendAMisreadingAndMarkIt(t *testing.T) {
	want := new(board.Even.Position()).Setup()
	for square, wrong := range map[board.Square]board.Piece{
		board.SquareAt(2, 8): board.Pawn.Of(board.Black), board.SquareAt(1, 1): board.Lance.Of(board.Black),
		board.SquareAt(4, 9): board.King.Of(board.Black), board.SquareAt(3, 1): board.Gold.Of(board.White),
	} {
		squares := seenAs(want)
		squares[square][wrong], squares[square][want.At(square)] = math.Log(0.95), math.Log(0.05)
		if got, doubts := choosePosition(squares); got.SFEN() != want.SFEN() || len(doubts) != 1 || doubts[0].Square != square || doubts[0].Others[0] != wrong {
			t.Errorf("%v: got %s, %v", square, got.SFEN(), doubts)
		}
	}
}

func TestHandsMustAddUp(t *testing.T) {
	for _, c := range []struct {
		missing    int
		own, other tally
		isProblem  bool
		want       int
	}{
		{2, tally{1, false}, tally{1, false}, false, 1}, {5, tally{2, true}, tally{3, true}, false, 2}, {5, tally{1, false}, tally{3, true}, false, 2},
		{3, tally{1, false}, tally{}, false, -1}, {4, tally{2, true}, tally{1, true}, false, -1}, {1, tally{2, true}, tally{}, true, -1},
		{4, tally{2, true}, tally{}, true, 2}, {4, tally{1, false}, tally{2, true}, true, 2},
	} {
		if got, isSure := share(c.missing, c.own, c.other, c.isProblem); isSure != (c.want >= 0) || isSure && got != c.want {
			t.Errorf("%+v: got %d, %t", c, got, isSure)
		}
	}
}
