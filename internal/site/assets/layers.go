package assets

import (
	"fmt"
	"path"
	"slices"

	"github.com/spinneret/spinneret/internal/site/link"
)

const (
	tokensFile = "static/styles/tokens.css"
	customFile = "static/styles/custom.css"
)

// PlayerStyles is the style sheet that stands in the player's page.
const PlayerStyles = "static/styles/player.css"

// entrySheets are the style sheets that pages load.
var entrySheets = []string{"static/styles/guide.css", PlayerStyles}

// A brandCSS is the CSS that site.yaml's choices come to.
type brandCSS struct {
	tokens string // follows the built-in tokens, and gives way to the publisher's
	rules  string // follows all the built-in styles, and gives way to custom.css
}

const assetScheme = "asset:"

// cssURL returns the url() by which a [brandCSS] names the asset.
func (a Asset) cssURL() string {
	return fmt.Sprintf("url(%q)", assetScheme+link.Escape(path.Base(a.Path)))
}

// The layers of a style sheet, as suffixes of its name.
const (
	builtinLayer = "?builtin"
	brandLayer   = "?brand"
	ownLayer     = "?own" // the file itself, whoever's it is
)

// layer returns what stands for a style sheet that is made of several, or for one
// of those. So a tokens.css need hold only what differs, and outlives an upgrade.
func (b *Bundler) layer(name, suffix string) (css string, layered bool) {
	var imports []string
	switch {
	case suffix == builtinLayer:
		file, ok := b.tree.LookupBuiltin(name)
		if ok {
			css = textOf(file)
		}
		return css, ok
	case suffix == brandLayer && name == tokensFile:
		return b.brand.tokens, true
	case suffix == brandLayer:
		return b.brand.rules, true
	case suffix != "":
	case name == tokensFile:
		imports = []string{name + builtinLayer, name + brandLayer}
		if b.tree.Changed(name) {
			imports = append(imports, name+ownLayer)
		}
	case slices.Contains(entrySheets, name):
		imports = []string{name + ownLayer, name + brandLayer}
		if b.tree.Changed(customFile) {
			imports = append(imports, customFile)
		}
	}
	for _, file := range imports {
		css += fmt.Sprintf("@import %q;\n", path.Base(file))
	}
	return css, imports != nil
}
