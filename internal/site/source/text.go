package source

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/spinneret/spinneret/internal/site/fault"
)

const maxTextSize = 4 << 20

const saveAsUTF8 = "Save the file as UTF-8."

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// ReadText returns the file as UTF-8 with no byte-order mark, and with lines that
// end in a bare line feed. If it cannot, it logs why and returns nil.
func (f File) ReadText() *fault.Text {
	data, err := f.readAtMost(maxTextSize + 1)
	if len(data) > maxTextSize {
		f.log.Add(fault.In(f.Path, "the file is larger than 4 MB", "Split it into several."))
		return nil
	}
	if err == nil {
		data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	}
	if err != nil {
		f.log.Add(unreadable(f.Path, err))
		return nil
	}

	text := &fault.Text{File: f.Path, Bytes: withLineFeeds(data)}
	if at := bytes.IndexByte(text.Bytes, 0); at >= 0 {
		f.log.Add(text.At(at, "a NUL byte: the file is not text, or is in an encoding such as UTF-16 or UTF-32", saveAsUTF8))
		return nil
	}
	if at := firstInvalid(text.Bytes); at >= 0 {
		f.log.Add(text.At(at, fmt.Sprintf("byte 0x%02X is not UTF-8 text: the file is in another encoding, such as Windows-1252",
			text.Bytes[at]), saveAsUTF8))
		return nil
	}
	return text
}

// ReadTextLeniently is like ReadText, for a file that need not be text. It finds no fault, and may cut the file short.
func (f File) ReadTextLeniently() *fault.Text {
	data, _ := f.readAtMost(maxTextSize)
	data, _, _ = transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	return &fault.Text{File: f.Path, Bytes: withLineFeeds(data)}
}

func (f File) readAtMost(limit int64) ([]byte, error) {
	file, err := f.fsys.Open(f.name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	data := make([]byte, min(info.Size(), limit))
	_, err = io.ReadFull(file, data)
	return data, err
}

func withLineFeeds(data []byte) []byte {
	if bytes.IndexByte(data, '\r') >= 0 {
		data = []byte(lineEnds.Replace(string(data)))
	}
	if len(data) > 0 && data[len(data)-1] != '\n' {
		data = append(data, '\n')
	}
	return data
}

// firstInvalid returns the offset of the first byte that is not UTF-8, or -1.
func firstInvalid(data []byte) int {
	if utf8.Valid(data) {
		return -1
	}
	for at := 0; ; {
		r, size := utf8.DecodeRune(data[at:])
		if r == utf8.RuneError && size == 1 {
			return at
		}
		at += size
	}
}
