package wasm

import "strings"

// The lean flags, which make the player about a tenth smaller.
const (
	// Go repeats its shortcuts for speed wherever a slice is made or a call is deferred.
	noShortcuts = " -d=variablemakethreshold=0,noopendefer=1"
	// Write barriers let other code run while the collector marks. With one thread,
	// and a collector that is told to finish in one go, none does.
	noBarriers   = " -wb=false"
	stopTheWorld = " -X runtime.godebugDefault=gcstoptheworld=1"
	// No checks of indexes and pointers. The tests run the same code natively, with them.
	unchecked = " -B -d=disablenil,rangefunccheck=0"
)

// packageFlags says how each package is compiled. Of two rows that match, the later counts.
var packageFlags = []struct {
	patterns        string
	inline, checked bool
}{
	{patterns: "all"},
	// Inlining adds much to the download, so it is kept for the code that is hot,
	{patterns: "./internal/solver/table ./internal/solver/value ./internal/solver/plan ./internal/solver/beam", inline: true},
	{patterns: "./internal/solver/disorder ./internal/solver/frontier math/bits syscall/js", inline: true},
	// and for the runtime's helpers, each of which the browser would otherwise compile at start-up.
	{patterns: "internal/abi internal/runtime/...", inline: true},
	// What reads links, files and saves, or applies the rules, keeps its checks.
	{patterns: "./game ./internal/digits ./internal/play/link ./internal/play/library/...", checked: true},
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
			flags += noShortcuts + noBarriers
		}
		if lean && !row.checked {
			flags += unchecked
		}
		for pattern := range strings.FieldsSeq(row.patterns) {
			args = append(args, "-gcflags="+pattern+"="+strings.TrimSpace(flags))
		}
	}
	return args
}
