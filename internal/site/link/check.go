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

// A Checker says whether anything is at the end of a link. It is safe for concurrent use.
type Checker struct {
	index    *Index
	anchors  map[string]map[string]bool
	paths    func() []string // sorted, for suggestions
	searched atomic.Int64
}

// Checker returns a checker for the finished site. That may have files, given by name, which the
// index does not. The anchors are by path; where there are none, any fragment will do.
func (x *Index) Checker(files []string, anchors map[string]map[string]bool) *Checker {
	whole := *x
	whole.places = maps.Clone(x.places)
	for _, name := range files {
		whole.Add(Path(name))
	}
	return &Checker{index: &whole, anchors: anchors, paths: sync.OnceValue(func() []string {
		return slices.DeleteFunc(slices.Sorted(maps.Keys(whole.places)), func(path string) bool { return path == "" || whole.IsDraft(path) })
	})}
}

// Check returns an empty problem if a target exists. Otherwise it says why not,
// and suggests a mend in the style in which the link was written.
func (c *Checker) Check(target Target, written string) (problem, suggestion string) {
	place, ok := c.index.places[target.Path]
	ids := c.anchors[target.Path]
	switch {
	case strings.HasPrefix(target.Path, "../"):
		return "it leads out of the site", `Start it with "/", which stands for the site's root.`
	case !ok:
		return "nothing is published at /" + target.Path, c.suggestPath(target.Path, written)
	case place.draft:
		return fmt.Sprintf("the page at /%s is a draft", target.Path), `Remove the link, or "draft" from that page.`
	case ids == nil, ids[target.Fragment], c.needsNoAnchor(target):
		return "", ""
	}
	var anchors []string
	compared := c.searched.Add(int64(len(ids)))
	if compared <= searchBudget {
		for _, id := range slices.Sorted(maps.Keys(ids)) {
			anchors = append(anchors, "#"+id)
		}
	}
	return fmt.Sprintf("/%s has no anchor %q", target.Path, target.Fragment),
		fault.DidYouMean("#"+target.Fragment, anchors, "An anchor is a heading in small letters, with hyphens for its spaces.")
}

// needsNoAnchor allows the top of a page, a text fragment, and the player's links.
func (c *Checker) needsNoAnchor(t Target) bool {
	return t.Fragment == "" || t.Fragment == "top" || strings.HasPrefix(t.Fragment, ":~:") ||
		t.opensTable() && t.Path == c.index.languageOf(t.Path)+c.index.player
}

func (c *Checker) suggestPath(dead, written string) string {
	const fallback = "Add the file under content or static, or mend the link."
	paths := c.paths()
	compared := c.searched.Add(int64(len(paths)))
	if compared > searchBudget {
		return fallback
	}
	nearest, slips := fault.Nearest(dead, paths)
	if slips > max(2, len(path.Base(dead))/3) {
		// Perhaps the name is right and the folder wrong.
		i := slices.IndexFunc(paths, func(p string) bool { return path.Base(p) == path.Base(dead) })
		if i < 0 {
			return fallback
		}
		nearest = paths[i]
	}
	written, _ = split(written)
	if !IsMarkdown(written) || !strings.HasSuffix(nearest, "/") || path.Dir(path.Clean(nearest)) != path.Dir(path.Clean(dead)) {
		return fmt.Sprintf("Did you mean %q?", "/"+nearest)
	}
	return fmt.Sprintf("Did you mean %q?", path.Join(path.Dir(written), path.Base(nearest)+".md"))
}
