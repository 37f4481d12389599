package assets

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// scene is grainy blue, with a red quarter at the top left.
func scene(width, height int, alpha uint8) image.Image {
	picture, grain := image.NewNRGBA(image.Rect(0, 0, width, height)), rand.New(rand.NewPCG(1, 2))
	for y := range height {
		for x := range width {
			c := color.NRGBA{0, uint8(grain.IntN(60)), 255, alpha}
			if x < width/2 && y < height/2 {
				c.R, c.B = 255, 0
			}
			picture.SetNRGBA(x, y, c)
		}
	}
	return picture
}

func asJPEG(t testing.TB, picture image.Image) []byte {
	var file bytes.Buffer
	require.NoError(t, jpeg.Encode(&file, picture, &jpeg.Options{Quality: 95}))
	return file.Bytes()
}

func asPNG(t testing.TB, picture image.Image) []byte {
	var file bytes.Buffer
	require.NoError(t, png.Encode(&file, picture))
	return file.Bytes()
}

// held adds the tag by which a camera says how it was held.
func held(file []byte, orientation byte) []byte {
	exif := slices.Concat([]byte("Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00"), []byte{orientation}, make([]byte, 6))
	return slices.Concat(file[:2], []byte{0xff, 0xe1, 0, byte(len(exif) + 2)}, exif, file[2:])
}

func fit(t *testing.T, file []byte) (scaledPhoto, image.Image) {
	t.Helper()
	photo, err := scalePhoto(file, maxWidth)
	require.NoError(t, err)
	picture, _, err := image.Decode(bytes.NewReader(photo.data))
	require.NoError(t, err)
	require.Equal(t, image.Rect(0, 0, photo.width, photo.height), picture.Bounds())
	return photo, picture
}

func TestAWidePhotoIsScaled(t *testing.T) {
	file := asJPEG(t, scene(2000, 100, 255))
	photo, _ := fit(t, file)
	assert.Equal(t, []any{maxWidth, 70, ".jpg"}, []any{photo.width, photo.height, photo.extension})
	assert.Less(t, len(photo.data), len(file)/2)

	photo, picture := fit(t, asPNG(t, scene(2000, 100, 128)))
	assert.Equal(t, ".png", photo.extension)
	assert.InDelta(t, 128, color.NRGBAModel.Convert(picture.At(9, 9)).(color.NRGBA).A, 1)
}

func TestAPhotoIsTurnedUprightAndLosesItsMetadata(t *testing.T) {
	const left, right, top, bottom = 1, 3, 1, 3 // in quarters
	for orientation, red := range map[byte]image.Point{
		1: {left, top}, 2: {right, top}, 3: {right, bottom}, 4: {left, bottom},
		5: {left, top}, 6: {right, top}, 7: {right, bottom}, 8: {left, bottom},
	} {
		photo, picture := fit(t, held(asJPEG(t, scene(80, 40, 255)), orientation))
		assert.Equal(t, orientation > 4, photo.height > photo.width, orientation)
		r, _, b, _ := picture.At(photo.width*red.X/4, photo.height*red.Y/4).RGBA()
		assert.Greater(t, r, b, orientation)
		assert.NotContains(t, string(photo.data), "Exif")
	}
	photo, _ := fit(t, held(asJPEG(t, scene(100, 2000, 255)), 6))
	assert.Equal(t, []int{maxWidth, 70}, []int{photo.width, photo.height}, "its width is that after turning")
}

func TestWhatScalingWouldNotImproveIsLeftAlone(t *testing.T) {
	stripes := image.NewPaletted(image.Rect(0, 0, 2800, 20), color.Palette{color.Black, color.White})
	for i := range stripes.Pix {
		stripes.Pix[i] = uint8(i / 7 % 2)
	}
	var animation bytes.Buffer
	require.NoError(t, gif.EncodeAll(&animation, &gif.GIF{Image: []*image.Paletted{stripes, stripes}, Delay: []int{9, 9}}))

	for _, c := range []struct {
		file []byte
		want scaledPhoto
	}{
		{asPNG(t, scene(16, 9, 255)), scaledPhoto{width: 16, height: 9}},
		{asJPEG(t, scene(maxWidth, 9, 255)), scaledPhoto{width: maxWidth, height: 9}},
		{animation.Bytes(), scaledPhoto{width: 2800, height: 20}},
		{asPNG(t, stripes), scaledPhoto{width: maxWidth, height: 10}},
	} {
		photo, err := scalePhoto(c.file, maxWidth)
		assert.NoError(t, err)
		assert.Equal(t, c.want, photo)
	}
}

func TestWhatCannotBeScaledSaysWhy(t *testing.T) {
	huge := asPNG(t, scene(1, 1, 255))
	binary.BigEndian.PutUint32(huge[16:], 100_000)
	binary.BigEndian.PutUint32(huge[20:], 100_000)
	binary.BigEndian.PutUint32(huge[29:], crc32.ChecksumIEEE(huge[12:29]))
	whole := asJPEG(t, scene(2000, 100, 255))

	for want, file := range map[string][]byte{"not a JPEG": []byte("text"), "64 million pixels": huge, "damaged": whole[:len(whole)/2]} {
		_, err := scalePhoto(file, maxWidth)
		assert.ErrorContains(t, err, want)
	}
}

func TestSVGSize(t *testing.T) {
	for file, want := range map[string][2]int{
		`<?xml version="1.0"?><!-- a --><svg width="120px" height="59.6"><rect width="1"/></svg>`: {120, 60},
		`<svg width="100%" height="20"/>`: {}, `<svg viewBox="0 0 4 3"/>`: {}, "text": {},
	} {
		width, height := svgSize([]byte(file))
		assert.Equal(t, want, [2]int{width, height}, file)
	}
}

func BenchmarkFitTwelveMegapixels(b *testing.B) {
	file := held(asJPEG(b, scene(4000, 3000, 255)), 6)
	b.ReportAllocs()
	for b.Loop() {
		_, err := scalePhoto(file, maxWidth)
		require.NoError(b, err)
	}
}
