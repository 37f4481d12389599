#include "textflag.h"

// Only Z16 and up are used, which leaves nothing for VZEROUPPER to clean.

#define UNLESS_WIDE(plain) CMPB ·wide(SB), $0; JNE 2(PC); JMP plain(SB)

// Sums the vector at DI and the CX rows of SI that BX lists, in Z16 and Z17.
#define SUM_ROWS \
	VMOVDQU64 (DI), Z16;              \
	VMOVDQU64 64(DI), Z17;            \
	JMP       more;                   \
row:                                  \
	MOVWLZX   (BX)(CX*2), AX;         \
	SHLQ      $7, AX;                 \
	VPADDQ    (SI)(AX*1), Z16, Z16;   \
	VPADDQ    64(SI)(AX*1), Z17, Z17; \
more:                                 \
	DECQ      CX;                     \
	JGE       row

// func addRows(v *vector, rows []vector, chosen []Feature)
TEXT ·addRows(SB), NOSPLIT, $0-56
	UNLESS_WIDE(·plainAddRows)
	MOVQ      v+0(FP), DI
	MOVQ      rows_base+8(FP), SI
	MOVQ      chosen_base+32(FP), BX
	MOVQ      chosen_len+40(FP), CX
	SUM_ROWS
	VMOVDQU64 Z16, (DI)
	VMOVDQU64 Z17, 64(DI)
	RET

// With the sign bits in Z18, adds the positive units of z to the pool at DX.
#define POOL(at, z) VPADDQ Z18, z, z; VPSUBUSW Z18, z, z; VPADDQ at(DX), z, z; VMOVDQU64 z, at(DX)

// func addRectified(pool, start *vector, rows []vector, chosen []Feature)
TEXT ·addRectified(SB), NOSPLIT, $0-64
	UNLESS_WIDE(·plainAddRectified)
	MOVQ         pool+0(FP), DX
	MOVQ         start+8(FP), DI
	MOVQ         rows_base+16(FP), SI
	MOVQ         chosen_base+40(FP), BX
	MOVQ         chosen_len+48(FP), CX
	SUM_ROWS
	MOVL         $0x8000, AX
	VPBROADCASTW AX, Z18
	POOL(0, Z16)
	POOL(64, Z17)
	RET

// Two sets of sums take the pairs in turn, so that neither waits for the other.
#define PAIR(in, at, a, b, c, d) \
	VPBROADCASTD in(BX), Z24;        \
	VPDPWSSD     (at+0)(SI), Z24, a;   \
	VPDPWSSD     (at+64)(SI), Z24, b;  \
	VPDPWSSD     (at+128)(SI), Z24, c; \
	VPDPWSSD     (at+192)(SI), Z24, d

#define START(at, a, b) VMOVDQU32 at(DI), a; VPXORD b, b, b
#define FINISH(at, a, b) VPADDD a, b, a; VMOVDQU32 a, at(DI)
#define EACH(step) step(0, Z16, Z20); step(64, Z17, Z21); step(128, Z18, Z22); step(192, Z19, Z23)

// func multiply(sums *[Width]int32, in *units, weights *block)
TEXT ·multiply(SB), NOSPLIT, $0-24
	UNLESS_WIDE(·plainMultiply)
	MOVQ sums+0(FP), DI
	MOVQ in+8(FP), BX
	MOVQ weights+16(FP), SI
	MOVQ $16, CX
	EACH(START)

pairs:
	PAIR(0, 0, Z16, Z17, Z18, Z19)
	PAIR(4, 256, Z20, Z21, Z22, Z23)
	ADDQ $8, BX
	ADDQ $512, SI
	DECQ CX
	JNE  pairs
	EACH(FINISH)
	RET
