// Package digits reads whole numbers for the player. The errors of package strconv quote
// their text, which would bring Unicode's tables of printable characters into the download.
package digits

import "errors"

var errNotANumber = errors.New("not a whole number")

// Int reads up to 18 decimal digits, with or without a sign. It returns 0 with an error.
func Int(text string) (n int, err error) {
	sign := 1
	if text != "" && (text[0] == '-' || text[0] == '+') {
		if text[0] == '-' {
			sign = -1
		}
		text = text[1:]
	}
	if text == "" || len(text) > 18 {
		return 0, errNotANumber
	}
	for i := range len(text) {
		digit := text[i] - '0'
		if digit > 9 {
			return 0, errNotANumber
		}
		n = 10*n + int(digit)
	}
	return sign * n, nil
}

// Byte reads two hexadecimal digits.
func Byte(text string) (b byte, err error) {
	if len(text) != 2 {
		return 0, errNotANumber
	}
	for i := range 2 {
		switch digit, letter := text[i]-'0', text[i]|0x20-'a'; {
		case digit <= 9:
			b = b<<4 | digit
		case letter <= 5:
			b = b<<4 | (letter + 10)
		default:
			return 0, errNotANumber
		}
	}
	return b, nil
}
