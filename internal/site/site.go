// Package site builds a site: sources in, a checked set of files out. It touches
// no folder of its own accord; package output writes the files, and package
// preview serves them.
package site

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"github.com/spinneret/spinneret/internal/site/brand"
	"github.com/spinneret/spinneret/internal/site/bundle"
	"github.com/spinneret/spinneret/internal/site/edition"
	"github.com/spinneret/spinneret/internal/site/fault"
	"github.com/spinneret/spinneret/internal/site/host"
	"github.com/spinneret/spinneret/internal/site/manifest"
	"github.com/spinneret/spinneret/internal/site/manuscript"
	"github.com/spinneret/spinneret/internal/site/offline"
	"github.com/spinneret/spinneret/internal/site/output"
	"github.com/spinneret/spinneret/internal/site/plan"
	"github.com/spinneret/spinneret/internal/site/published"
	"github.com/spinneret/spinneret/internal/site/render"
	"github.com/spinneret/spinneret/internal/site/settings"
	"github.com/spinneret/spinneret/internal/site/source"
	"github.com/spinneret/spinneret/internal/site/translation"
	"github.com/spinneret/spinneret/internal/wasm"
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

	Cache    *bundle.Cache      // for the next build to use; may be nil
	Progress func(stage string) // may be nil
}

// A Site is a finished build.
type Site struct {
	published.Set
	Pages    int
	Warnings fault.List
	Withheld []string // the paths of the sources that are not published
	Origin   output.Origin
}

// Build makes the site. If the sources are at fault, the error is a [fault.List]
// of every fault and warning.
//
// Pages are rendered in parallel, so the renderer is given only what cannot change, as
// the plan cannot, or is safe for concurrent use, as the bundler and the log are. The
// files are gathered, and links checked, once it has finished.
func Build(ctx context.Context, options Options) (*Site, error) {
	in := options.read()
	bundler := &bundle.Bundler{Tree: in.tree, Log: in.log, KeepMetadata: in.config.KeepMetadata, Cache: cmp.Or(options.Cache, new(bundle.Cache))}
	bundler.Cache.NextBuild()
	brand.Apply(bundler, in.config, in.editions.Main)
	planned := plan.Make(in.tree, in.editions, in.shelf, options.Drafts, in.log)

	options.report(fmt.Sprintf("Rendering %d pages", len(planned.Pages)))
	renderer := render.New(planned, bundler, options.Builtin, options.Preview)
	renderer.Guide()
	player, err := options.loadPlayer(ctx, in.log)
	if err != nil {
		return nil, err
	}
	bundler.GoRuntime = player.Runtime
	module := bundle.HashedModule(player.Wasm, player.Gzip)
	renderer.Player(module)
	renderer.NotFound()

	options.report("Cleaning pictures")
	copies, withheld := renderer.Copies()
	files := published.NewBuilder(copies, bundler.Cleaned)
	files.AddAll(renderer.Files())
	files.AddAll(manifest.Files(planned, bundler, in.config.IsRebranded()))
	files.AddAll(host.Files(planned, renderer.Policy()))
	for _, asset := range append(bundler.Assets(), module.Plain, module.Gzip) {
		files.Add(asset.Path, asset.Data)
	}

	origin := originOf(in, withheld)
	files.Add(output.OriginFile, origin.File())

	options.report("Checking links")
	renderer.CheckLinks(files.Names())
	renderer.CheckFrontMatter()
	in.editions.CheckMessages(options.CheckOnly, renderer.ShowsMessage)
	planned.CheckTranslations(in.shelf, options.CheckOnly, in.log)

	offline.AddWorker(files, offline.Site{
		Plan: planned, Bundler: bundler, Module: module, Defaults: renderer.Defaults(),
		LinkedCopies: renderer.LinkedCopies, Preview: options.Preview != "",
	})

	files.CheckNames(planned.SourceOf, in.log)

	faults := in.log.List()
	if faults.Errors() > 0 {
		return nil, faults
	}
	return &Site{files.Set, len(planned.Pages), faults, withheld, origin}, nil
}

func originOf(in input, withheld []string) output.Origin {
	origin := output.Origin{Title: in.editions.Main.Site.Title}
	for _, folder := range source.Folders {
		for _, file := range in.tree.Under(folder) {
			if in.tree.Changed(file.Path) {
				origin.Own = true
				if _, private := slices.BinarySearch(withheld, file.Path); !private && !settings.IsFile(file.Path) {
					origin.AddSource(file.Path, file.Size())
				}
			}
		}
	}
	return origin
}

// Stamps returns the stamps that mark all of a site's translations into the language options.Only as current.
func Stamps(options Options) (code string, stamps translation.Stamps, err error) {
	in := options.read()
	if faults := in.log.List().WithoutWarnings(); len(faults) > 0 {
		return "", nil, faults
	}
	e := in.editions.OfTag(options.Only)
	stamps = in.editions.MessageStamps(e)
	maps.Copy(stamps, in.shelf.Stamps(e))
	return e.Code, stamps, nil
}

// input is the settings, the messages and the Markdown, with their faults.
type input struct {
	log      *fault.Log
	tree     *source.Tree
	config   settings.Config
	editions *edition.Set
	shelf    *manuscript.Shelf
}

func (o Options) read() (in input) {
	o.report("Reading the sources")
	in.log = new(fault.Log)
	in.tree = source.Overlay(o.Builtin, o.Source, in.log)
	in.config = settings.Load(in.tree, in.log)
	in.config.BaseURL = cmp.Or(o.BaseURL, in.config.BaseURL)
	in.editions = edition.Read(in.tree, in.config, o.Only, in.log)
	in.shelf = manuscript.Read(in.tree, in.editions, o.Drafts, in.log)
	return in
}

// loadPlayer returns an empty player for a site that will not be published.
func (o Options) loadPlayer(ctx context.Context, log *fault.Log) (wasm.Player, error) {
	if o.CheckOnly || log.List().Errors() > 0 {
		return wasm.Player{}, nil
	}
	return wasm.Load(ctx, o.Builtin, func() { o.report("Compiling the player, which later builds will reuse") })
}

func (o Options) report(stage string) {
	if o.Progress != nil {
		o.Progress(stage)
	}
}
