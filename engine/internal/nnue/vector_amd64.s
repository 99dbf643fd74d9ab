#include "textflag.h"

// A row is 256 bytes, and fills Y0 to Y7.
#define EACH(do) do(0, Y0); do(32, Y1); do(64, Y2); do(96, Y3); do(128, Y4); do(160, Y5); do(192, Y6); do(224, Y7)
#define LOAD(offset, y) VMOVDQU offset(AX), y
#define STORE(offset, y) VMOVDQU y, offset(AX)
#define ADD(offset, y) VPADDW offset(AX), y, y
#define SUBTRACT(offset, y) VPSUBW offset(AX), y, y

// NEXT points AX at the row of the input at SI, and steps on.
#define NEXT MOVWQZX (SI), AX; ADDQ $2, SI; SHLQ $8, AX; ADDQ BX, AX

// With AVX-512 a row fills Z0 to Z3.
#define EACH_WIDE(do) do(0, Z0); do(64, Z1); do(128, Z2); do(192, Z3)
#define LOAD_WIDE(offset, z) VMOVDQU64 offset(AX), z
#define STORE_WIDE(offset, z) VMOVDQU64 z, offset(AX)

// ROWS applies an operation to the rows of the CX inputs at SI.
#define ROWS(each, do, loop, done) TESTQ CX, CX; JZ done; loop: NEXT; each(do); DECQ CX; JNZ loop; done:

// SUM does the whole sum in one kind of register, and returns. Its last arguments are the labels of its two loops.
#define SUM(each, load, store, add, added, remove, removed) \
	each(load); ROWS(each, ADD, add, added); \
	MOVQ R8, SI; MOVQ R9, CX; ROWS(each, SUBTRACT, remove, removed); \
	MOVQ DI, AX; each(store); VZEROUPPER; RET

// func sumRowsVector(dst, src, rows *Row, added, removed []uint16)
TEXT ·sumRowsVector(SB), NOSPLIT, $0-72
	MOVQ src+8(FP), AX
	MOVQ rows+16(FP), BX
	MOVQ added_base+24(FP), SI
	MOVQ added_len+32(FP), CX
	MOVQ removed_base+48(FP), R8
	MOVQ removed_len+56(FP), R9
	MOVQ dst+0(FP), DI
	CMPB ·useWideVectors(SB), $0
	JNE  wide
	SUM(EACH, LOAD, STORE, add, added, remove, removed)

wide:
	SUM(EACH_WIDE, LOAD_WIDE, STORE_WIDE, addWide, addedWide, removeWide, removedWide)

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
