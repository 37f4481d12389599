package markup

import (
	"fmt"

	"github.com/spinneret/spinneret/game"
)

// A Picture is a game's opening in miniature, as SVG paths in a box of 140 by 90.
type Picture struct {
	Backs, Faces string
	Onto         string // an arrow into an empty column, for a game that deals onto one
}

func pictureOf(rules game.Rules) (p Picture) {
	const margin, width, gap, backStep, faceStep, foot = 5, 130, 2, 6, 8, 85
	board := game.Deal{Rules: rules, Suits: 1, Number: 1}.Board()
	pitch := width / board.Width()
	cardWidth := pitch - gap
	cardHeight := cardWidth * 3 / 2
	left := margin + (width-pitch*board.Width()+gap)/2
	card := func(x, y, height int) string { return fmt.Sprintf("M%d %dh%dv%dh-%[3]dz", x, y, cardWidth, height) }

	for column := range board.Width() {
		x, y := left+column*pitch, margin
		if rules.DealsOntoGaps() && column == board.Width()/2 {
			p.Onto = fmt.Sprintf("M%d 62V9m-6 8 6-8 6 8", x+cardWidth/2)
			continue
		}
		for row := range board.Height(column) - 1 {
			if row < board.FaceDown(column) {
				p.Backs += card(x, y, backStep-gap)
				y += backStep
			} else {
				p.Faces += card(x, y, faceStep-gap)
				y += faceStep
			}
		}
		p.Faces += card(x, y, cardHeight)
	}
	if rules.HasStock() {
		p.Backs += card(left+board.Width()/2*pitch, foot-cardHeight, cardHeight)
	}
	return p
}
