// Package site builds a site: sources in, a checked set of files out. It touches
// no folder of its own accord; package output writes the files, and package
// preview serves them.
package site

import (
	"context"
	"fmt"
	"io/fs"

	"github.com/spinneret/spinneret/internal/site/assets"
	"github.com/spinneret/spinneret/internal/site/fault"
	"github.com/spinneret/spinneret/internal/site/output"
	"github.com/spinneret/spinneret/internal/site/plan"
	"github.com/spinneret/spinneret/internal/site/render"
	"github.com/spinneret/spinneret/internal/site/source"
	"github.com/spinneret/spinneret/internal/wasm"
)

// Options say what to build.
type Options struct {
	Builtin fs.FS // the built-in site and the player's sources
	Source  fs.FS // the publisher's files, or nil

	BaseURL source.BaseURL // overrides site.yaml's
	Drafts  bool
	// CheckOnly skips compiling the player, which no fault of the publisher's can
	// affect. The files are then not fit to publish.
	CheckOnly bool
	// Only is a language's code. With it, the others but the main one are left out.
	Only string
	// Preview is HTML to add to every page. With it the site is made for the root of
	// its host, and its service worker prefers the network.
	Preview string

	Cache    *assets.Cache      // for the next build to use; may be nil
	Progress func(stage string) // may be nil
}

// A Site is a finished build.
type Site struct {
	fileSet
	Pages    int
	Warnings fault.List
	Withheld []string // the paths of the sources that are not published
	Origin   output.Origin
}

// A build holds what the stages have made. Its methods are the stages that follow rendering.
type build struct {
	options  Options
	sources  *source.Site
	bundler  *assets.Bundler
	plan     *plan.Plan
	renderer *render.Renderer
	player   assets.Player
	files    *fileBuilder
}

// Build makes the site. If the sources are at fault, the error is a [fault.List]
// of every fault and warning.
func Build(ctx context.Context, options Options) (*Site, error) {
	built, err := runStages(ctx, options)
	if err != nil {
		return nil, err
	}
	if built.Warnings.Errors() > 0 {
		return nil, built.Warnings
	}
	return built, nil
}

// runStages goes on past faults, and leaves them among the site's warnings.
//
// Pages are rendered in parallel, so the renderer is given only what cannot change, as
// the plan cannot, or is safe for concurrent use, as the bundler and the log are. The
// files are gathered, and links checked, once it has finished.
func runStages(ctx context.Context, options Options) (*Site, error) {
	b := &build{options: options, sources: options.read()}
	b.bundler = assets.NewBundler(b.sources, options.Cache)
	b.plan = plan.Make(b.sources, plan.Options{Drafts: options.Drafts, Thorough: options.CheckOnly})

	options.report(fmt.Sprintf("Rendering %d pages", len(b.plan.Pages)))
	b.renderer = render.Guide(render.Input{
		Plan: b.plan, Tree: b.sources.Tree, Bundler: b.bundler, Log: b.sources.Log, Project: options.Builtin, Preview: options.Preview,
	})
	compiled, err := b.compilePlayer(ctx)
	if err != nil {
		return nil, err
	}
	b.player = b.bundler.AddPlayer(compiled.Wasm, compiled.Gzip, compiled.Runtime)
	b.renderer.Player(b.player)

	options.report("Cleaning pictures")
	copies, withheld := b.renderer.Copies()
	origin := b.origin(withheld)
	b.files = newFileBuilder(copies, b.bundler)
	b.files.addAll(b.renderer.Files())
	b.files.add(output.OriginFile, origin.File())
	b.addManifests()
	b.addHostFiles()
	b.addAssets()

	options.report("Checking links")
	b.renderer.Check(b.files.Names())
	b.sources.Editions.CheckMessages(options.CheckOnly, b.renderer.ShowsMessage)
	b.addServiceWorker()
	b.checkNames()
	b.checkHostLimits()
	return &Site{b.files.fileSet, len(b.plan.Pages), b.sources.Log.List(), withheld, origin}, nil
}

// compilePlayer returns an empty player for a site that will not be published.
func (b *build) compilePlayer(ctx context.Context) (wasm.Player, error) {
	if b.options.CheckOnly || b.sources.Log.List().Errors() > 0 {
		return wasm.Player{}, nil
	}
	return wasm.Load(ctx, b.options.Builtin, func() { b.options.report("Compiling the player, which later builds will reuse") })
}

// addAssets comes after all that may ask for one.
func (b *build) addAssets() {
	for _, asset := range b.bundler.All() {
		b.files.add(asset.Path, asset.Data)
	}
}

func (o Options) read() *source.Site {
	o.report("Reading the sources")
	return source.Read(o.Builtin, o.Source, source.Overrides{BaseURL: o.BaseURL, Only: o.Only})
}

func (o Options) report(stage string) {
	if o.Progress != nil {
		o.Progress(stage)
	}
}
