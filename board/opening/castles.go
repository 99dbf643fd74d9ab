package opening

// castles holds the castles. The last that fits counts, so each comes after those from which it grows.
var castles = []entry{
	{
		Castle, sittingKing, "Sitting King", "", nil,
		"玉を動かさないまま戦いが始まった形。流れ弾に当たりやすい。",
		"No castle at all: the fight has begun with the king still on its first square.",
		example{"2g2f 2f2e 3i3h 3h2g 2g2f 6i7h 2f1e 2e2d 1e2d 2h2d", "3c3d 2b3c 3a2b 4a3b 8c8d 8d8e 7a6b 2c2d 3c2d P*2c", ""},
	},
	{
		Castle, "カニ囲い", "Crab", "", []shape{{"K6i G7h S6h G5h", 20, 2}},
		"金銀を二段目に並べる。上部に強く、急戦や駒落ちで使う。",
		"Gold, silver and gold stand in a row above the king. It is quick, and strong from the front.",
		example{"7g7f 2g2f 6i7h 7i6h 5i6i 4i5h 3i4h 5g5f 2f2e 3g3f", whiteStatic, ""},
	},
	{
		Castle, "舟囲い", "Boat", "居飛車", []shape{{"K7h G6i G5h B8h !S8g", 25, 2}},
		"対振り飛車の基本の囲い。手数がかからず、急戦にも持久戦にも進める。",
		"The first castle against a Ranging Rook. It takes few moves, and can grow into a stronger one.",
		example{boat + " 9g9f 3g3f", whiteRanging, ""},
	},
	{
		Castle, "中住まい", "Central House", "居飛車", []shape{{"K5h G7h G3h", 25, 2}, {"K5h G7h G4h P4g", 25, 2}},
		"玉を5八に置き、金を左右に開く。薄いが、打ち込みの隙が少ない。",
		"The king stands in the middle with a gold on each side. It is thin, but leaves few squares for drops.",
		example{"2g2f 2f2e 6i7h 7g7f 5i5h 4i3h 3i4h 9g9f 1g1f 7i6h", whiteStatic, ""},
	},
	{
		Castle, "アヒル囲い", "Duck", "", []shape{{"K5h S6h S4h G7i G3i", 25, 1}},
		"玉の両脇に銀、その外側の一段目に金を置く。大駒の打ち込みに強い。",
		"Silvers flank the king, and the golds spread out below. A dropped rook or bishop finds no way in.",
		example{"2g2f 2f2e 2h2f 9g9f 8h9g 5i5h 3i4h 7i6h 4i3i 6i7i", whiteStatic, ""},
	},
	{
		Castle, "カブト囲い", "Helmet", "居飛車", []shape{{"K68h|K67i S7g G7h G5h", 30, 1}},
		"矢倉の右金を5八に置いたままの形。角の打ち込みに強く、角換わりで多い。",
		"A Yagura whose right gold stays on 5h. It leaves no square for a bishop drop, so it suits the Bishop Exchange.",
		example{bishopExchange + " 5i6h 4i5h 6g6f", whiteExchange, ""},
	},
	{
		Castle, "ボナンザ囲い", "Bonanza", "居飛車", []shape{{"K7h S7g G6h G5h", 30, 2}},
		"玉を7八、銀を7七に置き、金を6八と5八に並べる。角交換の将棋に向く。",
		"The king stands behind a silver on 7g, with both golds in a row beside it. It suits games with bishops in hand.",
		example{"7g7f 2g2f 7i6h 6h7g 5i6h 6h7h 4i5h 6i6h 3i4h 2f2e", whiteRanging, ""},
	},
	{
		Castle, "エルモ囲い", "Elmo", "", []shape{{"K7h G7i S6h", 30, 1}},
		"銀を6八、金を7九に寄せる。横からの攻めに強く、対振り飛車の急戦で使う。",
		"A silver on 6h and a gold on 7i make a quick castle that stands up well to a rook from the side.",
		example{"7g7f 2g2f 3i4h 5i6h 6h7h 7i6h 6i7i 5g5f 2f2e 4i5i", whiteRanging, ""},
	},
	{
		Castle, "金無双", "Peerless Golds", "", []shape{{"K3h G4h G5h", 30, 1}},
		"玉の横に金を二枚並べる。上からの攻めに備える相振り飛車の囲い。",
		"Two golds stand in a row beside the king. It guards the front, and is used in Double Ranging Rook.",
		example{fourthFile + " 4i4h 6i5h 3i2h", whiteStatic, ""},
	},
	{
		Castle, "片美濃", "Half Mino", "", []shape{{"K2h S3h G4i", 35, 1}},
		"美濃囲いから左の金を省いた形。中飛車や角交換振り飛車で多い。",
		"A Mino without its left gold, usual when that gold is needed on the other wing.",
		example{fourthFile + " 3h2h 3i3h 1g1f", whiteStatic, ""},
	},
	{
		Castle, "美濃囲い", "Mino", "", []shape{{"K2h S3h G4i G5h", 35, 1}, {"K3i S3h G4i G5h", 35, 2}},
		"振り飛車の基本の囲い。手数の割に堅く、横からの攻めに強い。",
		"The basic castle of a Ranging Rook: quick to build, and strong against an attack from the side.",
		example{mino, whiteStatic, ""},
	},
	{
		Castle, "木村美濃", "Kimura Mino", "", []shape{{"K2h G3h S4g", 35, 2}},
		"銀を4七、金を3八に置く美濃。上部に強く、打ち込みの隙が少ない。",
		"A Mino with the silver on 4g and the gold on 3h, which guards the front with only two pieces.",
		example{fourthFile + " 3h2h 3i3h 4g4f 3h4g 4i3h 1g1f", whiteStatic, ""},
	},
	{
		Castle, "高美濃", "High Mino", "", []shape{{"K2h S3h G4i G4g", 40, 1}},
		"美濃囲いの左の金を4七へ上がり、上部を厚くした形。",
		"A Mino whose left gold has gone up to 4g, to be stronger from the front.",
		example{mino + " 4g4f 5h4g 3g3f", whiteStatic, ""},
	},
	{
		Castle, "右矢倉", "Right Yagura", "振り飛車", []shape{{"K2h S3g G3h", 40, 1}},
		"矢倉を右側に組む。上からの攻めに強く、相振り飛車で使う。",
		"A Yagura on the right. It is strong from the front, and is used in Double Ranging Rook.",
		example{fourthFile + " 3h2h 3i3h 3g3f 3h3g 4i3h 6i5h 4g4f 5h4g", whiteStatic, ""},
	},
	{
		Castle, "左美濃", "Left Mino", "", []shape{{"K8gh S7h G6i", 35, 1}, {"K7i S7h G6i G5h", 30, 2}},
		"居飛車が左側に組む美濃。玉を8七に置く天守閣美濃も含む。",
		"A Mino on the left, for a Static Rook. The king may also stand high, on 8g.",
		example{leftMino, whiteRanging, ""},
	},
	{
		Castle, "矢倉", "Yagura", "", []shape{{"K8h|K67i G7h S7g G6g", 40, 1}, {"K8h|K7i G7h S7g S6g", 40, 1}, {"K7h S7g G6g", 35, 2}},
		"銀を7七、金を7八と6七に組む。上からの攻めに強い、相居飛車の代表的な囲い。",
		"A silver on 7g and golds on 7h and 6g: the classical castle of Double Static Rook, strong from the front.",
		example{yagura + " 8h7i 7i6h 6i7i 7i8h", whiteYagura + " 2b3a 3a4b 4a3a 3a2b", ""},
	},
	{
		Castle, "右玉", "Right King", "居飛車", []shape{{"K34h R2i N3g", 40, 1}, {"K34h S4g N3g R2defh", 35, 1}},
		"居飛車のまま玉を右に置き、飛車を一段目に引く。広さとバランスで戦う。",
		"The rook stays and drops to the back rank, and the king goes to the right too. It relies on room to run.",
		example{bishopExchange + " 4g4f 3h4g 3g3f 2i3g 4i5h 5i4h 2h2i", whiteExchange, ""},
	},
	{
		Castle, "銀冠", "Silver Crown", "", []shape{{"K2h S2g G3h", 40, 1}, {"K8h S8g G7h", 40, 1}},
		"玉の頭に銀をのせる。美濃から発展し、上部と端に強い。",
		"The silver stands on the king's head. It grows from a Mino, and is strong at the front and on the edge.",
		example{mino + " 4g4f 5h4g 2g2f 3h2g 4i3h", whiteStatic, ""},
	},
	{
		Castle, "ミレニアム", "Millennium", "!角換わり", []shape{{"K8i S8h G7hi", 35, 1}, {"K2i S2h G3hi", 35, 1}},
		"左桂を跳ねた跡に玉を入れる。相手の角筋を避けながら堅く囲える。",
		"The king takes the knight's square, where it is well covered and off the other bishop's diagonal.",
		example{boat + " 8h6f 8i7g 7h8i 7i8h 6i7i 5h6h 6h7h", whiteRanging, ""},
	},
	{
		Castle, "穴熊", "Anaguma", "", []shape{{"K1i L1h S2h|G2h", 40, 1}, {"K9i L9h S8h|G8h", 40, 1}},
		"香の下に玉を潜らせ、金銀で蓋をする。手数はかかるが、王手がかからず最も堅い。",
		"The king hides in the corner under its lance. It is slow to build, but the hardest castle to break.",
		example{boat + " 8h7g 7h8h 9i9h 8h9i 7i8h 6i7i 5h6h 6h7h", whiteRanging, ""},
	},
}
