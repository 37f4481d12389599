// Package bundle makes the files that pages load: scripts and style sheets,
// bundled and minified by esbuild, and copies of images. Each has a hash of its
// content in its name, so a page can never be given another version's.
package bundle

import (
	"crypto/sha256"
	"fmt"
	"path"
	"strings"

	"github.com/spinneret/spinneret/internal/site/fault"
	"github.com/spinneret/spinneret/internal/site/parallel"
	"github.com/spinneret/spinneret/internal/site/source"
)

// Folder is where assets are published. It is not "assets", which publishers use.
const Folder = "hashed/"

// An Asset is a file with a hashed name.
type Asset struct {
	Path   string // in the site
	Source string // the file it was made from
	Data   []byte
}

// A Bundler makes each asset once, when it is first asked for. It is safe for
// concurrent use.
type Bundler struct {
	Tree *source.Tree
	Log  *fault.Log
	// Brand is set before any style sheet is asked for.
	Brand Brand
	// GoRuntime is what `import "go:wasm_exec"` brings in. It must be set before a
	// script that imports it is asked for.
	GoRuntime []byte
	// KeepMetadata publishes the publisher's files as they are. Without it, Cache must be set.
	KeepMetadata bool
	Cache        *Cache

	scaled  parallel.Cache[string, Picture]   // by the source's path
	made    parallel.Cache[string, Asset]     // by the source's path
	inlined parallel.Cache[[2]string, string] // by the entry and the root
}

// Asset returns the asset made from a file: a bundle of a script or a style
// sheet, and a copy of anything else.
func (b *Bundler) Asset(file source.File) Asset {
	return b.made.Get(file.Path, func() Asset {
		if !isBundled(file.Path) {
			return Hashed(file.Path, b.Read(file))
		}
		if stem, typed := strings.CutSuffix(file.Path, ".ts"); typed {
			return Hashed(stem+".js", b.Bundle(file.Path))
		}
		return Hashed(file.Path, b.Bundle(file.Path))
	})
}

// Derive returns an asset that is made in some other way. It is made once for each key. If
// the key is a file's path, the asset stands for that file from then on.
func (b *Bundler) Derive(key string, derive func() Asset) Asset { return b.made.Get(key, derive) }

func isBundled(name string) bool {
	ext := path.Ext(name)
	return ext == ".ts" || ext == ".js" || ext == ".css"
}

// Assets returns all that have been asked for, in no particular order.
func (b *Bundler) Assets() []Asset { return b.made.Values() }

// Hashed makes an asset of some data: "static/a.min.css" as "hashed/a-HASH.min.css".
func Hashed(name string, data []byte) Asset {
	stem, extensions, dotted := strings.Cut(path.Base(name), ".")
	if dotted {
		extensions = "." + extensions
	}
	sum := sha256.Sum256(data)
	return Asset{Path: fmt.Sprintf("%s%s-%x%s", Folder, stem, sum[:5], extensions), Source: name, Data: data}
}

// A Module is the compiled player, as it is published.
type Module struct{ Plain, Gzip Asset }

// HashedModule makes one of the player's WebAssembly, and of the same compressed.
func HashedModule(plain, gzip []byte) Module {
	return Module{Hashed("player.wasm", plain), Hashed("player.wasm.gz", gzip)}
}
