package train

import (
	"fmt"
	"hash/crc32"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/spinneret/spinneret/game"
)

// The guide's figures are those of one hint. When this test fails, remake the
// generated files as docs/solver.md says, update its figures, and then the digest.
func TestTheHintIsTheOneThatWasMeasured(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays nine games at full effort")
	}
	digest, j := crc32.NewIEEE(), NewJudge()
	play := func(deal game.Deal) {
		plans, _ := j.Play(deal.Board())
		fmt.Fprintln(digest, plans)
	}
	for _, suits := range game.Levels() {
		play(game.Deal{Suits: suits, Number: 1})
	}
	j = newStudyJudge()
	for _, study := range Studies {
		j.Style = max(study.With, study.Without) // the one that is not the usual
		play(game.Deal{Suits: 4, Number: 2})
	}
	assert.Equal(t, "e74c59d3", fmt.Sprintf("%08x", digest.Sum32()))
}
