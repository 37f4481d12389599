package solver_test

import (
	"fmt"
	"hash/crc32"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver"
	"github.com/spinneret/spinneret/internal/solver/hint"
	"github.com/spinneret/spinneret/internal/solver/solvertest"
	"github.com/spinneret/spinneret/internal/solver/train"
)

// answers sums up what each entry point says about a few positions.
func answers(t *testing.T) string {
	digest, j := crc32.NewIEEE(), train.NewJudge()
	for _, suits := range game.Levels() {
		b := game.Deal{Suits: suits, Number: 7}.Board()
		j.Effort = 1000
		plans, won := j.Play(b)
		j.Effort = hint.FullEffort
		advice := j.Advise(b.View(), hint.Plan{})
		dealt := j.After(b.View(), advice[0], []game.Move{game.DealRow})
		fmt.Fprintln(digest, solver.Solve(b, aSecond), plans, won, advice, dealt)
	}
	for _, rules := range game.AllRules()[1:] {
		b := game.Deal{Rules: rules, Suits: 4, Number: 7}.Board()
		fmt.Fprintln(digest, solver.Solve(b, solver.Budget{Work: 200_000}), j.Advise(b.View(), hint.Plan{}))
		own := train.NewJudgeFor(rules)
		own.Effort = 600
		plans, _ := own.Play(b)
		fmt.Fprintln(digest, plans)
	}
	lost := solvertest.Position(t, solvertest.OnlyAShuttle)
	fmt.Fprintln(digest, solver.Solve(lost, aSecond), solver.Stuck(lost.View()), solver.Solve(hardest, solver.Budget{Work: 500_000}))
	return fmt.Sprintf("answers %08x", digest.Sum32())
}

// The test runs itself again under Node, where it only prints its answers.
func TestWebAssemblyGivesTheSameAnswers(t *testing.T) {
	if runtime.GOARCH == "wasm" {
		t.Log(answers(t))
		return
	}
	if testing.Short() {
		t.Skip("it compiles the solver a second time")
	}
	t.Parallel()
	if _, err := exec.LookPath("node"); err != nil {
		require.NotEqual(t, "1", os.Getenv("SPINNERET_STRICT"), "install Node.js to run WebAssembly")
		t.Skip("install Node.js to run WebAssembly")
	}
	root, err := exec.Command("go", "env", "GOROOT").Output()
	require.NoError(t, err)
	runner := filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "go_js_wasm_exec")

	cmd := exec.Command("go", "test", "-v", "-vet=off", "-exec", "bash '"+runner+"'", "-run", "^"+t.Name()+"$", ".")
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	out, err := cmd.CombinedOutput()
	require.NoError(t, err, "%s", out)
	assert.Contains(t, string(out), answers(t))
}
