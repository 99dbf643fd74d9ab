package opening

// rule names what a side has once its pieces have stood so for some of its moves.
type rule struct {
	group             Group
	japanese, english string
	// with and without are patterns as Black has them. No single piece of without may be there.
	// "B*" is a bishop in the side's hand, and "b*" one in the opponent's.
	with, without string
	// last is the last of the side's own moves at which the pieces may come to stand so, and holds for how many they must.
	last, holds int
	// needs is the side's opening, or a game's class, without which the name does not apply.
	needs string
}

const (
	static, ranging                   = "居飛車", "振り飛車"
	bothStatic, opposing, bothRanging = "相居飛車", "対抗形", "相振り飛車"
	// kingOnLeft shows that a rook has come over in a fight, and not as an opening.
	kingOnLeft = "K7h K8h K7i K6i"
)

// rules is the one table of names. A name's ID is the place of its first row, so a change needs a new version of the library's index.
//
// Of the openings the earliest counts, and of the castles the latest. Of the game's names the first row counts.
var rules = []rule{
	{Class, bothStatic, "Double Static Rook", "", "", 0, 0, ""},
	{Class, opposing, "Static against Ranging Rook", "", "", 0, 0, ""},
	{Class, bothRanging, "Double Ranging Rook", "", "", 0, 0, ""},

	{Opening, static, "Static Rook", "", "", 0, 0, ""},
	{Opening, "向かい飛車", "Opposing Rook", "R8h", kingOnLeft, 16, 3, ""},
	{Opening, "三間飛車", "Third File Rook", "R7h", kingOnLeft, 15, 3, ""},
	{Opening, "三間飛車", "", "R7f P7e P2g", kingOnLeft, 15, 2, ""},
	{Opening, "四間飛車", "Fourth File Rook", "R6h", kingOnLeft, 15, 3, ""},
	{Opening, "中飛車", "Central Rook", "R5h", kingOnLeft, 14, 3, ""},
	{Opening, "中飛車", "", "R5i", kingOnLeft, 12, 3, ""},
	{Opening, "中飛車", "", "R5f P2g", kingOnLeft, 12, 2, ""},

	{Plan, "右四間飛車", "Right Fourth File Rook", "R4h P4f", "", 18, 3, static},
	{Plan, "袖飛車", "Sleeve Rook", "R3h P2g", "", 10, 3, static},
	{Plan, "ひねり飛車", "Twisting Rook", "R7f P7e", "P2g", 20, 2, static},
	{Plan, "棒銀", "Climbing Silver", "S2f R2h", "", 22, 1, static},
	{Plan, "棒銀", "", "S2g R2h", "P2f K3h K4h", 16, 1, static},
	{Plan, "早繰り銀", "Rapid Advancing Silver", "S4f P4g P3f P5g R2h", "", 18, 1, static},
	{Plan, "腰掛け銀", "Reclining Silver", "S5f P5g P4f", "", 22, 2, static},
	{Plan, "嬉野流", "Ureshino", "S6h B7i P7g", "", 5, 1, static},
	{Plan, "筋違い角", "Wrong Diagonal Bishop", "B4e b*", "", 4, 1, ""},
	{Plan, "鬼殺し", "Demon Slayer", "N6e B8h R2h K5i", "", 5, 1, ""},
	{Plan, "石田流", "Ishida", "R7f P7e", "", 22, 2, ranging},
	{Plan, "早石田", "Quick Ishida", "R7h P7e P6g K5i", "", 4, 1, ranging},
	{Plan, "ゴキゲン中飛車", "Cheerful Central Rook", "R5h P5f P7f P6g B8h", "", 6, 1, ranging},
	{Plan, "角交換振り飛車", "Bishop Exchange Ranging Rook", "B* b* P6g", "", 10, 3, ranging},
	{Plan, "藤井システム", "Fujii System", "R6h K5i S3h P1e P4f", "", 16, 1, ranging},

	{Castle, "片美濃", "Half Mino", "K2h S3h G4i", "G5h G4g", 35, 2, ""},
	{Castle, "美濃囲い", "Mino", "K2h S3h G4i G5h", "", 35, 1, ""},
	{Castle, "美濃囲い", "", "K3i S3h G4i G5h", "", 35, 2, ""},
	{Castle, "高美濃", "High Mino", "K2h S3h G4i G4g", "", 40, 1, ""},
	{Castle, "銀冠", "Silver Crown", "K2h S2g G3h", "", 40, 1, ""},
	{Castle, "銀冠", "", "K8h S8g G7h", "", 40, 1, ""},
	{Castle, "木村美濃", "Kimura Mino", "K2h G3h S4g", "", 35, 2, ""},
	{Castle, "穴熊", "Anaguma", "K1i L1h S2h", "", 40, 1, ""},
	{Castle, "穴熊", "", "K9i L9h S8h", "", 40, 1, ""},
	{Castle, "金無双", "Peerless Golds", "K3h G4h G5h", "", 30, 1, ""},
	{Castle, "右玉", "Right King", "K4h R2i N3g S4g", "", 35, 1, ""},
	{Castle, "舟囲い", "Boat", "K7h G6i G5h B8h", "S8g", 25, 2, static},
	{Castle, "左美濃", "Left Mino", "K8h S7h G6i", "", 35, 1, ""},
	{Castle, "左美濃", "", "K8g S7h G6i", "", 35, 1, ""},
	{Castle, "左美濃", "", "K7i S7h G6i G5h", "", 30, 2, ""},
	{Castle, "エルモ囲い", "Elmo", "K7h G7i S6h", "", 30, 1, ""},
	{Castle, "ミレニアム", "Millennium", "K8i S8h G7i", "", 35, 1, ""},
	{Castle, "カニ囲い", "Crab", "K6i G7h S6h G5h", "", 20, 2, ""},
	{Castle, "矢倉", "Yagura", "K8h G7h S7g G6g", "", 40, 1, ""},
	{Castle, "矢倉", "", "K7i G7h S7g G6g", "", 35, 1, ""},
	{Castle, "矢倉", "", "K6i G7h S7g G6g", "", 30, 1, ""},
	{Castle, "矢倉", "", "K8h G7h S7g S6g", "", 40, 1, ""},
	{Castle, "矢倉", "", "K7h S7g G6g", "", 35, 2, ""},
	{Castle, "雁木", "Gangi", "G7h S6g P6f", "K3h K2h K4h K3i", 25, 4, static},
	{Castle, "中住まい", "Central House", "K5h G7h G3h", "", 25, 2, static},
	{Castle, "中住まい", "", "K5h G7h S3h G4h", "", 25, 2, static},

	{Game, "横歩取り", "Side Pawn Picker", "R3d b2b B8h G7h g3b", "P2e P2f P2g p8c p8d p8e", 10, 1, bothStatic},
	{Game, "角換わり", "Bishop Exchange", "B* b* S7g", "", 15, 3, bothStatic},
	{Game, "相掛かり", "Double Wing Attack", "R2d p8e G7h g3b", "", 16, 1, bothStatic},
}
