package plan

import (
	"fmt"

	"github.com/spinneret/spinneret/internal/site/fault"
	"github.com/spinneret/spinneret/internal/site/source"
)

// checkTranslations warns of pages whose translations are stale. Only a thorough check goes on to those that are missing.
func (pl planner) checkTranslations(thorough bool) {
	for _, p := range pl.plan.Pages {
		switch code := p.Edition.Code; {
		case p.Markdown == nil:
		case !p.IsFallback():
			if p.Original != nil {
				pl.content.checkStamp(p.Markdown, p.Original, code, thorough)
			}
		// Of a built-in page that the publisher has edited, choosing it has already said so.
		case thorough && (p.Original != nil || !pl.content.hasBuiltin(p.Markdown.key, code)):
			pl.log.Add(fault.In(p.File.Path, fmt.Sprintf("missing translation into %q", code),
				fmt.Sprintf("Visitors see this page in its place. Put the translation beside it, as NAME.%s.md.", code)).AsWarning())
		}
	}
}

// checkStamp warns of the publisher's translation if it is stale. Only a thorough
// check goes on to ours, and to one that was never stamped.
func (c *content) checkStamp(m, original *MarkdownFile, code string, thorough bool) {
	if m.File.Builtin && !thorough {
		return
	}
	switch stamp := c.editions.PageStamp(code, m.key); {
	case stamp == "" && thorough:
		c.log.Add(fault.In(m.File.Path, "this translation has never been stamped", source.HowToStamp(code)).AsWarning())
	case stamp != "" && stamp != original.stamp():
		c.log.Add(fault.In(m.File.Path, "stale translation: "+original.File.Path+" has changed since", source.HowToStamp(code)).AsWarning())
	}
}

// Stamps returns the stamps that an edition's pages would have if they were current.
func Stamps(site *source.Site, e *source.Edition) source.Stamps {
	c := readContent(site.Tree, site.Editions, false, site.Log)
	stamps := source.Stamps{}
	for key, v := range c.pages {
		// Ours is stamped only beside our original, unless the publisher has taken a copy to look at.
		if original := v.original(c.main); original != nil && original.code != e.Code && (v.own[e.Code] != nil || v.builtin[e.Code] != nil && original.File.Builtin) {
			stamps["/"+key] = original.stamp()
		}
	}
	return stamps
}
