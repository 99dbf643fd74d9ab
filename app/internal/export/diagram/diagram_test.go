package diagram

import (
	"bytes"
	"encoding/xml"
	"image/png"
	"slices"
	"strings"
	"testing"

	"tsugiban/board"
	"tsugiban/kifio/record"
)

func TestNamesAndCaptionStayText(t *testing.T) {
	const name, caption = `<script>alert("x")</script>`, "]]> & </svg>"
	r := record.New(board.Even.Position())
	r.SetHeaders([]record.Header{{Key: "先手", Value: name}})
	d := At(r, r.Root(), r.Start(), Style{})
	d.Caption = caption + "\n\x00"
	var svg struct {
		Texts []string `xml:"text"`
	}
	if err := xml.Unmarshal(d.SVG(), &svg); err != nil || !slices.Equal(svg.Texts, []string{"☗ " + name, caption, "\ufffd"}) {
		t.Errorf("got %q, %v", svg.Texts, err)
	}
}

func TestBookStyleHasNoColour(t *testing.T) {
	r := record.New(board.Even.Position())
	r.Root().SetComment("[%csl R5e][%cal G7g7f]")
	for _, book := range []bool{true, false} {
		img, err := png.Decode(bytes.NewReader(At(r, r.Root(), r.Start(), Style{Book: book}).PNG()))
		if err != nil {
			t.Fatal(err)
		}
		coloured, dark := false, 0
		for y := range img.Bounds().Dy() {
			for x := range img.Bounds().Dx() {
				r, g, b, _ := img.At(x, y).RGBA()
				coloured = coloured || r != g || g != b
				if r < 0x4000 {
					dark++
				}
			}
		}
		if coloured == book || dark < 40_000 {
			t.Errorf("book %v: coloured %v, with %d dark pixels", book, coloured, dark)
		}
	}
}

func TestHands(t *testing.T) {
	for sfen, want := range map[string][2]string{
		"4k4/9/9/9/9/9/9/9/4K4 b B2G12P 1":           {"角金二歩十二", "なし"},
		"4k4/9/9/9/9/9/9/9/9 b 10Pg 1":               {"歩十", "金"},
		"4k4/9/4P4/9/9/9/9/9/9 b G2r2b3g4s4n4l17p 1": {"金", "残り全部"},
	} {
		p, _ := board.ParseSFEN(sfen)
		r := record.New(p)
		d := At(r, r.Root(), &p, Style{})
		if got := [2]string{handText(p.Hand(0), d.HoldsRest[0]), handText(p.Hand(1), d.HoldsRest[1])}; got != want {
			t.Errorf("%s: got %q", sfen, got)
		}
	}
}

func TestLongCaptionsWrapWhole(t *testing.T) {
	for _, text := range []string{strings.Repeat("角換わりの急所、", 12), strings.Repeat("bishop exchange ", 12)} {
		lines := plainFace.wrap(text, 20)
		tooWide := slices.ContainsFunc(lines, func(line string) bool { return plainFace.width(line) > 21 })
		if tooWide || strings.ReplaceAll(strings.Join(lines, ""), " ", "") != strings.ReplaceAll(text, " ", "") {
			t.Errorf("got %q", lines)
		}
	}
}

func TestACaptionsLineStartsWithNoClosingBracket(t *testing.T) {
	lines := plainFace.wrap("本譜は【悪手】", plainFace.width("本譜は【悪手")+0.01)
	if !slices.Equal(lines, []string{"本譜は【悪", "手】"}) {
		t.Errorf("got %q", lines)
	}
}

func TestWithoutNamesHidesThemInTheCaptionToo(t *testing.T) {
	d := Diagram{Sides: [2]string{"先手", "後手"}, Players: [2]string{"甲野太郎", "乙川花子"}, Caption: "乙川五段の誤算"}
	if hidden := d.WithoutNames(); hidden.Players != [2]string{} || hidden.Caption != "後手の誤算" {
		t.Errorf("got %q and %q", hidden.Players, hidden.Caption)
	}
}

func TestBookStyleIsInMinchoWithTheSameKingForBothSides(t *testing.T) {
	for _, sfen := range []string{
		"4k4/9/+p+l+n+s+b+r3/9/9/9/9/9/4K4 b RB4G3S3N3L17P 1", "4k4/9/9/9/9/9/9/9/9 b G2r2b3g4s4n4l18p 1",
		new(board.Even.Position()).SFEN(), new(board.Handicaps()[3].Position()).SFEN(),
	} {
		p, err := board.ParseSFEN(sfen)
		if err != nil {
			t.Fatal(err)
		}
		r, kings := record.New(p), 0
		for _, e := range At(r, r.Root(), r.Start(), Style{Book: true}).draw().elements {
			if !e.glyph {
				continue
			}
			index, _ := e.font.parsed().GlyphIndex(nil, []rune(e.text)[0])
			if index == 0 || e.font != minchoFace && !strings.ContainsAny(e.text, "☗☖") {
				t.Errorf("%s is glyph %d of %s", e.text, index, e.font.name)
			}
			kings += strings.Count(e.text, "玉")
		}
		if want := strings.Count(strings.ToLower(sfen), "k"); kings != want {
			t.Errorf("%s has %d kings", sfen, kings)
		}
	}
}
