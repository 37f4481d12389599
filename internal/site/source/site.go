// Package source reads what a publisher has written, over the built-in site: the files,
// however their editor saved them; site.yaml and front matter; the languages and their messages.
package source

import (
	"cmp"
	"io/fs"

	"github.com/spinneret/spinneret/internal/site/fault"
)

// A Site is the input of a build.
type Site struct {
	Tree     *Tree
	Config   Config
	Editions *Editions
	Log      *fault.Log // of the whole build
}

// Overrides are what the command line may change of site.yaml.
type Overrides struct {
	BaseURL BaseURL
	Only    string // a language's code; the others but the main one are left out
}

// Read lists the files, and reads the settings and the messages. Own may be nil.
func Read(builtin, own fs.FS, overrides Overrides) *Site {
	log := new(fault.Log)
	tree := NewTree(builtin, own, log)
	config := readConfig(tree, log)
	config.BaseURL = cmp.Or(overrides.BaseURL, config.BaseURL)
	return &Site{tree, config, readEditions(tree, config, overrides.Only, log), log}
}
