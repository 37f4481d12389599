package render

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/spinneret/spinneret/internal/site/link"
	"github.com/spinneret/spinneret/internal/site/source"
)

// loads has, for each directive of the policy, what it blocks and its key under "allow".
var loads = map[string]struct{ what, key string }{
	"frame-src":   {"a frame from", "frames"},
	"form-action": {"a form that is sent to", "forms"},
	"script-src":  {"a script from", "scripts"},
	"style-src":   {"a style sheet from", "styles"},
	"img-src":     {"an image from", "images"},
	"media-src":   {"sound or video from", "media"},
}

// checkLoad returns an empty problem if a page may load an address under a directive such as "frame-src".
func checkLoad(site *source.Settings, directive, address string) (problem, suggestion string) {
	to, err := url.Parse(address)
	if !link.IsExternal(address) || err == nil && to.Scheme == "about" || directive == "img-src" && strings.HasPrefix(address, "data:") {
		return "", ""
	}
	blocked, suggestion := "this kind of address", "Use a file of your own, or an https address."
	if err == nil && to.Host != "" && slices.Contains([]string{"", "http", "https"}, to.Scheme) {
		origin := originOf(to)
		if allows(site, directive, origin) {
			return "", ""
		}
		blocked = "another site"
		suggestion = fmt.Sprintf(`To allow it, put "allow: {%s: [%s]}" in %s.`, loads[directive].key, origin, source.SettingsFile)
		if directive == "img-src" || directive == "media-src" {
			suggestion = "Put a copy beside the page. " + suggestion
		}
	}
	return "the content security policy will block " + loads[directive].what + " " + blocked, suggestion
}

func originOf(address *url.URL) string {
	return cmp.Or(address.Scheme, "https") + "://" + strings.ToLower(address.Host)
}

// allows matches an origin as a browser does: "http" lets in "https" too, and "*." any subdomain.
func allows(site *source.Settings, directive, origin string) bool {
	if own, err := url.Parse(site.BaseURL.String()); err == nil && origin == originOf(own) {
		return true
	}
	scheme, host, _ := strings.Cut(origin, "://")
	return slices.ContainsFunc(site.Allow[directive], func(allowed string) bool {
		allowedScheme, allowedHost, _ := strings.Cut(allowed, "://")
		domain, wild := strings.CutPrefix(allowedHost, "*")
		return (scheme == allowedScheme || scheme == "https") && (host == domain || wild && strings.HasSuffix(host, domain))
	})
}
