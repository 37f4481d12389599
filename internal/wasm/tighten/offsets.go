package tighten

// foldOffsets has a load or a store add the constant part of its own address. Go works
// out each place on its stack in 64 bits, and no sum reaches the 4 GB where the two would differ.
func foldOffsets(code []instruction) (out []instruction) {
	const largest = 1 << 16
	for rest := code; len(rest) > 0; rest = rest[1:] {
		if matches(rest, i64ExtendU, i64Const, i64Add, i32Wrap) && rest[1].n >= 0 && rest[1].n <= largest {
			if access := accessAt(rest[4:]); access != nil {
				access.n += rest[1].n
				rest = rest[3:]
				continue
			}
		}
		out = append(out, rest[0])
	}
	return out
}

// accessAt returns the load or store whose address is the value that code starts with, if it can tell.
func accessAt(code []instruction) *instruction {
	valuesAbove := 0
	for i, in := range code {
		if in.op.loads() && valuesAbove == 0 || in.op.stores() && valuesAbove == 1 {
			return &code[i]
		}
		inputs, known := in.op.inputs()
		if !known || inputs > valuesAbove {
			break
		}
		valuesAbove += 1 - inputs
	}
	return nil
}
