package site

import (
	"bytes"
	"io/fs"
	"path"
	"regexp"
	"strings"

	"github.com/spinneret/spinneret/internal/site/fault"
	"github.com/spinneret/spinneret/internal/site/link"
	"github.com/spinneret/spinneret/internal/site/source"
	"github.com/spinneret/spinneret/internal/site/translation"
)

// Overridable returns the built-in files that a publisher may replace, by path, as they are to be copied.
func Overridable(builtin fs.FS) map[string][]byte {
	tree, files := source.Overlay(builtin, nil, new(fault.Log)), map[string][]byte{}
	for _, folder := range source.Folders {
		for _, file := range tree.Under(folder) {
			if !file.BelongsToTool() && path.Dir(file.Path) != path.Dir(translation.StampsFile("")) {
				files[file.Path] = file.Read()
			}
		}
	}
	// A publisher's site gains no language that they did not ask for.
	files[settingsFile] = bytes.Replace(files[settingsFile], []byte("\nlanguages: all"), []byte("\n# languages: [de, fr]"), 1)
	return files
}

// Starter returns the files that a new site begins with: the settings, and the guide in English.
func Starter(builtin fs.FS) map[string][]byte {
	all, files := Overridable(builtin), map[string][]byte{}
	list := []byte("# A page named here does not come back when you rename or delete your copy.\n")
	for _, file := range source.Overlay(builtin, nil, new(fault.Log)).Under("content") {
		if name := path.Base(file.Path); strings.Count(name, ".") == 1 {
			if files[file.Path] = all[file.Path]; link.IsMarkdown(name) {
				list = append(list, name+"\n"...)
			}
		}
	}
	files[copiedFile] = list
	return files
}

const playerStyles = "static/styles/player.css"

var importedSheet = regexp.MustCompile(`@import "(?:\./)?([^"]+)"`)

// checkPlayerStyles warns of a copy of the player's list of style sheets that an upgrade
// has outgrown. The markup comes from the tool, so a part of it would have no styles.
func (b *build) checkPlayerStyles() {
	if !b.tree.Changed(playerStyles) {
		return
	}
	own, _ := b.tree.Lookup(playerStyles)
	ours, _ := b.tree.LookupBuiltin(playerStyles)
	text, sheets := own.Read(), importedSheet.FindAllSubmatch(ours.Read(), -1)
	var missing []string
	for _, sheet := range sheets {
		if !bytes.Contains(text, sheet[1]) {
			missing = append(missing, string(sheet[1]))
		}
	}
	if len(missing) > 0 && len(missing) < len(sheets) {
		b.log.Add(fault.In(playerStyles, "this does not import "+strings.Join(missing, ", ")+", which the player uses",
			"Move your own rules to static/styles/custom.css, and delete this file.").AsWarning())
	}
}
