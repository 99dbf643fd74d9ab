package practice

// chapters is the course. Moves are in USI, and "|" begins a step that has a text of its own. A name is stored
// with the progress, so it never changes. No two lessons start alike, since the learner's place is kept as a position.
func chapters() []chapter {
	return []chapter{
		{"pieces", []Lesson{
			rule("pawn", "8k/9/5p3/4p4/9/9/4P4/9/9 b -", "5g5f 5d5e | 5f5e 4c4d | 5e5d"),
			rule("lance", "8k/9/9/4n4/9/4p4/9/9/4L4 b -", "5i5f 1a1b | 5f5d"),
			rule("knight", "8k/9/9/9/4p4/9/5p3/3PP4/4N4 b -", "5i4g 1a1b | 4g5e"),
			rule("silver", "8k/9/9/4p4/4Spp2/9/9/9/9 b -", "5e5d 1a1b | 5d4e 1b1a | 4e4d 1a1b 4d3e"),
			rule("gold", "8k/9/9/5pp2/4G2p1/9/9/9/9 b -", "5e4d 1a1b | 4d3d 1b1a | 3d2d 1a1b 2d2e"),
			rule("bishop", "8k/9/9/4p4/9/9/1B1p3p1/9/9 b -", "8g5d 1a1b | 5d2g 1b1a | 2g4i 1a1b 4i6g"),
			rule("rook", "8k/9/9/1n7/9/1p5R1/9/5p3/9 b -", "2f8f 1a1b | 8f8d 1b1a | 8d4d 1a1b 4d4h"),
			rule("king", "8k/9/9/9/4g4/4p1p2/5p3/4K4/9 b -", "5h4g 1a1b | 4g3f"),
			rule("promotion", "8k/9/3p5/4P4/9/9/9/9/9 b -", "5d5c+ 1a1b | 5c6c").withZone(),
			rule("dragon", "8k/9/4p4/1p1p5/9/9/5B3/4R4/9 b -", "5h5c+ 1a1b | 5c6d 1b1a | 4g8c+ 1a1b | 8c8d").withZone(),
			rule("drop", "8k/9/9/9/4s4/4P4/9/9/9 b -", "5f5e 1a1b S*3e"),
		}},
		{"rules", []Lesson{
			rule("check", "4k4/9/9/9/9/9/7P1/7R1/9 b -", "2h5h 5a4b"),
			rule("meet_check", "8k/9/9/r8/9/9/9/9/4K4 w np", "N*4g 5i6h P*6g | 6h6g 9d6d | P*6f"),
			mateIn("head_gold", "4k4/9/4P4/9/9/9/9/9/9 b G", "G*5b"),
			rule("two_pawns", "8k/9/5+P3/9/9/9/PPPPP1PPP/9/4K4 b P", "P*4g"),
			rule("repetition", "lnsgkgsnl/1r5b1/p1pppp1pp/1p4p2/9/2P4P1/PP1PPPP1P/1B5R1/LNSGKGSNL b -",
				"2h3h 8b7b 3h2h 7b8b | 2h3h 8b7b 3h2h 7b8b | 2h3h 8b7b 3h2h 7b8b").with(DrawArrow),
			rule("chess", "4k4/9/4g4/4P4/9/9/9/9/4K4 b -", "5d5c+ 5a4a | G*4b").withZone(),
		}},
		{"mates", []Lesson{
			mateIn("rules", "9/4k4/9/4P4/9/9/9/9/9 b 2G", "G*5c 5b5a G*5b"),
			mateIn("side_gold", "8k/6S1l/9/9/9/9/9/9/9 b G", "G*2a"),
			mateIn("back_gold", "6R2/7pk/7np/9/9/9/9/9/9 b G", "G*1a"),
			rule("side_silver", "9/6+P1k/7p1/8p/9/9/9/9/9 b GS", "S*2b 1d1e G*1c"),
			mateIn("knight_mate", "7nk/7bl/9/9/9/9/9/9/9 b N", "N*2c"),
			mateIn("pawn_drop", "7nk/9/7+P1/9/9/9/9/9/9 b GP", "G*1b"),
			mateIn("futile", "7lk/7p1/7+P1/9/4R4/9/9/9/9 b -", "5e1e"),
		}},
		{"notation", []Lesson{
			rule("read_square", "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b -", "7g7f").with(NoGuide),
			rule("read_same", "lnsgkgsnl/1r5b1/pppppp1pp/6p2/9/2P4P1/PP1PPPP1P/1B5R1/LNSGKGSNL w -", "2b8h+ 7i8h").with(NoGuide),
		}},
		{"material", []Lesson{
			openingAdvice("values", "7g7f 3c3d 2g2f 8c8d 2f2e 8d8e 6i7h 4a3b 2e2d 2c2d 2h2d", "2b5e 8h5e").with(NoGuide),
			advice("trade", "lnsgk2nl/1r4g2/p1ppppspp/6p2/1p3N3/2P3PP1/PPSPPP2P/2G4R1/LN2KGS1L b Bb", "4e3c+ 3b3c").with(NoGuide),
			openingAdvice("hanging", "7g7f 8c8d 7i6h", "3c3d 6h7g 8d8e | 6i7h").with(MarkSquare),
			advice("knight_fork", "l1sg1gsnl/1r1k3b1/p2pppppp/1p7/2p6/9/PPPPPPPPP/1BK1GS1R1/LN1G3NL b Ns", "N*7d 6b5b | 7d8b+ 7a8b").with(NoGuide),
			advice("silver_fork", "ln1g3nl/1ks1r1gb1/pppp1pppp/4p4/9/9/PPPPPPPPP/1BK1G2R1/LNSG3NL b Ss", "S*4a 5b5a | 4a3b+").with(NoGuide),
			advice("dangling_pawn", "ln1g3nl/1ks1gr1p1/pppp2p1p/3bsp3/9/9/PPPPPPP1P/1BK1GS1R1/LNSG3NL b Pp", "P*2d 9c9d | 2d2c+ 2b2c | 2h2c+"),
			advice("striking_pawn", "lnsgk1snl/6g2/p2pppppp/2p6/1r7/2P4P1/P2PPPP1P/2G4R1/LNS1KGSNL b BPbp", "P*8f 8e8f | B*9e 5a4a | 9e8f"),
			advice("joining_pawn", "ln1gk2nl/1r3sgb1/p1pppppp1/1p7/3s5/9/PPPPPPP1P/1BG2S1R1/LNS1KG1NL b 2P", "P*2d 2c2d | P*2e 2d2e | 2h2e P*2c | 2e6e"),
		}},
		{"castles", []Lesson{
			openingAdvice("mino", "7g7f 3c3d 6g6f 8c8d 2h6h 8d8e 8h7g 7a6b", "5i4h 5a4b 4h3h 4b3b 3h2h 6a5b | 3i3h 5c5d | 6i5h 1c1d | 1g1f"),
			openingAdvice("boat", "7g7f 3c3d 2g2f 4c4d 2f2e 2b3c 3i4h 8b4b", "5i6h 5a6b 6h7h 6b7b | 4i5h 7b8b | 5g5f 7a7b 9g9f 9c9d | 7i6h 3a3b 3g3f 4a5b"),
			openingAdvice("yagura", "7g7f", "8c8d 7i6h 3c3d 6h7g 7a6b | 6i7h 4a3b 5g5f 5c5d 4i5h 3a4b 6g6f 5a4a 5h6g 6a5b | "+
				"8h7i 4b3c 7i6h 2b3a | 5i6i 4c4d 6i7i 5b4c 7i8h"),
			mateIn("break_mino", "ln1g5/1ks1g4/ppppp4/9/4B4/9/9/9/9 b GN", "N*7d 8b9b G*8b"),
			advice("break_boat", "2+R2gsnl/4g1kb1/p2+P1p1pp/4p1p2/9/2P6/P3PPPPP/4G1SK1/L+r3G1NL b SN2Pbsnl2p", "6c5b 4a5b | S*4a 3b3c | 4a5b+"),
			advice("break_yagura", "l6nl/2+R3gk1/p2p1gspp/2p1ppp2/9/2PPP4/PPSG1PP1P/1KG6/LN5+rL b BSNPbsnp", "S*4a 4c4b | 4a3b+ 4b3b"),
		}},
		{"openings", []Lesson{
			openingAdvice("climbing_silver", "2g2f", "8c8d 2f2e 8d8e | 6i7h 4a3b | 2e2d 2c2d 2h2d P*2c 2d2h 7a6b | "+
				"3i3h 5a4a 3h2g 6a5b 2g2f 9c9d 2f3e 9d9e | P*2d 2c2d 3e2d P*2c | 2d2c+ 3b2c 2h2c+"),
			openingAdvice("fourth_file_rook", "7g7f 3c3d", "6g6f 8c8d | 2h6h 8d8e | 8h7g 7a6b | 5i4h 5a4b 4h3h 4b3b 3h2h 6a5b 3i3h 5c5d 6i5h 7c7d | "+
				"7i7h 6b7c 7h6g 7c8d | 6h7h 7d7e | 6f6e 2b7g+ 8i7g"),
		}},
		{"endgame", []Lesson{
			advice("threat", "7kl/9/p7p/7P1/9/9/9/9/4K4 b Gg", "2d2c+ 9c9d | G*2b"),
			advice("brinkmate", "7kl/9/5+P2p/7P1/9/9/9/9/4K4 b Gg", "2d2c+ G*3a | G*3b 3a3b | 4c3b"),
			advice("race_ahead", "7kl/9/5+P2p/7P1/9/1pS6/P8/9/LK7 b Gg", "2d2c+ 8f8g+ | G*2b"),
			advice("race_behind", "7kl/9/5+P2p/7P1/9/2S6/P+p7/9/LK7 b Gg", "7f8g").with(NoGuide),
		}},
		{"game", []Lesson{
			openingAdvice("first_game", "7g7f 8c8d", "2h6h 3c3d 6g6f 8d8e 8h7g 7a6b | 5i4h 5a4b 4h3h 4b3b 3h2h 6a5b | "+
				"3i3h 5c5d 6i5h 1c1d 1g1f 7c7d | 7i7h 6b5c 7h6g 9c9d").with(MarkSquare),
		}},
	}
}
