#include "textflag.h"

// A row is 256 bytes, and fills Y0 to Y7.
#define EACH(do) do(0, Y0); do(32, Y1); do(64, Y2); do(96, Y3); do(128, Y4); do(160, Y5); do(192, Y6); do(224, Y7)
#define LOAD(offset, y) VMOVDQU offset(AX), y
#define STORE(offset, y) VMOVDQU y, offset(AX)
#define ADD(offset, y) VPADDW offset(AX), y, y
#define SUBTRACT(offset, y) VPSUBW offset(AX), y, y

// NEXT points AX at the row of the input at SI, and steps on.
#define NEXT MOVWQZX (SI), AX; ADDQ $2, SI; SHLQ $8, AX; ADDQ BX, AX

// func sumRowsVector(dst, src *Row, rows *[Inputs]Row, added, removed []uint16)
TEXT ·sumRowsVector(SB), NOSPLIT, $0-72
	MOVQ src+8(FP), AX
	EACH(LOAD)
	MOVQ rows+16(FP), BX
	MOVQ added_base+24(FP), SI
	MOVQ added_len+32(FP), CX
	TESTQ CX, CX
	JZ   added

add:
	NEXT
	EACH(ADD)
	DECQ CX
	JNZ  add

added:
	MOVQ removed_base+48(FP), SI
	MOVQ removed_len+56(FP), CX
	TESTQ CX, CX
	JZ   removed

remove:
	NEXT
	EACH(SUBTRACT)
	DECQ CX
	JNZ  remove

removed:
	MOVQ dst+0(FP), AX
	EACH(STORE)
	VZEROUPPER
	RET

// WEIGH adds to Y10, with 0 in Y8 and 255 in Y9.
#define WEIGH(offset, y) LOAD(offset, y); VPADDW offset(CX), y, y; VPMAXSW Y8, y, y; VPMINSW Y9, y, y; VPMULLW offset(BX), y, Y11; VPMADDWD Y11, y, y; VPADDD y, Y10, Y10

// func clippedDotVector(a, b, weights *Row) int32
TEXT ·clippedDotVector(SB), NOSPLIT, $0-28
	MOVQ a+0(FP), AX
	MOVQ b+8(FP), CX
	MOVQ weights+16(FP), BX
	VPXOR Y8, Y8, Y8
	VPCMPEQW Y9, Y9, Y9
	VPSRLW $8, Y9, Y9
	VPXOR Y10, Y10, Y10
	EACH(WEIGH)
	VEXTRACTI128 $1, Y10, X0
	VPADDD X10, X0, X0
	VPHADDD X0, X0, X0
	VPHADDD X0, X0, X0
	VMOVD X0, AX
	MOVL AX, ret+24(FP)
	VZEROUPPER
	RET
