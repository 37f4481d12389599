package play

import (
	"github.com/spinneret/spinneret/internal/play/screen"
	"github.com/spinneret/spinneret/internal/play/screen/settings"
)

// lookScreens are the screens of the table's look and settings.
func lookScreens(parts screen.Parts) []screen.Screen {
	return []screen.Screen{&settings.Screen{Parts: parts}}
}
