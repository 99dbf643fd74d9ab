package plan

// These are the steps that several plans share.
const (
	closedDiagonal = "P7g7f P6g6f "
	toTheRight     = " K5i4h K4h3h K3h2h "
	mino           = toTheRight + "S3i3h G6i5h P1g1f "
)

// plans holds those for even games. The steps are written for Black.
var plans = []Plan{
	{ID: "FourthFileRook", opening: "四間飛車", castle: "美濃囲い", steps: parseSteps(closedDiagonal + "R2h6h B8h7g S7i7h" + mino + "S7h6g P5g5f P9g9f")},
	{ID: "ThirdFileRook", opening: "三間飛車", castle: "美濃囲い", steps: parseSteps(closedDiagonal + "R2h7h B8h7g S7i6h" + mino + "S6h6g P5g5f P9g9f")},
	{ID: "CentralRook", opening: "中飛車", castle: "片美濃", steps: parseSteps("P5g5f R2h5h P7g7f" + toTheRight + "S3i3h P5f5e B8h7g S7i6h G6i7h P1g1f S6h5g")},
	{ID: "OpposingRook", opening: "向かい飛車", castle: "美濃囲い", steps: parseSteps(closedDiagonal + "B8h7g R2h8h S7i6h" + mino + "S6h6g P8g8f P5g5f")},
	{ID: "Ishida", opening: "石田流", castle: "美濃囲い", steps: parseSteps("P7g7f P6g6f R2h7h P7f7e R7h7f" + mino + "S7i7h P9g9f N8i7g B8h9g")},
	{
		ID: "RangingRookAnaguma", japanese: "四間飛車穴熊", english: "Fourth File Rook Anaguma", opening: "四間飛車", castle: "穴熊",
		steps: parseSteps(closedDiagonal + "R2h6h B8h7g S7i7h" + toTheRight + "L1i1h K2h1i S3i2h G4i3i S7h6g G6i5h G5h4h"),
	},
	{ID: "ClimbingSilver", opening: "棒銀", castle: "カニ囲い", steps: parseSteps("P2g2f P2f2e G6i7h S3i3h S3h2g S2g2f K5i6i S7i6h G4i5h P7g7f P1g1f")},
	{
		ID: "Yagura", japanese: "矢倉", english: "Yagura", opening: "居飛車", castle: "矢倉",
		steps: parseSteps(closedDiagonal + "S7i6h G6i7h S6h7g P2g2f S3i4h K5i6i G4i5h G5h6g P5g5f B8h7i B7i6h K6i7i K7i8h P3g3f P2f2e S4h3g"),
	},
	{
		ID: "BishopExchange", opening: "角換わり", castle: "カブト囲い", tradesBishops: true,
		steps: parseSteps("P7g7f P2g2f G6i7h B8h7g S7i8h S8h7g S3i3h K5i6h G4i5h P2f2e P4g4f S3h4g S4g5f P3g3f N2i3g"),
	},
	{
		ID: "RightFourthFileRook", opening: "右四間飛車", castle: "左美濃",
		steps: parseSteps("P2g2f S3i4h P4g4f S7i7h K5i6h K6h7i S4h4g R2h4h G4i5h P7g7f S4g5f P3g3f N2i3g"),
	},
	{ID: "Ureshino", opening: "嬉野流", castle: "中住まい", steps: parseSteps("S7i6h B8h7i G6i7h P5g5f S6h5g P2g2f P2f2e K5i5h G4i3h S3i4h S5g4f P3g3f")},
	{
		ID: "StaticRookAnaguma", japanese: "居飛車穴熊", english: "Static Rook Anaguma", opening: "居飛車", castle: "穴熊",
		steps: parseSteps(closedDiagonal + "B8h7g P2g2f S3i4h K5i6h K6h7h K7h8h L9i9h K8h9i S7i8h G6i7i G4i5h G5h6g P5g5f P2f2e S4h5g"),
	},
	{
		ID: "LeftMino", japanese: "居飛車左美濃", english: "Static Rook Left Mino", opening: "居飛車", castle: "左美濃",
		steps: parseSteps("P2g2f S3i4h S7i7h K5i6h K6h7i P7g7f G4i5h P5g5f P2f2e B8h7g K7i8h P9g9f S4h5g P3g3f"),
	},
	{
		ID: "Elmo", japanese: "居飛車エルモ囲い", english: "Static Rook Elmo", opening: "居飛車", castle: "エルモ囲い",
		steps: parseSteps("P2g2f S3i4h K5i6h K6h7h S7i6h G6i7i P7g7f P2f2e P5g5f P3g3f G4i5i S4h3g S3g4f"),
	},
}

// givers holds the usual play of one who gives a handicap, by the handicap's name.
var givers = func() map[string]Plan {
	twoPieces := Plan{steps: parseSteps("S3i4h P5g5f S4h5g G6i7h S7i8h K5i5h G4i4h P4g4f G4h4g P3g3f N2i3g P1g1f P2g2f")}
	sixPieces := Plan{steps: parseSteps("G6i7h G4i3h S3i2h S7i8h K5i5h P3g3f P4g4f G3h3g P5g5f P6g6f")}
	rook := Plan{steps: parseSteps(closedDiagonal + "G6i7h S7i6h S6h6g K5i4h K4h3h S3i4h P5g5f S4h5g G4i4h P4g4f P3g3f N2i3g")}
	thirdFile, _ := ByID("ThirdFileRook")
	yagura, _ := ByID("Yagura")
	return map[string]Plan{
		"lance": thirdFile, "right-lance": yagura, "rook": rook, "rook-lance": rook,
		"bishop":    {steps: parseSteps("S3i4h P5g5f G6i7h P2g2f S4h5g K5i6i S7i8h P2f2e G4i5h P4g4f G5h4g P3g3f N2i3g")},
		"two-piece": twoPieces, "three-piece": twoPieces, "four-piece": twoPieces, "five-piece": sixPieces, "left-five-piece": sixPieces,
		"six-piece": sixPieces, "left-seven-piece": sixPieces, "right-seven-piece": sixPieces, "eight-piece": sixPieces, "ten-piece": sixPieces,
	}
}()
