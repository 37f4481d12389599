package game

import (
	"strconv"
	"strings"
)

// ParsePosition reads a whole position of Spider, as [Rules.ParsePosition] does.
func ParsePosition(text string) (Board, error) { return Rules{}.ParsePosition(text) }

// ParseFragment reads part of a position of Spider, as [Rules.ParseFragment] does.
func ParseFragment(text string) (Board, error) { return Rules{}.ParseFragment(text) }

// ParsePosition reads a whole position: the game's columns joined by /, each
// with its face-down cards before a colon, then any stock after one more /. It
// must hold whole King-to-Ace sets only. Its error is a [*SyntaxError].
func (r Rules) ParsePosition(text string) (Board, error) {
	p := r.positionParser(text)
	if err := p.read(); err != nil {
		return Board{}, err
	}
	if width := p.board.Width(); width != r.Columns() {
		return Board{}, &SyntaxError{len(text), "the position",
			"it needs " + strconv.Itoa(r.Columns()) + ` columns joined by "/", but has ` + strconv.Itoa(width),
			SyntaxDetail{Rule: "columns", Part: "position", Count: width, Rules: r}}
	}
	if err := checkSets(p.board); err != nil {
		return Board{}, err
	}
	return p.board, nil
}

// ParseFragment reads part of a position, to illustrate a rule: it may have
// fewer columns and any cards, with ?? for an [Unknown] one. Its error is a
// [*SyntaxError].
func (r Rules) ParseFragment(text string) (Board, error) {
	p := r.positionParser(text)
	p.allowUnknown = true
	if err := p.read(); err != nil {
		return Board{}, err
	}
	return p.board, nil
}

func (r Rules) positionParser(text string) *positionParser {
	p := &positionParser{scanner: scan(text), board: Board{rules: r}}
	p.rules = r
	return p
}

type positionParser struct {
	*scanner
	board        Board
	allowUnknown bool
}

func (p *positionParser) read() error {
	for column := range p.rules.Columns() {
		if err := p.readColumn(column); err != nil {
			return err
		}
		if !p.accept('/') {
			p.board.absent = uint8(p.rules.Columns() - 1 - column)
			return p.end()
		}
	}
	return p.readStock()
}

func (p *positionParser) readColumn(column int) error {
	p.part, p.index = "column", column+1
	height := &p.board.height[column]
	if err := p.readCards(height); err != nil || p.char != ':' {
		return err
	}
	if p.rules.variant().allFaceUp {
		return p.expected("card", `a card or "/" (this game has no face-down cards)`)
	}
	p.advance()
	p.board.faceDown[column] = *height
	if err := p.readCards(height); err != nil {
		return err
	}
	if *height > 0 && *height == p.board.faceDown[column] {
		return p.expected("faceUp", `a face-up card after ":"`)
	}
	return nil
}

func (p *positionParser) readStock() error {
	p.part, p.index = "stock", 0
	start := p.offset
	if err := p.readCards(&p.board.stock); err != nil {
		return err
	}
	if p.char == '/' {
		return p.errorAt(p.offset, SyntaxDetail{Rule: "slash"},
			`one "/" too many: a position has `+strconv.Itoa(p.rules.Columns())+" columns and the stock")
	}
	if err := p.end(); err != nil {
		return err
	}
	if size := int(p.board.stock); !p.rules.stockCanHold(size) {
		return p.errorAt(start, SyntaxDetail{Rule: "stock", Count: size}, p.rules.stockSizes()+", but has "+strconv.Itoa(size))
	}
	return nil
}

// stockCanHold reports whether dealing rows can leave so many cards.
func (r Rules) stockCanHold(size int) bool {
	dealt := r.StockSize() - size
	return size == 0 || dealt >= 0 && dealt%r.Columns() == 0
}

// stockSizes puts [Rules.stockCanHold] in words.
func (r Rules) stockSizes() string {
	if !r.HasStock() {
		return "it takes no cards in this game"
	}
	widths := [...]string{"one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"}
	text := "it takes up to " + strconv.Itoa(r.StockSize()) + " cards in rows of " + widths[r.Columns()-1]
	if short := r.StockSize() % r.Columns(); short > 0 {
		text += " and a last row of " + widths[short-1]
	}
	return text
}

func (p *positionParser) end() error {
	if p.char != endOfText {
		return p.expected("card", `a card or "/"`)
	}
	return nil
}

// readCards adds cards to the board's last pile, whose size is *count.
func (p *positionParser) readCards(count *uint8) error {
	for p.skipSpaces(); p.char != '/' && p.char != ':' && p.char != endOfText; p.skipSpaces() {
		start := p.offset
		card, err := p.readCard()
		if err != nil {
			return err
		}
		if p.board.size() == p.rules.Cards() {
			return p.errorAt(start, SyntaxDetail{Rule: "cards"}, "there are more than "+strconv.Itoa(p.rules.Cards())+" cards")
		}
		p.board.cards[p.board.size()] = card
		*count++
	}
	return nil
}

func (p *positionParser) readCard() (Card, error) {
	if p.allowUnknown && p.accept('?') {
		if !p.accept('?') {
			return Unknown, p.expected("unknown", `a second "?"`)
		}
		return Unknown, nil
	}
	rank := strings.IndexRune(rankLetters, p.char) + 1
	if p.accept('1') {
		if p.char != '0' {
			return Unknown, p.expected("ten", `"10" (an Ace is written A)`)
		}
		rank = 10
	}
	if rank == 0 {
		return Unknown, p.expected("rank", "a rank (A, 2 to 9, T, J, Q or K)")
	}
	p.advance()
	p.skipSpaces()
	suit := strings.IndexRune(suitLetters, p.char)
	if suit < 0 {
		return Unknown, p.expected("suit", "a suit (S, H, D or C)")
	}
	p.advance()
	return NewCard(Rank(rank), Suit(suit)), nil
}

// checkSets reports the first suit whose ranks are not all equally common.
func checkSets(b Board) error {
	var copies [1 << 8]int // by Card
	for _, card := range b.cards[:b.size()] {
		copies[card]++
	}
	for suit := Spades; suit <= Clubs; suit++ {
		most, fewest := NewCard(Ace, suit), NewCard(Ace, suit)
		for rank := Ace; rank <= King; rank++ {
			card := NewCard(rank, suit)
			if copies[card] > copies[most] {
				most = card
			}
			if copies[card] < copies[fewest] {
				fewest = card
			}
		}
		if copies[most] != copies[fewest] {
			return &SyntaxError{0, "the position", "it takes whole King-to-Ace sets only, but has " +
				strconv.Itoa(copies[most]) + " of " + most.String() + " and " + strconv.Itoa(copies[fewest]) + " of " + fewest.String(),
				SyntaxDetail{Rule: "sets", Part: "position", Count: copies[most], Card: most, OtherCount: copies[fewest], OtherCard: fewest, Rules: b.rules}}
		}
	}
	return nil
}
