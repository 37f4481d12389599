// Package photo makes a picture fit to publish: without the metadata that says where it
// was taken and, for a page, no larger than it is shown and of a known size.
package photo

import (
	"bytes"
	"image"
	"math"

	"github.com/kovidgoyal/imaging"
)

// MaxWidth is twice the width of the guide's text, for sharp screens.
const MaxWidth = 1400

// The quality of a JPEG that a page shows, and of one that stands for its original.
const (
	shownQuality    = 82
	originalQuality = 92
)

// A Photo is a picture as a page shows it.
type Photo struct {
	Width, Height int
	Data          []byte // nil if scaling would not improve the file
	Extension     string // of Data's format
}

// Fit scales a picture down to MaxWidth. One that is narrower is left as it is, unless
// it has metadata; so is a GIF or an animation.
func Fit(file []byte) (Photo, error) {
	h, err := readHeader(file)
	if err != nil {
		return Photo{}, err
	}
	servesAsItIs := (h.format == "jpeg" || h.format == "png" || h.format == "webp") && !hasMetadata(file)
	if h.format == "gif" || h.animated || servesAsItIs && h.width <= MaxWidth {
		return Photo{Width: h.width, Height: h.height}, nil
	}
	picture, profile, err := h.decode(file)
	if err != nil {
		return Photo{}, err
	}
	if size := picture.Bounds().Size(); size.X > MaxWidth {
		height := max(1, int(math.Round(float64(size.Y)*MaxWidth/float64(size.X))))
		picture = imaging.Resize(picture, MaxWidth, height, imaging.Lanczos)
	}
	picture = inSRGB(picture, profile)

	// A PNG stays one, as it may be a drawing, and anything that is see-through becomes one.
	format, extension := imaging.JPEG, ".jpg"
	if h.format == "png" || !imaging.IsOpaque(picture) {
		format, extension = imaging.PNG, ".png"
	}
	data, err := encode(picture, format, shownQuality)
	if servesAsItIs && len(data) >= len(file) {
		data, extension = nil, "" // a drawing's sharp edges can pack smaller than their blur
	}
	return Photo{picture.Bounds().Dx(), picture.Bounds().Dy(), data, extension}, err
}

func encode(picture image.Image, format imaging.Format, quality int) ([]byte, error) {
	var data bytes.Buffer
	err := imaging.Encode(&data, picture, format, imaging.JPEGQuality(quality))
	return bytes.Clone(data.Bytes()), err // without the buffer's spare room
}
