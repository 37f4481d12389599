package settings

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"strings"

	"golang.org/x/image/colornames"
	"golang.org/x/text/language"

	"github.com/spinneret/spinneret/internal/site/fault"
)

// Site is what site.yaml says.
type Site struct {
	Title, Description, Language string
	BaseURL                      BaseURL
	Colours                      Colours
	RawHTML                      bool
}

// Colours are CSS colours, or empty for the style sheets' own.
type Colours struct {
	Table, Accent string
}

// Without empties the colours that are the same as some others.
func (c Colours) Without(others Colours) Colours {
	if c.Table == others.Table {
		c.Table = ""
	}
	if c.Accent == others.Accent {
		c.Accent = ""
	}
	return c
}

// Read changes the settings that a site.yaml names, and keeps the others.
func (site *Site) Read(source *fault.Text, log *fault.Log) {
	reader{source, log}.read(len(source.Bytes), keys{
		"title":       text(&site.Title),
		"description": text(&site.Description),
		"raw_html":    boolean(&site.RawHTML),
		"language": optional(func(s setting) {
			if tag, err := language.Parse(s.value.Value); err == nil {
				site.Language = tag.String()
			} else {
				s.refuse("a language tag", `Write, for example, "en-GB" or "fr".`)
			}
		}),
		"base_url": optional(func(s setting) {
			var written string
			if text(&written)(s); site.BaseURL.Set(written) != nil {
				s.refuse("a web address", `Write it in full, as in "https://example.com/spider/".`)
			}
		}),
		"colours": optional(func(s setting) {
			s.readMapping(s.value, keys{"table": colour(&site.Colours.Table), "accent": colour(&site.Colours.Accent)})
		}),
	})
}

var hexColour = regexp.MustCompile(`^#([0-9a-f]{3}){1,2}$`)

func colour(into *string) func(setting) {
	return func(s setting) {
		written := strings.ToLower(s.value.Value)
		if isEmpty(s.value) {
			// Unquoted, #123456 is a comment to YAML, but its writer can only mean the colour.
			if written, _, _ = strings.Cut(strings.ToLower(s.comment()), " "); len(written) <= 1 {
				return
			}
		}
		if _, named := colornames.Map[written]; named || hexColour.MatchString(written) {
			*into = written
		} else {
			s.refuse("a colour", fault.DidYouMean(written, colornames.Names, `Write, for example, "#0b4f4a" or "navy".`))
		}
	}
}

// A BaseURL is the address of a site's root, ending in a slash, or is empty if
// that is not known. It is a [flag.Value].
type BaseURL string

// Set checks an address and completes it.
func (b *BaseURL) Set(address string) error {
	if address == "" {
		*b = ""
		return nil
	}
	u, err := url.Parse(address)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" || u.User != nil || strings.ContainsAny(address, "?#") {
		return errors.New("write the address in full, as in https://example.com/spider/")
	}
	*b = BaseURL(fmt.Sprintf("%s://%s%s/", u.Scheme, u.Host, strings.TrimRight(u.EscapedPath(), "/")))
	return nil
}

func (b BaseURL) String() string { return string(b) }

// Path returns the part after the host, which is "/" if the address is not known.
func (b BaseURL) Path() string {
	u, _ := url.Parse(string(b)) // Set has checked it
	return cmp.Or(u.EscapedPath(), "/")
}
