package tighten

import (
	"bytes"
	"encoding/binary"
)

// A reader takes WebAssembly's binary format apart. It gives zeros once it has failed.
type reader struct {
	rest   []byte
	failed bool
}

func (r *reader) more() bool { return len(r.rest) > 0 && !r.failed }

func (r *reader) take(n int) []byte {
	r.failed = r.failed || n < 0 || n > len(r.rest)
	if r.failed {
		return nil
	}
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}

func (r *reader) byte() byte {
	if taken := r.take(1); taken != nil {
		return taken[0]
	}
	return 0
}

func (r *reader) expect(want ...byte) {
	r.failed = !bytes.Equal(r.take(len(want)), want) || r.failed
}

// number reads unsigned LEB128.
func (r *reader) number() int {
	n, size := binary.Uvarint(r.rest)
	r.failed = r.failed || size <= 0
	if r.failed {
		return 0
	}
	r.take(size)
	return int(n)
}

// signed reads signed LEB128.
func (r *reader) signed() (n int64) {
	for shift := 0; ; shift += 7 {
		b := r.byte()
		if b < 0x80 {
			return n | int64(int8(b<<1)>>1)<<shift
		}
		n |= int64(b&0x7f) << shift
	}
}

func appendNumber(out []byte, n int) []byte { return binary.AppendUvarint(out, uint64(n)) }

func appendSigned(out []byte, n int64) []byte {
	for ; n < -0x40 || n >= 0x40; n >>= 7 {
		out = append(out, byte(n)|0x80)
	}
	return append(out, byte(n)&0x7f)
}

func appendSized(out, contents []byte) []byte {
	return append(appendNumber(out, len(contents)), contents...)
}
