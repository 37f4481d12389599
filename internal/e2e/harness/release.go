package harness

import (
	"os/exec"
	"path/filepath"
	"runtime"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"
)

var releasedCommand = sync.OnceValues(func() (string, error) {
	dir := filepath.Join(scratch, "release")
	if err := run("go", "run", "./cmd/release", "-out", dir, "-only", runtime.GOOS+"/"+runtime.GOARCH); err != nil {
		return "", err
	}
	archives, _ := filepath.Glob(filepath.Join(dir, "site_*"))
	// The tar of Windows reads a zip too.
	return filepath.Join(dir, "site"), run("tar", "-xf", archives[0], "-C", dir)
})

// Released returns a call of the site command as a publisher downloads it, in a folder
// and with an empty environment: it has no Go, and no home for a cache.
func Released(t testing.TB, dir string, args ...string) *exec.Cmd {
	t.Helper()
	NoteSources(t)
	path, err := releasedCommand()
	require.NoError(t, err)
	cmd := exec.CommandContext(t.Context(), path, args...)
	cmd.Dir, cmd.Env = dir, []string{"PATH="}
	return cmd
}
