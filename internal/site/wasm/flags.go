package wasm

import "strings"

// Lean flags, which make the player about a tenth smaller.
const (
	// Shortcuts for speed that Go repeats wherever a slice is made or a call is deferred.
	compact = " -d=variablemakethreshold=0,noopendefer=1"
	// Write barriers let code run while the collector marks. WebAssembly has one thread,
	// so the collector may as well finish in one go, and then only the runtime needs them.
	noBarriers   = " -wb=false"
	stopTheWorld = " -X runtime.godebugDefault=gcstoptheworld=1"
	// The checks of indexes and pointers stay in the tests, which run the same code natively.
	unchecked = " -B -d=disablenil,rangefunccheck=0"
)

// packageFlags says how each package is compiled. Of two rows that match, the later counts.
// Inlining adds much to the download, so it is kept for the code that is hot.
var packageFlags = []struct {
	patterns string
	inline   bool
	lean     string
}{
	{"all", false, noBarriers + unchecked},
	{"./internal/solver/table ./internal/solver/value ./internal/solver/plan ./internal/solver/beam", true, noBarriers + unchecked},
	{"./internal/solver/disorder ./internal/solver/frontier math/bits syscall/js", true, noBarriers + unchecked},
	// What reads links, files and saves, or applies the rules, is always checked.
	{"./game ./internal/play/link ./internal/play/library/...", false, noBarriers},
	{"runtime internal/...", false, unchecked},
	// The browser would otherwise compile each of the runtime's helpers at start-up.
	{"internal/abi internal/runtime/...", true, unchecked},
}

func buildArgs(lean bool) []string {
	linker := "-ldflags=-s -w -buildid="
	if lean {
		linker += stopTheWorld
	}
	args := []string{"build", "-trimpath", "-buildvcs=false", linker}
	for _, row := range packageFlags {
		flags := ""
		if !row.inline {
			flags = "-l"
		}
		if lean {
			flags += compact + row.lean
		}
		for pattern := range strings.FieldsSeq(row.patterns) {
			args = append(args, "-gcflags="+pattern+"="+strings.TrimSpace(flags))
		}
	}
	return args
}
