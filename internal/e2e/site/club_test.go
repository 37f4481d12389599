package site

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/bep/imagemeta"
	"github.com/spinneret/spinneret/internal/e2e/harness"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const clubLogo = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><circle cx="50" cy="50" r="48" fill="#fdf0d5"/>
<path fill="#c1121f" d="M50 12 70 38 50 64 30 38z"/><path fill="none" stroke="#2a9d8f" stroke-width="7" d="M17 72q11-10 22 0t22 0t22 0"/></svg>`

func cameraPhoto(t *testing.T) []byte {
	picture := image.NewRGBA(image.Rect(0, 0, 2000, 1200))
	draw.Draw(picture, picture.Rect, image.NewUniform(color.RGBA{0x30, 0x60, 0x40, 0xff}), image.Point{}, draw.Src)
	draw.Draw(picture, image.Rect(800, 300, 1200, 900), image.NewUniform(color.RGBA{0xe0, 0xb0, 0x40, 0xff}), image.Point{}, draw.Src)
	var plain, located bytes.Buffer
	require.NoError(t, jpeg.Encode(&plain, picture, nil))
	require.NoError(t, imagemeta.Write(imagemeta.WriteOptions{
		R: &plain, W: &located, ImageFormat: imagemeta.JPEG, Meta: imagemeta.Meta{LatLong: &imagemeta.LatLong{Lat: 51.5012, Long: -0.1419}},
	}))
	require.True(t, hasPosition(located.Bytes()))
	return located.Bytes()
}

// hasPosition looks for both ways in which that photo has it: EXIF's 51 degrees and 30 minutes, and XMP's.
func hasPosition(file []byte) bool {
	return bytes.Contains(file, []byte{0, 0, 0, 51, 0, 0, 0, 1, 0, 0, 0, 30, 0, 0, 0, 1}) || bytes.Contains(file, []byte("51,30."))
}

func expectNoPosition(t *testing.T, dist string) {
	photos := 0
	require.NoError(t, fs.WalkDir(os.DirFS(dist), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		file, err := os.ReadFile(filepath.Join(dist, name))
		assert.False(t, hasPosition(file), name)
		if strings.HasSuffix(name, ".jpg") {
			photos++
		}
		return err
	}))
	assert.Equal(t, 3, photos, "the original, the copy that the page shows, and the thumbnail")
}

// namedBlock is a block of code in the manual, with the name of its file after its language.
var namedBlock = regexp.MustCompile("(?s)```\\w+ (content/\\S+)\n(.*?)```")

// publishClub follows the steps of docs/publishing.md with the released program, and serves the result.
func publishClub(t *testing.T) (url string, stop func()) {
	folder := t.TempDir()
	site := func(args ...string) {
		var complaints strings.Builder
		command := harness.Released(t, folder, args...)
		command.Stderr = &complaints
		require.NoError(t, command.Run(), &complaints)
		require.NotContains(t, complaints.String(), "warning")
	}
	write := func(name string, data []byte) {
		require.NoError(t, os.MkdirAll(filepath.Dir(filepath.Join(folder, name)), 0o777))
		require.NoError(t, os.WriteFile(filepath.Join(folder, name), data, 0o666))
	}
	site("init", "riverside")
	folder = filepath.Join(folder, "riverside")

	manual, err := os.ReadFile(filepath.Join(harness.Root(), "docs", "publishing.md"))
	require.NoError(t, err)
	for _, block := range namedBlock.FindAllSubmatch(manual, -1) {
		write(string(block[1]), block[2])
	}
	write("content/logo.svg", []byte(clubLogo))
	write("content/news/cup.jpg", cameraPhoto(t))

	renamed := filepath.Join(folder, "content", "strategy.md")
	text, err := os.ReadFile(renamed)
	require.NoError(t, err)
	require.NoError(t, os.Remove(renamed))
	write("content/tips.md", bytes.Replace(text, []byte("---\n"), []byte("---\naliases: [/strategy/]\n"), 1))

	dist := filepath.Join(folder, "dist")
	url, stop = harness.Nginx(t, dist)
	site("build", "-base-url", url)
	expectNoPosition(t, dist)
	return url, stop
}

func TestAClubPublishesItsSite(t *testing.T) {
	t.Parallel()
	p := harness.Chromium(t, harness.Desktop).VisitorOf(nil)
	url, stop := publishClub(t)
	style := func(selector, pseudo, property string) string {
		return harness.Eval[string](p.Page, `(s, pseudo, name) => getComputedStyle(document.querySelector(s), pseudo).getPropertyValue(name)`, selector, pseudo, property)
	}

	p.Visit(url)
	p.WaitText("h1", "Welcome to Riverside")
	assert.Contains(t, style(".brand", "::before", "background-image"), "/logo-")
	assert.Equal(t, "rgb(244, 162, 97)", style(".masthead .button", "", "background-color"))
	assert.Zero(t, p.Count("[hreflang]"), "the club asked for no other language")
	p.Axe()
	p.Keep("home")
	p.Click(`.listing a[href$="winter-cup/"]`)
	p.WaitText("time", "14 December 2026")
	p.Wait(`document.querySelector("article img").naturalWidth > 0`)
	p.WaitOffline()
	p.Keep("news")
	assert.Contains(t, harness.Eval[string](p.Page, `fetch("../feed.xml").then((feed) => feed.text())`), url+"news/winter-cup/")
	p.Visit(url + "strategy/")
	p.Wait(`(address) => location.href === address`, url+"tips/")

	stop()
	p.Visit(url + "news/winter-cup/")
	p.Wait(`document.querySelector("article img").naturalWidth > 0`)
	p.Visit(url)
	p.Click(".masthead .button")
	p.WaitReady()
	assert.Equal(t, 2, p.ExpectDeal().Suits)
	assert.Equal(t, "on", p.Attribute("html", "data-four-colour"))
	assert.Contains(t, style(".brand", "::before", "background-image"), "/logo-")
	assert.Equal(t, "rgb(140, 28, 43)", style(`[data-stock-pile] .card`, "", "background-color"))
	p.PlayMoves(harness.ByMouse, "d")
	p.AskHint()
	p.Axe()
	p.Keep("table")
	p.OpenDialog("menu")
	p.Keep("menu")
	p.WaitText(`dialog[open] .links a[href="../"]`, "Riverside Card Club")
	p.Click(`dialog[open] .links a[href$="privacy/"]`)
	p.WaitText("h1", "Privacy")

	// A link from before there was a home page still opens its game.
	p = harness.OpenTable(p.Page, url+"#deal=1-17")
	p.Wait(`(address) => location.href === address`, url+"play/")
}
