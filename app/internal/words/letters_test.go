package words

import (
	"regexp"
	"slices"
	"testing"

	"tsugiban/board"
	"tsugiban/board/notation"
	"tsugiban/kifio/record"
)

var japaneseLetter = regexp.MustCompile(`[\p{Han}\p{Hiragana}\p{Katakana}]`)

func useLetters(t *testing.T) {
	t.Cleanup(func() { UseNotation(Notation{}) })
	UseNotation(Notation{Script: WesternMoves, Letters: true, ListsBoth: true})
}

func TestLettersLeaveNoKanjiToRead(t *testing.T) {
	useLetters(t)
	said := []string{Header("先手"), Square(0)}
	for key, text := range texts() {
		if !teachesKanji(key) {
			said = append(said, text)
		}
	}
	for _, h := range board.Handicaps() {
		said = append(said, Handicap(h))
	}
	for e := record.Resigned; e <= record.Retracted; e++ {
		said = append(said, Ending(e))
	}
	for _, mark := range record.Marks() {
		said = append(said, Mark(mark))
	}
	for _, text := range slices.DeleteFunc(said, func(text string) bool { return !japaneseLetter.MatchString(text) }) {
		t.Errorf("translations/letters needs another text for %q", text)
	}
	for key := range load("letters") {
		if englishTexts()[key] == "" {
			t.Errorf("%s replaces no text", key)
		}
	}
}

func TestTextsStayWholeWithoutTheirTerms(t *testing.T) {
	useLetters(t)
	p := board.Even.Position()
	m, _ := board.ParseMove("7g7f")
	for got, want := range map[string]string{
		Get("result.mate", "Black"):                    "Checkmate. Black wins.",
		Get("course.pawn"):                             "The pawn",
		Get("examine.cook.detail"):                     "This check mates too. → goes on.",
		Listed(notation.Describe(&p, m, board.NoMove)): "▲P-7f ７六歩",
	} {
		if got != want {
			t.Errorf("got %q, not %q", got, want)
		}
	}
}

func TestJapaneseTellsAMoveOnlyWithExplanations(t *testing.T) {
	t.Cleanup(func() { Use("en"); UseNotation(Notation{}) })
	p := board.Even.Position()
	m, _ := board.ParseMove("7g7f")
	for _, c := range []struct {
		language    string
		unexplained bool
		want        string
	}{{"ja", false, "先手の歩が７六へ動きました。"}, {"ja", true, ""}, {"en", true, "Sente (Black): pawn to 7六."}} {
		Use(c.language)
		UseNotation(Notation{Unexplained: c.unexplained})
		if got := SidesOf(false).Move(notation.Describe(&p, m, board.NoMove), board.NoKind); got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}
