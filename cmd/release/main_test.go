package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io"
	"io/fs"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The browser tests run a real release, and .ci/release makes all six.

func TestWrongCallsAreExplained(t *testing.T) {
	for call, want := range map[string]string{
		"":                           "-out DIR",
		"-out x linux/amd64":         "-out DIR",
		"-out x -only linux/amd64,z": `no release for "z"`,
		"-out x -only macos/arm64":   "darwin/arm64",
	} {
		var stderr strings.Builder
		assert.Equal(t, 2, run(t.Context(), strings.Fields(call), io.Discard, &stderr), call)
		assert.Contains(t, stderr.String(), want)
	}
}

func TestOutsideACloneItSaysSo(t *testing.T) {
	t.Chdir(t.TempDir())
	var stderr strings.Builder
	assert.Equal(t, 1, run(t.Context(), []string{"-out", "."}, io.Discard, &stderr))
	assert.Contains(t, stderr.String(), "run this in a clone")
}

func TestATarHasTheProgramAtItsTopReadyToRun(t *testing.T) {
	name, data, err := (&bundle{"1.2.3", "darwin", "arm64", []byte("program"), []byte("terms")}).pack()
	require.NoError(t, err)
	assert.Equal(t, "site_1.2.3_darwin_arm64.tar.gz", name)
	unpacker, err := gzip.NewReader(bytes.NewReader(data))
	require.NoError(t, err)
	archive := tar.NewReader(unpacker)
	for _, want := range []entry{{"site", 0o755, []byte("program")}, {"LICENSES.txt", 0o644, []byte("terms")}} {
		header, err := archive.Next()
		require.NoError(t, err)
		content, err := io.ReadAll(archive)
		require.NoError(t, err)
		assert.Equal(t, want, entry{header.Name, header.FileInfo().Mode(), content})
	}
}

func TestWindowsGetsAZip(t *testing.T) {
	name, data, err := (&bundle{"1.2.3", "windows", "amd64", []byte("program"), []byte("terms")}).pack()
	require.NoError(t, err)
	assert.Equal(t, "site_1.2.3_windows_amd64.zip", name)
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	require.NoError(t, err)
	program, err := fs.ReadFile(archive, "site.exe")
	require.NoError(t, err)
	assert.Equal(t, "program", string(program))
}
