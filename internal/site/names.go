package site

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"strings"
	"unicode"

	"github.com/spinneret/spinneret/internal/site/fault"
)

var deviceName = regexp.MustCompile(`(?i)^(con|prn|aux|nul|(com|lpt)[0-9¹²³]|conin\$|conout\$) *(\.|$)`)

// checkName says why some system or host would refuse a file or a folder of this name, or is empty.
func checkName(name string) string {
	const longest = 240 // a hash is added to it, within the 255 bytes that disks allow
	switch at := strings.IndexAny(name, `#?<>:"|*\`); {
	case at >= 0:
		return fmt.Sprintf("Windows or some hosts refuse %q in a name", name[at:at+1])
	case strings.ContainsFunc(name, unicode.IsControl):
		return "its name has an invisible control character"
	case strings.HasSuffix(name, "."), strings.HasSuffix(name, " "):
		return "Windows drops a dot or a space from the end of a name"
	case deviceName.MatchString(name):
		return "Windows keeps that name for a device"
	case len(name) > longest:
		return fmt.Sprintf("its name is longer than %d bytes", longest)
	}
	return ""
}

// checkNames finds the names that would not work on every system and host.
func (b *build) checkNames() {
	sourceOf, log := b.plan.SourceOf, b.sources.Log
	type spelling struct{ name, file string } // of a file or a folder, and a file that is it or is in it
	spellings := map[string]spelling{}        // by the name in small letters
	for _, file := range b.files.Names() {
		for name := file; name != "."; name = path.Dir(name) {
			known, met := spellings[strings.ToLower(name)]
			if known.name == name {
				break
			}
			if why := checkName(path.Base(name)); why != "" && sourceOf(file) != "" {
				log.Add(fault.In(sourceOf(file), fmt.Sprintf("/%s cannot be published, as %s", name, why), "Rename the file or its folder, or mend the alias. A title may have any character."))
			}
			if !met {
				spellings[strings.ToLower(name)] = spelling{name, file}
				continue
			}
			// Capitals sort first, so the one that was met before is the likelier to need renaming.
			f := fault.In(cmp.Or(sourceOf(known.file), sourceOf(file)), fmt.Sprintf("/%s and /%s differ only in letter case", known.name, name),
				"Windows and macOS take them for one, and most hosts for two. Write both in small letters, or remove the alias.")
			// Two folders merge, which breaks links on some hosts. Of two files, one is lost.
			f.Warning = name != file && known.name != known.file
			log.Add(f)
			break
		}
	}
}
