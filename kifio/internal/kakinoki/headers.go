package kakinoki

import (
	"cmp"
	"slices"
	"strings"

	"tsugiban/board"
	"tsugiban/kifio/internal/build"
	"tsugiban/kifio/internal/lazyregexp"
	"tsugiban/kifio/internal/report"
	"tsugiban/kifio/record"
)

const (
	sidePattern    = `(先手|後手|下手|上手)`
	blankPattern   = `[\s　]*`
	betweenPlayers = `[\s　/／,，、・]+(?:(?:vs\.?|VS|対|-)[\s　]*)?`
	resultKey      = "結果"
	sfenKey        = "SFEN"
)

var (
	labelledPlayersRE = lazyregexp.New(`^[▲△☗☖]?` + sidePattern + blankPattern + `[:：](.*?)` +
		`(?:` + betweenPlayers + `[▲△☗☖]?` + sidePattern + blankPattern + `[:：](.*))?$`)
	markedPlayersRE = lazyregexp.New(`^[▲☗](?:先手|下手)?([^▲△☗☖]+?)(?:` + betweenPlayers + `)?[△☖](?:後手|上手)?([^▲△☗☖]+)$`)
	tagRE           = lazyregexp.New(`\[\s*(\w+)\s*"((?:[^"\\]|\\.)*)"\s*\]`)
	tagEscapes      = strings.NewReplacer(`\"`, `"`, `\\`, `\`)
)

// tagKeys gives the header for each PSN tag that has one.
var tagKeys = map[string]string{
	"sente": "先手", "black": "先手", "gote": "後手", "white": "後手", "shitate": "下手", "uwate": "上手",
	"sentegrade": "先手段級", "gotegrade": "後手段級", "date": "開始日時", "event": "棋戦", "site": "場所", "venue": "場所",
	"opening": "戦型", "handicap": handicapKey, "result": resultKey, "sfen": sfenKey, "fen": sfenKey,
}

// cutPlayers reads a line that names both players, or one after a side mark.
func cutPlayers(line string) []record.Header {
	marked := startsWithMark(line)
	if _, rest, named := cutSide(line); !marked && (!named || !strings.Contains(rest, "手")) {
		return nil
	}
	if found := labelledPlayersRE().FindStringSubmatch(line); found != nil {
		switch first := (record.Header{Key: found[1], Value: trim(found[2])}); {
		case found[3] != "" && found[3] != found[1]:
			return []record.Header{first, {Key: found[3], Value: trim(found[4])}}
		case marked && found[3] == "":
			return []record.Header{first}
		}
	}
	found := markedPlayersRE().FindStringSubmatch(line)
	if found == nil || startsEntry(line) || resemblesMove(trim(found[1])) || resemblesMove(trim(found[2])) {
		return nil
	}
	return []record.Header{
		{Key: record.SideName(board.Black, false), Value: trim(found[1])}, {Key: record.SideName(board.White, false), Value: trim(found[2])},
	}
}

// cutTags reads the PSN tags at the start of a line, such as [Sente "name"].
func cutTags(line string) (headers []record.Header, rest string) {
	for strings.HasPrefix(line, "[") {
		found := tagRE().FindStringSubmatch(line)
		if found == nil || !strings.HasPrefix(line, found[0]) {
			break
		}
		h := record.Header{Key: cmp.Or(tagKeys[strings.ToLower(found[1])], found[1]), Value: trim(tagEscapes.Replace(found[2]))}
		if h.Key == "開始日時" {
			h.Value = strings.ReplaceAll(h.Value, ".", "/")
		}
		headers, line = append(headers, h), trimLeft(line[len(found[0]):])
	}
	return headers, line
}

// headersOf returns the headers in a line of any kind.
func headersOf(line string) (headers []record.Header) {
	switch classify(line) {
	case headerLine:
		key, value, _ := cutHeader(line)
		return []record.Header{{Key: key, Value: value}}
	case playersLine:
		return cutPlayers(line)
	case tagLine:
		headers, _ = cutTags(line)
	default:
	}
	return headers
}

// isUsualHeader is a quick test for the headers that most records have.
func isUsualHeader(line string) bool {
	switch key, value, _ := strings.Cut(line, "："); key {
	case "先手", "後手", "下手", "上手":
		return len(key) < len(line) && !strings.Contains(value, "手")
	case handicapKey, "開始日時", "終了日時", "棋戦", "戦型", "場所", "持ち時間":
		return len(key) < len(line)
	}
	return false
}

// isGameKey reports whether only a record would have a header with this key.
func isGameKey(key string) bool {
	_, _, player := cutSide(key)
	return player || slices.Contains([]string{handicapKey, "開始日時", "対局日", "棋戦", "表題"}, key)
}

// IsGameHeader reports whether a line has a header that only a record would have.
func IsGameHeader(line string) bool {
	line = trim(line)
	return slices.ContainsFunc(headersOf(line), func(h record.Header) bool { return isGameKey(h.Key) || line[0] == '[' })
}

// readHeader reads "key：value". Books also label their moves and positions so.
func (r *reader) readHeader(line string) *report.Error {
	key, value, _ := cutHeader(line)
	if !isUsualHeader(line) && labelsMoves(key, value) && r.mayBeLabel() && !r.quotesMoves(value) {
		return r.readLeadIn(key, value)
	}
	if r.tree == nil && labelsSFEN(key, value) && r.mayBeLabel() {
		return r.readSFEN(line)
	}
	if r.tree != nil && r.dialect == KI2 && !r.playIsOver() && countMoves(value) > 0 {
		r.skippedLineErr = cmp.Or(r.skippedLineErr, r.fault(report.UnreadableMove, line)) // These moves may have been played.
	}
	if !isGameKey(key) && !strings.Contains(line, "：") {
		r.skipped = true // Prose and program settings have such lines too.
	}
	r.addHeader(record.Header{Key: key, Value: value})
	return nil
}

// labelsSFEN reports whether what looks like a header is a label and a position.
func labelsSFEN(key, value string) bool {
	return holdsSFEN(value) && !isGameKey(key) && !slices.Contains([]string{"場所", "備考", "出典", "掲載"}, key)
}

// mayBeLabel reports whether the current line stands where a program would put
// no header: among the moves, below the diagram, or in a text that states no start.
func (r *reader) mayBeLabel() bool {
	if r.tree != nil {
		return r.dialect == KI2
	}
	return !r.wholeLayout().numbered && (r.diagram.ranks > 0 || !r.layout.statesStart)
}

// quotesMoves reports whether the moves in the current line are only a header's value, as in a database's
// 手順. The game's own moves then follow, after more headers or from the same first move.
func (r *reader) quotesMoves(value string) bool {
	if r.tree != nil || r.wholeLayout().firstMoveLine <= r.line {
		return false
	}
	return r.layout.lastHeaderLine > r.line || sameFirstMove(value, r.layout.firstMoves)
}

func sameFirstMove(a, b string) bool {
	first := func(text string) entry {
		e, _, _ := cutEntry(text[max(0, build.FindMove(text)):])
		return e
	}
	x, y := first(a), first(b)
	return x.usi == y.usi && x.name.To == y.name.To && x.name.Kind == y.name.Kind
}

// layout tells what a whole text holds.
type layout struct {
	numbered, statesStart bool
	// firstMoves is the first line of nothing but moves, and lastHeaderLine the last game header above it.
	firstMoves                    string
	firstMoveLine, lastHeaderLine int
}

func (r *reader) wholeLayout() *layout {
	if r.layout != nil {
		return r.layout
	}
	found := new(layout)
	for l := range textLines(r.text, r.firstLine) {
		line := trim(l.text)
		kind := classify(line)
		found.numbered = found.numbered || kind == headingLine
		found.statesStart = found.statesStart || kind == rankLine || strings.HasPrefix(line, handicapKey)
		switch {
		case found.firstMoveLine > 0:
		case (kind == moveTextLine || kind == numberedLine) && build.FindMove(line) >= 0:
			found.firstMoves, found.firstMoveLine = line, l.number
		case IsGameHeader(line):
			found.lastHeaderLine = l.number
		}
	}
	r.layout = found
	return found
}

func (r *reader) addHeader(h record.Header) {
	if r.tree == nil && isGameKey(h.Key) {
		r.isRecord, r.skippedLineErr = true, nil
	}
	if h.Key == handicapKey {
		if r.tree == nil {
			r.handicap, r.handicapLine = h.Value, r.line
		} else if r.handicapLine == 0 {
			r.lateHandicapErr = report.At(r.line, report.UnreadableLine, handicapKey+"："+h.Value, nil)
			r.handicap = h.Value
		}
	}
	r.details.AddHeader(h.Key, h.Value)
}

// readTags reads a line of PSN tags, and any moves after them.
func (r *reader) readTags(line string) *report.Error {
	headers, rest := cutTags(line)
	r.isRecord = true
	for _, h := range headers {
		switch key := strings.ToLower(h.Key); {
		case strings.Trim(h.Value, "?/*") == "":
		case h.Key == sfenKey:
			if err := r.readSFEN(h.Value); err != nil {
				return err
			}
		case key == "variant" && !slices.Contains([]string{"shogi", "standard"}, strings.ToLower(h.Value)):
			return r.fault(report.UnknownHandicap, h.Value)
		case (key == "setup" || key == "board" || key == "position") && len(h.Value) > 1:
			return r.fault(report.BadDiagram, line)
		default:
			if h.Key == resultKey {
				r.result = build.Place{Line: r.line, Text: h.Value}
			}
			r.addHeader(h)
		}
	}
	return r.readMoveText(rest)
}
