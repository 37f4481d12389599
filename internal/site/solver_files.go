package site

import (
	"io/fs"

	"github.com/spinneret/spinneret/internal/site/bundle"
	"github.com/spinneret/spinneret/internal/site/link"
)

// SolverFile publishes one of the solver's files, which the player fetches only when it
// needs them, and returns its URL. They must match the compiled player, so a publisher
// cannot replace them.
func (v playerView) SolverFile(name string) (string, error) {
	b, file := v.page.build, "internal/solver/data/"+name
	data, err := fs.ReadFile(b.Builtin, file)
	if err != nil {
		return "", err
	}
	asset := b.bundler.Derive(file, func() bundle.Asset { return bundle.Hashed(name, data) })
	return link.Target{Path: asset.Path}.URL(v.root), nil
}
