package assets

import (
	"bytes"
	"fmt"
	"io"
	"path"
	"strings"
	"sync"

	"github.com/spinneret/spinneret/internal/site/fault"
	"github.com/spinneret/spinneret/internal/site/source"
)

const howToClean = `Export it again without its location, a photo as a JPEG of up to 64 million pixels, or move it out of the site. ` +
	`To publish every file as it is, write "keep_metadata: true" in content/site.yaml.`

// Cleaned returns what is published of a file whose pictures have metadata, or nil if the
// file is published as it is. Every file of the publisher's must pass through here.
func (b *Bundler) Cleaned(file source.File) []byte {
	if b.keepMetadata || !b.tree.Changed(file.Path) {
		return nil
	}
	cleaned, err := remember(b.cache, "clean", file, func() ([]byte, error) { return cleanSource(file) })
	b.reportUnclean(file.Path, err)
	return cleaned
}

func cleanSource(file source.File) ([]byte, error) {
	opened, err := file.Open()
	if err != nil {
		return file.Read(), nil // which says why
	}
	defer opened.Close()
	if at, ok := opened.(io.ReaderAt); ok {
		return clean(io.NewSectionReader(at, 0, file.Size()))
	}
	return clean(bytes.NewReader(file.Read()))
}

// CleanEmbedded is like Cleaned, for the data URLs in some text that was made from a file. It returns the text in any case.
func (b *Bundler) CleanEmbedded(name string, text []byte) []byte {
	if b.keepMetadata {
		return text
	}
	cleaned, err := cleanEmbedded(text)
	b.reportUnclean(name, err)
	return cleaned
}

func (b *Bundler) reportUnclean(name string, err error) {
	if err != nil {
		b.log.Add(fault.In(name, "this may tell where a picture was taken: "+err.Error(), howToClean))
	}
}

// read returns a file whole, as it may be published.
func (b *Bundler) read(file source.File) []byte {
	if cleaned := b.Cleaned(file); cleaned != nil {
		return cleaned
	}
	return file.Read()
}

// A Picture is a published image. Its size in pixels is zero if it is not known.
type Picture struct {
	Path          string
	Width, Height int
}

// Picture publishes an image at a size that suits a page. It is scaled once, however many pages show it.
func (b *Bundler) Picture(file source.File) Picture {
	return b.scaled.Get(file.Path, func() Picture { return b.scale(file, maxWidth) })
}

// Thumbnail does the same at a size that suits a list of pages.
func (b *Bundler) Thumbnail(file source.File) Picture {
	return b.scaled.Get("thumbnail "+file.Path, func() Picture { return b.scale(file, thumbnailWidth) })
}

func (b *Bundler) scale(file source.File, width int) Picture {
	extension := path.Ext(file.Path)
	switch strings.ToLower(extension) {
	case ".avif", ".ico": // browsers show these, and Go cannot read them
		return Picture{Path: b.Asset(file).Path}
	case ".svg":
		asset := b.Asset(file)
		width, height := svgSize(asset.Data)
		return Picture{asset.Path, width, height}
	}

	work := fmt.Sprint("scaled to ", width)
	fitted, err := remember(b.cache, work, file, func() (scaledPhoto, error) { return scalePhoto(file.Read(), width) })
	if err != nil {
		b.log.Add(fault.In(file.Path, "published unscaled, as "+err.Error(),
			fmt.Sprintf("Save it as a JPEG or a PNG, about %d pixels wide.", maxWidth)).AsWarning())
	}
	if fitted.data == nil {
		return Picture{b.Asset(file).Path, fitted.width, fitted.height}
	}
	asset := b.generate(work+" "+file.Path, func() Asset {
		return hashed(strings.TrimSuffix(file.Path, extension)+fitted.extension, fitted.data)
	})
	return Picture{asset.Path, fitted.width, fitted.height}
}

// A Cache carries cleaned and scaled pictures from one build to the next, so that a preview
// does not make them again at each save. It is safe for concurrent use, and its zero value is empty.
type Cache struct {
	mu             sync.Mutex
	used, previous map[cacheKey]any
}

type cacheKey struct{ work, path, version string }

// nextBuild forgets all that the last build did not use.
func (c *Cache) nextBuild() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.used, c.previous = map[cacheKey]any{}, c.used
}

// remember does some work on a version of a file once.
func remember[T any](c *Cache, work string, file source.File, do func() (T, error)) (T, error) {
	key := cacheKey{work, file.Path, file.Version()}
	c.mu.Lock()
	if c.used[key] == nil {
		c.used[key] = c.previous[key]
	}
	if c.used[key] == nil {
		c.used[key] = sync.OnceValues(do)
	}
	once := c.used[key].(func() (T, error))
	c.mu.Unlock()
	return once()
}
