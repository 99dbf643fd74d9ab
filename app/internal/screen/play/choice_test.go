package play

import (
	"strings"
	"testing"

	"tsugiban/app/internal/doc/match"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/engine/plan"
)

func TestTheSummarySaysWhoGivesWhat(t *testing.T) {
	t.Cleanup(func() { words.Use("en") })
	level := match.Terms{Engine: "Tsugiban", Level: 3}
	four, _ := board.ParseHandicap("four-piece")
	bishop, _ := board.ParseHandicap("bishop")
	for _, c := range []struct {
		choice            choice
		english, japanese string
	}{
		{
			choice{opponent: level, start: handicapStart, handicap: four},
			"Tsugiban Lv3 gives you the handicap: it plays without a rook, a bishop and both lances, and moves first.",
			"あなたは下手です。上手の Tsugiban Lv3 が飛車・角・香2枚を落として、先に指します。",
		},
		{
			choice{opponent: level, start: handicapStart, handicap: bishop, side: asWhite, clock: suddenDeath, minutes: 5},
			"You give Tsugiban Lv3 the handicap: you play without a bishop, and move first. 5 min each.",
			"あなたが上手です。角を落として、先に指します。相手は Tsugiban Lv3。5分切れ負け。",
		},
	} {
		words.Use("en")
		english := c.choice.summary()
		words.Use("ja")
		if japanese := c.choice.summary(); english != c.english || japanese != c.japanese {
			t.Errorf("got %q and %q", english, japanese)
		}
	}
}

func TestAChosenPositionIsNotSwappedForAnother(t *testing.T) {
	even := board.Even.Position()
	after := func() *position { return &position{start: even, moves: even.AppendLegal(nil)[:1]} }
	c := choice{inRecord: after()}
	c.setStart(recordStart)
	c.offerPosition(after())
	if c.terms().User != board.White || len(c.position().moves) != 1 {
		t.Errorf("the same position gives %+v", c)
	}
	c.offerPosition(&position{start: even})
	if c.start != evenStart || c.side != asBlack {
		t.Errorf("another position gives %+v", c)
	}
}

func TestAPlanIsForALevelWithoutAHandicap(t *testing.T) {
	level, anaguma := match.Terms{Engine: "Tsugiban", Level: 3}, opening{plan: "StaticRookAnaguma"}
	even, twoPiece := board.Even.Position(), board.Handicaps()[6]
	for want, choices := range map[bool][]choice{
		true: {{opponent: level}, {opponent: level, start: recordStart, inRecord: &position{start: even}}},
		false: {
			{opponent: match.Terms{Engine: "Other"}},
			{opponent: match.Terms{TwoPlayers: true}},
			{opponent: level, start: handicapStart, handicap: twoPiece},
			{opponent: level, start: recordStart, inRecord: &position{start: twoPiece.Position()}},
		},
	} {
		for _, c := range choices {
			if c.opening = anaguma; (c.terms().Plan != "") != want || strings.Contains(c.summary(), "The engine plays Static Rook Anaguma.") != want {
				t.Errorf("%+v: %s", c.terms(), c.summary())
			}
			if c.playAgainst(plan.All()[0], level); c.terms().Plan != plan.All()[0].ID {
				t.Errorf("asked for a plan, it has %+v", c.terms())
			}
		}
	}
}
