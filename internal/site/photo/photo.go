// Package photo makes a picture fit for a page: no larger than it is shown, the
// right way up, and of a known size.
package photo

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"math"

	"github.com/kovidgoyal/imaging"
	"github.com/kovidgoyal/imaging/prism/meta"
	"github.com/kovidgoyal/imaging/prism/meta/autometa"
)

const (
	// MaxWidth is twice the width of the guide's text, for sharp screens.
	MaxWidth = 1400
	// MaxPixels bounds the memory that decoding takes, at about four bytes each.
	MaxPixels = 64_000_000

	jpegQuality = 82
)

// ErrNotAPicture is returned for a file in no format that is known here.
var ErrNotAPicture = errors.New("it is not a JPEG, PNG, GIF or WebP picture")

// A Photo is a picture as it is to be published.
type Photo struct {
	Width, Height int
	// Data is nil if the file serves as it is. Otherwise it has none of the file's
	// metadata, such as the place where it was taken.
	Data      []byte
	Extension string // of Data's format
}

// Fit scales a picture down to MaxWidth. One that is narrower is left as it is, unless
// it has a camera's metadata; so is a GIF or an animation.
func Fit(file []byte) (Photo, error) {
	info, _, err := autometa.Load(bytes.NewReader(file))
	if err != nil || info == nil || info.PixelWidth == 0 || info.PixelHeight == 0 {
		return Photo{}, ErrNotAPicture
	}
	asItIs := Photo{Width: int(info.PixelWidth), Height: int(info.PixelHeight)}
	switch {
	case info.Format == imaging.GIF, info.HasFrames, isShownByBrowsers(info) && asItIs.Width <= MaxWidth && len(info.ExifData()) == 0:
		return asItIs, nil
	case uint64(info.PixelWidth)*uint64(info.PixelHeight) > MaxPixels:
		return Photo{}, fmt.Errorf("it has more than %d million pixels", MaxPixels/1_000_000)
	}

	// Decoding turns it upright, and brings its colours into sRGB.
	picture, err := imaging.Decode(bytes.NewReader(file), imaging.Backends(imaging.GO_IMAGE), imaging.ResizeCallback(scaledSize))
	if err != nil {
		return Photo{}, fmt.Errorf("it is damaged, or of a rare kind: %w", err)
	}
	fitted, err := encode(picture, info.Format)
	if isShownByBrowsers(info) && len(info.ExifData()) == 0 && len(fitted.Data) >= len(file) {
		fitted.Data, fitted.Extension = nil, "" // a drawing's sharp edges can pack smaller than their blur
	}
	return fitted, err
}

func isShownByBrowsers(info *meta.Data) bool {
	return info.Format == imaging.JPEG || info.Format == imaging.PNG || info.Format == imaging.WEBP
}

func scaledSize(width, height int) (int, int) {
	if width <= MaxWidth {
		return width, height
	}
	return MaxWidth, max(1, int(math.Round(float64(height)*MaxWidth/float64(width))))
}

// encode keeps a PNG a PNG, as it may be a drawing, and anything that is see-through too.
func encode(picture image.Image, was imaging.Format) (Photo, error) {
	format, extension := imaging.JPEG, ".jpg"
	if was == imaging.PNG || !imaging.IsOpaque(picture) {
		format, extension = imaging.PNG, ".png"
	}
	var data bytes.Buffer
	err := imaging.Encode(&data, picture, format, imaging.JPEGQuality(jpegQuality))
	return Photo{picture.Bounds().Dx(), picture.Bounds().Dy(), data.Bytes(), extension}, err
}
