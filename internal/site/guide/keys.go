package guide

import "github.com/spinneret/spinneret/internal/play/protocol/markup"

// keys is the directive {{keys}}: the player's own table of keys.
func keys(place) (view, error) { return view{"keys", markup.Keys()}, nil }
