package main

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEject(t *testing.T) {
	t.Chdir(t.TempDir())
	list, _ := call(t, exitDone, "eject")
	for _, name := range []string{"layouts/page.html", "static/styles/tokens.css", "static/art/back.svg", "messages/en.json", "content/rules.md"} {
		assert.Contains(t, list, name+"\n")
	}
	assert.NotRegexp(t, "layouts/player/|scripts|stamps", list)

	_, stderr := call(t, exitFault, "eject", "layouts/page.html", "tokens.css")
	assert.Contains(t, stderr, `Did you mean "static/styles/tokens.css"?`)
	assert.NoDirExists(t, "layouts")
	_, stderr = call(t, exitFault, "eject", "layouts/player/index.html")
	assert.Contains(t, stderr, "always come from the tool")

	call(t, exitDone, "eject", `.\layouts\page.html`, "static/", "messages")
	require.NoError(t, os.WriteFile("layouts/page.html", []byte("mine"), 0o666))
	_, stderr = call(t, exitFault, "eject", "layouts")
	assert.Contains(t, stderr, "you already have it")
	assert.FileExists(t, "layouts/head.html")
	page, err := os.ReadFile("layouts/page.html")
	require.NoError(t, err)
	assert.Equal(t, "mine", string(page))

	_, stderr = call(t, exitDone, "check")
	assert.NotContains(t, stderr, "warning")
}

func TestStamp(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, writeSource(".", "messages/sv.json", []byte(`{"site.play": "Spela"}`)))
	_, stderr := call(t, exitFault, "stamp", "sv")
	assert.Contains(t, stderr, `Add "sv" to "languages"`)

	require.NoError(t, writeSource(".", "content/site.yaml", []byte("languages: [sv]")))
	stdout, _ := call(t, exitDone, "stamp", "sv")
	assert.Contains(t, stdout, "Stamped 1 translation")
	_, stderr = call(t, exitDone, "check", "-lang", "sv")
	assert.Contains(t, stderr, "missing translations")
	assert.NotContains(t, stderr, "stamp")
}
