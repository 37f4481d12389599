package main

import (
	"net"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// call runs the command, and checks its exit status.
func call(t *testing.T, status int, args ...string) (stdout, stderr string) {
	t.Helper()
	var out, errs strings.Builder
	assert.Equal(t, status, run(t.Context(), args, &out, &errs), "site %v\n%s", args, &errs)
	return out.String(), errs.String()
}

func TestHelp(t *testing.T) {
	for args, want := range map[string]string{"-h": "Exit status", "-version": "Spinneret", "build -h": "-base-url address", "init -h": "site init DIR"} {
		stdout, _ := call(t, exitDone, strings.Fields(args)...)
		assert.Contains(t, stdout, want)
	}
}

func TestWrongCalls(t *testing.T) {
	t.Chdir(t.TempDir())
	for args, want := range map[string]string{
		"":                            "Usage:",
		"biuld":                       `Did you mean "build"?`,
		"build -output x":             "not defined: -output",
		"build x":                     `did not expect "x"`,
		"build -out=":                 "-out needs a folder",
		"build -base-url example.com": "write the address in full",
		"serve -addr 9000":            "not a host and a port",
		"init":                        "init needs DIR",
	} {
		_, stderr := call(t, exitWrongCall, strings.Fields(args)...)
		assert.Contains(t, stderr, want)
	}
}

func TestInitEditCheckAndBuild(t *testing.T) {
	t.Chdir(t.TempDir())
	call(t, exitDone, "init", "mine")
	assert.FileExists(t, "mine/content/site.yaml")
	_, stderr := call(t, exitFault, "init", "mine")
	assert.Contains(t, stderr, "already has files")

	stdout, _ := call(t, exitDone, "check", "-src", "mine")
	assert.Regexp(t, `^Checked \d+ pages`, stdout)
	assert.NoDirExists(t, "dist")

	if testing.Short() {
		t.Skip("the rest compiles the player")
	}
	stdout, _ = call(t, exitDone, "build", "-src", "mine")
	assert.Regexp(t, `^Built \d+ pages \([\d.]+ MB\) into dist in [\d.]+ s\n$`, stdout)
	before, err := os.ReadFile("dist/rules/index.html")
	require.NoError(t, err)

	rules := filepath.Join("mine", "content", "rules.md")
	require.NoError(t, os.WriteFile(rules, []byte("[a](gone.md)\n"), 0o666))
	for _, command := range []string{"check", "build"} {
		stdout, stderr = call(t, exitFault, command, "-src", "mine")
		assert.Empty(t, stdout)
		assert.Contains(t, stderr, rules+":1:5: error: dead link")
	}
	after, err := os.ReadFile("dist/rules/index.html")
	require.NoError(t, err)
	assert.Equal(t, before, after)
}

func TestFoldersThatWillNotDo(t *testing.T) {
	t.Chdir(t.TempDir())
	_, stderr := call(t, exitFault, "build", "-src", "missing")
	assert.Contains(t, stderr, `there is no folder "missing"`)
	_, stderr = call(t, exitFault, "build", "-out", ".")
	assert.Contains(t, stderr, "it holds the site's sources")
}

func TestWithoutGo(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes a second or more")
	}
	t.Chdir(t.TempDir())
	t.Setenv("PATH", "")
	_, stderr := call(t, exitFault, "build")
	assert.Contains(t, stderr, "install Go")
	assert.NoDirExists(t, "dist")
	call(t, exitDone, "check")
}

func TestABusyPortIsExplained(t *testing.T) {
	taken, err := listen(":0")
	require.NoError(t, err)
	defer taken.Close()
	assert.True(t, taken.Addr().(*net.TCPAddr).IP.IsLoopback())

	_, stderr := call(t, exitFault, "serve", "-addr", taken.Addr().String())
	assert.Contains(t, stderr, "is already in use")
}

func TestABuildFromTheWrongFolderReplacesNothing(t *testing.T) {
	if testing.Short() {
		t.Skip("it compiles the player")
	}
	top := t.TempDir()
	club, live := filepath.Join(top, "club"), filepath.Join(top, "live")
	require.NoError(t, createAll(club, map[string][]byte{
		"content/site.yaml": []byte("title: Riverside"), "content/news/cup.md": nil, "content/soon.md": []byte("---\ndraft: true\n---\n"),
	}))
	t.Chdir(club)
	_, stderr := call(t, exitDone, "build", "-out", live)
	assert.Contains(t, stderr, "Withheld 1 file, as drafts, their files or old copies:\n    "+filepath.Join("content", "soon.md"))

	for _, wrong := range []string{filepath.Join(club, "content"), t.TempDir()} {
		t.Chdir(wrong)
		_, stderr = call(t, exitFault, "build", "-out", live)
		assert.Regexp(t, `"Riverside".* in \S*`+regexp.QuoteMeta(filepath.Base(wrong))+`,.*-force`, stderr)
		assert.FileExists(t, filepath.Join(live, "news", "cup", "index.html"))
	}
	call(t, exitDone, "build", "-out", live, "-force")
	assert.NoDirExists(t, filepath.Join(live, "news"))

	t.Chdir(filepath.Join(club, "content", "news"))
	_, stderr = call(t, exitFault, "build")
	assert.Contains(t, stderr, "a part of a site's sources")
	assert.NoDirExists(t, "dist")
}

func TestFilesThatCannotAllBeWrittenLeaveNothing(t *testing.T) {
	top := t.TempDir()
	files := map[string][]byte{"content/a.md": nil, "content/deep/b.md": nil, "content/" + strings.Repeat("z", 300): nil}
	require.Error(t, createAll(filepath.Join(top, "new", "club"), files))
	left, err := os.ReadDir(top)
	require.NoError(t, err)
	assert.Empty(t, left)
}
