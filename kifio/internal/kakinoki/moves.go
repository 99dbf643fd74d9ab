package kakinoki

import (
	"strings"

	"golang.org/x/text/width"

	"tsugiban/board"
	"tsugiban/board/notation"
	"tsugiban/kifio/internal/build"
	"tsugiban/kifio/internal/lazyregexp"
	"tsugiban/kifio/internal/report"
	"tsugiban/kifio/record"
)

// entry is a move, a pass or an ending, parsed but not yet added.
type entry struct {
	name notation.Name
	// usi is the move instead of the name, if it was given by its squares.
	usi    board.Move
	ending record.Ending
	// anyBlock is set by "２二合", whose name is then that of a pawn's drop.
	anyBlock, pass bool
	text           string
}

func (e *entry) isMove() bool { return e.ending == record.NoEnding && !e.pass }

func cutEntry(text string) (e entry, rest string, ok bool) {
	e.name, rest, ok = notation.Cut(text)
	if !ok {
		e.usi, rest, ok = cutUSI(text)
	}
	if !ok {
		e.ending, rest = cutEnding(text)
		ok = e.ending != record.NoEnding
	}
	if !ok {
		e, rest, ok = cutBlockOrPass(text)
	}
	e.text = text[:len(text)-len(rest)]
	return e, rest, ok
}

var (
	blockRE = lazyregexp.New(`^([▲△☗☖▼▽]?[1-9１-９][^合間]?)[何X×]?[合間]い?駒?`)
	passRE  = lazyregexp.New(`^[▲△☗☖▼▽]?[\s　]*((手番|一手|先手|後手|下手|上手)?パス|ﾊﾟｽ|(?i:pass))`)
)

func isBlockOrPassLetter(r rune) bool {
	return r == '合' || r == '間' || r == 'パ' || r == 'ﾊ' || r == 'p' || r == 'P'
}

func cutBlockOrPass(text string) (e entry, rest string, ok bool) {
	const longest = len("△ 後手パス")
	if !strings.ContainsFunc(text[:min(len(text), longest)], isBlockOrPassLetter) {
		return e, text, false // as most text, without the cost of a match
	}
	if found := blockRE().FindStringSubmatch(text); found != nil {
		e.name, _, e.anyBlock = notation.Cut(found[1] + "歩打")
		return e, ifElse(e.anyBlock, text[len(found[0]):], text), e.anyBlock
	}
	word := passRE().FindString(text)
	e.pass = word != ""
	return e, text[len(word):], e.pass
}

func cutUSI(text string) (m board.Move, rest string, ok bool) {
	for _, size := range [...]int{len("8h2b+"), len("7g7f")} {
		if len(text) >= size && text[0] <= '9' {
			if m, err := board.ParseMove(text[:size]); err == nil {
				return m, text[size:], true
			}
		}
	}
	return board.NoMove, text, false
}

func (r *reader) add(e entry) *report.Error {
	if r.skippedLineErr != nil && e.isMove() {
		return r.skippedLineErr
	}
	if r.tree == nil {
		fits := func(p *board.Position) bool {
			_, err := e.name.Resolve(p, board.NoMove)
			return ifElse(e.usi == board.NoMove, err, p.Validate(e.usi)) == nil
		}
		if err := r.begin(ifElse(e.isMove(), fits, nil)); err != nil {
			return err
		}
	}
	at := build.Place{Line: r.line, Text: e.text}
	switch {
	case e.pass:
		r.passed, r.result = true, build.Place{}
		r.notes.Add(report.Pass, r.line, "")
		return nil
	case e.ending != record.NoEnding:
		return r.tree.End(e.ending, at)
	case e.usi != board.NoMove:
		e.name = r.tree.NameOf(e.usi)
	}
	play := ifElse(e.anyBlock, (*reader).playBlock, (*reader).play)
	return play(r, e.name, at)
}

// playBlock drops one of the pieces that can block a check, a pawn first.
// What the text said is kept as a comment.
func (r *reader) playBlock(name notation.Name, at build.Place) *report.Error {
	p := r.tree.Position()
	var kinds []board.Kind
	for kind := board.Pawn; kind <= board.Gold; kind++ {
		if p.Validate(board.NewDrop(kind, name.To)) == nil {
			kinds = append(kinds, kind)
		}
	}
	if !p.InCheck() {
		return report.At(at.Line, report.IllegalMove, at.Text, &board.RefusedError{Reason: board.BadMove})
	}
	if len(kinds) == 0 {
		return r.play(name, at) // to say why not
	}
	name.Kind = kinds[r.choose(len(kinds))]
	err := r.play(name, at)
	chosen := &r.choices[len(r.choices)-1]
	chosen.node, chosen.guess = r.tree.Node(), guess{report.GuessedBlock, at.Line, at.Text + " → " + name.Japanese()}
	if err == nil {
		r.details.AddComment(at.Text)
	}
	return err
}

func (r *reader) play(name notation.Name, at build.Place) *report.Error {
	if err := r.tree.Play(name, at); err != nil {
		return err
	}
	r.moves++
	if n := r.tree.Node(); n.Ply() > len(r.latestAtPly) {
		r.latestAtPly = append(r.latestAtPly, n)
	} else {
		r.latestAtPly[n.Ply()-1] = n
	}
	return nil
}

// readNumbered reads a KIF line: "12 ２二角成(88) ( 0:07/00:01:30)+".
func (r *reader) readNumbered(number int, e entry, rest, line string) *report.Error {
	clock, ok := parseClock(rest)
	if !ok && !r.playIsOver() && startsBadToken(rest) {
		return r.fault(report.UnreadableMove, line) // The move itself may be damaged.
	}
	if !ok || r.inFootnotes {
		return r.readMoveText(line) // numbered as in chess: "1. P-7f P-3d"
	}
	if r.tree == nil {
		r.numberBase, r.dialect = number-1, KIF
		if number == 1 {
			r.skippedLineErr = nil
		}
	} else if err := r.checkNumber(number, line); err != nil {
		return err
	}
	if err := r.add(e); err != nil {
		return err
	}
	if e.pass {
		r.details.AddComment(line)
	} else {
		r.setClock(clock)
	}
	return nil
}

func (r *reader) setClock(c clock) {
	switch {
	case c.hasTotal:
		r.tree.Node().SetTime(c.Time)
	case c.hasSpent:
		r.tree.Spend(c.Spent)
	}
}

func (r *reader) checkNumber(number int, line string) *report.Error {
	node := r.tree.Node()
	due := r.numberBase + node.Ply() + 1
	switch {
	case r.dialect == KI2, number == due, number == due-1 && node.Ending() != record.NoEnding:
	case number == r.numberBase+1 && node.Ply() > 1:
		return r.fault(report.MoveOutOfOrder, line)
	default:
		r.notes.Add(report.OddNumbering, r.line, "")
	}
	return nil
}

func (r *reader) readSummary(text string) *report.Error {
	if r.tree == nil {
		r.dialect = ifElse(r.hasHeading, KIF, KI2)
		if err := r.begin(nil); err != nil {
			return err
		}
	}
	if r.tree.Node().Ending() != record.NoEnding {
		r.keepOtherWinner(text)
		return nil
	}
	ending := parseSummary(report.Excerpt(text), r.tree.Mover(), r.tree.Node().IsFoul())
	// A winner alone means a resignation, unless other words give the reason.
	otherReason := ending == record.Resigned && !strings.Contains(text, "投了") && (r.tree.HasUnknownEnding() || reasonRE().MatchString(text))
	switch rest, _ := cutSummaryPrefix(text); {
	case ending != record.NoEnding && !otherReason:
		if err := r.add(entry{ending: ending, text: text}); err != nil {
			return err
		}
		r.keepOtherWinner(text)
	case strings.TrimRight(width.Fold.String(rest), "0123456789手。 ") != "":
		r.endUnknown(text)
	}
	return nil
}

// keepOtherWinner keeps a まで line as a comment if it names a winner that the ending does not
// give, as when a player resigns out of turn.
func (r *reader) keepOtherWinner(summary string) {
	if !strings.ContainsAny(summary, "勝負敗") {
		return
	}
	byEnding := r.tree.Node().Ending().Result(r.tree.Mover())
	if winner, won := byEnding.Winner(); won &&
		(strings.HasSuffix(summary, record.SideName(winner, false)+"の勝ち") || strings.HasSuffix(summary, record.SideName(winner, true)+"の勝ち")) {
		return // as most do, without the cost of a match
	}
	if byEnding != record.Undecided && r.start.Position.Turn() == board.White && strings.ContainsAny(summary, "先後") {
		return // Some programs call whoever moved first 先手.
	}
	if stated := r.tree.StatedResult(summary); stated != record.Undecided && stated != byEnding {
		r.details.AddComment(summary)
	}
}

var reasonRE = lazyregexp.New(`によ[りる]|のため|切れ|切断|トライ`)

// resultScores turns a result in words into a score.
var resultScores = strings.NewReplacer("--", "", "sente won", "1-0", "black won", "1-0", "gote won", "0-1", "white won", "0-1")

// readResult ends a line that has no ending yet by PSN's result.
func (r *reader) readResult(at build.Place) *report.Error {
	if r.tree == nil || r.tree.Node().Ending() != record.NoEnding || r.tree.HasUnknownEnding() || at.Text == "*" {
		return nil
	}
	switch resultScores.Replace(strings.ToLower(at.Text)) {
	case "1/2-1/2", "½-½":
		return r.tree.End(record.Drawn, at)
	case ifElse(r.tree.Mover() == board.Black, "0-1", "1-0"):
		return r.tree.End(record.Resigned, at)
	}
	r.endUnknown(at.Text) // The side that moved last lost, and nothing says how.
	return nil
}

// readVariation goes back along the block just read to the move before the
// one that "変化：N手" replaces.
func (r *reader) readVariation(line string) *report.Error {
	number, moveText, ok := cutVariation(line)
	holdsMove := build.FindMove(ifElse(ok, moveText, line)) >= 0
	switch {
	case r.tree == nil && !holdsMove:
		return nil
	case r.tree == nil, !ok:
		return r.fault(report.BadVariation, line)
	}
	node, ply, distance := r.tree.Node(), number-r.numberBase-1, 0
	if ply > node.Ply() && ply <= len(r.latestAtPly) {
		node, distance = r.latestAtPly[ply-1], ply // Some programs list variations from the earliest.
		r.notes.Add(report.OddNumbering, r.line, "")
	}
	if ply < 0 || ply > node.Ply() {
		return r.fault(report.BadVariation, line)
	}
	for node.Ply() > ply || node.Ending() != record.NoEnding {
		node = node.Parent()
	}
	if err := r.jump(node, distance, line); err != nil || !holdsMove {
		return err
	}
	return r.readMoveText(moveText)
}

// jump makes what follows a variation after n. A jump to another line costs its
// distance from the root, so the sum of those is limited.
func (r *reader) jump(n *record.Node, distance int, line string) *report.Error {
	r.jumpDistance += distance
	if r.jumpDistance >= 10*report.MaxMoves {
		return r.fault(report.BadVariation, line)
	}
	r.skippedLineErr, r.inFootnotes = nil, false
	return r.tree.Return(n)
}
