package source

import (
	"regexp"
	"strings"
	"time"
)

func date(into *time.Time) func(setting) {
	return optional(func(s setting) {
		var ok bool
		*into, ok = parseDate(s.value.Value)
		if !ok {
			s.refuse("a date", `Write it as "2026-12-27", "2026-12-27 19:30" or "2026-12-27 19:30 +0100".`)
		}
	})
}

// The days leave out 01/02/2026, which is one in London and another in New York. The
// zones leave out names such as CST, for the like reason.
var (
	dayLayouts   = []string{"2006-1-2", "2006/1/2", "2 January 2006", "2 Jan 2006", "January 2 2006", "Jan 2 2006", "Mon 2 Jan 2006", "Monday 2 January 2006"}
	clockLayouts = []string{" 15:04:05", " 15:04", " 3:04pm", " 3:04 pm", " 3:04:05 pm", ""}
	zoneLayouts  = []string{"", "Z07:00", "Z0700", "Z07", " Z07:00", " Z0700", " Z07"}
)

var (
	isoSeparator = regexp.MustCompile(`(\d)t(\d)`)
	// A name may stand before an offset, as in "GMT+0100", or after it, as in "+0100 CET".
	namedOffset = regexp.MustCompile(`(?:utc|gmt)([+-][\d:]+)$|([+-]\d\d:?\d\d) \(?[a-z]+\)?$`)
	universal   = regexp.MustCompile(`(\d|m) ?(?:z|utc|gmt)$`)
)

// parseDate takes a time without a zone for UTC, so that a site is the same wherever it is built.
func parseDate(written string) (time.Time, bool) {
	written = strings.Join(strings.Fields(strings.ToLower(strings.ReplaceAll(written, ", ", " "))), " ")
	written = isoSeparator.ReplaceAllString(written, "$1 $2")
	written = namedOffset.ReplaceAllString(written, "$1$2")
	written = universal.ReplaceAllString(written, "$1")
	if date, err := time.ParseInLocation(dayLayouts[0], written, time.UTC); err == nil {
		return date, true // as most are
	}
	for _, day := range dayLayouts {
		for _, clock := range clockLayouts {
			for _, zone := range zoneLayouts {
				if date, err := time.ParseInLocation(day+clock+zone, written, time.UTC); err == nil {
					return date, true
				}
			}
		}
	}
	return time.Time{}, false
}
