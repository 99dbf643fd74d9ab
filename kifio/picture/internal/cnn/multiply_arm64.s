#include "textflag.h"

#define LOAD(a, b, c, d) VLD1 (R7), [a, b, c, d]; ADD R3, R7
#define STORE(a, b, c, d) VST1 [a, b, c, d], (R0); ADD R3, R0
#define ROW(a, b, c, d) \
	VLD1R (R7), [V20.S4]; ADD R5, R7; \
	VFMLA V16.S4, V20.S4, a; VFMLA V17.S4, V20.S4, b; VFMLA V18.S4, V20.S4, c; VFMLA V19.S4, V20.S4, d

// func multiplyVector(c, a, b *float32, n, k, down, across int)
TEXT ·multiplyVector(SB), NOSPLIT, $0-56
	MOVD c+0(FP), R0
	MOVD a+8(FP), R1
	MOVD b+16(FP), R2
	MOVD n+24(FP), R3
	MOVD k+32(FP), R4
	MOVD down+40(FP), R5
	MOVD across+48(FP), R6
	LSL  $2, R3
	LSL  $2, R5
	LSL  $2, R6
	MOVD R0, R7
	LOAD(V0.S4, V1.S4, V2.S4, V3.S4)
	LOAD(V4.S4, V5.S4, V6.S4, V7.S4)
	LOAD(V8.S4, V9.S4, V10.S4, V11.S4)
	LOAD(V12.S4, V13.S4, V14.S4, V15.S4)

loop:
	VLD1 (R2), [V16.S4, V17.S4, V18.S4, V19.S4]
	MOVD R1, R7
	ROW(V0.S4, V1.S4, V2.S4, V3.S4)
	ROW(V4.S4, V5.S4, V6.S4, V7.S4)
	ROW(V8.S4, V9.S4, V10.S4, V11.S4)
	ROW(V12.S4, V13.S4, V14.S4, V15.S4)
	ADD  R3, R2
	ADD  R6, R1
	SUB  $1, R4
	CBNZ R4, loop
	STORE(V0.S4, V1.S4, V2.S4, V3.S4)
	STORE(V4.S4, V5.S4, V6.S4, V7.S4)
	STORE(V8.S4, V9.S4, V10.S4, V11.S4)
	STORE(V12.S4, V13.S4, V14.S4, V15.S4)
	RET
