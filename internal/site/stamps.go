package site

import (
	"maps"

	"github.com/spinneret/spinneret/internal/site/plan"
	"github.com/spinneret/spinneret/internal/site/source"
)

// Stamps returns the stamps that mark all of a site's translations into the language options.Only as current.
func Stamps(options Options) (code string, stamps source.Stamps, err error) {
	sources := options.read()
	e := sources.Editions.OfTag(options.Only)
	if e != nil { // or reading has logged a fault
		stamps = plan.Stamps(sources, e)
	}
	if faults := sources.Log.List().WithoutWarnings(); len(faults) > 0 {
		return "", nil, faults
	}
	maps.Copy(stamps, sources.Editions.MessageStamps(e))
	return e.Code, stamps, nil
}
