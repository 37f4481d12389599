package game

import "strings"

// ParseDeal reads a deal such as 4-14934 or wisp-2-617. Its error is a [*SyntaxError].
func ParseDeal(text string) (Deal, error) {
	s := scan(text)
	s.skipSpaces()
	rules, err := s.gameName()
	if err != nil {
		return Deal{}, err
	}
	start := s.offset
	suits, err := s.number("level", "the count of suits", MaxDealNumber)
	if err != nil || !isLevel(suits) {
		return Deal{}, s.errorAt(start, SyntaxDetail{Rule: "level"}, "a deal starts with 1, 2 or 4 for its suits, as in "+rules.Prefix()+"4-14934")
	}
	s.skipSpaces()
	if !s.accept('-') {
		return Deal{}, s.expected("dash", `"-" and the deal's number`)
	}
	s.skipSpaces()
	number, err := s.number("number", "the deal's number", MaxDealNumber)
	if err != nil {
		return Deal{}, err
	}
	s.skipSpaces()
	if s.char != endOfText {
		return Deal{}, s.expected("end", "nothing after the deal's number")
	}
	return Deal{suits, number, rules}, nil
}

// gameName reads a word and a dash, if the text has them next.
func (s *scanner) gameName() (Rules, error) {
	ahead := *s
	var name []byte
	for ; 'A' <= ahead.char && ahead.char <= 'Z'; ahead.advance() {
		name = append(name, byte(ahead.char))
	}
	ahead.skipSpaces()
	if len(name) == 0 || ahead.char != '-' {
		return Rules{}, nil
	}
	rules, known := RulesNamed(string(name))
	if !known {
		return Rules{}, s.errorAt(s.offset, SyntaxDetail{Rule: "level"},
			"a deal starts with 1, 2 or 4 for its suits, or with one of the games "+gameNames())
	}
	*s = ahead
	s.rules = rules
	s.advance()
	s.skipSpaces()
	return rules, nil
}

func gameNames() string {
	var names []string
	for _, rules := range AllRules() {
		names = append(names, rules.Name())
	}
	return strings.Join(names, ", ")
}

// ParseMoves reads moves joined by dots or spaces, such as 3-10x4.d.1-2. It does
// not know whether they are legal: see [Replay]. Its error is a [*SyntaxError].
func ParseMoves(text string) ([]Move, error) {
	s := scan(text)
	var moves []Move
	for {
		for s.accept(' ') || s.accept('.') {
		}
		if s.char == endOfText {
			return moves, nil
		}
		s.part, s.index = "move", len(moves)+1
		m, err := s.move()
		if err != nil {
			return nil, err
		}
		if s.char != '.' && s.char != ' ' && s.char != endOfText {
			return nil, s.expected("moveEnd", `"." or a space after the move`)
		}
		if moves == nil {
			moves = make([]Move, 0, len(text)/len("1-2.")+1)
		}
		moves = append(moves, m)
	}
}

func (s *scanner) move() (Move, error) {
	if s.accept('D') {
		return DealRow, nil
	}
	from, err := s.number("column", "a column", Columns)
	if err != nil {
		return Move{}, err
	}
	if !s.accept('-') {
		return Move{}, s.expected("columnDash", `"-" between the two columns`)
	}
	to, err := s.number("column", "a column", Columns)
	count := 1
	if err == nil && s.accept('X') {
		count, err = s.number("count", "the count of cards", Cards)
	}
	return Move{from - 1, to - 1, count}, err
}
