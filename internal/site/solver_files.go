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
	b := v.page.build
	data, err := fs.ReadFile(b.Builtin, "internal/solver/data/"+name)
	if err != nil {
		return "", err
	}
	asset := bundle.Hashed(name, data)
	b.add(asset.Path, asset.Data)
	return link.Target{Path: asset.Path}.URL(v.root), nil
}
