#include "textflag.h"

// A row is 64 bytes, and a plane 144. ADD adds the row of the i-th feature to Y0 and Y1.
#define ADD(i) MOVBLZX (144*i)(SI), AX; SHLL $6, AX; VPADDW (16384*i)(BX)(AX*1), Y0, Y0; VPADDW (16384*i+32)(BX)(AX*1), Y1, Y1
#define ADD_WIDE(i) MOVBLZX (144*i)(SI), AX; SHLL $6, AX; VPADDW (16384*i)(BX)(AX*1), Z0, Z0
#define EACH(do) do(0); do(1); do(2); do(3); do(4); do(5); do(6); do(7); do(8); do(9); do(10); do(11); do(12); do(13); do(14); do(15)

// func sumFeaturesVector(dst, src *Row, rows *table, cell *uint8)
TEXT ·sumFeaturesVector(SB), NOSPLIT, $0-32
	MOVQ src+8(FP), AX
	MOVQ rows+16(FP), BX
	MOVQ cell+24(FP), SI
	MOVQ dst+0(FP), DI
	CMPB ·useWideVectors(SB), $0
	JNE  wide
	VMOVDQU (AX), Y0
	VMOVDQU 32(AX), Y1
	EACH(ADD)
	VMOVDQU Y0, (DI)
	VMOVDQU Y1, 32(DI)
	VZEROUPPER
	RET

wide:
	VMOVDQU64 (AX), Z0
	EACH(ADD_WIDE)
	VMOVDQU64 Z0, (DI)
	VZEROUPPER
	RET

// FIELD reads the offset of the row that a field of the term at SI names.
#define FIELD(i, r) MOVWLZX (2*i)(SI), r; SHLL $6, r

// WEIGH leaves the products of half a row in y, with 0 in Y2.
#define WEIGH(offset, y) \
	VMOVDQU offset(R8)(AX*1), y; VPADDW offset(R8)(BX*1), y, y; VPADDW offset(R9)(CX*1), y, y; \
	VPMAXSW Y2, y, y; VPMADDWD offset(R9)(DX*1), y, y

// func weighVector(logits []int32, terms []term, sums *[128]Row, n *Network)
TEXT ·weighVector(SB), NOSPLIT, $0-64
	MOVQ logits_base+0(FP), DI
	MOVQ terms_base+24(FP), SI
	MOVQ terms_len+32(FP), R10
	MOVQ sums+48(FP), R8
	MOVQ n+56(FP), R9
	VPXOR Y2, Y2, Y2

term:
	FIELD(0, AX); FIELD(1, BX); FIELD(2, CX); FIELD(3, DX)
	WEIGH(0, Y0)
	WEIGH(32, Y1)
	VPADDD Y1, Y0, Y0
	VEXTRACTI128 $1, Y0, X1
	VPADDD X1, X0, X0
	VPSHUFD $0x4e, X0, X1
	VPADDD X1, X0, X0
	VPSHUFD $0xb1, X0, X1
	VPADDD X1, X0, X0
	VPSRAD $8, X0, X0
	VMOVD X0, (DI)
	ADDQ $4, DI
	ADDQ $8, SI
	DECQ R10
	JNZ  term
	VZEROUPPER
	RET
