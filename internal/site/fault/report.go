package fault

import (
	"fmt"
	"regexp"
	"strings"
)

const (
	maxRepeats = 3  // a warning that comes more often is shown once
	maxNames   = 20 // of warnings that differ only in what they quote
	maxPlaces  = 5  // named for the warnings that are not shown
)

var quoted = regexp.MustCompile(`"(\\.|[^"\\])*"`)

// Error gives every error in full. Warnings that repeat are grouped, so that they
// cannot bury the rest.
func (l List) Error() string {
	alike := map[string]List{}
	for _, f := range l {
		if f.Warning {
			alike[f.Message] = append(alike[f.Message], f)
		}
	}

	var report strings.Builder
	var kinds []string
	seen, names, unshown := map[string]bool{}, map[string]int{}, map[string]List{}
	for _, f := range l {
		if !f.Warning {
			report.WriteString(f.String())
			continue
		}
		kind, same := quoted.ReplaceAllString(f.Message, ""), alike[f.Message]
		shown, met := seen[f.Message]
		if !met {
			names[kind]++
			shown = names[kind] <= maxNames
			seen[f.Message] = shown
		}
		switch {
		case !shown:
			if unshown[kind] == nil {
				kinds = append(kinds, kind)
			}
			unshown[kind] = append(unshown[kind], f)
		case len(same) <= maxRepeats:
			report.WriteString(f.String())
		case !met:
			fmt.Fprintf(&report, "%s    The same in %s, in %s in all.\n", f, same[1:].places(), same.files())
		}
	}
	for _, kind := range kinds {
		first, others := unshown[kind][0], unshown[kind][1:]
		report.WriteString(first.String())
		if len(others) > 0 {
			fmt.Fprintf(&report, "    The like in %s.\n", others.places())
		}
	}
	return report.String()
}

// places counts the faults, and says where the first few are.
func (l List) places() string {
	var named []string
	for _, f := range l[:min(len(l), maxPlaces)] {
		named = append(named, fmt.Sprintf("%s:%d", f.File, max(f.Line, 1)))
	}
	places := counted(len(l), "more place") + ": " + strings.Join(named, ", ")
	if len(l) > maxPlaces {
		places += " and others"
	}
	return places
}

func (l List) files() string {
	files := map[string]bool{}
	for _, f := range l {
		files[f.File] = true
	}
	return counted(len(files), "file")
}

func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
