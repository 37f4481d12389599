package harness

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
)

// Pictures are screenshots of one size.
type Pictures []image.Image

// scrollOn moves the open dialog, or else the page, on by nearly its height, and reports whether it moved.
const scrollOn = `() => {
	const box = [...document.querySelectorAll("dialog[open], dialog[open] *")]
		.find((e) => e.scrollHeight > e.clientHeight + 1 && /auto|scroll/.test(getComputedStyle(e).overflowY)) ?? document.scrollingElement;
	const before = box.scrollTop;
	box.scrollBy({ top: box.clientHeight * 0.9, behavior: "instant" });
	return box.scrollTop > before + 20;
}`

// Add takes a screenshot, and scrolls on for more, up to some number.
func (all *Pictures) Add(p *Page, most int) {
	p.t.Helper()
	for taken := 0; taken == 0 || taken < most && Eval[bool](p, scrollOn); taken++ {
		picture, err := png.Decode(bytes.NewReader(p.Screenshot()))
		require.NoError(p.t, err)
		*all = append(*all, picture)
	}
}

// Write lays the pictures out ten to a sheet, as NAME-1.png and so on.
func (all Pictures) Write(t testing.TB, folder, name string) {
	t.Helper()
	const across, down, gap = 5, 2, 8
	require.NoError(t, os.MkdirAll(folder, 0o777))
	for n, pictures := range slices.Collect(slices.Chunk(all, across*down)) {
		cell := pictures[0].Bounds().Size().Add(image.Pt(gap, gap))
		sheet := image.NewRGBA(image.Rect(0, 0, cell.X*across, cell.Y*((len(pictures)+across-1)/across)))
		for i, picture := range pictures {
			draw.Draw(sheet, picture.Bounds().Add(image.Pt(i%across*cell.X, i/across*cell.Y)), picture, image.Point{}, draw.Src)
		}
		var file bytes.Buffer
		require.NoError(t, png.Encode(&file, sheet))
		require.NoError(t, os.WriteFile(filepath.Join(folder, fmt.Sprintf("%s-%d.png", name, n+1)), file.Bytes(), 0o666))
	}
}
