package view_test

import (
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/internal/message/messagetest"
	"github.com/spinneret/spinneret/internal/play"
	"github.com/spinneret/spinneret/internal/play/daily"
	"github.com/spinneret/spinneret/internal/play/geometry"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/screen"
	"github.com/spinneret/spinneret/internal/play/view"
)

// The Ace in column 1 completes the run in column 2, and column 3 has seven cards that fit column 4.
const nearlyARun = "#position=AS/TS:KSQSJSTS9S8S7S6S5S4S3S2S/QS:7H6H5H4H3H2HAH/8H/KS/9S/9H/7S/5S/KH/QH8SASTHJH2S3S4S6SJS"

// patchOf returns the changes that the last of some keys makes.
func patchOf(t *testing.T, beat float64, keys ...string) (changes []change) {
	p := play.New(play.Start{Fragment: nearlyARun, Messages: messagetest.English(), Random: func() int { return 7 }, Device: screen.Device{Now: func() int { return 1 }, DayOf: func(int) daily.Day { return 1 }}})
	p.Handle(1, protocol.Resized{Beat: beat, Layout: geometry.Layout{Width: 1200, Height: 900, CardWidth: 100, CardHeight: 140}})
	p.Handle(1, protocol.StoreDone{Stalled: true})
	var w view.Patcher
	w.Next(p.Frame())
	for _, key := range keys {
		p.Handle(1, protocol.KeyPressed{Key: key, Focus: protocol.OnTable})
		changes = parse(t, w.Next(p.Frame()))
	}
	require.Equal(t, "1", p.Frame().Panel.Fields.Get(protocol.Moves), p.Frame().Panel.Fields.Get(protocol.Message))
	return changes
}

// waits returns, in order, when a field changes: to a given value, or to any if that is "".
func waits(changes []change, field, value string) (all []int) {
	for _, c := range changes {
		if c.field == field && (value == "" || c.value == value) {
			all = append(all, c.wait)
		}
	}
	slices.Sort(all)
	return all
}

var eachKindOfMove = [][]string{{" "}, {"1", "2"}, {"3", "4"}}

func TestTheHooksNeverWait(t *testing.T) {
	hook := regexp.MustCompile(`^(cards/(card|column|row)|/(moves|score|stock|legal-\d+|name-\d+))$`)
	for _, keys := range eachKindOfMove {
		hooks := slices.DeleteFunc(patchOf(t, 100, keys...), func(c change) bool { return !hook.MatchString(c.list + "/" + c.field) })
		require.NotEmpty(t, waits(hooks, "column", ""))
		for _, c := range hooks {
			assert.Zero(t, c.wait, "%v after %q", c, keys)
		}
	}
}

func TestTheLightsGoOutOnceTheCardsHaveSetOff(t *testing.T) {
	assert.Equal(t, []int{8}, waits(patchOf(t, 100, "3", "4"), "light-4", ""))
}

func TestNothingWaitsWithoutABeat(t *testing.T) {
	for _, keys := range eachKindOfMove {
		for _, c := range patchOf(t, 0, keys...) {
			assert.Zero(t, c.wait, "%v after %q", c, keys)
		}
	}
}

func TestADealComesAColumnAtATime(t *testing.T) {
	assert.InDeltaSlice(t, []int{0, 16, 32, 48, 64, 80, 96, 112, 128, 144}, waits(patchOf(t, 100, " "), "zone", "column"), 1)
}

func TestALongRunSetsOffThreeCardsAtATime(t *testing.T) {
	assert.InDeltaSlice(t, []int{0, 0, 0, 8, 8, 8, 17}, waits(patchOf(t, 100, "3", "4"), "held", ""), 1)
}

func TestAClearedRunJoinsUpAndThenFliesOffACardAtATime(t *testing.T) {
	changes := patchOf(t, 100, "1", "2")
	flights := waits(changes, "zone", "cleared")
	require.Len(t, slices.Compact(flights), 13)
	assert.Equal(t, 0, waits(changes, "at", "")[0])
	assert.Equal(t, 120, flights[0], "once the Ace has landed")
	assert.Greater(t, waits(changes, "there", "yes")[0], flights[12], "the King shows among the cleared runs")
}
