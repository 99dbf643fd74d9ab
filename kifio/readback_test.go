package kifio

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"tsugiban/board"
	"tsugiban/kifio/internal/report"
	"tsugiban/kifio/record"
)

// trickyTexts are texts that look like syntax, or that an encoding may garble.
var trickyTexts = append([]string{
	"\x00", "\x1a", "\xff", "\ufeff", "\ufffd", "\u00a0", "\u0085", "\u2028", "\r", "\n", "\t", " ", "　", ":", "：", `\\`,
	"ｽｽﾞｷ", "ﾅｲｽ手", "ﾐｽﾞｷ", "ﾃｩ", "､｢､､", "é", "иван", "縺ゅ＞縺", "羽生", "𠮷", "☗", "〜", "¥", "~",
	"後手：b", "　後手：b", "△b", "手合割：二枚落ち", "持駒：金", "後手番", "手数＝3", "投了", "パス", "反則", "７六歩", "同歩", "第1図",
	"#KIF version=2.0", "encoding=UTF-8", "N+a", "V2", "PI", "#RESIGN", `[Sente "a"]`, "{a}", "lishogi.org/analysis/" + evenSFEN, evenSFEN,
}, syntaxLikeTexts...)

var trickyKeys = []string{"先手", "後手", "棋戦", "場所", "備考", "手合割", "表題", "持ち時間", "最大手数", "OWN_KEY"}

func trickyText(t *rapid.T) string {
	part := rapid.OneOf(rapid.SampledFrom(trickyTexts), rapid.SampledFrom(trickyTexts), rapid.StringN(0, 3, -1))
	return strings.Join(rapid.SliceOfN(part, 1, 3).Draw(t, "text"), "")
}

// trickyRecord has tricky text either everywhere or in one place, so that a note on
// one place cannot hide a loss in another. It may have a foul and any ending.
func trickyRecord(t *rapid.T) *record.Record {
	r := record.New(randomStart(t))
	everywhere := rapid.IntRange(0, 3).Draw(t, "everywhere") == 0
	if everywhere {
		r = randomRecord(t)
	}
	if last := r.Root().Last(); last.Ending() == record.NoEnding {
		p := record.NewReplay(r).At(last)
		if legal := p.AppendLegal(nil); len(legal) > 0 && rapid.Bool().Draw(t, "moves") {
			last = last.Append(record.NewMove(p.Moved(legal[0]), legal[0]))
		}
		switch ending := record.Ending(rapid.IntRange(0, int(record.Retracted)+1).Draw(t, "ending")); ending {
		case record.NoEnding:
		case record.Retracted + 1:
			mover := r.Mover(last).Other()
			drop := board.NewDrop(board.Pawn, board.SquareAt(5, 1+8*int(mover)))
			last.Append(record.NewFoul(board.Pawn.Of(mover), drop)).Append(record.NewEnding(record.FoulWin))
		default:
			last.Append(record.NewEnding(ending))
		}
	}
	nodes, places := slices.Collect(r.All()), 1
	if everywhere {
		places = 8
	}
	for range places {
		n, text := rapid.SampledFrom(nodes).Draw(t, "node"), trickyText(t)
		switch rapid.IntRange(0, 4).Draw(t, "place") {
		case 0:
			n.SetComment(text)
		case 1:
			n.SetBookmarks([]string{text})
		case 2:
			r.SetHeaders(append(r.Headers(), record.Header{Key: text, Value: "x"}))
		default:
			r.SetHeaders(append(r.Headers(), record.Header{Key: rapid.SampledFrom(trickyKeys).Draw(t, "key"), Value: text}))
		}
	}
	return r
}

func hasTopic(notes []Note, topics ...report.Topic) bool {
	return slices.ContainsFunc(notes, func(note Note) bool { return slices.Contains(topics, note.Topic) })
}

func TestWhatIsWrittenIsReadBackOrNoted(t *testing.T) {
	changes := []report.Topic{ChangedText, report.LostCharacters, report.TwinCharacters}
	excuses := map[report.Topic][]report.Topic{
		report.LostHeaders: append(changes, LostLineBreaks), report.LostBookmarks: append(changes, LostLineBreaks), report.LostComments: changes,
		report.LostVariations: {report.LostEndings, report.LostMoves}, report.LostTotals: {report.LostTimes},
	}
	for format := range formatFeatures {
		t.Run(string(format), rapid.MakeCheck(func(t *rapid.T) {
			r := trickyRecord(t)
			encoding := rapid.SampledFrom([]Encoding{UTF8, ShiftJIS, UTF8, ShiftJIS, EUCJP, UTF8BOM, UTF16LE, UTF16BE}).Draw(t, "encoding")
			text, notes := mustWrite(t, r, FileType{format, encoding})
			file := mustRead(t, text)
			if format == KI2 {
				endMates(r)
			}
			// A header without a value says nothing.
			for _, r := range []*record.Record{r, file.Record} {
				r.SetHeaders(slices.DeleteFunc(r.Headers(), func(h record.Header) bool { return h.Value == "" }))
			}
			want, got := contentByTopic(r, !format.HoldsVariations()), contentByTopic(file.Record, !format.HoldsVariations())
			for topic := range want {
				excused := hasTopic(notes, topic) || hasTopic(notes, excuses[topic]...) || topic == report.LostMoveNumber && !format.HoldsMoves()
				if got[topic] != want[topic] && (!excused || topic == report.LostMoves && format.HoldsMoves()) {
					t.Fatalf("%s: got %s, want %s, with notes %v, from\n%s", topic, got[topic], want[topic], notes, text)
				}
			}
			if len(file.Games) > 0 || hasTopic(file.Notes, SkippedLines) {
				t.Fatalf("got %v from\n%s", file.Notes, text)
			}
		}))
	}
}

// A note is not enough where the format stores comments: every comment must be read back.
func TestCommentsAreKept(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := mustRead(t, openingKIF).Record
		r.SetHeaders(nil)
		n := r.Root().Last()
		n.SetComment(strings.Repeat(trickyText(t), rapid.SampledFrom([]int{1, 1, 200}).Draw(t, "times")))
		for _, fileType := range []FileType{{KIF, UTF8}, {KIF, ShiftJIS}, {KI2, ShiftJIS}, {KI2, EUCJP}, {CSA, UTF8}, {CSA, ShiftJIS}, {CSA, EUCJP}, {JKF, UTF8}} {
			text, notes := mustWrite(t, r, fileType)
			replaced := hasTopic(notes, report.LostCharacters, report.TwinCharacters) || strings.Contains(n.Comment(), "\x00") || !utf8.ValidString(n.Comment())
			if got := mustRead(t, text).Record.Root().Last().Comment(); !replaced && (got != n.Comment() || len(notes) > 0) {
				t.Fatalf("%v: got %q and %v, want %q", fileType, got, notes, n.Comment())
			}
		}
	})
}

func TestNULInANameIsReplacedAndNoted(t *testing.T) {
	r := mustRead(t, openingKIF).Record
	r.SetHeaders([]record.Header{{Key: "先手", Value: "a\x00b"}})
	for _, name := range []string{"kif", "kifu", "ki2", "csa", "csa3", "bod"} {
		fileType, _ := TypeNamed(name)
		text, notes := mustWrite(t, r, fileType)
		told := notes[len(notes)-1]
		if got := mustRead(t, text).Record.Player(board.Black); got != "a〓b" || told.Topic != ChangedText || fmt.Sprint(told.Examples) != "[U+0000]" {
			t.Errorf("%s: got %q and %v", name, got, notes)
		}
	}
}

func TestAShortNameIsReadRightOrWithAWarning(t *testing.T) {
	for _, c := range []struct {
		encoding        Encoding
		names           string
		isRight, warned bool
	}{
		{ShiftJIS, "羽生 山 ﾅｲｽ手 ｼｮｳｷﾞ! ｱ ｻｲﾄｳｻ", true, false},
		{EUCJP, "ひらがなのながいなまえのひとです", true, false},
		{UTF8, "José Müller Иван 羽生 ｽｽﾞｷ", true, false},
		{ShiftJIS, "ｽｽﾞｷ ｻｲﾄｳ ﾔﾏﾓﾄ ﾊﾟｰﾄﾅｰ ﾅｲｽ｡", true, true},
		{ShiftJIS, "ﾐｽﾞｷ ﾕｷ(1500)", false, true},
		{EUCJP, "羽生善治 あいうえお スズキ", false, true},
	} {
		for name := range strings.FieldsSeq(c.names) {
			r := mustRead(t, openingKIF).Record
			r.SetHeaders([]record.Header{{Key: "先手", Value: name}})
			text, notes := mustWrite(t, r, FileType{CSA, c.encoding})
			if ours := mustRead(t, text); ours.Record.Player(board.Black) != name || len(notes)+len(ours.Notes) > 0 {
				t.Errorf("%s in %v: got %v, %v from %q", name, c.encoding, ours.Record.Headers(), notes, text)
			}
			// Another program's file would have no declaration.
			text, _, _ = strings.Cut(text, "\n'")
			theirs := mustRead(t, text)
			if theirs.Record.Player(board.Black) == name != c.isRight || hasTopic(theirs.Notes, report.GuessedEncoding) != c.warned {
				t.Errorf("%s in %v: got %v, %v", name, c.encoding, theirs.Record.Headers(), theirs.Notes)
			}
		}
	}
}

func TestMisleadingBytesGetADeclaration(t *testing.T) {
	r := mustRead(t, openingKIF).Record
	r.SetHeaders(nil)
	r.Root().SetComment("ﾃｩ") // In Shift_JIS these are the bytes of é in UTF-8.
	text, _ := mustWrite(t, r, FileType{CSA, ShiftJIS})
	file := mustRead(t, text)
	if again, _ := mustWrite(t, file.Record, file.Type); file.Record.Root().Comment() != "ﾃｩ" || again != text || !strings.HasPrefix(text, "V2.2") {
		t.Errorf("got %q from %q", file.Record.Root().Comment(), text)
	}
}

func TestRecordOverALimitIsNotWritten(t *testing.T) {
	r := mustRead(t, openingKIF).Record
	r.Root().SetBookmarks(make([]string, report.MaxDetails+1))
	data, _, err := Write(r, FileType{KIF, UTF8})
	if fault, ok := errors.AsType[*Error](err); !ok || fault.Fault != report.TooManyDetails || data != nil {
		t.Errorf("got %v", err)
	}
}

func TestRecordThatReadWouldRefuseIsNotWritten(t *testing.T) {
	r := mustRead(t, openingKIF).Record
	m, _ := board.ParseMove("2g2e")
	r.Root().Last().Append(record.NewMove(board.Pawn.Of(board.Black), m))
	_, _, err := Write(r, FileType{KIF, UTF8})
	if fault, ok := errors.AsType[*Error](err); !ok || fault.Fault != report.NotReadBack {
		t.Errorf("got %v", err)
	}
}

func TestUnstatedHandIsKeptOrNoted(t *testing.T) {
	r := mustRead(t, "4k4/9/4P4/9/9/9/9/9/9 b G 1").Record
	r.MarkHandUnstated(board.White)
	for format := range formatFeatures {
		text, notes := mustWrite(t, r, FileType{format, UTF8})
		if mustRead(t, text).Record.HandUnstated(board.White) == hasTopic(notes, LostUnstatedHand) {
			t.Errorf("%s: got %v", format, notes)
		}
	}
}

func TestSizeIsNoLessThanTheFile(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := randomRecord(t)
		text, _ := mustWrite(t, r, FileType{KIF, UTF8})
		if size := SizeOf(r).bytes; size < len(text) || size > len(text)*3/2+startBytes {
			t.Fatalf("got %d for %d bytes", size, len(text))
		}
	})
}

func TestGrowthStopsAtEachLimit(t *testing.T) {
	for _, c := range [][2]Size{
		{{moves: report.MaxMoves}, {moves: report.MaxMoves + 1}},
		{{endings: 2 * report.MaxMoves}, {endings: 2*report.MaxMoves + 1}},
		{{headers: report.MaxDetails}, {headers: report.MaxDetails + 1}},
		{{bookmarks: report.MaxDetails}, {bookmarks: report.MaxDetails + 1}},
		{{bytes: report.MaxBytes}, {bytes: report.MaxBytes + 1}},
	} {
		if full, over := c[0], c[1]; (Size{}).CheckGrowth(full) != nil || full.CheckGrowth(over) == nil || over.CheckGrowth(over) != nil {
			t.Errorf("wrong at %+v", full)
		}
	}
}
