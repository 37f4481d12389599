package assets

import (
	"path"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/spinneret/spinneret/internal/site/fault"
	"github.com/spinneret/spinneret/internal/site/link"
	"github.com/spinneret/spinneret/internal/site/source"
)

const (
	namespace       = "site"
	goRuntimeImport = "go:wasm_exec"
)

// The oldest browsers with DecompressionStream, which the player's loader needs.
var engines = []api.Engine{
	{Name: api.EngineChrome, Version: "108"},
	{Name: api.EngineFirefox, Version: "113"},
	{Name: api.EngineSafari, Version: "16.4"},
}

var loaders = map[string]api.Loader{
	".ts": api.LoaderTS, ".js": api.LoaderJS, ".json": api.LoaderJSON, ".css": api.LoaderCSS, ".svg": api.LoaderDataURL,
}

// Bundle returns a script or a style sheet, with all that it imports, minified.
func (b *Bundler) Bundle(entry string) []byte { return b.bundle(entry, "") }

// Inline is like Bundle, for one that is to stand in a page whose URL for the site's root is root.
func (b *Bundler) Inline(entry, root string) string {
	return b.inlined.Get([2]string{entry, root}, func() string { return string(b.bundle(entry, root+Folder)) })
}

// bundle takes the URL of [Folder] from where the result will be.
func (b *Bundler) bundle(entry, folder string) []byte {
	resolve := func(args api.OnResolveArgs) (api.OnResolveResult, error) { return b.resolve(args, folder), nil }
	result := api.Build(api.BuildOptions{
		EntryPoints:       []string{"/" + strings.TrimPrefix(entry, "static/")},
		Bundle:            true,
		Format:            api.FormatIIFE,
		Engines:           engines,
		MinifyWhitespace:  true,
		MinifyIdentifiers: true,
		MinifySyntax:      true,
		TsconfigRaw:       `{"compilerOptions": {"strict": true}}`,
		LogLevel:          api.LogLevelSilent,
		// Everything comes from the tree, so the disk and the working folder play no part.
		Plugins: []api.Plugin{{Name: namespace, Setup: func(build api.PluginBuild) {
			build.OnResolve(api.OnResolveOptions{Filter: ".*"}, resolve)
			build.OnLoad(api.OnLoadOptions{Filter: ".*", Namespace: namespace}, b.load)
		}}},
	})
	for _, message := range result.Errors {
		b.log.Add(b.explain(entry, message))
	}
	for _, message := range result.Warnings {
		b.log.Add(b.explain(entry, message).AsWarning())
	}
	if len(result.OutputFiles) == 0 {
		return nil
	}
	return result.OutputFiles[0].Contents
}

func (b *Bundler) resolve(args api.OnResolveArgs, folder string) api.OnResolveResult {
	if args.Path == goRuntimeImport {
		return api.OnResolveResult{Path: goRuntimeImport, Namespace: namespace}
	}
	if name, ok := strings.CutPrefix(args.Path, assetScheme); ok {
		return api.OnResolveResult{Path: folder + name, External: true}
	}
	if link.IsExternal(args.Path) || strings.HasPrefix(args.Path, "#") {
		return api.OnResolveResult{Path: args.Path, External: true}
	}
	target := link.Follow(strings.TrimPrefix(path.Dir(args.Importer)+"/", "static/"), args.Path)
	wanted := "static/" + target.Path
	for _, name := range []string{wanted, wanted + ".ts", strings.TrimSuffix(wanted, ".js") + ".ts", wanted + ".js"} {
		file, ok := b.tree.Lookup(name)
		if !ok {
			continue
		}
		if args.Kind == api.ResolveCSSURLToken && !isArt(name) && !isBundled(name) {
			return api.OnResolveResult{Path: folder + link.Escape(path.Base(b.Asset(file).Path)) + target.Suffix, External: true}
		}
		return api.OnResolveResult{Path: name, Namespace: namespace, Suffix: target.Suffix}
	}
	return api.OnResolveResult{Errors: []api.Message{{
		Text:  "there is no file " + wanted,
		Notes: []api.Note{{Text: b.Suggest(wanted)}},
	}}}
}

// OptionalArt is the folder of the art that is left out of the style sheets, so that no first paint waits for it.
const OptionalArt = "static/art/optional/"

// isArt reports whether a file is inlined into the style sheets that name it.
func isArt(name string) bool {
	return strings.HasPrefix(name, "static/art/") && !strings.HasPrefix(name, OptionalArt) && path.Ext(name) == ".svg"
}

// Suggest says what to do about a file under static that does not exist.
func (b *Bundler) Suggest(missing string) string {
	var names []string
	for _, file := range b.tree.Under("static") {
		names = append(names, file.Path)
	}
	return fault.DidYouMean(missing, names, "Add the file, or mend its name.")
}

func (b *Bundler) load(args api.OnLoadArgs) (api.OnLoadResult, error) {
	if args.Path == goRuntimeImport {
		return api.OnLoadResult{Contents: new(string(b.goRuntime)), Loader: api.LoaderJS}, nil
	}
	contents, layered := b.layer(args.Path, args.Suffix)
	if !layered {
		file, _ := b.tree.Lookup(args.Path)
		contents = string(b.CleanEmbedded(file.Path, []byte(textOf(file))))
	}
	return api.OnLoadResult{Contents: &contents, Loader: loaders[path.Ext(args.Path)]}, nil
}

func textOf(file source.File) string {
	if text := file.ReadText(); text != nil {
		return string(text.Bytes)
	}
	return ""
}

func (b *Bundler) explain(entry string, message api.Message) fault.Fault {
	var suggestion string
	if len(message.Notes) > 0 && message.Notes[0].Location == nil {
		suggestion = message.Notes[0].Text
	}
	if at := message.Location; at != nil {
		if file, ok := b.tree.Lookup(strings.TrimSuffix(strings.TrimPrefix(at.File, namespace+":"), ownLayer)); ok {
			if text := file.ReadText(); text != nil {
				return text.At(text.Offset(at.Line, 1)+at.Column, message.Text, suggestion)
			}
		}
	}
	return fault.In(entry, message.Text, suggestion)
}
