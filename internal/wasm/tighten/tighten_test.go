package tighten

import (
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestJoinsDataWithEachByteAtItsAddress(t *testing.T) {
	const before, after = "\x00asm\x01\x00\x00\x00" + "\x05\x03\x01\x00\x01" + "\x0a\x01\x00", "\x00\x02\x01x"
	const data = "\x0b\x0e\x02" + "\x00\x41\x06\x0b\x01c" + "\x00\x41\x01\x0b\x02ab"

	joined, err := Module([]byte(before + data + after))
	require.NoError(t, err)
	assert.Equal(t, before+"\x0b\x12\x02"+"\x00\x41\x00\x0b\x00"+"\x00\x41\x00\x0b\x07\x00ab\x00\x00\x00c"+after, string(joined))

	for cut := range len(data) {
		_, err := Module([]byte(before + data[:cut]))
		assert.ErrorIs(t, err, errLayout, "cut at %d", cut)
	}
}

func TestSignedNumbersComeBack(t *testing.T) {
	for _, n := range []int64{0, -1, 63, 64, -64, -65, 1 << 32, math.MinInt64, math.MaxInt64} {
		r := reader{rest: appendSigned(nil, n)}
		assert.Equal(t, n, r.signed())
		assert.Empty(t, r.rest)
	}
}

// assemble makes a function with no locals from opcodes and one-byte operands.
func assemble(parts ...[]opcode) []byte {
	body := []byte{0}
	for _, part := range parts {
		for _, b := range part {
			body = append(body, byte(b))
		}
	}
	return append(body, byte(end))
}

func TestRewritesOnlyWhatIsSure(t *testing.T) {
	type ops = []opcode
	type parts = []ops
	var (
		blocks   = ops{loop, noResult, block, noResult, block, noResult}
		table    = ops{localGet, 0, brTable, 1, 0, 1, end}
		dispatch = slices.Concat(blocks, table)
		testFor  = func(n opcode) ops { return ops{localGet, 0, i32Const, n, i32Eq, brIf, n} }
		last     = ops{end, call, 9, end}
		forward  = ops{i32Const, 1, localSet, 0, br, 1}
		back     = ops{end, i32Const, 1, localSet, 0, br, 0, end}
		place    = ops{localGet, 1, i64ExtendU, i64Const, 8, i64Add, i32Wrap}
		place32  = ops{localGet, 1, i32Const, 8, i32Add}
		sp       = ops{localGet, 1}
	)
	for name, c := range map[string]struct{ from, to parts }{
		"a jump forward":          {parts{dispatch, forward, last}, parts{blocks, testFor(0), table, {br, 0}, last}},
		"a jump back":             {parts{dispatch, {call, 9}, back}, parts{blocks, testFor(1), testFor(0), table, {call, 9}, back}},
		"its local is read":       {from: parts{dispatch, forward, {end, localGet, 0, drop, end}}},
		"its local is used again": {from: parts{dispatch, forward, {end, br, 0, end}}},
		"blocks that end together": {
			parts{{block, noResult, call, 9, block, noResult, br, 0, end, end}},
			parts{{block, noResult, call, 9, br, 0, end}},
		},
		"a block that ends with a loop": {from: parts{{loop, noResult, block, noResult, br, 0, end, end}}},
		"a load":                        {parts{place, {firstLoad, 2, 4}}, parts{sp, {firstLoad, 2, 12}}},
		"a store of a load": {
			parts{place, place, {firstLoad, 2, 0, firstStore, 2, 1}},
			parts{sp, sp, {firstLoad, 2, 8, firstStore, 2, 9}},
		},
		"an address that is stored":     {parts{sp, place, {firstStore, 2, 0}}, parts{sp, place32, {firstStore, 2, 0}}},
		"a call on the way":             {parts{place, {call, 9, firstLoad, 2, 0}}, parts{place32, {call, 9, firstLoad, 2, 0}}},
		"a negative offset":             {parts{{i64ExtendU, i64Const, 0x78, i64Add, i32Wrap, firstLoad, 2, 0}}, parts{{i32Const, 0x78, i32Add, firstLoad, 2, 0}}},
		"a jump on a failed test":       {parts{{i64LtU, i32Eqz, ifThen, noResult, br, 1, end}}, parts{{i64GeU, brIf, 0}}},
		"an instruction of a later age": {from: parts{{nop, 0xfd, 0x0c}}},
	} {
		if c.to == nil {
			c.to = c.from
		}
		assert.Equal(t, assemble(c.to...), rewriteFunction(assemble(c.from...)), name)
	}
}

// printMemory prints a digest of the memory that a module starts with.
const printMemory = `const module = new WebAssembly.Module(fs.readFileSync(process.argv[1]));
	const { mem } = new WebAssembly.Instance(module, { gojs: new Proxy({}, { get: () => () => {} }) }).exports;
	console.log(require("crypto").createHash("sha256").update(new Uint8Array(mem.buffer)).digest("hex"))`

func TestAProgramDoesTheSameInFewerBytes(t *testing.T) {
	if testing.Short() {
		t.Skip("compiles Go's runtime for the browser")
	}
	if _, err := exec.LookPath("node"); err != nil {
		require.NotEqual(t, "1", os.Getenv("SPINNERET_STRICT"), "install Node.js to run WebAssembly")
		t.Skip("install Node.js to run WebAssembly")
	}
	run := func(program string, args ...string) string {
		cmd := exec.CommandContext(t.Context(), program, args...)
		cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
		out, err := cmd.CombinedOutput()
		require.NoError(t, err, "%s", out)
		return strings.TrimSpace(string(out))
	}
	file := filepath.Join(t.TempDir(), "workout.wasm")
	runner := filepath.Join(run("go", "env", "GOROOT"), "lib", "wasm", "wasm_exec_node.js")
	run("go", "build", "-o", file, "testdata/workout.go")
	output, memory := run("node", runner, file), run("node", "-e", printMemory, file)

	plain, err := os.ReadFile(file)
	require.NoError(t, err)
	tight, err := Module(plain)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(file, tight, 0o666))

	assert.Equal(t, output, run("node", runner, file))
	assert.Equal(t, memory, run("node", "-e", printMemory, file))
	for _, id := range []byte{codeSection, dataSection} {
		assert.Less(t, sizeOf(id, tight), sizeOf(id, plain)*9/10, "section %d: has Go changed what it writes?", id)
	}
}

func sizeOf(id byte, module []byte) (size int) {
	readModule(module).rewrite(id, func(r *reader) []byte {
		size = len(r.rest)
		return nil
	})
	return size
}
