package plan

import (
	"fmt"
	"iter"
	"maps"
	"path"
	"strings"

	"github.com/spinneret/spinneret/internal/site/link"
	"github.com/spinneret/spinneret/internal/site/source"
)

// Aliases yields each old address, and the page that it now leads to.
func (plan *Plan) Aliases() iter.Seq2[string, *Page] { return maps.All(plan.aliases) }

// placeAliases notes the old addresses of every page. One that is taken only
// warns, as the page is still to be had.
func (pl planner) placeAliases() {
	for _, p := range pl.plan.Pages {
		if p.Markdown != nil && p.Markdown.NamedPath != p.Key && !p.IsNotFound() {
			pl.addAlias(p.Edition.Prefix+p.Markdown.NamedPath, p)
		}
		for _, alias := range p.Front.Aliases {
			pl.placeAlias(alias, p)
		}
	}
}

func (pl planner) placeAlias(alias source.Located, p *Page) {
	folder, _ := path.Split(strings.TrimSuffix(p.Key, "/"))
	old := link.Follow(folder, alias.Value).Path
	if link.IsMarkdown(old) {
		old = link.PagePath(old)
	} else if extension := path.Ext(old); extension != ".html" && extension != ".htm" && old != "" {
		old = strings.TrimSuffix(old, "/") + "/"
	}
	old = p.Edition.Prefix + strings.TrimPrefix(old, p.Edition.Prefix)

	switch rival := pl.plan.aliases[old]; {
	case rival == p, old == p.Path:
	case link.IsExternal(alias.Value), strings.Contains("/"+old, "/../"), strings.ContainsAny(alias.Value, "?#\\"):
		pl.log.Add(alias.Fault("this alias is ignored, as it is not a path in the site", `Write it from the site's root, as in "/old-name/".`).AsWarning())
	case rival != nil, pl.tree.Publishes(link.File(old)), pl.plan.byPath[old] != nil:
		pl.log.Add(alias.Fault(fmt.Sprintf("this alias is ignored, as there is already something at /%s", strings.TrimPrefix(old, p.Edition.Prefix)),
			"Remove the alias, or what is there. A built-in page is removed by a draft of the same name.").AsWarning())
	default:
		pl.addAlias(old, p)
		p.OldPaths = append(p.OldPaths, old)
	}
}

func (pl planner) addAlias(old string, p *Page) {
	pl.plan.aliases[old] = p
	pl.plan.index.Add(old)
}
