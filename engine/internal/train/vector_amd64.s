#include "textflag.h"

// A block is 32 numbers, and fills Y0 to Y3.
#define EACH(do) do(0, Y0); do(32, Y1); do(64, Y2); do(96, Y3)
#define ZERO(offset, y) VXORPS y, y, y
#define LOAD(offset, y) VMOVUPS offset(DI), y
#define STORE(offset, y) VMOVUPS y, offset(DI)
#define ADD(offset, y) VADDPS offset(AX), y, y
#define ADDTO(offset, y) VADDPS offset(AX), y, Y8; VMOVUPS Y8, offset(AX)

// NEXTBLOCK steps DI and BX on, and counts down the length in DX.
#define NEXTBLOCK ADDQ $128, DI; ADDQ $128, BX; SUBQ $32, DX; JNZ block

// NEXTROW points AX into the row at SI, and steps on. R8 is the length of a row.
#define NEXTROW MOVWQZX (SI), AX; ADDQ $2, SI; IMULQ R8, AX; LEAQ (BX)(AX*4), AX

// func gatherVector(dst, table []float32, rows []uint16)
TEXT ·gatherVector(SB), NOSPLIT, $0-72
	MOVQ dst_base+0(FP), DI
	MOVQ dst_len+8(FP), DX
	MOVQ table_base+24(FP), BX
	MOVQ DX, R8

block:
	EACH(LOAD)
	MOVQ rows_base+48(FP), SI
	MOVQ rows_len+56(FP), CX

row:
	NEXTROW
	EACH(ADD)
	DECQ CX
	JNZ  row
	EACH(STORE)
	NEXTBLOCK
	VZEROUPPER
	RET

// func scatterVector(src, table []float32, rows []uint16)
TEXT ·scatterVector(SB), NOSPLIT, $0-72
	MOVQ src_base+0(FP), DI
	MOVQ src_len+8(FP), DX
	MOVQ table_base+24(FP), BX
	MOVQ DX, R8

block:
	EACH(LOAD)
	MOVQ rows_base+48(FP), SI
	MOVQ rows_len+56(FP), CX

row:
	NEXTROW
	EACH(ADDTO)
	DECQ CX
	JNZ  row
	NEXTBLOCK
	VZEROUPPER
	RET

#define SCALE(offset, y) LOAD(offset, y); VFMADD231PS offset(BX), Y8, y; STORE(offset, y)

// func addScaledVector(dst, src []float32, factor float32)
TEXT ·addScaledVector(SB), NOSPLIT, $0-52
	MOVQ dst_base+0(FP), DI
	MOVQ dst_len+8(FP), DX
	MOVQ src_base+24(FP), BX
	VBROADCASTSS factor+48(FP), Y8

block:
	EACH(SCALE)
	NEXTBLOCK
	VZEROUPPER
	RET

#define WEIGH(offset, y) VMAXPS offset(DI), Y8, Y9; VFMADD231PS offset(BX), Y9, y

// func rectifiedDotVector(values, weights []float32) float32
TEXT ·rectifiedDotVector(SB), NOSPLIT, $0-52
	MOVQ values_base+0(FP), DI
	MOVQ values_len+8(FP), DX
	MOVQ weights_base+24(FP), BX
	EACH(ZERO)
	ZERO(0, Y8)

block:
	EACH(WEIGH)
	NEXTBLOCK
	VADDPS Y1, Y0, Y0
	VADDPS Y3, Y2, Y2
	VADDPS Y2, Y0, Y0
	VEXTRACTF128 $1, Y0, X1
	VADDPS X1, X0, X0
	VHADDPS X0, X0, X0
	VHADDPS X0, X0, X0
	VMOVSS X0, ret+48(FP)
	VZEROUPPER
	RET

// func adamVector(weights, mean, square, gradient []float32, c *adamStep)
TEXT ·adamVector(SB), NOSPLIT, $0-104
	MOVQ weights_base+0(FP), DI
	MOVQ weights_len+8(FP), DX
	MOVQ mean_base+24(FP), BX
	MOVQ square_base+48(FP), CX
	MOVQ gradient_base+72(FP), SI

	// Y8 to Y15 hold the fields of c, in order.
	MOVQ c+96(FP), AX
	VBROADCASTSS 0(AX), Y8
	VBROADCASTSS 4(AX), Y9
	VBROADCASTSS 8(AX), Y10
	VBROADCASTSS 12(AX), Y11
	VBROADCASTSS 16(AX), Y12
	VBROADCASTSS 20(AX), Y13
	VBROADCASTSS 24(AX), Y14
	VBROADCASTSS 28(AX), Y15
	ZERO(0, Y7)
	XORQ AX, AX

eight:
	VMOVUPS (SI)(AX*4), Y0
	VMOVUPS Y7, (SI)(AX*4)
	VMOVUPS (BX)(AX*4), Y1
	VFMADD213PS Y12, Y8, Y1
	VFMADD231PS Y0, Y9, Y1
	VMOVUPS Y1, (BX)(AX*4)
	VMOVUPS (CX)(AX*4), Y2
	VFMADD213PS Y12, Y10, Y2
	VMULPS Y0, Y0, Y0
	VFMADD231PS Y0, Y11, Y2
	VMOVUPS Y2, (CX)(AX*4)
	VSQRTPS Y2, Y2
	VADDPS Y13, Y2, Y2
	VDIVPS Y2, Y1, Y1
	VMULPS (DI)(AX*4), Y15, Y0
	VFNMADD231PS Y1, Y14, Y0
	VMOVUPS Y0, (DI)(AX*4)
	ADDQ $8, AX
	CMPQ AX, DX
	JLT  eight
	VZEROUPPER
	RET
