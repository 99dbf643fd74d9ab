package record

import (
	"cmp"
	"slices"
	"strings"

	"tsugiban/board"
	"tsugiban/kifio/internal/lazyregexp"
)

// Result is who won a game.
type Result uint8

// The results. A game that was left unfinished is Undecided.
const (
	Undecided Result = iota
	BlackWins
	WhiteWins
	Draw
)

// WinFor returns the result of a game that a side has won.
func WinFor(c board.Color) Result { return BlackWins + Result(c) }

// Winner returns the side that won, if one did.
func (r Result) Winner() (board.Color, bool) {
	if r == WhiteWins {
		return board.White, true
	}
	return board.Black, r == BlackWins
}

// Result returns what an ending means when it is mover's turn.
func (e Ending) Result(mover board.Color) Result {
	switch e {
	case FoulWin, Declared, ForfeitWin:
		return WinFor(mover)
	case Resigned, TimeUp, FoulLoss, IllegalAction, Mated, ForfeitLoss:
		return WinFor(mover.Other())
	case Sennichite, Impasse, Drawn, MaxMoves:
		return Draw
	default:
		return Undecided
	}
}

// Result returns who won the game. A header that names the winner decides, since
// a player can resign or lose the connection out of turn. Otherwise the main line does.
func (r *Record) Result() Result {
	if side, named := r.sideCalled(r.Header("勝者", "WINNER", "Winner")); named {
		return WinFor(side)
	}
	if side, named := r.sideCalled(r.Header("敗者")); named {
		return WinFor(side.Other())
	}
	last, told := r.root.Last(), r.Header("結果", "勝敗", "対局結果", "結末", "RESULT", "Result")
	if stated := r.StatedResult(told); stated != Undecided {
		return stated
	}
	return cmp.Or(r.ResultAt(last), endingCalled(told).Result(r.turnAt(last)))
}

// ResultAt returns who won the line that closes with a node. The first of these that tells decides:
// a まで line or a server's verdict in the closing comment, a foul, an ending that has a winner,
// the rules, a drawn ending, and a line of the closing comment such as 時間切れにて終局.
func (r *Record) ResultAt(last *Node) Result {
	lastMove, comment, mover := last, last.comment, r.turnAt(last)
	if last.ending != NoEnding {
		lastMove, comment = last.parent, last.parent.comment+"\n"+comment
	}
	var verdict, remarked Result
	for line := range strings.SplitSeq(comment, "\n") {
		stated := r.StatedResult(line)
		if stated != Undecided && verdictRE().MatchString(line) {
			verdict = stated
		}
		remarked = cmp.Or(stated, remarked, endingCalled(line).Result(mover))
	}
	byEnding := last.ending.Result(mover)
	_, isWon := byEnding.Winner()
	switch {
	case verdict != Undecided:
		return verdict
	case lastMove.foul:
		return WinFor(mover)
	case isWon:
		return byEnding
	}
	byRules := NewReplay(r).Result(lastMove, 0)
	if winner, won := byRules.Winner(); won {
		return WinFor(winner)
	}
	if byRules.Over() {
		return Draw
	}
	return cmp.Or(byEnding, remarked)
}

// turnAt returns whose turn it is at the end of a line.
func (r *Record) turnAt(last *Node) board.Color {
	if last.ending != NoEnding {
		return r.Mover(last)
	}
	return r.Mover(last).Other()
}

const longestStatement = 200

var (
	verdictRE = lazyregexp.New(`^\s*(?:(?:まで|迄)|(?:SENTE|GOTE)_(?:WIN|LOSE)$)`)
	// statementRE matches a number of moves, a cause, a side or a player, and whether they won or lost.
	statementRE = lazyregexp.New(`^(?:(?:まで|迄)[ 、,]?)?(?:[\d一二三四五六七八九十百]+手(?:まで)?(?:で|にて|をもって)?[ 、,]*)?` +
		`(?:.*(?:により|による|のため|にて|(?:切れ|切断|反則|投了|中断|詰み|トライ|宣言|千日手|負け)[で、, ])[ 、,]*)?` +
		`(.+?)(?:[のが_ ]|の )?(?:時間切れ|接続切れ|切れ|切断|反則|不戦|入玉宣言|入玉|宣言|トライ|判定)?` +
		`(?:(勝ち?|勝利|(?i:wins?|won|is victorious))|負け?|敗北?|投了|(?i:loses?|lost|resign(?:s|ed)))(?:です|となりました)?(?: ?\(.*\)| (?:by|on) .*)?[。.!]?$`)
	drawRE    = lazyregexp.New(`^(?:(?:まで|迄)\d+手で)?(?:引き?分け?|(?i:draw))。?$`)
	closingRE = lazyregexp.New(`^(.+?)(?:(?:にて|により|のため|で)(?:終局|終了)|成立)?[。.]?$`)
)

// StatedResult reads a text that says who won and nothing else, such as
// "まで5手で後手の勝ち", "甲野九段の勝ち" or "1-0". Any other text is Undecided.
func (r *Record) StatedResult(text string) Result {
	if text == "" || len(text) > longestStatement {
		return Undecided
	}
	text = Fold(text)
	switch text {
	case "1-0":
		return BlackWins
	case "0-1":
		return WhiteWins
	case "1/2-1/2", "1⁄2-1⁄2":
		return Draw
	}
	if drawRE().MatchString(text) {
		return Draw
	}
	parts := statementRE().FindStringSubmatch(text)
	if parts == nil {
		return Undecided
	}
	switch side, named := r.sideCalled(parts[1]); {
	case !named:
		return Undecided
	case parts[2] != "":
		return WinFor(side)
	default:
		return WinFor(side.Other())
	}
}

var sideWords = [2][]string{
	{"先手", "下手", "▲", "☗", "▼", "先手番", "sente", "shitate", "black"},
	{"後手", "上手", "△", "☖", "▽", "後手番", "gote", "uwate", "white"},
}

// sideCalled returns the side that a text names: by the player's name, by a word
// or a mark for the side, or by a family name that only one of the players has.
func (r *Record) sideCalled(text string) (side board.Color, named bool) {
	if text == "" {
		return side, false
	}
	players, key, folded := r.PlayerKeys(), PlayerKey(text), strings.ToLower(Fold(text))
	if side, named = SideOf(players, []string{key}); named {
		return side, true
	}
	for c, words := range sideWords {
		if slices.ContainsFunc(words, func(word string) bool {
			rest, begins := strings.CutPrefix(folded, word)
			return begins && (key == word || players[c] != "" && strings.HasPrefix(players[c], PlayerKey(strings.Trim(rest, nameSeparators+"の"))))
		}) {
			return board.Color(c), true
		}
	}
	if key == "" || key[0] <= '~' {
		return side, false
	}
	return SideOf(players, slices.DeleteFunc(slices.Clone(players[:]), func(player string) bool { return !strings.HasPrefix(player, key) }))
}

// closingWords are the words by which a site tells in a comment or a header how a game ended.
// A lost connection is not among them, since either side may have lost it.
var closingWords = map[string]Ending{
	"投了": Resigned, "resigns": Resigned, "詰み": Mated, "千日手": Sennichite, "持将棋": Impasse,
	"時間切れ": TimeUp, "時間切れ負け": TimeUp, "切れ負け": TimeUp, "time-up": TimeUp, "time up": TimeUp, "timeout": TimeUp,
	"反則手": FoulWin, "illegal move": FoulWin, "入玉宣言": Declared, "宣言勝ち": Declared, "入玉勝ち": Declared,
}

// CommentedEnding returns the ending that the last line of a legal move's comment tells in 81Dojo's
// words, as 時間切れにて終局 does, or NoEnding.
func (n *Node) CommentedEnding() Ending {
	line := strings.TrimSpace(n.comment[strings.LastIndexByte(n.comment, '\n')+1:])
	if n.foul || n.ending != NoEnding || !strings.HasSuffix(line, "にて終局") {
		return NoEnding
	}
	return endingCalled(line)
}

// endingCalled returns the ending that a whole line tells, or NoEnding.
func endingCalled(line string) Ending {
	if line == "" || len(line) > longestStatement {
		return NoEnding
	}
	parts := closingRE().FindStringSubmatch(strings.ToLower(Fold(line)))
	if parts == nil {
		return NoEnding
	}
	return closingWords[parts[1]]
}
