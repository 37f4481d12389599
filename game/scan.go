package game

import (
	"strconv"
	"unicode/utf8"
)

const endOfText = -1

// A scanner reads notation as people paste it: in either case, percent-encoded,
// with suit symbols and emoji.
type scanner struct {
	text   string
	char   rune   // the current character, in its plain form
	typed  rune   // and as it was written
	offset int    // where it starts
	next   int    // and ends
	part   string // what is being read, as in [SyntaxDetail]
	index  int    // and its number, if it has one
	rules  Rules  // the game that it belongs to
}

func scan(text string) *scanner {
	s := &scanner{text: text}
	s.advance()
	return s
}

func (s *scanner) advance() {
	const textStyle, emojiStyle = '\uFE0E', '\uFE0F'
	for {
		s.offset = s.next
		s.typed, s.next = decode(s.text, s.offset)
		if s.typed != textStyle && s.typed != emojiStyle {
			s.char = plain(s.typed)
			return
		}
	}
}

// decode returns the character at an offset, undoing percent-encoding, and where it ends.
func decode(text string, offset int) (char rune, end int) {
	if offset == len(text) {
		return endOfText, offset
	}
	if char := text[offset]; char < utf8.RuneSelf && char != '%' {
		return rune(char), offset + 1
	}
	var bytes []byte
	for end = offset; !utf8.FullRune(bytes) && end+3 <= len(text) && text[end] == '%'; end += 3 {
		b, err := strconv.ParseUint(text[end+1:end+3], 16, 8)
		if err != nil {
			break
		}
		bytes = append(bytes, byte(b))
	}
	if len(bytes) > 0 {
		char, _ = utf8.DecodeRune(bytes)
		return char, end
	}
	char, size := utf8.DecodeRuneInString(text[offset:])
	return char, offset + size
}

func plain(char rune) rune {
	switch char {
	case '♠':
		return 'S'
	case '♥':
		return 'H'
	case '♦':
		return 'D'
	case '♣':
		return 'C'
	case '\t', '\n', '\r', '\u00A0', '\uFEFF':
		return ' '
	}
	if 'a' <= char && char <= 'z' {
		return char - 'a' + 'A'
	}
	return char
}

func (s *scanner) accept(char rune) bool {
	if s.char != char {
		return false
	}
	s.advance()
	return true
}

func (s *scanner) skipSpaces() {
	for s.accept(' ') {
	}
}

// number reads a whole number from 1 to most; what says what it stands for.
func (s *scanner) number(rule, what string, most int) (int, error) {
	start := s.offset
	if s.char < '0' || s.char > '9' {
		return 0, s.expected(rule, what)
	}
	var n int64
	for ; '0' <= s.char && s.char <= '9'; s.advance() {
		n = min(n*10+int64(s.char-'0'), int64(most)+1)
	}
	if n < 1 || n > int64(most) {
		return 0, s.errorAt(start, SyntaxDetail{Rule: rule + "Range", Count: most}, what+" must be from 1 to "+strconv.Itoa(most))
	}
	return int(n), nil
}

func (s *scanner) expected(rule, what string) error {
	kind, found := "character", `"`+string(s.typed)+`"`
	switch {
	case s.char == endOfText:
		kind, found = "end", "the end"
	case s.char == ' ':
		kind, found = "space", "a space"
	case s.char < ' ' || s.char == utf8.RuneError:
		kind, found = "unreadable", "an unreadable character"
	}
	return s.errorAt(s.offset, SyntaxDetail{Rule: rule, Found: kind, Typed: string(s.typed)}, "expected "+what+" but found "+found)
}

func (s *scanner) errorAt(offset int, detail SyntaxDetail, cause string) error {
	detail.Part, detail.PartNumber, detail.Character = s.part, s.index, utf8.RuneCountInString(s.text[:offset])+1
	detail.Rules = s.rules
	place := "character " + strconv.Itoa(detail.Character)
	if s.index > 0 {
		place = s.part + " " + strconv.Itoa(s.index) + ", " + place
	} else if s.part != "" {
		place = "the " + s.part + ", " + place
	}
	return &SyntaxError{offset, place, cause, detail}
}
