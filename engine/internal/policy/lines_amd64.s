#include "textflag.h"

// A plane is 144 bytes, and a file 11. AX points at a file in the first plane, and X0 holds its pieces.
// X15 is zero, and X14 has isDistant in each byte.
#define PLANE(i) (144*i)(AX)
#define PIECES PLANE(10)

// SEE writes to a plane what x holds, and puts into x what is seen through the file, whose empty cells X1 marks.
#define SEE(i, x) VMOVDQU x, PLANE(i); VPOR X14, x, x; VPBLENDVB X1, x, X0, x

// ACROSS does the three planes that look to a file beside this one: a rank up, level, and a rank down.
#define ACROSS(up, level, down) \
	VMOVDQU PIECES, X0; VPCMPEQB X15, X0, X1; \
	VPSLLDQ $1, X2, X2; VPSRLDQ $1, X4, X4; \
	SEE(up, X2); SEE(level, X3); SEE(down, X4)

// SPREAD fills the empty cells of X6 from so many ranks away.
#define SPREAD(shift, ranks) shift $ranks, X6, X7; VPCMPEQB X15, X6, X8; VPBLENDVB X8, X7, X6, X6

// ALONG does a plane that looks along the file.
#define ALONG(i, shift) \
	shift $1, X0, X6; VPCMPEQB X15, X6, X5; VPAND X14, X5, X5; \
	SPREAD(shift, 1); SPREAD(shift, 2); SPREAD(shift, 4); SPREAD(shift, 8); \
	VPOR X5, X6, X6; VMOVDQU X6, PLANE(i)

#define BEGIN VMOVDQA X13, X2; VMOVDQA X13, X3; VMOVDQA X13, X4; MOVL $9, CX

// func fillLinesVector(planes *[features]plane)
TEXT ·fillLinesVector(SB), NOSPLIT, $0-8
	VPXOR X15, X15, X15
	MOVL $0x0f80, BX
	VMOVD BX, X13
	VPBROADCASTB X13, X14
	VPSRLW $8, X13, X13
	VPBROADCASTB X13, X13

	// A vector begins at the edge above its file, and its last five bytes spoil the file that is done next.
	MOVQ planes+0(FP), AX
	ADDQ $15, AX
	BEGIN

ascend:
	ACROSS(7, 6, 5)
	ALONG(0, VPSRLDQ)
	ALONG(1, VPSLLDQ)
	ADDQ $11, AX
	DECL CX
	JNZ  ascend

	// On the way back a vector ends at the edge below its file.
	SUBQ $16, AX
	BEGIN

descend:
	ACROSS(2, 3, 4)
	SUBQ $11, AX
	DECL CX
	JNZ  descend
	RET
