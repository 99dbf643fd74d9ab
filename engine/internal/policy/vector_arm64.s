#include "textflag.h"

// A row is 64 bytes, and fills V0 to V3. ADDROW adds the one at an address.
#define ADDROW(address) \
	VLD1 (address), [V4.H8, V5.H8, V6.H8, V7.H8]; \
	VADD V4.H8, V0.H8, V0.H8; VADD V5.H8, V1.H8, V1.H8; VADD V6.H8, V2.H8, V2.H8; VADD V7.H8, V3.H8, V3.H8

// func sumFeaturesVector(dst, src *Row, rows *table, cell *uint8)
TEXT ·sumFeaturesVector(SB), NOSPLIT, $0-32
	MOVD src+8(FP), R0
	MOVD rows+16(FP), R1
	MOVD cell+24(FP), R2
	VLD1 (R0), [V0.H8, V1.H8, V2.H8, V3.H8]
	MOVD $16, R3

feature:
	// A plane is 144 bytes.
	MOVBU.P 144(R2), R0
	ADD  R0<<6, R1, R0
	ADDROW(R0)
	ADD  $16384, R1
	SUB  $1, R3
	CBNZ R3, feature
	MOVD dst+0(FP), R0
	VST1 [V0.H8, V1.H8, V2.H8, V3.H8], (R0)
	RET

// WEIGH adds the products of Vn, if positive, and the register four further on to V17, with 0 in V16. Go's assembler lacks smax, smlal and smlal2.
#define WEIGH(n) \
	WORD $(0x4e706400 + n*33); \
	WORD $(0x0e648011 + n*0x10020); \
	WORD $(0x4e648011 + n*0x10020)

// FIELD points R0 at the row of a table that the field at R2 names, and steps on.
#define FIELD(table) MOVHU.P 2(R2), R0; ADD R0<<6, table, R0

// func weighVector(logits []int32, terms []term, sums *[128]Row, n *Network)
TEXT ·weighVector(SB), NOSPLIT, $0-64
	MOVD logits_base+0(FP), R1
	MOVD terms_base+24(FP), R2
	MOVD terms_len+32(FP), R3
	MOVD sums+48(FP), R4
	MOVD n+56(FP), R5
	VEOR V16.B16, V16.B16, V16.B16

term:
	FIELD(R4)
	VLD1 (R0), [V0.H8, V1.H8, V2.H8, V3.H8]
	FIELD(R4)
	ADDROW(R0)
	FIELD(R5)
	ADDROW(R0)
	FIELD(R5)
	VLD1 (R0), [V4.H8, V5.H8, V6.H8, V7.H8]
	VEOR V17.B16, V17.B16, V17.B16
	WEIGH(0)
	WEIGH(1)
	WEIGH(2)
	WEIGH(3)
	VADDV V17.S4, V17
	VMOV V17.S[0], R0
	ASRW $8, R0
	MOVW.P R0, 4(R1)
	SUB  $1, R3
	CBNZ R3, term
	RET
