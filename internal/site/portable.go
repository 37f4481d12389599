package site

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/spinneret/spinneret/internal/site/fault"
)

// checkLetterCase warns of names that the disks of Windows and macOS take for one, and
// most hosts for two. Only a copied file can cause that, as pages' paths are in small letters.
func (b *build) checkLetterCase() {
	if len(b.copies) == 0 {
		return
	}
	spellings := map[string]string{} // of every file and folder, by its name in small letters
	note := func(name string) (own, other string) {
		for ; name != "."; name = path.Dir(name) {
			if known, ok := spellings[strings.ToLower(name)]; !ok {
				spellings[strings.ToLower(name)] = name
			} else if known != name {
				own, other = name, known
			}
		}
		return own, other
	}
	for _, name := range slices.Sorted(maps.Keys(b.files)) {
		if _, copied := b.copies[name]; !copied {
			note(name)
		}
	}
	warned := map[string]bool{}
	for _, name := range slices.Sorted(maps.Keys(b.copies)) {
		if own, other := note(name); own != "" && !warned[own] {
			warned[own] = true
			b.log.Add(fault.In(b.copies[name].Path, fmt.Sprintf("/%s and /%s differ only in letter case", own, other),
				"Built on Windows or macOS, they become one, and links to the other break on most hosts. Rename this in small letters.").AsWarning())
		}
	}
}
