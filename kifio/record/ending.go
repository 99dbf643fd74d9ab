package record

// Ending is the way a line closes. "Mover" is the side whose turn it is.
type Ending uint8

// The endings.
const (
	NoEnding      Ending = iota
	Resigned             // the mover resigns
	Suspended            // play is stopped
	Sennichite           // repetition
	Impasse              // 持将棋
	TimeUp               // the mover's time runs out
	FoulWin              // the last move was a foul, and the mover wins
	FoulLoss             // the mover tries an illegal move, and loses
	IllegalAction        // the mover breaks another rule, and loses
	Declared             // the mover declares an impasse win
	Mated                // the mover is mated
	NoMate               // the problem has no mate
	ForfeitWin           // the mover wins by default
	ForfeitLoss          // the mover loses by default
	Drawn                // a draw by declaration
	MaxMoves             // the move cap is reached
	Errored              // a program or server failed
	Retracted            // a move is taken back (待った)
)

var endingWords = [...]string{
	"", "投了", "中断", "千日手", "持将棋", "切れ負け", "反則勝ち", "反則負け", "反則負け", "入玉勝ち",
	"詰み", "不詰", "不戦勝", "不戦敗", "引き分け", "最大手数", "エラー", "待った",
}

// String returns the Japanese word, such as 投了.
func (e Ending) String() string { return endingWords[e] }

// IsFoul reports whether the game is decided by a foul.
func (e Ending) IsFoul() bool { return e == FoulWin || e == FoulLoss || e == IllegalAction }
