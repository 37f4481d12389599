package tighten

import (
	"cmp"
	"slices"
)

// So that a goroutine can resume after any call, Go compiles a function as a loop around
// a table of its blocks. It makes every other jump the same way: it puts the
// block's number in a local, and goes round the loop.
type dispatcher struct {
	loop, local int64
	blocks      []int64
	at          int // where it reads the local
}

func (d *dispatcher) block(number int64) (label int64) {
	return d.blocks[min(uint64(number), uint64(len(d.blocks)-1))]
}

// findDispatcher returns it, provided that nothing counts on what a jump leaves in its local.
func findDispatcher(code []instruction) (d dispatcher, found bool) {
	at := slices.IndexFunc(code, func(in instruction) bool { return in.op == loop })
	if at < 0 {
		return d, false
	}
	d.loop = code[at].n
	for at++; matches(code[at:], block); {
		at++
	}
	if !matches(code[at:], localGet, brTable) {
		return d, false
	}
	d.at, d.local, d.blocks = at, code[at].n, code[at+1].labels
	justSet := false
	for _, in := range code[at+1:] {
		reads := in.op == localGet && in.n == d.local || in.op.jumps() && in.n == d.loop || slices.Contains(in.labels, d.loop)
		if reads && !justSet {
			return d, false
		}
		justSet = in.op == localSet && in.n == d.local || justSet && in.op == i32Const
	}
	return d, true
}

// jumpStraight leaves the table to resuming alone, as a jump through it is slow. A jump forward
// goes straight to its block. A jump back, and the function's start, get a test ahead of the table.
func jumpStraight(code []instruction) (out []instruction) {
	d, found := findDispatcher(code)
	if !found {
		return code
	}
	ended, usual := map[int64]bool{}, []int64{0}
	for rest := code; len(rest) > 0; rest = rest[1:] {
		in := rest[0]
		switch {
		case in.op == end:
			ended[in.n] = true
		case matches(rest, i32Const, localSet, br) && rest[1].n == d.local && rest[2].n == d.loop:
			if !ended[d.block(in.n)] {
				in, rest = instruction{op: br, n: d.block(in.n)}, rest[2:]
			} else if !slices.Contains(usual, in.n) {
				usual = append(usual, in.n)
			}
		}
		out = append(out, in)
	}
	for _, number := range usual {
		test := []instruction{{op: localGet, n: d.local}, constant32(number), {op: i32Eq}, {op: brIf, n: d.block(number)}}
		out = slices.Insert(out, d.at, test...)
	}
	return out
}

// joinBlocks makes one block of those that end together.
func joinBlocks(code []instruction) []instruction {
	isBlock := map[int64]bool{}
	for _, in := range code {
		if in.op == block {
			isBlock[in.n] = true
		}
	}
	joinedTo := map[int64]int64{}
	follow := func(label int64) int64 { return cmp.Or(joinedTo[label], label) }
	for i := len(code) - 2; i >= 0; i-- {
		if matches(code[i:], end, end) && isBlock[code[i].n] && isBlock[code[i+1].n] {
			joinedTo[code[i].n] = follow(code[i+1].n)
		}
	}
	for i, in := range code {
		if in.op.jumps() {
			code[i].n = follow(in.n)
		}
		for j, label := range in.labels {
			in.labels[j] = follow(label)
		}
	}
	return slices.DeleteFunc(code, func(in instruction) bool { return (in.op == block || in.op == end) && joinedTo[in.n] != 0 })
}
