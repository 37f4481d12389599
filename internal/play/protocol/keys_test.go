package protocol

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestNoKeyIsBoundTwice(t *testing.T) {
	bound := map[Chord]Action{}
	for _, binding := range Bindings {
		for _, chord := range binding.Keys {
			assert.NotContains(t, bound, chord, "%s and %s", bound[chord], binding.Action)
			bound[chord] = binding.Action
		}
	}
}

func TestNoNameIsDeclaredTwice(t *testing.T) {
	actions, fields := map[string]bool{}, map[string]bool{}
	for _, a := range Declared().Actions {
		assert.False(t, actions[a.String()], "the action %s", a)
		actions[a.String()] = true
	}
	for _, f := range Declared().Fields {
		assert.False(t, fields[f.String()], "the field %s", f)
		fields[f.String()] = true
	}
}
