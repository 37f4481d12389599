// Package site builds a site: sources in, a checked set of files out. It touches
// no folder of its own accord; package output writes the files, and package
// preview serves them.
package site

import (
	"context"
	"fmt"
	"io/fs"

	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/message/catalogue"
	"github.com/spinneret/spinneret/internal/site/bundle"
	"github.com/spinneret/spinneret/internal/site/fault"
	"github.com/spinneret/spinneret/internal/site/layout"
	"github.com/spinneret/spinneret/internal/site/link"
	"github.com/spinneret/spinneret/internal/site/settings"
	"github.com/spinneret/spinneret/internal/site/source"
)

// Options say what to build.
type Options struct {
	Builtin fs.FS // the built-in site and the player's sources
	Source  fs.FS // the publisher's files, or nil

	BaseURL settings.BaseURL // overrides site.yaml's
	Drafts  bool
	// CheckOnly skips compiling the player, which no fault of the publisher's can
	// affect. The files are then not fit to publish.
	CheckOnly bool
	// Preview is HTML to add to every page. With it the site is made for the root of
	// its host, and its service worker prefers the network.
	Preview string

	Progress func(stage string) // may be nil
}

// A Site is a finished build.
type Site struct {
	Files    map[string][]byte // by slash-separated name
	Pages    int
	Warnings fault.List
}

// Size returns the number of bytes in all the files.
func (s *Site) Size() int {
	size := 0
	for _, data := range s.Files {
		size += len(data)
	}
	return size
}

// A build is the state that the stages of [Build] hand on.
type build struct {
	Options
	log      fault.Log
	tree     *source.Tree
	settings settings.Site
	patterns catalogue.Sources
	messages *message.Catalogue
	bundler  *bundle.Bundler
	index    *link.Index
	layouts  layout.Set

	guide    []*page // the Markdown pages, by path
	nav      []*page // those with a weight, in order
	player   *page
	notFound *page
	copies   map[string]source.File // by path: what is published as it is
	wasm     playerFiles

	files map[string][]byte
}

// Build makes the site. If the sources are at fault, the error is a [fault.List]
// of every fault and warning.
func Build(ctx context.Context, options Options) (*Site, error) {
	b := &build{Options: options, index: link.NewIndex(), files: map[string][]byte{}}
	b.report("Reading the sources")
	b.tree = source.Overlay(b.Builtin, b.Source, &b.log)
	colours := b.readSettings()
	if err := b.readMessages(); err != nil {
		return nil, err
	}
	b.bundler = &bundle.Bundler{Tree: b.tree, Colours: colours, Log: &b.log}
	b.readPages()
	b.readLayouts()
	b.copyFiles()

	b.report(fmt.Sprintf("Rendering %d pages", len(b.guide)))
	b.renderMarkdown()
	b.layOutGuide()
	if err := b.layOutPlayer(ctx); err != nil {
		return nil, err
	}
	b.layOutNotFound()
	b.addManifest()
	b.addHostFiles()
	b.addAssets()

	b.report("Checking links")
	b.checkLinks()
	b.addServiceWorker()

	faults := b.log.List()
	if faults.Errors() > 0 {
		return nil, faults
	}
	return &Site{Files: b.files, Pages: len(b.pages()), Warnings: faults}, nil
}

func (b *build) report(stage string) {
	if b.Progress != nil {
		b.Progress(stage)
	}
}

// pages returns every page of the site.
func (b *build) pages() []*page {
	return append([]*page{b.player, b.notFound}, b.guide...)
}

// add publishes a file that is not a page, so that any fragment of it may be linked to.
func (b *build) add(name string, data []byte) {
	b.files[name] = data
	b.index.Add(link.Path(name), nil)
}

// addUnlessCopied publishes a file unless the publisher has one of their own.
func (b *build) addUnlessCopied(name string, data []byte) {
	if _, taken := b.files[name]; !taken {
		b.add(name, data)
	}
}

func (b *build) addAssets() {
	for _, asset := range b.bundler.Assets() {
		b.add(asset.Path, asset.Data)
	}
}
