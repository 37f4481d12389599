#include "textflag.h"

// A row is 256 bytes, and fills Z16 to Z19. Those leave nothing for VZEROUPPER to clean.
#define EACH(step) step(0, Z16); step(64, Z17); step(128, Z18); step(192, Z19)

#define UNLESS_WIDE(plain) CMPB ·wide(SB), $0; JNE 2(PC); JMP plain(SB)
#define LOAD(at, z) VMOVUPS at(DI), z
#define STORE(at, z) VMOVUPS z, at(DI)
#define GATHER(at, z) VADDPS at(SI)(AX*1), z, z
#define SCATTER(at, z) VADDPS at(SI)(AX*1), z, Z20; VMOVUPS Z20, at(SI)(AX*1)
#define COMBINE(at, z) VFMADD231PS at(SI), Z21, z
#define DISTRIBUTE(at, z) VMOVUPS at(SI), Z20; VFMADD231PS z, Z21, Z20; VMOVUPS Z20, at(SI)
#define WHERE(at, z) VCMPPS $1, at(BX), Z21, K1; VADDPS at(SI), z, K1, z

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

// Takes a step at each row of the block at SI, with its factor from BX in Z21.
#define BLOCK(step) \
	MOVQ         $64, CX;   \
next:                       \
	VBROADCASTSS (BX), Z21; \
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
	RET

// func distribute(r, factors *row, rows *block)
TEXT ·distribute(SB), NOSPLIT, $0-24
	UNLESS_WIDE(·plainDistribute)
	MOVQ r+0(FP), DI
	MOVQ factors+8(FP), BX
	MOVQ rows+16(FP), SI
	EACH(LOAD)
	BLOCK(DISTRIBUTE)
	RET

// func addWhere(sum, r, gate *row)
TEXT ·addWhere(SB), NOSPLIT, $0-24
	UNLESS_WIDE(·plainAddWhere)
	MOVQ   sum+0(FP), DI
	MOVQ   r+8(FP), SI
	MOVQ   gate+16(FP), BX
	VPXORD Z21, Z21, Z21
	EACH(LOAD)
	EACH(WHERE)
	EACH(STORE)
	RET
