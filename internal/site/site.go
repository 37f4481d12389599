// Package site builds a site: sources in, a checked set of files out. It touches
// no folder of its own accord; package output writes the files, and package
// preview serves them.
package site

import (
	"context"
	"fmt"
	"io/fs"
	"net/url"
	"sync"

	"github.com/spinneret/spinneret/internal/site/bundle"
	"github.com/spinneret/spinneret/internal/site/fault"
	"github.com/spinneret/spinneret/internal/site/link"
	"github.com/spinneret/spinneret/internal/site/settings"
	"github.com/spinneret/spinneret/internal/site/source"
	"github.com/spinneret/spinneret/internal/site/translation"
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
	// Only is a language's code. With it, the others but the main one are left out.
	Only string
	// Preview is HTML to add to every page. With it the site is made for the root of
	// its host, and its service worker prefers the network.
	Preview string

	Progress func(stage string) // may be nil
}

// A build is the state that the stages of [Build] hand on.
type build struct {
	Options
	log      fault.Log
	tree     *source.Tree
	settings settings.Site
	usual    settings.Site // the built-in settings
	defaults url.Values    // of the player's settings
	bundler  *bundle.Bundler
	index    *link.Index

	library  *translation.Library
	english  *translation.Language
	editions []*edition
	leftOut  map[string]bool // the codes of the languages that Only excludes
	*edition                 // the main language's, which is the first

	works    map[string]*work // by key
	byPath   map[string]*page
	aliases  map[string]*page       // by their old paths
	copies   map[string]source.File // by path: what is published as it is
	pictures sync.Map               // from a source's path to a func() markdown.Picture
	wasm     playerFiles

	files map[string][]byte
	large map[string]source.File
}

// readSources starts a build with the settings, the messages and the Markdown.
func readSources(options Options) *build {
	b := &build{Options: options, index: link.NewIndex(), files: map[string][]byte{}, large: map[string]source.File{}}
	b.report("Reading the sources")
	b.tree = source.Overlay(b.Builtin, b.Source, &b.log)
	b.readSettings()
	b.readLanguages()
	b.readWorks()
	return b
}

// Build makes the site. If the sources are at fault, the error is a [fault.List]
// of every fault and warning.
func Build(ctx context.Context, options Options) (*Site, error) {
	b := readSources(options)
	b.bundler = &bundle.Bundler{Tree: b.tree, Log: &b.log}
	b.settleDefaults()
	b.applyBrand()
	b.placePages()
	b.readLayouts()
	b.findCopies()
	b.addManifests()

	b.report(fmt.Sprintf("Rendering %d pages", len(b.byPath)))
	b.renderMarkdown()
	b.addFeeds()
	b.layOutGuide()
	if err := b.layOutPlayer(ctx); err != nil {
		return nil, err
	}
	b.layOutNotFound()
	b.addPages()
	b.addAliases()
	b.addCopies()
	b.addHostFiles()
	b.addAssets()

	b.report("Checking links")
	b.checkLinks()
	b.checkLetterCase()
	b.checkFrontMatter()
	b.checkPlayerStyles()
	b.checkMessages()
	b.checkTranslatedPages()
	b.addServiceWorker()

	faults := b.log.List()
	if faults.Errors() > 0 {
		return nil, faults
	}
	return &Site{Files: b.files, Large: b.large, Pages: len(b.pages()), Warnings: faults}, nil
}

func (b *build) report(stage string) {
	if b.Progress != nil {
		b.Progress(stage)
	}
}

// pages returns every page of the site.
func (b *build) pages() (all []*page) {
	for _, e := range b.editions {
		all = append(append(all, e.player, e.notFound), e.guide...)
	}
	return all
}

// add publishes a file that is not a page, so that any fragment of it may be linked to.
func (b *build) add(name string, data []byte) {
	b.files[name] = data
	b.index.Add(link.Path(name), nil)
}

// addUnlessCopied publishes a file unless the publisher has one of their own.
func (b *build) addUnlessCopied(name string, data []byte) {
	if _, taken := b.copies[name]; !taken {
		b.add(name, data)
	}
}

func (b *build) addAssets() {
	for _, asset := range b.bundler.Assets() {
		b.add(asset.Path, asset.Data)
	}
}
