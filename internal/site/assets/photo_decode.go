package assets

import (
	"bytes"
	"errors"
	"fmt"
	"image"

	"github.com/bep/imagemeta"
	"github.com/kovidgoyal/imaging"
	"github.com/kovidgoyal/imaging/prism/meta/autometa"
	"github.com/kovidgoyal/imaging/prism/meta/icc"
	"golang.org/x/image/webp"
)

// maxPixels bounds the memory that decoding takes, at about four bytes each.
const maxPixels = 64_000_000

var errNotAPicture = errors.New("it is not a JPEG, PNG, GIF or WebP picture")

// A header is what can be known of a picture without decoding it.
type header struct {
	format        string // as package image names it
	width, height int
	animated      bool
	orientation   uint16 // EXIF's, or 0
}

var metadataFormats = map[string]imagemeta.ImageFormat{
	"jpeg": imagemeta.JPEG, "png": imagemeta.PNG, "webp": imagemeta.WebP, "gif": imagemeta.GIF, "tiff": imagemeta.TIFF,
}

func readHeader(file []byte) (header, error) {
	config, format, err := image.DecodeConfig(bytes.NewReader(file))
	if err != nil || config.Width == 0 || config.Height == 0 {
		return header{}, errNotAPicture
	}
	h := header{format: format, width: config.Width, height: config.Height}

	// Browsers show a picture whose metadata is malformed, so what was read before an error will do.
	read := func(options imagemeta.Options) imagemeta.ImageConfig {
		options.R, options.ImageFormat = bytes.NewReader(file), metadataFormats[format]
		result, _ := imagemeta.Decode(options)
		return result.ImageConfig
	}
	h.animated = read(imagemeta.Options{Sources: imagemeta.CONFIG}).FrameCount > 1
	read(imagemeta.Options{Sources: imagemeta.EXIF, HandleTag: func(tag imagemeta.TagInfo) error {
		if tag.Tag != "Orientation" {
			return nil
		}
		h.orientation, _ = tag.Value.(uint16)
		return imagemeta.ErrStopWalking
	}})
	return h, nil
}

func (h header) checkSize() error {
	if h.width*h.height > maxPixels {
		return fmt.Errorf("it has more than %d million pixels", maxPixels/1_000_000)
	}
	return nil
}

func damaged(err error) error { return fmt.Errorf("it is damaged, or of a rare kind: %w", err) }

// decodePicture returns a picture as a browser shows it: upright, and in sRGB. Of an animation it gives the first frame.
func decodePicture(file []byte) (image.Image, error) {
	h, err := readHeader(file)
	if err != nil {
		return nil, err
	}
	picture, profile, err := h.decode(file)
	if err != nil {
		return nil, err
	}
	return inSRGB(picture, profile), nil
}

// decode turns a picture upright. It leaves an RGB colour profile to the caller, as applying
// one to a camera's whole picture takes seconds.
func (h header) decode(file []byte) (picture image.Image, profile []byte, err error) {
	if err := h.checkSize(); err != nil {
		return nil, nil, err
	}
	if h.format == "webp" && !h.animated {
		picture, err = decodeWebP(file)
	} else {
		picture, err = imaging.Decode(bytes.NewReader(file), imaging.Backends(imaging.GO_IMAGE),
			imaging.AutoOrientation(false), imaging.ColorSpace(imaging.NO_CHANGE_OF_COLORSPACE))
	}
	if err != nil {
		return nil, nil, damaged(err)
	}
	if info, _, _ := autometa.Load(bytes.NewReader(file)); info != nil {
		profile, _ = info.ICCProfileData()
	}
	if parsed := parseProfile(profile); parsed == nil || parsed.Header.DataColorSpace != icc.ColorSpaceRGB {
		picture, profile = inSRGB(picture, profile), nil
	}
	if turn := turns[h.orientation]; turn != nil {
		picture = turn(picture)
	}
	return picture, profile, nil
}

var turns = map[uint16]func(image.Image) image.Image{
	2: imaging.FlipH, 3: imaging.Rotate180, 4: imaging.FlipV,
	5: imaging.Transpose, 6: imaging.Rotate270, 7: imaging.Transverse, 8: imaging.Rotate90,
}

// parseProfile returns nil for a colour profile that cannot be read. Browsers pass over one too.
func parseProfile(profile []byte) *icc.Profile {
	parsed, err := icc.NewProfileReader(bytes.NewReader(profile)).ReadProfile()
	if err != nil {
		return nil
	}
	return parsed
}

func inSRGB(picture image.Image, profile []byte) image.Image {
	parsed := parseProfile(profile)
	if parsed == nil {
		return picture
	}
	converted, err := imaging.ConvertToSRGB(parsed, imaging.Relative, true, picture)
	if err != nil {
		return picture
	}
	return converted
}

// decodeWebP gives a lossy picture the levels of package image. WebP has video's, in which
// black is 16 and white 235, and the decoder hands them on as they are.
func decodeWebP(file []byte) (image.Image, error) {
	picture, err := webp.Decode(bytes.NewReader(file))
	var planes *image.YCbCr
	switch lossy := picture.(type) {
	case *image.YCbCr:
		planes = lossy
	case *image.NYCbCrA:
		planes = &lossy.YCbCr
	default:
		return picture, err
	}
	stretch(planes.Y, 16, 0, 219)
	stretch(planes.Cb, 128, 128, 224)
	stretch(planes.Cr, 128, 128, 224)
	return picture, nil
}

// stretch widens a span of levels to 255, and moves the level "from" to "to".
func stretch(plane []uint8, from, to, span float64) {
	var levels [256]uint8
	for level := range levels {
		levels[level] = uint8(min(max((float64(level)-from)*255/span+to+0.5, 0), 255))
	}
	for i, level := range plane {
		plane[i] = levels[level]
	}
}
