package play_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestLargePrintBringsItsDeckUnlessAnotherWasChosen(t *testing.T) {
	tab := open(t, "#deal=1-5").act("large-print")
	assert.Equal(t, "large", tab.reload().look("deck"))

	tab = open(t, "#deal=1-5").change("large-print", "on").change("large-print", "off")
	assert.Equal(t, "modern", tab.look("deck"))

	tab.change("deck", "large").change("large-print", "on").change("large-print", "off")
	assert.Equal(t, "large", tab.look("deck"))

	tab.change("deck", "modern").change("large-print", "on").change("deck", "traditional").change("large-print", "off")
	assert.Equal(t, "traditional", tab.look("deck"))

	tab.change("deck", "traditional").act("large-print")
	assert.Equal(t, []string{"on", "traditional"}, []string{tab.look("large-print"), tab.look("deck")})
}

func TestTheMenuMakesWayForEveryItemButTheMute(t *testing.T) {
	tab := open(t, "#deal=1-5").moves("d").act("menu", "mute")
	assert.Equal(t, "menu", tab.dialog())
	assert.Empty(t, tab.act("restart").dialog())
	assert.Equal(t, "0", tab.field("moves"))
	assert.Equal(t, "settings", tab.act("menu", "settings").dialog())
	assert.Empty(t, tab.act("close").dialog())
}

func TestTheWheelHoldsTheRunsThatWon(t *testing.T) {
	tab := open(t, "#position=KH:QHJHTH9H8H7H6H5H4H3H2H/AH////////")
	assert.Empty(t, tab.list("wheel", "face"))
	faces := tab.moves("2-1.1-2x12.2-1x12").list("wheel", "face")
	assert.Len(t, faces, 104)
	assert.Equal(t, []string{"KH", "AH", "KH"}, []string{faces[0], faces[12], faces[13]})
	assert.Empty(t, tab.act("undo").list("wheel", "face"))
}
