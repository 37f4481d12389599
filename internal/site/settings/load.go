package settings

import (
	"path"
	"slices"
	"strings"

	"github.com/spinneret/spinneret/internal/site/fault"
	"github.com/spinneret/spinneret/internal/site/source"
)

// File is where a site's settings are.
const File = "content/site.yaml"

var fileNames = []string{File, "content/site.yml", "content/site.toml"}

// A Config is a site's settings, and the built-in ones that they were laid over.
type Config struct {
	Site
	Usual Site
}

// Load reads the built-in site.yaml and then the publisher's, so that theirs
// need only say what differs. But their site has only the languages that it names.
func Load(tree *source.Tree, log *fault.Log) (c Config) {
	read := func(file source.File) {
		if text := file.ReadText(); text != nil {
			c.Read(text, log)
		}
	}
	builtin, _ := tree.LookupBuiltin(File)
	read(builtin)
	c.Usual = c.Site
	if tree.HasOwnFiles() {
		c.Languages = nil
	}

	var own string
	for _, file := range tree.Under("content") {
		switch {
		case file.Builtin || !IsFile(file.Path):
		case strings.EqualFold(path.Ext(file.Path), ".toml"):
			log.Add(fault.In(file.Path, "TOML settings are not supported", "Write them in YAML, as "+File+"."))
		case own != "":
			log.Add(fault.In(file.Path, "the settings are already in "+own, "Keep one of the two."))
		default:
			own = file.Path
			read(file)
		}
	}
	if stray, ok := tree.LookupUnlisted(path.Base(File)); ok {
		log.Add(fault.In(stray.Path, "ignored, as it is not in the content folder", "Build from the folder that holds "+File+".").AsWarning())
	}
	return c
}

// IsFile reports whether a source is [File], in any of its spellings.
func IsFile(name string) bool { return slices.Contains(fileNames, strings.ToLower(name)) }

// IsRecoloured reports whether the site has a logo or colours of its own.
func (c Config) IsRecoloured() bool { return c.Logo.Value != "" || c.Colours != c.Usual.Colours }

// IsRebranded reports whether it has those, or a title of its own.
func (c Config) IsRebranded() bool { return c.IsRecoloured() || c.Title != c.Usual.Title }

// IsFileName tells a picture from the other things that a card back may be.
func IsFileName(value string) bool { return len(path.Ext(value)) > 1 }
