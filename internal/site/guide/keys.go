package guide

import "github.com/spinneret/spinneret/internal/play"

// keys is the directive {{keys}}: the player's own table of keys.
func keys(place) (view, error) { return view{"keys", play.Markup().Keys}, nil }
