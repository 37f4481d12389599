package render

import (
	"maps"
	"slices"
	"time"

	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/site/link"
)

// A thing is a node of schema.org's vocabulary.
type thing = map[string]any

func newThing(kind string, properties thing) thing {
	maps.DeleteFunc(properties, func(_ string, value any) bool { return value == "" })
	properties["@type"] = kind
	return properties
}

// StructuredData returns what search engines are told of the page.
func (v *view) StructuredData() (all []any) {
	var things []thing
	switch p := v.page; {
	case v.IsPlayer:
		things = append(things, v.gameData())
	case v.IsHome:
		things = append(things, newThing("WebSite", thing{"name": v.Site.Title, "url": v.Canonical}))
	case p.Markdown != nil && p.IsListed():
		things = append(things, v.articleData())
	}
	if v.Canonical != "" && v.page.Key != "" { // breadcrumbs need whole addresses
		things = append(things, v.breadcrumbData())
	}
	all = slices.Clone(v.page.text.StructuredData)
	for _, t := range things {
		t["@context"] = "https://schema.org"
		all = append(all, t)
	}
	return all
}

func (v *view) gameData() thing {
	return newThing("VideoGame", thing{
		"name": v.page.Edition.Text(message.New("site.game")), "description": v.Site.Description, "inLanguage": v.page.Edition.Tag,
		"url": v.Canonical, "image": v.wholeImage(), "publisher": v.publisher(),
		"applicationCategory": "GameApplication", "gamePlatform": "Web browser", "playMode": "https://schema.org/SinglePlayer",
		"isAccessibleForFree": true,
	})
}

func (v *view) articleData() thing {
	front := v.page.Front
	return newThing("Article", thing{
		"headline": v.Title, "description": v.Description, "inLanguage": v.page.Language.Tag,
		"url": v.Canonical, "image": v.wholeImage(), "author": v.publisher(),
		"datePublished": timestamp(front.Date), "dateModified": timestamp(front.Updated),
	})
}

func (v *view) breadcrumbData() thing {
	e := v.page.Edition
	var crumbs []thing
	add := func(name, path string) {
		crumbs = append(crumbs, newThing("ListItem", thing{"position": len(crumbs) + 1, "name": name, "item": link.Target{Path: path}.URL(v.absoluteRoot())}))
	}
	add(v.Site.Title, e.Prefix)
	if folder := v.Folder(); folder != nil {
		add(folder.Title, folder.page.Path)
	}
	if v.IsPlayer {
		add(e.Text(message.New("site.game")), v.page.Path)
	} else {
		add(v.Title, v.page.Path)
	}
	return newThing("BreadcrumbList", thing{"itemListElement": crumbs})
}

func (v *view) publisher() thing {
	return newThing("Organization", thing{"name": v.Site.Title, "url": v.Site.BaseURL.String()})
}

// wholeImage returns the shared picture if its whole address is known. head.html reports any fault in it.
func (v *view) wholeImage() string {
	address, _ := v.SharedImage()
	if !link.IsExternal(address) {
		return ""
	}
	return address
}

func timestamp(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return t.Format(time.RFC3339)
}
