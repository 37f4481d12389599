package play

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/words"
)

// A cursor is the keyboard's place on the table.
type cursor struct {
	column int
	count  int // cards from the front to the one under the cursor; 0 for the column's whole run
}

func (e ColumnFocused) happen(p *Player) {
	p.byKeys = true
	if e.Column != p.cursor.column && e.Column >= 0 && e.Column < game.Columns {
		p.cursor = cursor{column: e.Column}
	}
}

// goTo moves the cursor, round the ends. The focus follows, so a screen reader reads the column's name.
func (p *Player) goTo(column int) {
	p.cursor = cursor{column: (column + game.Columns) % game.Columns}
	p.emit(FocusColumn{p.cursor.column})
}

// underCursor returns the cards that Enter would pick up.
func (p *Player) underCursor() hand {
	if p.cursor.count == 0 {
		return wholeRun(p.shown().Board(), p.cursor.column)
	}
	return hand{column: p.cursor.column, count: p.cursor.count}
}

// choose picks up at the cursor, or drops there.
func (p *Player) choose() {
	p.emit(FocusColumn{p.cursor.column})
	if p.hand.holding() {
		p.dropOn(p.cursor.column)
	} else {
		p.pickUp(p.underCursor())
	}
}

// chooseColumn does the same for a column that is named outright, from 1.
func (p *Player) chooseColumn(number int) {
	if number >= 1 && number <= game.Columns {
		p.cursor = cursor{column: number - 1}
		p.choose()
	}
}

// reach takes more or fewer cards in hand or, with none held, moves the cursor along its column.
func (p *Player) reach(by int) {
	board := p.game.Board()
	if p.hand.holding() {
		held := p.hand
		held.count, held.loose = min(max(held.count+by, 1), board.Run(held.column)), false
		p.pickUp(held)
		return
	}
	column := p.cursor.column
	p.emit(FocusColumn{column})
	faceUp := board.Height(column) - board.FaceDown(column)
	if faceUp == 0 {
		p.say(words.Column(board, column))
		return
	}
	p.cursor.count = min(max(p.underCursor().count+by, 1), faceUp)
	p.say(words.CardInColumn(board, column, p.cursor.count))
}

func (p *Player) playBest() {
	cards := p.hand
	if !cards.holding() {
		cards = p.underCursor()
	}
	p.sendToBest(cards)
}

func (p *Player) readTable() {
	g := p.shown()
	p.say(words.Table(g.Board()))
	if !p.is(hideScore) {
		p.say(words.Progress(g.Score(), g.Played()))
	}
}
