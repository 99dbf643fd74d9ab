#include "textflag.h"

// func prefetch(b *bucket, s *static)
TEXT ·prefetch(SB), NOSPLIT, $0-16
	MOVQ b+0(FP), AX
	PREFETCHT0 (AX)
	MOVQ s+8(FP), AX
	PREFETCHT0 (AX)
	RET
