package layout

import (
	"path"
	"regexp"
	"strings"

	"github.com/spinneret/spinneret/internal/site/source"
)

var writtenID = regexp.MustCompile(`\sid=["']?([^\s"'{}<>]+)["'\s>]`)

// IDs returns the ids that the guide's layouts spell out, which no heading may take.
func IDs(tree *source.Tree) map[string]bool {
	ids := map[string]bool{}
	for _, file := range tree.Under("layouts") {
		if path.Ext(file.Path) == ".html" && !strings.HasPrefix(file.Path, "layouts/player/") {
			if text := file.ReadText(); text != nil {
				for _, match := range writtenID.FindAllSubmatch(text.Bytes, -1) {
					ids[string(match[1])] = true
				}
			}
		}
	}
	return ids
}
