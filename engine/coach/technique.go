package coach

import (
	"slices"
	"sync"

	"tsugiban/assets/translations"
	"tsugiban/board"
)

// Technique is a named way of using a piece (手筋). The values are stable.
type Technique string

// The techniques.
const (
	CheckAndRook     Technique = "check_and_rook"
	SilverFork       Technique = "silver_fork"
	KnightFork       Technique = "knight_fork"
	CrossRook        Technique = "cross_rook"
	LanceSkewer      Technique = "lance_skewer"
	Discovery        Technique = "discovery"
	Fork             Technique = "fork"
	AnchorPawn       Technique = "anchor_pawn"
	JoiningPawn      Technique = "joining_pawn"
	FocalPawn        Technique = "focal_pawn"
	StrikingPawn     Technique = "striking_pawn"
	DanglingPawn     Technique = "dangling_pawn"
	KnightsHead      Technique = "knights_head"
	BishopsHead      Technique = "bishops_head"
	EdgeAttack       Technique = "edge_attack"
	SilverOnKnight   Technique = "silver_on_knight"
	BellySilver      Technique = "belly_silver"
	GoldOnHead       Technique = "gold_on_head"
	DragonOneAway    Technique = "dragon_one_away"
	DiscoveredAttack Technique = "discovered_attack"
	MajorForGuard    Technique = "major_for_guard"
	DropIn           Technique = "drop_in"
	// EarlyEscape depends on what it escapes from, so TechniqueOf never returns it.
	EarlyEscape Technique = "early_escape"
)

// placed is a move that has been made, as the rules of the techniques see it.
type placed struct {
	before  Position
	after   board.Position
	move    board.Move
	side    board.Color
	kind    board.Kind
	targets []board.Square
}

// ahead returns the square some files aside and some ranks forward of the piece.
func (x placed) ahead(files, ranks int) board.Square {
	return step(x.move.To(), files, ranks*forward(x.side))
}

// enemyAt returns the kind of the enemy's piece on a square, or NoKind.
func (x placed) enemyAt(s board.Square) board.Kind {
	if piece := pieceAt(&x.after, s); piece != board.NoPiece && piece.Color() != x.side {
		return piece.Kind()
	}
	return board.NoKind
}

// forked returns the targets of the piece itself, if it has two or more.
func (x placed) forked() []board.Square {
	own := slices.DeleteFunc(slices.Clone(x.targets), func(s board.Square) bool { return !attacks(&x.after, x.move.To(), s) })
	if !isFork(&x.after, own) {
		return nil
	}
	return own
}

func (x placed) drops(k board.Kind) bool { return x.move.Dropped() == k }

func (x placed) isNearKing(distance int) bool {
	king := x.after.King(x.side.Other())
	return king != board.NoSquare && x.move.To().Distance(king) <= distance
}

func (x placed) takers() []board.Square { return x.after.Attackers(x.side.Other(), x.move.To()) }

// techniques holds the rule of each technique. A move is named by the first that it fits.
var techniques = []struct {
	name Technique
	fits func(placed) bool
}{
	{CheckAndRook, func(x placed) bool {
		return len(x.targets) > 1 && x.enemyAt(x.targets[0]) == board.King && x.enemyAt(x.targets[1]).Base() == board.Rook
	}},
	{SilverFork, func(x placed) bool {
		return x.drops(board.Silver) && weightOf(x.enemyAt(x.ahead(-1, -1))) >= worth[board.Gold] && weightOf(x.enemyAt(x.ahead(1, -1))) >= worth[board.Gold]
	}},
	{KnightFork, func(x placed) bool {
		return x.kind == board.Knight && weightOf(x.enemyAt(x.ahead(-1, 2))) >= worth[board.Silver] && weightOf(x.enemyAt(x.ahead(1, 2))) >= worth[board.Silver]
	}},
	{CrossRook, func(x placed) bool {
		to := x.move.To()
		return x.kind == board.Rook && !x.move.IsDrop() &&
			slices.ContainsFunc(x.forked(), func(s board.Square) bool { return s.File() == to.File() }) &&
			slices.ContainsFunc(x.forked(), func(s board.Square) bool { return s.Rank() == to.Rank() })
	}},
	{LanceSkewer, func(x placed) bool {
		front, _ := skewered(&x.after, x.move.To())
		return x.kind == board.Lance && front != board.NoSquare && x.enemyAt(front) != board.King
	}},
	{Discovery, func(x placed) bool {
		return x.after.InCheck() && !attacks(&x.after, x.move.To(), x.after.King(x.side.Other()))
	}},
	{GoldOnHead, func(x placed) bool {
		return x.drops(board.Gold) && x.enemyAt(x.ahead(0, 1)) == board.King && !x.after.HasLegalMove()
	}},
	{BellySilver, func(x placed) bool {
		return x.drops(board.Silver) && (x.enemyAt(x.ahead(-1, 0)) == board.King || x.enemyAt(x.ahead(1, 0)) == board.King)
	}},
	{DragonOneAway, func(x placed) bool {
		king, to := x.after.King(x.side.Other()), x.move.To()
		return x.kind == board.Dragon && king != board.NoSquare && to.Distance(king) == 2 && (king.File() == to.File() || king.Rank() == to.Rank())
	}},
	{Fork, func(x placed) bool { return x.forked() != nil && x.before.ExchangeGains(x.move, 0, &worth) }},
	{SilverOnKnight, func(x placed) bool {
		return x.kind == board.Silver && x.enemyAt(x.ahead(0, 1)) == board.Knight && depth(x.side, x.move.To()) >= 5
	}},
	{AnchorPawn, func(x placed) bool {
		return x.drops(board.Pawn) && depth(x.side, x.move.To()) == 9 && pieceAt(&x.after, x.ahead(0, 1)) == board.Gold.Of(x.side)
	}},
	{JoiningPawn, func(x placed) bool {
		last := x.before.Previous
		return x.drops(board.Pawn) && x.enemyAt(x.ahead(0, 1)) == board.Pawn && last != board.NoMove && !last.IsDrop() && last.To() == x.ahead(0, 1) &&
			depth(x.side, x.move.To()) <= 5
	}},
	{FocalPawn, func(x placed) bool {
		takers := x.takers()
		return x.drops(board.Pawn) && (len(takers) > 2 || len(takers) == 2 && isMajor(x.enemyAt(takers[0])) && isMajor(x.enemyAt(takers[1])))
	}},
	{StrikingPawn, func(x placed) bool {
		return x.drops(board.Pawn) && weightOf(x.enemyAt(x.ahead(0, 1))) > 1 && slices.Contains(x.takers(), x.ahead(0, 1)) &&
			depth(x.side, x.move.To()) <= 5 && len(x.after.Attackers(x.side, x.move.To())) < len(x.takers())
	}},
	{DanglingPawn, func(x placed) bool {
		return x.drops(board.Pawn) && depth(x.side, x.move.To()) <= 4 && x.after.At(x.ahead(0, 1)) == board.NoPiece
	}},
	{KnightsHead, func(x placed) bool { return x.aimsAtHeadOf(board.Knight) }},
	{BishopsHead, func(x placed) bool { return x.aimsAtHeadOf(board.Bishop) }},
	{EdgeAttack, func(x placed) bool {
		king, to := x.after.King(x.side.Other()), x.move.To()
		return (x.kind == board.Pawn || x.kind == board.Lance) && to.File()%8 == 1 && x.before.At(to) == board.NoPiece && depth(x.side, to) <= 5 && len(x.takers()) > 0 &&
			king != board.NoSquare && max(king.File()-to.File(), to.File()-king.File()) <= 2
	}},
	{DiscoveredAttack, func(x placed) bool {
		isForcing := x.after.InCheck() || x.before.At(x.move.To()) != board.NoPiece
		return isForcing && slices.ContainsFunc(x.targets, func(s board.Square) bool { return isMajor(x.enemyAt(s)) && !attacks(&x.after, x.move.To(), s) })
	}},
	{MajorForGuard, func(x placed) bool {
		taken := x.before.At(x.move.To()).Kind()
		return isMajor(x.kind) && (taken == board.Gold || taken == board.Silver) && x.isNearKing(2) && !x.before.ExchangeGains(x.move, 0, &worth)
	}},
	{DropIn, func(x placed) bool {
		return isWeighty(x.move.Dropped()) && x.after.InCheck() && x.isNearKing(1) && len(x.after.Attackers(x.side, x.move.To())) > 0 &&
			slices.ContainsFunc(x.takers(), func(s board.Square) bool { return x.enemyAt(s) != board.King })
	}},
}

// aimsAtHeadOf reports whether a pawn attacks an enemy piece of a kind, or the pawn in front of that.
func (x placed) aimsAtHeadOf(k board.Kind) bool {
	front := x.enemyAt(x.ahead(0, 1))
	return x.kind == board.Pawn && depth(x.side, x.move.To()) > 3 && (front == k || front == board.Pawn && x.enemyAt(x.ahead(0, 2)) == k)
}

// TechniqueOf names a legal move by its shape, or returns "". It does not tell whether the move is good.
func TechniqueOf(p Position, m board.Move) Technique {
	x := placed{before: p, after: p.after(m).Position, move: m, side: p.Turn(), targets: targets(&p.Position, m)}
	x.kind = x.after.At(m.To()).Kind()
	for _, t := range techniques {
		if t.fits(x) {
			return t.name
		}
	}
	return ""
}

// Techniques lists them all.
func Techniques() (all []Technique) {
	for _, t := range techniques {
		all = append(all, t.name)
	}
	return append(all, EarlyEscape)
}

// isSacrifice reports whether the piece is meant to be taken.
func (t Technique) isSacrifice() bool {
	return t == DiscoveredAttack || t == MajorForGuard || t == DropIn
}

// Name returns what a technique is called.
func (t Technique) Name() Phrase { return NewPhrase("technique." + string(t)) }

// Japanese returns its name in Japanese, such as 腹銀.
func (t Technique) Japanese() string { return japanese().Get(t.Name().Key) }

var japanese = sync.OnceValue(func() translations.Catalog { return translations.Load("ja") })

// Meaning returns a sentence that explains it.
func (t Technique) Meaning() Phrase { return NewPhrase("technique." + string(t) + ".detail") }
