package source

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/internal/site/fault"
)

func readText(data string) (*fault.Text, string) {
	var log fault.Log
	file, _ := NewTree(files(data, "content/a.md"), nil, &log).Lookup("content/a.md")
	return file.ReadText(), log.List().Error()
}

func TestTextAsPeopleSaveIt(t *testing.T) {
	for name, data := range map[string]string{
		"clean":            "aé\nb\n",
		"byte-order mark":  "\ufeffaé\nb\n",
		"CRLF":             "aé\r\nb\r\n",
		"CR":               "aé\rb\r",
		"no last line end": "aé\nb",
		"UTF-16LE":         "\xff\xfea\x00\xe9\x00\r\x00\n\x00b\x00",
		"UTF-16BE":         "\xfe\xff\x00a\x00\xe9\x00\n\x00b",
	} {
		text, faults := readText(data)
		require.Empty(t, faults, name)
		assert.Equal(t, "aé\nb\n", string(text.Bytes), name)
	}
}

func TestUnreadableTextNamesTheCause(t *testing.T) {
	for _, c := range [][2]string{
		{"a\ncaf\xe9\n", "content/a.md:2:4: error: byte 0xE9 is not UTF-8"},
		{"\xff\xfe\x00\x00a\x00\x00\x00", "UTF-32"},
		{"a\x00\xe9\x00\n\x00b\x00", "Save the file as UTF-8."},
		{"\x2d\x4e\x87\x65", "Save the file as UTF-8."},
		{"abc\x00", "1:4: error: a NUL byte"},
		{strings.Repeat("a", maxTextSize+1), "larger than 4 MB"},
	} {
		text, faults := readText(c[0])
		assert.Nil(t, text)
		assert.Contains(t, faults, c[1])
	}
}

func TestSpacesAtTheEndOfALineAreKept(t *testing.T) {
	text, _ := readText("one  \r\ntwo\t\r\n")
	assert.Equal(t, "one  \ntwo\t\n", string(text.Bytes))
}
