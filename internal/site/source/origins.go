package source

import (
	"net/url"
	"regexp"
	"strings"
)

// directives are those of the content security policy, by their keys under "allow".
var directives = map[string]string{
	"frames": "frame-src", "forms": "form-action", "scripts": "script-src", "styles": "style-src",
	"images": "img-src", "media": "media-src", "fonts": "font-src", "connections": "connect-src",
}

func (site *Settings) readAllowed(s setting) {
	site.Allow = map[string][]string{}
	known := keys{}
	for key, directive := range directives {
		known[key] = each(func(s setting) { site.Allow[directive] = s.appendOrigin(site.Allow[directive]) })
	}
	s.readMapping(s.value, known)
}

// policyHost is what a policy takes as a host and port. Anything else could end the directive, or the header.
var policyHost = regexp.MustCompile(`^(\*\.)?[a-z0-9-]+(\.[a-z0-9-]+)*(:\d+)?$`)

// appendOrigin takes a whole address too, as people paste one, and keeps its origin.
func (s setting) appendOrigin(origins []string) []string {
	u, err := url.Parse(strings.ToLower(s.value.Value))
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || !policyHost.MatchString(u.Host) {
		s.refuse("a list of origins", `Write each in full, as in "https://example.com" or "https://*.example.com".`)
		return origins
	}
	return append(origins, u.Scheme+"://"+u.Host)
}
