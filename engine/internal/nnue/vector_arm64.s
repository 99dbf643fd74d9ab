#include "textflag.h"

// A row is 256 bytes, and fills V0 to V15. APPLY reads a quarter of one from R0.
#define APPLY(op, a, b, c, d) \
	VLD1.P 64(R0), [V16.H8, V17.H8, V18.H8, V19.H8]; \
	op V16.H8, a, a; op V17.H8, b, b; op V18.H8, c, c; op V19.H8, d, d

// NEXT applies the row of the input at R2, and steps on.
#define NEXT(op) \
	MOVHU.P 2(R2), R0; ADD R0<<8, R1, R0; \
	APPLY(op, V0.H8, V1.H8, V2.H8, V3.H8); APPLY(op, V4.H8, V5.H8, V6.H8, V7.H8); \
	APPLY(op, V8.H8, V9.H8, V10.H8, V11.H8); APPLY(op, V12.H8, V13.H8, V14.H8, V15.H8)

// func sumRowsVector(dst, src, rows *Row, added, removed []uint16)
TEXT ·sumRowsVector(SB), NOSPLIT, $0-72
	MOVD src+8(FP), R0
	VLD1.P 64(R0), [V0.H8, V1.H8, V2.H8, V3.H8]
	VLD1.P 64(R0), [V4.H8, V5.H8, V6.H8, V7.H8]
	VLD1.P 64(R0), [V8.H8, V9.H8, V10.H8, V11.H8]
	VLD1   (R0), [V12.H8, V13.H8, V14.H8, V15.H8]
	MOVD rows+16(FP), R1
	MOVD added_base+24(FP), R2
	MOVD added_len+32(FP), R3
	CBZ  R3, added

add:
	NEXT(VADD)
	SUB  $1, R3
	CBNZ R3, add

added:
	MOVD removed_base+48(FP), R2
	MOVD removed_len+56(FP), R3
	CBZ  R3, removed

remove:
	NEXT(VSUB)
	SUB  $1, R3
	CBNZ R3, remove

removed:
	MOVD dst+0(FP), R0
	VST1.P [V0.H8, V1.H8, V2.H8, V3.H8], 64(R0)
	VST1.P [V4.H8, V5.H8, V6.H8, V7.H8], 64(R0)
	VST1.P [V8.H8, V9.H8, V10.H8, V11.H8], 64(R0)
	VST1   [V12.H8, V13.H8, V14.H8, V15.H8], (R0)
	RET

// func clippedDotVector(a, b, weights *Row) int32
TEXT ·clippedDotVector(SB), NOSPLIT, $0-28
	MOVD a+0(FP), R0
	MOVD b+8(FP), R3
	MOVD weights+16(FP), R1
	MOVD $255, R2
	VDUP R2, V3.H8
	VEOR V2.B16, V2.B16, V2.B16
	VEOR V4.B16, V4.B16, V4.B16
	VEOR V5.B16, V5.B16, V5.B16
	MOVD $16, R2

eight:
	VLD1.P 16(R0), [V0.H8]
	VLD1.P 16(R3), [V1.H8]
	VADD V1.H8, V0.H8, V0.H8
	VLD1.P 16(R1), [V1.H8]

	// Go's assembler lacks these five.
	WORD $0x4e626400 // smax   v0.8h, v0.8h, v2.8h
	WORD $0x4e636c00 // smin   v0.8h, v0.8h, v3.8h
	WORD $0x4e609c21 // mul    v1.8h, v1.8h, v0.8h
	WORD $0x0e618004 // smlal  v4.4s, v0.4h, v1.4h
	WORD $0x4e618005 // smlal2 v5.4s, v0.8h, v1.8h
	SUB  $1, R2
	CBNZ R2, eight
	VADD V5.S4, V4.S4, V4.S4
	VADDV V4.S4, V4
	VMOV V4.S[0], R0
	MOVW R0, ret+24(FP)
	RET
