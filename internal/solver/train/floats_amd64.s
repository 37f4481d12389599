#include "textflag.h"

// A row is 256 bytes, and fills Y0 to Y7.
#define EACH(step) step(0, Y0); step(32, Y1); step(64, Y2); step(96, Y3); step(128, Y4); step(160, Y5); step(192, Y6); step(224, Y7)

#define UNLESS_WIDE(plain) CMPB ·wide(SB), $0; JNE 2(PC); JMP plain(SB)
#define LOAD(at, y) VMOVUPS at(DI), y
#define STORE(at, y) VMOVUPS y, at(DI)
#define GATHER(at, y) VADDPS at(SI)(AX*1), y, y
#define SCATTER(at, y) VADDPS at(SI)(AX*1), y, Y8; VMOVUPS Y8, at(SI)(AX*1)
#define COMBINE(at, y) VFMADD231PS at(SI), Y9, y
#define DISTRIBUTE(at, y) VMOVUPS at(SI), Y8; VFMADD231PS y, Y9, Y8; VMOVUPS Y8, at(SI)
#define WHERE(at, y) VCMPPS $1, at(BX), Y9, Y8; VANDPS at(SI), Y8, Y8; VADDPS Y8, y, y

// Takes a step at each of the CX rows of SI that BX lists.
#define CHOSEN(step) \
	JMP     more;           \
next:                       \
	MOVWLZX (BX)(CX*2), AX; \
	SHLQ    $8, AX;         \
	EACH(step);             \
more:                       \
	DECQ    CX;             \
	JGE     next

// Takes a step at each row of the block at SI, with its factor from BX in Y9.
#define BLOCK(step) \
	MOVQ         $64, CX;   \
next:                       \
	VBROADCASTSS (BX), Y9;  \
	EACH(step);             \
	ADDQ         $4, BX;    \
	ADDQ         $256, SI;  \
	DECQ         CX;        \
	JNE          next

// func gather(sum *row, rows []row, chosen []judge.Feature)
TEXT ·gather(SB), NOSPLIT, $0-56
	UNLESS_WIDE(·plainGather)
	MOVQ sum+0(FP), DI
	MOVQ rows_base+8(FP), SI
	MOVQ chosen_base+32(FP), BX
	MOVQ chosen_len+40(FP), CX
	EACH(LOAD)
	CHOSEN(GATHER)
	EACH(STORE)
	VZEROUPPER
	RET

// func scatter(r *row, rows []row, chosen []judge.Feature)
TEXT ·scatter(SB), NOSPLIT, $0-56
	UNLESS_WIDE(·plainScatter)
	MOVQ r+0(FP), DI
	MOVQ rows_base+8(FP), SI
	MOVQ chosen_base+32(FP), BX
	MOVQ chosen_len+40(FP), CX
	EACH(LOAD)
	CHOSEN(SCATTER)
	VZEROUPPER
	RET

// func combine(sum, factors *row, rows *block)
TEXT ·combine(SB), NOSPLIT, $0-24
	UNLESS_WIDE(·plainCombine)
	MOVQ sum+0(FP), DI
	MOVQ factors+8(FP), BX
	MOVQ rows+16(FP), SI
	EACH(LOAD)
	BLOCK(COMBINE)
	EACH(STORE)
	VZEROUPPER
	RET

// func distribute(r, factors *row, rows *block)
TEXT ·distribute(SB), NOSPLIT, $0-24
	UNLESS_WIDE(·plainDistribute)
	MOVQ r+0(FP), DI
	MOVQ factors+8(FP), BX
	MOVQ rows+16(FP), SI
	EACH(LOAD)
	BLOCK(DISTRIBUTE)
	VZEROUPPER
	RET

// func addWhere(sum, r, gate *row)
TEXT ·addWhere(SB), NOSPLIT, $0-24
	UNLESS_WIDE(·plainAddWhere)
	MOVQ   sum+0(FP), DI
	MOVQ   r+8(FP), SI
	MOVQ   gate+16(FP), BX
	VXORPS Y9, Y9, Y9
	EACH(LOAD)
	EACH(WHERE)
	EACH(STORE)
	VZEROUPPER
	RET
