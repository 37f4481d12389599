package site

import (
	"bytes"
	"image"
	"image/jpeg"
	"image/png"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestPicturesAreScaledAndKeepTheirRoom(t *testing.T) {
	t.Parallel()
	var wide, tiny bytes.Buffer
	require.NoError(t, jpeg.Encode(&wide, image.NewGray(image.Rect(0, 0, 2000, 1000)), nil))
	require.NoError(t, png.Encode(&tiny, image.NewGray(image.Rect(0, 0, 16, 9))))
	built := mustBuild(t, sources{
		"content/site.yaml":     "raw_html: true\n",
		"content/a.md":          "[![a](<Our Table.JPG>)](<Our Table.JPG>) ![b](tiny.png) ![c](c.svg) ![d](d.heic)\n\n" + `<img srcset="tiny.png 2x">`,
		"content/Our Table.JPG": wide.String(),
		"content/tiny.png":      tiny.String(),
		"content/c.svg":         `<svg width="30" height="20"/>`,
		"content/d.heic":        "ftypheic",
	}.small())

	page := built.file(t, "a/index.html")
	assert.Regexp(t, `<a href="../Our%20Table.JPG"><img src="../hashed/Our%20Table-\w+.jpg" alt="a" width="1400" height="700" loading="lazy">`, page)
	assert.Regexp(t, `<img src="../hashed/tiny-\w+.png" alt="b" width="16" height="9" loading="lazy">`, page)
	assert.Contains(t, page, `alt="c" width="30" height="20"`)
	assert.Regexp(t, `srcset="../hashed/tiny-\w+.png 2x"`, page)

	scaled, err := jpeg.DecodeConfig(strings.NewReader(built.file(t, "hashed/Our Table-.*")))
	require.NoError(t, err)
	assert.Equal(t, 1400, scaled.Width)
	assert.Equal(t, tiny.String(), built.file(t, "hashed/tiny-.*"))
	assert.Equal(t, wide.String(), built.file(t, "Our Table.JPG"))
	require.Len(t, built.Warnings, 1)
	assert.ErrorContains(t, built.Warnings, "content/d.heic:1:1: warning: published unscaled, as it is not a JPEG")

	_, err = Build(t.Context(), sources{"content/site.yaml": "raw_html: true\n", "content/a.md": `<img srcset="gone.png 2x">`}.small())
	assert.ErrorContains(t, err, "dead image")
}

func TestEachBlockedOriginIsNamedWithTheSettingThatAllowsIt(t *testing.T) {
	t.Parallel()
	const page = `<iframe src="https://Maps.example/embed"></iframe>
<form action="https://list.example:8443/join"></form>
<script src="//cdn.example/a.js"></script>
<link rel="stylesheet" href="https://a.fonts.example/b.css">
<audio src="https://radio.example/a.mp3"></audio>

![a](https://photos.example/a.jpg) ![b](data:image/gif,x) ![c](https://club.example/c.png)
`
	const club = "raw_html: true\nbase_url: https://club.example/spider/\n"
	warnings := mustBuild(t, sources{"content/site.yaml": club + "allow: {frames: [https://cdn.example]}\n", "content/a.md": page}.small()).Warnings
	require.Len(t, warnings, 6)
	for i, setting := range []string{
		"frames: [https://maps.example]", "forms: [https://list.example:8443]", "scripts: [https://cdn.example]",
		"styles: [https://a.fonts.example]", "media: [https://radio.example]", "images: [https://photos.example]",
	} {
		assert.Contains(t, warnings[i].Suggestion, `"allow: {`+setting+`}"`)
	}

	const allowed = "allow: {frames: [https://maps.example], forms: [https://list.example:8443], scripts: [https://cdn.example],\n" +
		"  styles: ['https://*.fonts.example'], media: [http://radio.example], images: [https://photos.example]}\n"
	assert.Empty(t, mustBuild(t, sources{"content/site.yaml": club + allowed, "content/a.md": page}.small()).Warnings.Error())
}
