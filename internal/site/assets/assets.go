// Package assets makes the files that pages load: scripts and style sheets, bundled by
// esbuild; pictures, cleaned and scaled; and the icons and colours of the publisher's brand.
// Each has a hash of its content in its name, so a page can never be given another version's.
package assets

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"io/fs"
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
	tree         *source.Tree
	log          *fault.Log
	keepMetadata bool
	brand        brandCSS
	goRuntime    []byte // what `import "go:wasm_exec"` brings in

	cache   *Cache
	made    parallel.Cache[string, Asset]     // by the source's path
	scaled  parallel.Cache[string, Picture]   // likewise
	inlined parallel.Cache[[2]string, string] // by the entry and the root
}

// NewBundler returns one whose styles and icons have the site's logo and colours. The cache may be nil.
func NewBundler(site *source.Site, cache *Cache) *Bundler {
	b := &Bundler{tree: site.Tree, log: site.Log, keepMetadata: site.Config.KeepMetadata, cache: cmp.Or(cache, new(Cache))}
	b.cache.nextBuild()
	b.applyBrand(site.Config, site.Editions.Main)
	return b
}

// BuiltinScript bundles one of the tool's own, outside any build.
func BuiltinScript(builtin fs.FS, entry string) []byte {
	log := new(fault.Log) // the browser tests run it
	b := &Bundler{tree: source.NewTree(builtin, nil, log), log: log}
	return b.Bundle(entry)
}

// Asset returns the asset made from a file: a bundle of a script or a style
// sheet, and a copy of anything else.
func (b *Bundler) Asset(file source.File) Asset {
	return b.made.Get(file.Path, func() Asset {
		if !isBundled(file.Path) {
			return hashed(file.Path, b.read(file))
		}
		if stem, typed := strings.CutSuffix(file.Path, ".ts"); typed {
			return hashed(stem+".js", b.Bundle(file.Path))
		}
		return hashed(file.Path, b.Bundle(file.Path))
	})
}

// generate returns an asset that is made in some other way. It is made once for each key. If
// the key is a file's path, the asset stands for that file from then on.
func (b *Bundler) generate(key string, create func() Asset) Asset { return b.made.Get(key, create) }

// Add returns an asset of some data that is not among the sources. The first data that is given a name keeps it.
func (b *Bundler) Add(name string, data []byte) Asset {
	return b.generate(name, func() Asset { return hashed(name, data) })
}

func isBundled(name string) bool {
	ext := path.Ext(name)
	return ext == ".ts" || ext == ".js" || ext == ".css"
}

// All returns all that have been asked for, in no particular order.
func (b *Bundler) All() []Asset { return b.made.Values() }

// hashed makes an asset of some data: "static/a.min.css" as "hashed/a-HASH.min.css".
func hashed(name string, data []byte) Asset {
	stem, extensions, dotted := strings.Cut(path.Base(name), ".")
	if dotted {
		extensions = "." + extensions
	}
	sum := sha256.Sum256(data)
	return Asset{Path: fmt.Sprintf("%s%s-%x%s", Folder, stem, sum[:5], extensions), Source: name, Data: data}
}

// A Player is the game's WebAssembly, and the same compressed.
type Player struct{ Plain, Gzip Asset }

// AddPlayer publishes the compiled player. Scripts may import its runtime from then on, so
// unlike the other methods, it must not be called while pages are being rendered.
func (b *Bundler) AddPlayer(wasm, gzip, runtime []byte) Player {
	b.goRuntime = runtime
	return Player{b.Add("player.wasm", wasm), b.Add("player.wasm.gz", gzip)}
}
