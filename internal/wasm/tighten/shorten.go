package tighten

// shorten replaces runs of instructions with fewer that do the same.
func shorten(code []instruction) (out []instruction) {
	for _, in := range code {
		out = append(out, in)
		for size := 0; size != len(out); {
			size = len(out)
			out = shortenEnd(out)
		}
	}
	return out
}

func shortenEnd(code []instruction) []instruction {
	var run []instruction
	endsWith := func(ops ...opcode) bool {
		run = code[max(len(code)-len(ops), 0):]
		return matches(run, ops...)
	}
	with := func(shorter ...instruction) []instruction { return append(code[:len(code)-len(run)], shorter...) }
	switch {
	case endsWith(nop), endsWith(i64ExtendU, i32Wrap):
		return with()
	case endsWith(i64Const, i32Wrap):
		return with(constant32(run[0].n))
	case endsWith(i64ExtendU, i64Const, i64Add, i32Wrap):
		return with(constant32(run[1].n), instruction{op: i32Add})
	case endsWith(i64ExtendU, i64Eqz):
		return with(instruction{op: i32Eqz})
	case endsWith(ifThen, br, end) && run[1].n != run[0].n:
		return with(instruction{op: brIf, n: run[1].n})
	case endsWith(i32Eqz, i32Eqz, brIf), endsWith(i32Eqz, i32Eqz, ifThen):
		return with(run[2])
	case endsWith(localSet, localGet) && run[0].n == run[1].n:
		return with(instruction{op: localTee, n: run[0].n})
	case endsWith(i32Const, i32Add, localTee, globalSet, localGet, i32Const, i32Add, localTee, globalSet) &&
		run[2].n == run[4].n && run[2].n == run[7].n && run[3].n == run[8].n: // a return pops the stack twice
		return with(constant32(run[0].n+run[5].n), run[6], run[7], run[8])
	case endsWith(i32Eqz) && len(code) > 1:
		if opposite, found := opposites[code[len(code)-2].op]; found {
			return append(code[:len(code)-2], instruction{op: opposite})
		}
	}
	return code
}

func constant32(n int64) instruction { return instruction{op: i32Const, n: int64(int32(n))} }
