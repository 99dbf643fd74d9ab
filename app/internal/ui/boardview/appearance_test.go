package boardview

import (
	"fmt"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"tsugiban/app/internal/ui/boardview/artwork"
	"tsugiban/board"
)

func TestEveryFaceCanBeToldApart(t *testing.T) {
	seen := map[string]Face{}
	for style := range Letters + 1 {
		font, _, _ := style.font()
		if style == Letters {
			font = artwork.BoldFont()
		}
		for kind := board.Pawn; kind <= board.Dragon; kind++ {
			for c := range board.White + 1 {
				face := style.Face(kind.Of(c), board.Black)
				for _, character := range face.Text {
					if index, err := font.GlyphIndex(nil, character); index == 0 || err != nil {
						t.Errorf("no glyph for %c", character)
					}
				}
				pixels := fmt.Sprint(style) + string(face.Paint(37, 40).Pix)
				if other, taken := seen[pixels]; taken {
					t.Errorf("%v looks like %v", face, other)
				}
				seen[pixels] = face
			}
		}
	}
}

func TestHintsFollowTheRules(t *testing.T) {
	for kind, want := range map[board.Kind][]Direction{
		board.Pawn:   {{0, -1, false}},
		board.Lance:  {{0, -1, true}},
		board.Knight: {{-1, -2, false}, {1, -2, false}},
		board.Dragon: {{-1, -1, false}, {-1, 0, true}, {-1, 1, false}, {0, -1, true}, {0, 1, true}, {1, -1, false}, {1, 0, true}, {1, 1, false}},
	} {
		if got := DirectionsOf(kind); !slices.Equal(got, want) {
			t.Errorf("%v: got %v", kind, got)
		}
	}
}

func TestAppearanceReachesBoardsAtOnce(t *testing.T) {
	t.Cleanup(func() { SetAppearance(Appearance{}) })
	v := newTestView(t)
	shows := func(text string) bool {
		return slices.ContainsFunc(test.TempWidgetRenderer(t, v).Objects(), func(o fyne.CanvasObject) bool {
			label, ok := o.(*canvas.Text)
			return ok && label.Text == text
		})
	}
	perform(v, v.locate, "7g")
	if !shows("九") || !v.destinations()[to7f] {
		t.Error("by default there are kanji ranks and dots")
	}
	SetAppearance(Appearance{Pieces: TwoKanji, Ranks: LetterRanks, HideDots: true})
	if shows("九") || !shows("i") || v.destinations()[to7f] || FaceOf(board.Pawn.Of(board.Black), board.Black).Text != "歩兵" {
		t.Error("the board has not changed")
	}
}
