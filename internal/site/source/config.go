package source

import (
	"path"
	"slices"
	"strings"

	"github.com/spinneret/spinneret/internal/site/fault"
)

// SettingsFile is where a site's settings are.
const SettingsFile = "content/site.yaml"

var settingsFiles = []string{SettingsFile, "content/site.yml", "content/site.toml"}

// A Config is a site's settings, and the built-in ones that they were laid over.
type Config struct {
	Settings
	Builtin Settings
}

// readConfig reads the built-in site.yaml and then the publisher's, so that theirs
// need only say what differs. But their site has only the languages that it names.
func readConfig(tree *Tree, log *fault.Log) (c Config) {
	read := func(file File) {
		if text := file.ReadText(); text != nil {
			c.read(text, log)
		}
	}
	builtin, _ := tree.LookupBuiltin(SettingsFile)
	read(builtin)
	c.Builtin = c.Settings
	if tree.hasOwnFiles() {
		c.Languages = nil
	}

	var own string
	for _, file := range tree.Under("content") {
		switch {
		case file.Builtin || !IsSettingsFile(file.Path):
		case strings.EqualFold(path.Ext(file.Path), ".toml"):
			log.Add(fault.In(file.Path, "TOML settings are not supported", "Write them in YAML, as "+SettingsFile+"."))
		case own != "":
			log.Add(fault.In(file.Path, "the settings are already in "+own, "Keep one of the two."))
		default:
			own = file.Path
			read(file)
		}
	}
	if stray, ok := tree.LookupUnlisted(path.Base(SettingsFile)); ok {
		log.Add(fault.In(stray.Path, "ignored, as it is not in the content folder", "Build from the folder that holds "+SettingsFile+".").AsWarning())
	}
	return c
}

// IsSettingsFile reports whether a source is [SettingsFile], in any of its spellings.
func IsSettingsFile(name string) bool { return slices.Contains(settingsFiles, strings.ToLower(name)) }

// IsRecoloured reports whether the site has a logo or colours of its own.
func (c Config) IsRecoloured() bool { return c.Logo.Value != "" || c.Colours != c.Builtin.Colours }

// IsRebranded reports whether it has those, or a title of its own.
func (c Config) IsRebranded() bool { return c.IsRecoloured() || c.Title != c.Builtin.Title }

// IsFileName tells a picture from the other things that a card back may be.
func IsFileName(value string) bool { return len(path.Ext(value)) > 1 }
