package render

import (
	"fmt"
	"path"
	"strings"

	"github.com/spinneret/spinneret/internal/site/bundle"
	"github.com/spinneret/spinneret/internal/site/fault"
	"github.com/spinneret/spinneret/internal/site/markdown"
	"github.com/spinneret/spinneret/internal/site/parallel"
	"github.com/spinneret/spinneret/internal/site/photo"
	"github.com/spinneret/spinneret/internal/site/source"
)

// photos outlives a build, for the sake of the preview's next.
var photos photo.Cache

// pictures publishes those that pages show. It is safe for concurrent use.
type pictures struct {
	bundler *bundle.Bundler
	scaled  parallel.Cache[string, markdown.Picture] // by the source's path
}

func (ps *pictures) asItIs(file source.File) markdown.Picture {
	return markdown.Picture{URL: ps.bundler.Asset(file).Path}
}

// fitted scales a file once, however many pages show it.
func (ps *pictures) fitted(file source.File) markdown.Picture {
	return ps.scaled.Get(file.Path, func() markdown.Picture { return ps.fit(file) })
}

func (ps *pictures) fit(file source.File) markdown.Picture {
	extension := path.Ext(file.Path)
	switch strings.ToLower(extension) {
	case ".avif", ".ico": // browsers show these, and Go cannot read them
		return ps.asItIs(file)
	case ".svg":
		asset := ps.bundler.Asset(file)
		width, height := photo.SVGSize(asset.Data)
		return markdown.Picture{URL: asset.Path, Width: width, Height: height}
	}

	fitted, err := photos.Fit(file.Read())
	if err != nil {
		ps.bundler.Log.Add(fault.In(file.Path, "published unscaled, as "+err.Error(),
			fmt.Sprintf("Save it as a JPEG or a PNG, about %d pixels wide.", photo.MaxWidth)).AsWarning())
		return ps.asItIs(file)
	}
	picture := markdown.Picture{Width: fitted.Width, Height: fitted.Height}
	if fitted.Data == nil {
		picture.URL = ps.bundler.Asset(file).Path
	} else {
		picture.URL = ps.bundler.Derive("scaled "+file.Path, func() bundle.Asset {
			return bundle.Hashed(strings.TrimSuffix(file.Path, extension)+fitted.Extension, fitted.Data)
		}).Path
	}
	return picture
}
