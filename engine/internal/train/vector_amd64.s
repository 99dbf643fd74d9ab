#include "textflag.h"

// A row is 512 bytes, and fills all sixteen registers; HALF is half of it.
#define HALF(do) do(0, Y0); do(32, Y1); do(64, Y2); do(96, Y3); do(128, Y4); do(160, Y5); do(192, Y6); do(224, Y7)
#define EACH(do) HALF(do); do(256, Y8); do(288, Y9); do(320, Y10); do(352, Y11); do(384, Y12); do(416, Y13); do(448, Y14); do(480, Y15)
#define ZERO(offset, y) VXORPS y, y, y
#define LOAD(offset, y) VMOVUPS offset(DI), y
#define STORE(offset, y) VMOVUPS y, offset(DI)
#define ADD(offset, y) VADDPS offset(AX), y, y
#define ADDTO(offset, y) VADDPS offset(AX), y, Y8; VMOVUPS Y8, offset(AX)

// NEXT points AX at the row of the input at SI, and steps on.
#define NEXT MOVWQZX (SI), AX; ADDQ $2, SI; SHLQ $9, AX; ADDQ BX, AX

// func gatherVector(sums *row, m *model, inputs []uint16)
TEXT ·gatherVector(SB), NOSPLIT, $0-40
	MOVQ sums+0(FP), DI
	MOVQ m+8(FP), BX
	MOVQ inputs_base+16(FP), SI
	MOVQ inputs_len+24(FP), CX
	EACH(ZERO)

input:
	NEXT
	EACH(ADD)
	DECQ CX
	JNZ  input
	EACH(STORE)
	VZEROUPPER
	RET

// func scatterVector(grads *row, m *model, inputs []uint16)
TEXT ·scatterVector(SB), NOSPLIT, $0-40
	MOVQ grads+0(FP), DI
	MOVQ m+8(FP), BX
	MOVQ $2, DX

half:
	HALF(LOAD)
	MOVQ inputs_base+16(FP), SI
	MOVQ inputs_len+24(FP), CX

input:
	NEXT
	HALF(ADDTO)
	DECQ CX
	JNZ  input
	ADDQ $256, DI
	ADDQ $256, BX
	DECQ DX
	JNZ  half
	VZEROUPPER
	RET
