package assets

import (
	"bytes"
	"image"
	"math"

	"github.com/kovidgoyal/imaging"
)

// These are twice the widths at which the guide shows pictures, for sharp screens.
const (
	maxWidth       = 1400
	thumbnailWidth = 320
)

// The quality of a JPEG that a page shows, and of one that stands for its original.
const (
	shownQuality    = 82
	originalQuality = 92
)

// A scaledPhoto is a picture as a page shows it.
type scaledPhoto struct {
	width, height int
	data          []byte // nil if scaling would not improve the file
	extension     string // of data's format
}

// scalePhoto scales a picture down to a width. One that is narrower is left as it is, unless
// it has metadata; so is a GIF or an animation.
func scalePhoto(file []byte, width int) (scaledPhoto, error) {
	h, err := readHeader(file)
	if err != nil {
		return scaledPhoto{}, err
	}
	servesAsItIs := (h.format == "jpeg" || h.format == "png" || h.format == "webp") && !hasMetadata(file)
	if h.format == "gif" || h.animated || servesAsItIs && h.width <= width {
		return scaledPhoto{width: h.width, height: h.height}, nil
	}
	picture, profile, err := h.decode(file)
	if err != nil {
		return scaledPhoto{}, err
	}
	if size := picture.Bounds().Size(); size.X > width {
		height := max(1, int(math.Round(float64(size.Y)*float64(width)/float64(size.X))))
		picture = imaging.Resize(picture, width, height, imaging.Lanczos)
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
	return scaledPhoto{picture.Bounds().Dx(), picture.Bounds().Dy(), data, extension}, err
}

func encode(picture image.Image, format imaging.Format, quality int) ([]byte, error) {
	var data bytes.Buffer
	err := imaging.Encode(&data, picture, format, imaging.JPEGQuality(quality))
	return bytes.Clone(data.Bytes()), err // without the buffer's spare room
}
