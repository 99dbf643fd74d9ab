package tsume

import (
	"slices"

	"tsugiban/board"
)

// Soundness is the verdict of a report. The values are stable.
type Soundness string

// The verdicts. Sound (完全作) is given only when everything is proved.
const (
	Sound     Soundness = "sound"
	Flawed    Soundness = "flawed"
	Unsettled Soundness = "unknown"
)

// FindingKind is a flaw, or a remark that leaves a problem sound. The values are stable.
type FindingKind string

// The flaws, and then the remarks.
const (
	// NoMate (不詰): the start has no mate, or a defence escapes the intended line.
	NoMate FindingKind = "no_mate"
	// Unfinished: the line does not end in mate, or holds an attacker's move that is no check.
	Unfinished FindingKind = "unfinished"
	// Shorter (早詰): another check mates sooner.
	Shorter FindingKind = "shorter"
	// Cook (余詰): another check, before the last, mates as soon or later.
	Cook FindingKind = "cook"
	// LongerDefence (変長): another defence lasts longer.
	LongerDefence FindingKind = "longer_defence"
	// SparePiece (駒余り): the attacker ends with a piece in hand.
	SparePiece FindingKind = "spare_piece"

	// LastMoveDual (最終手余詰): another last move mates too.
	LastMoveDual FindingKind = "last_move_dual"
	// Unspecified (非限定): promoting or not, or the distance of a drop, makes no difference.
	Unspecified FindingKind = "unspecified"
	// Detour (迂回手順): another check mates, but only by coming back into the line after more moves.
	Detour FindingKind = "detour"
	// Mirror (左右対称): the position is symmetric, so the mirror image of the line mates too.
	Mirror FindingKind = "mirror"
	// EqualDefence (変同): another defence is as long, and leaves no spare piece either.
	EqualDefence FindingKind = "equal_defence"
	// NeedlessPiece (不要駒): the problem is as sound without a piece.
	NeedlessPiece FindingKind = "needless_piece"
	// FutileBlock (無駄合): the line plays one, or ends where some remain.
	FutileBlock FindingKind = "futile_block"
)

// Finding is a flaw or a remark.
type Finding struct {
	Kind FindingKind
	// Ply is the move that it is about, from 1. It is 0 for a NeedlessPiece, which has a Square.
	Ply    int
	Square board.Square
	// Line shows it, from the problem's start.
	Line []board.Move
}

// Branch is a line that leaves a solution: another defence (変化) at an even
// ply, or a tempting check that fails (紛れ) at an odd one.
type Branch struct {
	// Ply is the move that it replaces, from 1, and Line runs from the problem's start.
	Ply  int
	Line []board.Move
	// Label is イ, ロ, ハ… for a defence, and A, B, C… for a check.
	Label string
}

// IsDefence reports whether the branch is another defence.
func (b Branch) IsDefence() bool { return b.Ply%2 == 0 }

// Report is what an examination (検討) has found.
type Report struct {
	Verdict Soundness
	Start   board.Position
	// Line is the one that was judged: the problem's if IsIntended, and else the solver's, if it found one.
	Line       []board.Move
	IsIntended bool
	// Flaws and Remarks are in the order of their moves.
	Flaws, Remarks []Finding
	// Open counts the searches that were not settled, each of which might hide a flaw.
	Open int
	// Branches has the defences and then the failing checks, as far as time allowed.
	Branches []Branch
}

// Has reports whether there is a flaw of one of some kinds.
func (r *Report) Has(kinds ...FindingKind) bool {
	return slices.ContainsFunc(r.Flaws, func(f Finding) bool { return slices.Contains(kinds, f.Kind) })
}
