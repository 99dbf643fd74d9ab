package kakinoki

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/width"

	"tsugiban/board"
	"tsugiban/board/notation"
	"tsugiban/kifio/internal/build"
	"tsugiban/kifio/internal/lazyregexp"
	"tsugiban/kifio/internal/report"
	"tsugiban/kifio/record"
)

var (
	// leadInRE matches words that announce the moves of the game.
	leadInRE = lazyregexp.New(`(?i)(^[0-9０-９]+|から|より|以下|以降|指し?手|手順|進行|正解|解答|回答|答え?|作意|解|図|譜|初手|手目|実戦|` +
		`続いて|そして|次に|次いで|その後|まず|ここで|そこで|対して|moves|solution|answer)は?$`)
	// alternativeRE matches words that announce moves which were not played.
	alternativeRE = lazyregexp.New(`[代替変]え|変化|変同|もし|仮に|例えば|たとえば|参考|別解|余詰|紛れ|誤|失敗|不正解|他に|ほかに|または|あるいは|(?i:\b(if|instead|or)\b)`)
	// moveFragmentRE matches what is left of a damaged move.
	moveFragmentRE = lazyregexp.New(`[▲△☗☖▼▽]|[1-9１-９][一二三四五六七八九]|^[同仝]|^[1-9１-９]{2}([^0-9０-９手図年局問]|$)|[(（]\d\d[)）]|` +
		`\b[PLNSGBRK](\d\w)?[-x*']\d|\b\d[a-i]\d`)
	// countRE matches a number that is no move's: 3手詰, 1図.
	countRE = lazyregexp.New(`^[0-9０-９]+(図|手|譜|年|局|問)`)
	// amountRE matches a number in the words of an ending: 256手, 10分.
	amountRE      = lazyregexp.New(`\d+(手|分|秒|回|点| moves)`)
	figureRE      = lazyregexp.New(figurePattern)
	resumeRE      = lazyregexp.New(`(初手|` + figurePattern + `)[)）】]?(から|より|以下)(の(指し?手|手順))?は?$`)
	resultWordsRE = lazyregexp.New(`勝ち|負け|切れ|切断|反則|トライ|宣言|引き?分|(?i:\b(won|wins|lost)\b)`)
	foulWordsRE   = lazyregexp.New(`反則|二歩|王手放置|打ち?歩|(?i:illegal|foul)`)
)

// resemblesMove reports whether a text holds a move, or what may be a damaged one.
func resemblesMove(text string) bool {
	return moveFragmentRE().MatchString(text) || build.FindMove(text) >= 0
}

func trimLeadIn(lead string) string {
	return strings.TrimRight(lead, separators+")）]］】〕〉》:：")
}

// cutLeadIn splits a line into the words before its moves and those moves. Words
// that are not known to announce moves need several to follow them, since a
// title or a remark often names one.
func cutLeadIn(line string) (lead, moveText string, ok bool) {
	at := build.FindMove(line)
	if at < 0 {
		return "", "", false
	}
	lead, moveText = line[:at], line[at:]
	if open := strings.LastIndexAny(lead, openers); open >= 0 && !strings.ContainsAny(lead[open:], closers) {
		return "", "", false
	}
	if moveFragmentRE().MatchString(lead) || alternativeRE().MatchString(lead) {
		return "", "", false
	}
	moves := countMoves(moveText)
	return lead, moveText, moves > 1 || moves == 1 && (leadInRE().MatchString(trimLeadIn(lead)) || countMoves(line) == 1)
}

// labelsMoves reports whether what looks like a header is a lead-in and its moves.
func labelsMoves(key, value string) bool {
	return build.FindMove(value) >= 0 && leadInRE().MatchString(trimLeadIn(key)) && !alternativeRE().MatchString(key)
}

// readOther reads moves after other words, and skips a title or a signature.
// It refuses what may be part of the position or of the moves.
func (r *reader) readOther(line string) *report.Error {
	r.inFootnotes = r.inFootnotes || r.startsFootnote(line)
	number, rest, numbered := cutMoveNumber(line)
	lead, moveText, hasLeadIn := cutLeadIn(line)
	holdsMove, begun := build.FindMove(line) >= 0, r.tree != nil || r.hasHeading
	switch {
	case holdsSFEN(line):
		return r.readSFEN(line)
	case r.resumeAt(ifElse(hasLeadIn, lead, line)) != nil:
		return r.readLeadIn(ifElse(hasLeadIn, lead, line), moveText)
	case r.inFootnotes, r.playIsOver() && holdsMove && !numbered:
		r.keepAsComment(line)
	case hasLeadIn && (!numbered || countMoves(line) > 0):
		return r.readLeadIn(lead, moveText)
	case r.tree == nil && holdsMove && countMoves(line) > 0 || r.tree != nil && !numbered && isOnlyLabels(line):
		return r.readMoveText(line)
	case begun && numbered && namesEnding(rest):
		return r.readUnknownEnding(number, rest)
	case resemblesDiagram(line):
		return r.fault(report.BadDiagram, line)
	case begun && !r.playIsOver() && resemblesMove(line),
		begun && hasDigit(line) && !countRE().MatchString(line),
		number == 1 && numbered && (hasDigit(rest) || r.isRecord):
		return r.fault(report.UnreadableMove, line)
	case r.tree != nil && !r.playIsOver() && resultWordsRE().MatchString(line):
		r.details.AddComment(line)
		r.notes.Add(report.UnknownEnding, r.line, line)
	default:
		r.skipProse(line)
	}
	return nil
}

// skipProse skips a line. If it may have held a move or opened a variation, a later
// move becomes an error.
func (r *reader) skipProse(line string) {
	switch {
	case r.tree == nil && build.FindMove(line) >= 0:
		r.skippedLineErr = cmp.Or(r.skippedLineErr, r.fault(report.UnreadableMove, line))
	case r.tree != nil && strings.HasPrefix(strings.TrimLeft(line, openers), variationKey):
		r.skippedLineErr = cmp.Or(r.skippedLineErr, r.fault(report.BadVariation, line))
	}
	r.diagram.hintsWhite = r.diagram.hintsWhite || mentionsTurn(line) && whiteToMoveRE().MatchString(line)
	r.skip(line)
}

// startsFootnote reports whether a line begins with a branch mark that stood among the moves.
func (r *reader) startsFootnote(line string) bool {
	if len(r.labels) == 0 {
		return false
	}
	t, _ := cutToken(line, false)
	mark := withoutBrackets(t.text)
	return t.kind == labelToken && r.labels[mark] && utf8.RuneCountInString(mark) == 1 && mark != "図"
}

// isOnlyLabels reports whether a line has only tokens that may stand between moves,
// such as diagram labels.
func isOnlyLabels(line string) (found bool) {
	for t := range tokens(line) {
		if t.kind == badToken || t.kind == labelToken && !figureRE().MatchString(t.text) && build.FindMove(t.text) < 0 {
			return false
		}
		found = true
	}
	return found
}

// readLabel keeps a label as a comment, and remembers where it stood.
func (r *reader) readLabel(label string) {
	r.keepAsComment(label)
	if r.labels == nil {
		r.labels, r.figures = map[string]bool{}, map[string]*record.Node{}
	}
	r.labels[withoutBrackets(label)] = true
	if name := figureName(figureRE().FindString(label)); r.tree != nil && name != "" && r.figures[name] == nil {
		r.figures[name] = r.tree.LastMove()
	}
}

// figureName returns what tells a diagram from others, or "" for one such as 上図.
func figureName(figure string) string {
	name := strings.TrimSuffix(strings.TrimPrefix(width.Fold.String(figure), "第"), "図")
	return ifElse(slices.Contains([]string{"上", "下", "左", "右", "途中"}, name), "", name)
}

// resumeAt returns the earlier node to which words such as 第１図から go back, or nil.
func (r *reader) resumeAt(lead string) *record.Node {
	if r.tree == nil {
		return nil
	}
	found := resumeRE().FindStringSubmatch(trimLeadIn(lead))
	switch {
	case found == nil, moveFragmentRE().MatchString(lead):
		return nil
	case found[1] == "初手":
		return r.root
	}
	return r.figures[figureName(found[1])]
}

// readLeadIn reads moves after the words that announce them, which become a comment.
func (r *reader) readLeadIn(lead, moveText string) *report.Error {
	if n := r.resumeAt(lead); n != nil && n != r.tree.Node() {
		if err := r.jump(n, n.Ply(), lead); err != nil {
			return err
		}
	}
	if countMoves(lead+moveText) > 0 {
		return r.readMoveText(lead + moveText)
	}
	r.keepAsComment(trim(lead))
	return r.readMoveText(moveText)
}

// namesEnding reports whether the words of a numbered line must be an ending, since
// they do not look like a damaged move.
func namesEnding(words string) bool {
	words = withoutClock(withoutMark(words))
	kind, rest := notation.CutKind(words)
	isPiece := kind != board.NoKind && strings.Trim(rest, "左右直上引寄不成生打") == ""
	first, _ := cutNumeral(words)
	_, twoNumerals := cutNumeral(first)
	return words != "" && !isPiece && !twoNumerals && !resemblesMove(words) &&
		!strings.ContainsAny(amountRE().ReplaceAllString(width.Fold.String(words), ""), "0123456789\ufffd")
}

// cutNumeral reads one kanji from 一 to 九.
func cutNumeral(text string) (rest string, ok bool) {
	for n := 1; n <= 9; n++ {
		if rest, ok := strings.CutPrefix(text, notation.Numeral(n)); ok {
			return rest, true
		}
	}
	return "", false
}

// readUnknownEnding reads a numbered line whose words are no move and no known ending.
func (r *reader) readUnknownEnding(number int, words string) *report.Error {
	var err *report.Error
	if r.tree == nil {
		r.numberBase = number - 1
		err = r.begin(nil)
	}
	if err == nil {
		r.endUnknown(withoutClock(words))
	}
	return err
}

func (r *reader) endUnknown(words string) {
	r.result = build.Place{}
	r.tree.EndUnknown(build.Place{Line: r.line, Text: words}, &r.notes)
	if foulWordsRE().MatchString(words) {
		r.tree.Excuse()
	}
}
