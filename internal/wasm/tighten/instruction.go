package tighten

import "slices"

// Types.
const (
	noResult = 0x40 // of a block
	i32Type  = 0x7f
)

// An instruction names blocks by labels, which stay the same when other blocks come and go.
type instruction struct {
	op     opcode
	n      int64   // a constant, an index, a memory offset or a label
	labels []int64 // of a brTable; the last is its default
	raw    []byte  // operands that nothing here looks into
}

// decode reads a function's code. It fails at an instruction that it does not know.
func decode(r *reader) (code []instruction) {
	open := []int64{0} // the function itself is a block
	label := func(depth int) int64 {
		r.failed = r.failed || depth >= len(open)
		if r.failed {
			return 0
		}
		return open[len(open)-1-depth]
	}
	for r.more() {
		in := instruction{op: opcode(r.byte())}
		switch op := in.op; {
		case op.opens():
			r.expect(noResult)
			in.n = int64(len(code) + 1)
			open = append(open, in.n)
		case op == end:
			in.n, open = label(0), open[:max(len(open)-1, 0)]
		case op.jumps():
			in.n = label(r.number())
		case op == brTable:
			for left := r.number(); left >= 0 && !r.failed; left-- {
				in.labels = append(in.labels, label(r.number()))
			}
		case op.loads(), op.stores():
			in.raw, in.n = r.take(1), int64(r.number()) // the alignment, and the offset
		case op == i32Const, op == i64Const:
			in.n = r.signed()
		case op.indexes():
			in.n = int64(r.number())
		default:
			in.raw = otherOperands(r, op)
		}
		code = append(code, in)
	}
	r.failed = r.failed || len(open) > 0
	return code
}

func otherOperands(r *reader, op opcode) []byte {
	const lastTruncation, memoryCopy, memoryFill = 7, 10, 11
	before := r.rest
	switch op {
	case unreachable, nop, orElse, ret, drop, choose:
	case memorySize, memoryGrow:
		r.number()
	case callIndirect:
		r.number()
		r.number()
	case f32Const:
		r.take(4)
	case f64Const:
		r.take(8)
	case prefixed:
		switch sub := r.number(); {
		case sub == memoryCopy:
			r.expect(0, 0)
		case sub == memoryFill:
			r.expect(0)
		case sub > lastTruncation:
			r.failed = true
		}
	default:
		r.failed = r.failed || op < i32Eqz || op > lastNumeric
	}
	return before[:len(before)-len(r.rest)]
}

func encode(out []byte, code []instruction) []byte {
	open := []int64{0}
	depth := func(label int64) int { return len(open) - 1 - slices.Index(open, label) }
	for _, in := range code {
		out = append(append(out, byte(in.op)), in.raw...)
		switch op := in.op; {
		case op.opens():
			out, open = append(out, noResult), append(open, in.n)
		case op == end:
			open = open[:len(open)-1]
		case op.jumps():
			out = appendNumber(out, depth(in.n))
		case op == brTable:
			out = appendNumber(out, len(in.labels)-1)
			for _, label := range in.labels {
				out = appendNumber(out, depth(label))
			}
		case op == i32Const, op == i64Const:
			out = appendSigned(out, in.n)
		case op.indexes(), op.loads(), op.stores():
			out = appendNumber(out, int(in.n))
		}
	}
	return out
}

// matches reports whether code starts with some opcodes.
func matches(code []instruction, ops ...opcode) bool {
	return len(code) >= len(ops) && slices.EqualFunc(code[:len(ops)], ops, func(in instruction, op opcode) bool { return in.op == op })
}
