package source

import (
	"bytes"
	"fmt"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"

	"github.com/spinneret/spinneret/internal/site/fault"
)

const maxTextSize = 4 << 20

const saveAsUTF8 = "Save the file as UTF-8."

// ReadText returns the file as UTF-8 with no byte-order mark, with lines that end
// in a bare line feed and no spaces. If it cannot, it logs why and returns nil.
func (f File) ReadText() *fault.Text {
	data, err := f.readAtMost(maxTextSize + 1)
	switch {
	case err != nil:
		f.log.Add(unreadable(f.Path, err))
		return nil
	case len(data) > maxTextSize:
		f.log.Add(fault.In(f.Path, "the file is larger than 4 MB", "Split it into several."))
		return nil
	case bytes.HasPrefix(data, []byte("\xff\xfe\x00\x00")), bytes.HasPrefix(data, []byte("\x00\x00\xfe\xff")):
		f.log.Add(fault.In(f.Path, "the file's encoding is UTF-32", saveAsUTF8))
		return nil
	}

	if order, ok := utf16Order(data); ok {
		if len(data)%2 != 0 {
			f.log.Add(fault.In(f.Path, "the file's encoding is UTF-16, but it ends in the middle of a character", saveAsUTF8))
			return nil
		}
		data, _ = unicode.UTF16(order, unicode.UseBOM).NewDecoder().Bytes(data) // it replaces what it cannot decode
	}
	text := &fault.Text{File: f.Path, Bytes: tidyLines(bytes.TrimLeft(data, "\uFEFF"))}
	if at := bytes.IndexByte(text.Bytes, 0); at >= 0 {
		f.log.Add(text.At(at, "a NUL byte: the file is not text, or its encoding is not known", "Remove the byte, or save the file as UTF-8."))
		return nil
	}
	if at := firstInvalid(text.Bytes); at >= 0 {
		f.log.Add(text.At(at, fmt.Sprintf("byte 0x%02X is not UTF-8 text: the file is in another encoding, such as Windows-1252",
			text.Bytes[at]), saveAsUTF8))
		return nil
	}
	return text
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

// utf16Order knows UTF-16 by its byte-order mark, or else by the zero byte in its
// first character, which no UTF-8 text has.
func utf16Order(data []byte) (order unicode.Endianness, ok bool) {
	switch {
	case bytes.HasPrefix(data, []byte("\xff\xfe")):
		return unicode.LittleEndian, true
	case bytes.HasPrefix(data, []byte("\xfe\xff")):
		return unicode.BigEndian, true
	case len(data) < 2 || (data[0] == 0) == (data[1] == 0):
		return order, false
	case data[0] == 0:
		return unicode.BigEndian, true
	}
	return unicode.LittleEndian, true
}

// tidyLines works in place, as its result is never longer than its input.
func tidyLines(data []byte) []byte {
	if bytes.IndexByte(data, '\r') >= 0 {
		for _, end := range []string{"\r\r\n", "\r\n", "\r"} {
			data = bytes.ReplaceAll(data, []byte(end), []byte("\n"))
		}
	}
	tidy := data[:0]
	for line := range bytes.Lines(bytes.TrimSuffix(data, []byte("\x1a"))) { // DOS's end-of-file mark
		tidy = append(append(tidy, bytes.TrimRight(line, " \t\n\u00a0")...), '\n')
	}
	return tidy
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
