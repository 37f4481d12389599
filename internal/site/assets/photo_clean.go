package assets

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"image/gif"
	"io"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"github.com/kovidgoyal/imaging"
	"github.com/kovidgoyal/imaging/apng"
	"golang.org/x/image/riff"
)

// metadataMarks has, for each format that can be cleaned, how its metadata begins. The same
// bytes among the pixels only cost a needless cleaning.
var metadataMarks = map[string][]string{
	// Comments, and every application's segment but those for the density and the colours.
	"image/jpeg": {
		"\xff\xfe", "\xff\xe1", "\xff\xe3", "\xff\xe4", "\xff\xe5", "\xff\xe6", "\xff\xe7", "\xff\xe8", "\xff\xe9",
		"\xff\xea", "\xff\xeb", "\xff\xec", "\xff\xed", "\xff\xef",
	},
	"image/png":  {"eXIf", "exIf", "zxIf", "tEXt", "iTXt", "zTXt", "caBX"},
	"image/gif":  {"\x21\xfe", "XMP Data", "MGK8BIM", "MGKIPTC", "C2PA_GIF"},
	"image/webp": {"EXIF", "XMP ", "C2PA"},
}

func hasMetadata(file []byte) bool {
	return containsAny(file, metadataMarks[http.DetectContentType(file)])
}

// A sizedReader is read by its content, whatever its name says.
type sizedReader interface {
	io.ReaderAt
	Size() int64
}

// maxText is the size of the largest drawing or page whose pictures can be cleaned.
const maxText = 256 << 20

// clean returns a file without the metadata of its pictures, or nil if it has none. If the
// file may say where a picture or a film was taken, and cannot be cleaned, the error says why.
func clean(file sizedReader) ([]byte, error) {
	whole := func() *io.SectionReader { return io.NewSectionReader(file, 0, file.Size()) }
	start, err := io.ReadAll(io.LimitReader(whole(), 512))
	if err != nil {
		return nil, err
	}
	kind := http.DetectContentType(start)
	isText := strings.HasPrefix(kind, "text/") && file.Size() <= maxText
	if metadataMarks[kind] == nil && !isText {
		return nil, refusePosition(whole(), kind)
	}

	data := make([]byte, file.Size())
	if _, err := io.ReadFull(whole(), data); err != nil {
		return nil, err
	}
	if !isText {
		return cleanPicture(data)
	}
	cleaned, err := cleanEmbedded(data)
	if err == nil {
		err = findPosition(bytes.NewReader(cleaned))
	}
	if err != nil || bytes.Equal(cleaned, data) {
		return nil, err
	}
	return cleaned, nil
}

// cleanPicture keeps the format, the size and every frame. Only a JPEG loses any detail.
func cleanPicture(file []byte) ([]byte, error) {
	if !hasMetadata(file) {
		return nil, findPosition(bytes.NewReader(file))
	}
	if http.DetectContentType(file) == "image/webp" {
		return cleanWebP(file)
	}
	h, err := readHeader(file)
	if err != nil {
		return nil, errors.New("it is damaged, or of a rare kind")
	}
	if h.format == "gif" || h.animated {
		return h.cleanFrames(file)
	}
	picture, profile, err := h.decode(file)
	if err != nil {
		return nil, err
	}
	if h.format == "png" {
		return encode(inSRGB(picture, profile), imaging.PNG, 0)
	}
	cleaned, err := encode(picture, imaging.JPEG, originalQuality)
	if err != nil {
		return nil, err
	}
	return slices.Insert(cleaned, len(jpegStart), profileSegments(profile)...), nil
}

const jpegStart = "\xff\xd8"

// profileSegments returns a colour profile as a JPEG holds it: in numbered pieces.
func profileSegments(profile []byte) (segments []byte) {
	const name, largest = "ICC_PROFILE\x00", 65_000
	pieces := slices.Collect(slices.Chunk(profile, largest))
	for i, piece := range pieces {
		content := slices.Concat([]byte(name), []byte{byte(i + 1), byte(len(pieces))}, piece)
		segments = binary.BigEndian.AppendUint16(append(segments, 0xff, 0xe2), uint16(len(content)+2))
		segments = append(segments, content...)
	}
	return segments
}

func (h header) cleanFrames(file []byte) ([]byte, error) {
	if err := h.checkSize(); err != nil {
		return nil, err
	}
	if h.format == "gif" {
		return recode(file, gif.DecodeAll, gif.EncodeAll)
	}
	return recode(file, apng.DecodeAll, apng.Encode)
}

func recode[Frames any](file []byte, decode func(io.Reader) (Frames, error), encode func(io.Writer, Frames) error) ([]byte, error) {
	frames, err := decode(bytes.NewReader(file))
	if err != nil {
		return nil, damaged(err)
	}
	var cleaned bytes.Buffer
	if err := encode(&cleaned, frames); err != nil {
		return nil, damaged(err)
	}
	return cleaned.Bytes(), nil
}

// shownChunks are those of a WebP that hold its pixels, frames and colour profile.
var shownChunks = []string{"VP8X", "ICCP", "ANIM", "ANMF", "ALPH", "VP8 ", "VP8L"}

// cleanWebP copies those, as Go has no encoder for the format.
func cleanWebP(file []byte) ([]byte, error) {
	const exifAndXMPFlags = 0b1100
	_, chunks, err := riff.NewReader(bytes.NewReader(file))
	if err != nil {
		return nil, damaged(err)
	}
	form := []byte("WEBP")
	for {
		id, _, chunk, err := chunks.Next()
		if err == io.EOF {
			return appendChunk(nil, "RIFF", form), nil
		}
		if err != nil {
			return nil, damaged(err)
		}
		data, err := io.ReadAll(chunk)
		if err != nil {
			return nil, damaged(err)
		}
		name := string(id[:])
		if name == "VP8X" && len(data) > 0 {
			data[0] &^= exifAndXMPFlags
		}
		if slices.Contains(shownChunks, name) {
			form = appendChunk(form, name, data)
		}
	}
}

func appendChunk(to []byte, name string, data []byte) []byte {
	to = binary.LittleEndian.AppendUint32(append(to, name...), uint32(len(data)))
	to = append(to, data...)
	return append(to, make([]byte, len(data)%2)...)
}

var svgMetadata = regexp.MustCompile(`(?s)<(?:svg:)?metadata[\s>].*?</(?:svg:)?metadata>`)

// withoutSVGPosition drops a drawing's metadata if an editor has copied a photo's position into it.
func withoutSVGPosition(text []byte) []byte {
	if !bytes.Contains(text, []byte("metadata>")) {
		return text
	}
	return svgMetadata.ReplaceAllFunc(text, func(element []byte) []byte {
		if findPosition(bytes.NewReader(element)) != nil {
			return nil
		}
		return element
	})
}

// Editors break the lines of a data URL, and may write the breaks as entities or escapes.
const base64Gap = `\s|&#(?:1[03]|[xX]0?[aAdD]);|%0[aAdD]`

var (
	base64Data = regexp.MustCompile(`;base64,(?:[A-Za-z0-9+/]+|` + base64Gap + `)+=?(?:(?:` + base64Gap + `)*=)?`)
	base64Gaps = regexp.MustCompile(base64Gap + `|=`)
)

// cleanEmbedded returns a drawing, a page or a style sheet with the files in its data URLs cleaned, and no position in an SVG's metadata.
func cleanEmbedded(text []byte) (cleaned []byte, err error) {
	const prefix = ";base64,"
	text = withoutSVGPosition(text)
	if !bytes.Contains(text, []byte(prefix)) {
		return text, nil
	}
	cleaned = base64Data.ReplaceAllFunc(text, func(written []byte) []byte {
		// What comes before an error is all that a browser or a snooper could read.
		file, _ := base64.RawStdEncoding.AppendDecode(nil, base64Gaps.ReplaceAll(written[len(prefix):], nil))
		file, cleanErr := clean(bytes.NewReader(file))
		if cleanErr != nil {
			err = fmt.Errorf("of a file that is embedded in it, %w", cleanErr)
		}
		if file == nil {
			return written
		}
		return base64.StdEncoding.AppendEncode([]byte(prefix), file)
	})
	return cleaned, err
}
