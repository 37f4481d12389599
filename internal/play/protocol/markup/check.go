package markup

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/spinneret/spinneret/internal/play/protocol"
)

// Check returns the names in the player's page that package protocol does not declare,
// and the declared fields, lists and dialogs that the page has no place for.
func Check(page []byte) (faults []string) {
	root, err := html.Parse(bytes.NewReader(page))
	if err != nil {
		return []string{err.Error()}
	}
	names := protocol.Declared()
	c := checker{known: map[string]bool{}}
	declare(&c, "action", names.Actions, true) // some are for keys alone, or are offered by the player
	declare(&c, "field", names.Fields, false)
	declare(&c, "control", names.Controls, false)
	declare(&c, "dialog", names.Dialogs, false)
	for list, fields := range names.Lists {
		declare(&c, "list", []protocol.List{list}, false)
		declare(&c, rowScope(list.String()), fields, false)
		declare(&c, rowScope(list.String()), []protocol.Field{protocol.Key}, true)
	}
	c.walk(root, "field")
	for name, used := range c.known {
		if !used {
			c.faults = append(c.faults, "the page has no place for the "+name)
		}
	}
	slices.Sort(c.faults)
	return slices.Compact(c.faults)
}

type checker struct {
	known  map[string]bool // whether each has been used
	faults []string
}

func declare[T fmt.Stringer](c *checker, kind string, names []T, optional bool) {
	for _, name := range names {
		c.known[fmt.Sprintf("%s %q", kind, name.String())] = optional
	}
}

func rowScope(list string) string { return list + " row's field" }

func (c *checker) use(kind, name string) {
	name = fmt.Sprintf("%s %q", kind, name)
	if _, known := c.known[name]; known {
		c.known[name] = true
	} else {
		c.faults = append(c.faults, "the player has no "+name)
	}
}

// walk reads the attributes that static/scripts/player/bind.ts and controls.ts do.
func (c *checker) walk(node *html.Node, scope string) {
	list := ""
	for _, attr := range node.Attr {
		switch attr.Key {
		case "data-action", "data-offer":
			c.use("action", attr.Val)
		case "data-text", "data-when":
			c.use(scope, attr.Val)
		case "data-bind", "data-style":
			for pair := range strings.FieldsSeq(attr.Val) {
				_, field, _ := strings.Cut(pair, "=")
				c.use(scope, field)
			}
		case "data-dialog":
			c.use("dialog", attr.Val)
		case "data-list":
			list = attr.Val
			c.use("list", list)
		case "name":
			if node.Data == "input" {
				c.use("control", attr.Val)
				c.use(scope, attr.Val)
			}
		case "data-dialogs":
			if dialogs, err := html.Parse(strings.NewReader(node.FirstChild.Data)); err == nil {
				c.walk(dialogs, scope)
			}
		}
	}
	for child := range node.ChildNodes() {
		if child.Type == html.ElementNode && child.Data == "template" && list != "" {
			c.walk(child, rowScope(list))
		} else {
			c.walk(child, scope)
		}
	}
}
