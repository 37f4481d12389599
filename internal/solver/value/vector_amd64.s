#include "textflag.h"

// A vector is 128 bytes, and fills the registers X0 to X7.
#define EACH(step) step(0, X0); step(16, X1); step(32, X2); step(48, X3); step(64, X4); step(80, X5); step(96, X6); step(112, X7)

#define LOAD(at, x) MOVOU at(DI), x
#define STORE(at, x) MOVOU x, at(DI)
#define ADD(at, x) MOVOU at(SI)(AX*1), X8; PADDQ X8, x

// func addRows(v *vector, rows []vector, chosen []Feature)
TEXT ·addRows(SB), NOSPLIT, $0-56
	MOVQ v+0(FP), DI
	MOVQ rows_base+8(FP), SI
	MOVQ chosen_base+32(FP), BX
	MOVQ chosen_len+40(FP), CX
	EACH(LOAD)
	JMP  more

row:
	MOVWLZX (BX)(CX*2), AX
	SHLQ    $7, AX
	EACH(ADD)

more:
	DECQ CX
	JGE  row
	EACH(STORE)
	RET

// With the sign bits in X9 and zero in X10, adds each positive unit times its weight to X11.
#define WEIGH(at, x) LOAD(at, x); PADDQ X9, x; PXOR X9, x; PMAXSW X10, x; MOVOU at(SI), X8; PMADDWL X8, x; PADDL x, X11

// func output(v *vector, head *Units) int32
TEXT ·output(SB), NOSPLIT, $0-20
	MOVQ    v+0(FP), DI
	MOVQ    head+8(FP), SI
	PCMPEQW X9, X9
	PSLLW   $15, X9
	PXOR    X10, X10
	PXOR    X11, X11
	EACH(WEIGH)
	PSHUFD  $0x4e, X11, X8
	PADDL   X8, X11
	PSHUFD  $0xb1, X11, X8
	PADDL   X8, X11
	MOVL    X11, ret+16(FP)
	RET
