package opening

// openings holds the classes, the names of whole games, of which the first that fits counts, and the sides' openings, of which the earliest does.
var openings = []entry{
	{
		Class, bothStatic, "Double Static Rook", "", nil,
		"双方が飛車を右側に置いたまま戦う。縦からの攻め合いになりやすい。",
		"Both rooks stay on their own right, and each side attacks the king from the front.",
		example{yagura, whiteYagura, ""},
	},
	{
		Class, opposing, "Static against Ranging Rook", "", nil,
		"居飛車と振り飛車の戦い。玉が同じ側に入り、横からの攻め合いになりやすい。",
		"One rook stays and the other ranges. The kings go to the same wing, and are attacked from the side.",
		example{boat + " 9g9f 3g3f", whiteRanging, ""},
	},
	{
		Class, bothRanging, "Double Ranging Rook", "", nil,
		"双方が飛車を左へ振る。互いの飛車が相手の玉の正面に来る。",
		"Both rooks go to their own left, where each faces the other side's king.",
		example{fourthFile + " 3h2h 3i3h", "3c3d 3d3e 8b3b 5a6b 6b7b 7b8b 7a7b 4a5b 3a4b", ""},
	},
	{
		Class, handicapGame, "Handicap Game", "", nil,
		"上手が駒を落とし、先に指す。落とす駒ごとに定跡がある。",
		"The stronger player gives up some pieces and moves first. Each handicap has its own plans.",
		example{twoPawns, whiteTwoPiece, "二枚落ち"},
	},
	{
		Game, "横歩取り", "Side Pawn Picker", "相居飛車", []shape{{"R3d P7f G7h g3b !P2efg !p8cde", 10, 1}},
		"飛車先を交換した飛車で、横の3四の歩を取る。序盤から大駒が飛び交う。",
		"After the rook pawns are traded, a rook takes the pawn beside it. Rooks and bishops come into play at once.",
		example{"7g7f 2g2f 2f2e 6i7h 2e2d 2h2d 8g8f 2d3d 5i5h 3g3f", "3c3d 8c8d 8d8e 4a3b 2c2d 8e8f 8b8f 2b3c 3a2b 5a4a", ""},
	},
	{
		Game, "相掛かり", "Double Wing Attack", "相居飛車", []shape{{"P2e p8de G7h B8h P6g p4c !S67gh !P5f !s34bc !p5d !b3c, R2d g3b b2b p4c B8h P6g !S67g|S6h !s34c|s4b !p8c", 14, 1}},
		"角道を止めずに双方が飛車先を伸ばし、金で角頭を守って歩を交換する。",
		"Both sides push their rook pawns first, guard the bishop's head with a gold, and trade the pawns.",
		example{"2g2f 2f2e 6i7h 3i3h 2e2d 2h2d 2d2f 9g9f 5i6h 7g7f", "8c8d 8d8e 4a3b 7a7b 2c2d P*2c 9c9d 5a4b 3c3d 6c6d", ""},
	},
	{
		Game, "角換わり", "Bishop Exchange", "相居飛車", []shape{{"B* b* S7g", 15, 2}, {"B* b*", 10, 3}},
		"序盤で角を交換し、打ち込みに気を配りながら駒組みを進める。",
		"The bishops are traded early, and both sides build up while leaving no square for a bishop drop.",
		example{bishopExchange + " 4g4f 3h4g 5i6h", whiteExchange, ""},
	},
	{
		Game, "矢倉", "Yagura Opening", "相居飛車", []shape{{"S7g B8h|B7i|B6h P7f !P7g", 12, 4}},
		"角を交換せずに左銀を7七へ上がり、矢倉を目指す相居飛車。",
		"A Double Static Rook game in which a silver goes to 7g, with the bishops still on the board.",
		example{yagura, whiteYagura, ""},
	},
	{
		Game, "雁木", "Gangi Opening", "相居飛車", []shape{{"S6g G7h P6f", 15, 3}},
		"角道を止めて左銀を6七へ上がり、雁木に組む相居飛車。",
		"A Double Static Rook game in which a side closes the bishop's diagonal and puts its silver on 6g.",
		example{gangi, whiteStatic, ""},
	},
	{
		Opening, static, "Static Rook", "", nil,
		"飛車を右側に置いたまま戦い、玉は左へ囲うことが多い。",
		"The rook stays on the right, and the king usually castles on the left.",
		example{boat + " 9g9f 3g3f", whiteRanging, ""},
	},
	{
		Opening, "向かい飛車", "Opposing Rook", "", []shape{{"R8defghi P2fg !K678hi", 16, 3}, {"R8h !K678hi", 16, 3}},
		"飛車を8筋（後手は2筋）へ振り、相手の飛車と向かい合う。",
		"The rook goes to the second file from the left, where it faces the other rook.",
		example{"7g7f 8h7g 6g6f 7i6h 6h6g 2h8h 5i4h 4h3h 3h2h 3i3h", whiteStatic, ""},
	},
	{
		Opening, "三間飛車", "Third File Rook", "", []shape{{"R7defghi P2fg !K678hi", 15, 3}, {"R7h !K678hi", 15, 3}},
		"飛車を7筋（後手は3筋）へ振る。石田流への組み替えや軽いさばきを狙う。",
		"The rook goes to the third file from the left, for light exchanges or the Ishida formation.",
		example{thirdFile, whiteStatic, ""},
	},
	{
		Opening, "四間飛車", "Fourth File Rook", "", []shape{{"R6defghi P2fg !K678hi", 15, 3}, {"R6h !K678hi", 15, 3}},
		"飛車を6筋（後手は4筋）へ振る。攻守のバランスがよく、相手の攻めに乗じてさばく。",
		"The rook goes to the fourth file from the left. It is well balanced, and waits to counter.",
		example{mino, whiteStatic, ""},
	},
	{
		Opening, "中飛車", "Central Rook", "", []shape{{"R5defghi P2fg !K678hi", 14, 3}, {"R5hi !K678hi", 14, 3}},
		"飛車を5筋へ振り、中央から攻める。",
		"The rook goes to the middle file, and attacks in the centre.",
		example{central, whiteStatic, ""},
	},
}
