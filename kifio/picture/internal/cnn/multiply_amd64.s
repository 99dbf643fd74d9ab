#include "textflag.h"

#define LOAD(low, high) VMOVUPS (R11), low; VMOVUPS 32(R11), high; ADDQ R8, R11
#define STORE(low, high) VMOVUPS low, (DI); VMOVUPS high, 32(DI); ADDQ R8, DI
#define ROW(from, low, high) VBROADCASTSS from, Y10; VFMADD231PS Y8, Y10, low; VFMADD231PS Y9, Y10, high

// func multiplyVector(c, a, b *float32, n, k, down, across int)
TEXT ·multiplyVector(SB), NOSPLIT, $0-56
	MOVQ c+0(FP), DI
	MOVQ a+8(FP), SI
	MOVQ b+16(FP), BX
	MOVQ n+24(FP), R8
	MOVQ k+32(FP), CX
	MOVQ down+40(FP), R9
	MOVQ across+48(FP), R10
	SHLQ $2, R8
	SHLQ $2, R9
	SHLQ $2, R10
	LEAQ (R9)(R9*2), DX
	MOVQ DI, R11
	LOAD(Y0, Y1)
	LOAD(Y2, Y3)
	LOAD(Y4, Y5)
	LOAD(Y6, Y7)

loop:
	VMOVUPS (BX), Y8
	VMOVUPS 32(BX), Y9
	ROW((SI), Y0, Y1)
	ROW((SI)(R9*1), Y2, Y3)
	ROW((SI)(R9*2), Y4, Y5)
	ROW((SI)(DX*1), Y6, Y7)
	ADDQ R8, BX
	ADDQ R10, SI
	DECQ CX
	JNZ  loop
	STORE(Y0, Y1)
	STORE(Y2, Y3)
	STORE(Y4, Y5)
	STORE(Y6, Y7)
	VZEROUPPER
	RET
