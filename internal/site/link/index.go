package link

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/spinneret/spinneret/internal/site/fault"
)

// searchBudget is how many paths may be compared with dead ones in one build. It
// keeps a large site whose every link is dead from taking minutes to say so.
const searchBudget = 2_000_000

// An Index knows what is published. Any number of goroutines may read it while
// none adds to it.
type Index struct {
	places    map[string]place
	sources   map[string]string // from the usual path of a Markdown file to its own
	languages []string          // the path of each but the main one, such as "de/"
	player    string            // its path within a language

	listOnce sync.Once
	paths    []string
	searched atomic.Int64
}

type place struct {
	draft   bool
	anchors map[string]bool // nil where they are not known
}

// NewIndex returns an empty index.
func NewIndex() *Index {
	return &Index{places: map[string]place{}, sources: map[string]string{}}
}

// Add records that something is published at a path. With nil anchors, any
// fragment will do.
func (x *Index) Add(path string, anchors map[string]bool) {
	x.places[path] = place{anchors: anchors}
}

// AddDraft records that a page would be at a path, were it not a draft.
func (x *Index) AddDraft(path string) {
	x.places[path] = place{draft: true}
}

// AddSource records that a Markdown file, named from the content folder, is not
// published at its [PagePath]: "rules.de.md" at "de/rules/", say.
func (x *Index) AddSource(name, path string) {
	x.sources[PagePath(name)] = path
}

// IsDraft reports whether a path is a draft's.
func (x *Index) IsDraft(path string) bool {
	return x.places[path].draft
}

// Check returns an empty problem if a target exists. Otherwise it says why not,
// and suggests a mend in the style in which the link was written.
func (x *Index) Check(target Target, written string) (problem, suggestion string) {
	place, ok := x.places[target.Path]
	switch {
	case strings.HasPrefix(target.Path, "../"):
		return "it leads out of the site", `Start it with "/", which stands for the site's root.`
	case !ok:
		return "nothing is published at /" + target.Path, x.suggestPath(target.Path, written)
	case place.draft:
		return fmt.Sprintf("the page at /%s is a draft", target.Path), `Remove the link, or "draft" from that page.`
	case place.anchors == nil, place.anchors[target.Fragment], x.needsNoAnchor(target):
		return "", ""
	}
	var anchors []string
	if x.mayCompare(len(place.anchors)) {
		for _, id := range slices.Sorted(maps.Keys(place.anchors)) {
			anchors = append(anchors, "#"+id)
		}
	}
	return fmt.Sprintf("/%s has no anchor %q", target.Path, target.Fragment),
		fault.DidYouMean("#"+target.Fragment, anchors, "An anchor is a heading in small letters, with hyphens for its spaces.")
}

// needsNoAnchor allows the top of a page, a text fragment, and the player's links.
func (x *Index) needsNoAnchor(t Target) bool {
	return t.Fragment == "" || t.Fragment == "top" || strings.HasPrefix(t.Fragment, ":~:") ||
		t.opensTable() && t.Path == x.languageOf(t.Path)+x.player
}

func (x *Index) suggestPath(dead, written string) string {
	const fallback = "Add the file under content or static, or mend the link."
	x.listOnce.Do(func() {
		for _, path := range slices.Sorted(maps.Keys(x.places)) {
			if path != "" && !x.IsDraft(path) {
				x.paths = append(x.paths, path)
			}
		}
	})
	if !x.mayCompare(len(x.paths)) {
		return fallback
	}
	nearest, slips := fault.Nearest(dead, x.paths)
	if slips > max(2, len(path.Base(dead))/3) {
		// Perhaps the name is right and the folder wrong.
		i := slices.IndexFunc(x.paths, func(p string) bool { return path.Base(p) == path.Base(dead) })
		if i < 0 {
			return fallback
		}
		nearest = x.paths[i]
	}
	written, _ = split(written)
	if !IsMarkdown(written) || !strings.HasSuffix(nearest, "/") || path.Dir(path.Clean(nearest)) != path.Dir(path.Clean(dead)) {
		return fmt.Sprintf("Did you mean %q?", "/"+nearest)
	}
	return fmt.Sprintf("Did you mean %q?", path.Join(path.Dir(written), path.Base(nearest)+".md"))
}

func (x *Index) mayCompare(candidates int) bool {
	return x.searched.Add(int64(candidates)) <= searchBudget
}
