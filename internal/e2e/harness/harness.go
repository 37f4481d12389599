// Package harness builds the site, serves it on a loopback port and drives real
// browsers against it, for the tests in the folders beside it.
//
//	server := harness.Serve(t, harness.Site(t))
//	page := harness.Chromium(t, harness.Phone)
//	page.Visit(server.URL + "rules/")
//	page.Click("nav a")
//
// Nothing here returns an error: a step that fails ends the test.
package harness

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"
	"time"
)

var patience = flag.Duration("patience", time.Minute, "how long a browser test waits for one thing to happen")

// scratch holds what the tests of one run share.
var scratch string

// Main runs a package's tests, then removes what they shared. Call it from TestMain.
func Main(m *testing.M) {
	var err error
	if scratch, err = os.MkdirTemp("", "spinneret-e2e-"); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer os.RemoveAll(scratch)
	defer func() { closeSharedChromium() }()
	m.Run()
}

// Root returns the folder that holds go.mod.
func Root() string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(file), "..", "..", "..")
}

// Need returns the path of the first of the programs that is installed. With
// none, it skips the test and says what to install.
func Need(t testing.TB, install string, programs ...string) string {
	t.Helper()
	SkipIfShort(t)
	for _, program := range programs {
		if path, err := exec.LookPath(program); err == nil {
			return path
		}
	}
	missing(t, programs[0], install)
	return ""
}

// NodeModule returns the path of a file under node_modules, or skips the test as [Need] does.
func NodeModule(t testing.TB, name string) string {
	t.Helper()
	SkipIfShort(t)
	path := filepath.Join(Root(), "node_modules", name)
	if _, err := os.Stat(path); err != nil {
		missing(t, name, "run npm ci")
	}
	return path
}

// SkipIfShort leaves a test that starts other programs out of "go test -short".
func SkipIfShort(t testing.TB) {
	t.Helper()
	if testing.Short() {
		t.Skip("it runs other programs")
	}
}

// missing skips the test, or fails it where everything ought to be installed.
func missing(t testing.TB, what, install string) {
	t.Helper()
	end := t.Skipf
	if os.Getenv("SPINNERET_STRICT") == "1" {
		end = t.Fatalf
	}
	end("%s is not installed: %s", what, install)
}

// poll calls done until it returns true, and reports whether it did in time.
func poll(done func() bool) bool {
	deadline := time.Now().Add(*patience)
	for pause := 2 * time.Millisecond; !done(); pause = min(pause*3/2, 100*time.Millisecond) {
		if time.Now().After(deadline) {
			return false
		}
		time.Sleep(pause)
	}
	return true
}

// Until waits for a condition, and names it if it never holds.
func Until(t testing.TB, what string, holds func() bool) {
	t.Helper()
	if !poll(holds) {
		t.Fatalf("waited %v in vain for %s", *patience, what)
	}
}
