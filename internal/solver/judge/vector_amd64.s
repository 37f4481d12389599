#include "textflag.h"

#define UNLESS_WIDE(plain) CMPB ·wide(SB), $0; JNE 2(PC); JMP plain(SB)

// A vector fills Y0 to Y3, and a layer's sums Y0 to Y7.
#define VECTOR(step) step(0, Y0); step(32, Y1); step(64, Y2); step(96, Y3)
#define SUMS(step) VECTOR(step); step(128, Y4); step(160, Y5); step(192, Y6); step(224, Y7)

#define LOAD(at, y) VMOVDQU at(DI), y
#define STORE(at, y) VMOVDQU y, at(DI)
#define ADD_ROW(at, y) VPADDQ at(SI)(AX*1), y, y

// Sums the vector at DI and the CX rows of SI that BX lists.
#define SUM_ROWS \
	VECTOR(LOAD);           \
	JMP     more;           \
row:                        \
	MOVWLZX (BX)(CX*2), AX; \
	SHLQ    $7, AX;         \
	VECTOR(ADD_ROW);        \
more:                       \
	DECQ    CX;             \
	JGE     row

// func addRows(v *vector, rows []vector, chosen []Feature)
TEXT ·addRows(SB), NOSPLIT, $0-56
	UNLESS_WIDE(·plainAddRows)
	MOVQ v+0(FP), DI
	MOVQ rows_base+8(FP), SI
	MOVQ chosen_base+32(FP), BX
	MOVQ chosen_len+40(FP), CX
	SUM_ROWS
	VECTOR(STORE)
	VZEROUPPER
	RET

// With the sign bits in Y8, adds the positive units of y to the pool at DX.
#define POOL(at, y) VPADDQ Y8, y, y; VPSUBUSW Y8, y, y; VPADDQ at(DX), y, y; VMOVDQU y, at(DX)

// func addRectified(pool, start *vector, rows []vector, chosen []Feature)
TEXT ·addRectified(SB), NOSPLIT, $0-64
	UNLESS_WIDE(·plainAddRectified)
	MOVQ     pool+0(FP), DX
	MOVQ     start+8(FP), DI
	MOVQ     rows_base+16(FP), SI
	MOVQ     chosen_base+40(FP), BX
	MOVQ     chosen_len+48(FP), CX
	SUM_ROWS
	VPCMPEQW Y8, Y8, Y8
	VPSLLW   $15, Y8, Y8
	VECTOR(POOL)
	VZEROUPPER
	RET

// Adds a row of pairs at SI, times the pair of units in Y8.
#define ADD_PAIR(at, y) VPMADDWD at(SI), Y8, Y9; VPADDD Y9, y, y

// func multiply(sums *[Width]int32, in *units, weights *block)
TEXT ·multiply(SB), NOSPLIT, $0-24
	UNLESS_WIDE(·plainMultiply)
	MOVQ sums+0(FP), DI
	MOVQ in+8(FP), BX
	MOVQ weights+16(FP), SI
	MOVQ $32, CX
	SUMS(LOAD)

pair:
	VPBROADCASTD (BX), Y8
	SUMS(ADD_PAIR)
	ADDQ         $4, BX
	ADDQ         $256, SI
	DECQ         CX
	JNE          pair
	SUMS(STORE)
	VZEROUPPER
	RET
