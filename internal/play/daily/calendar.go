package daily

import (
	"strconv"
	"strings"
)

// A Day counts days from 1 January 1970.
type Day int

// A Month counts months from January 1970.
type Month int

// Year returns the month's year, such as 2026.
func (m Month) Year() int { return 1970 + int(m)/12 }

// Number returns the month's place in its year, 1 for January.
func (m Month) Number() int { return int(m)%12 + 1 }

// First returns the month's first day.
func (m Month) First() Day {
	// Years are taken to start in March, which puts the leap day last.
	const daysFromYearZero = 719468
	year, sinceMarch := m.Year(), m.Number()-3
	if sinceMarch < 0 {
		year, sinceMarch = year-1, sinceMarch+12
	}
	return Day(365*year + year/4 - year/100 + year/400 + (153*sinceMarch+2)/5 - daysFromYearZero)
}

// Month returns the month that the day is in.
func (d Day) Month() Month {
	month := Month(d / 31)
	for (month + 1).First() <= d {
		month++
	}
	return month
}

// Number returns the day's place in its month, from 1.
func (d Day) Number() int { return int(d-d.Month().First()) + 1 }

// Weekday returns the day's place, from 1, in a week whose first day is given as in ISO 8601: 1 for Monday, 7 for Sunday.
func (d Day) Weekday(first int) int { return (int(d)+11-first)%7 + 1 }

// String returns the day as in 2026-12-27.
func (d Day) String() string {
	twoDigits := func(n int) string { return "-" + strconv.Itoa(100 + n)[1:] }
	return strconv.Itoa(d.Month().Year()) + twoDigits(d.Month().Number()) + twoDigits(d.Number())
}

// ParseDay reads a date from 1970 to 9999, as [Day.String] writes it or without its leading zeros.
func ParseDay(text string) (day Day, ok bool) {
	var numbers [3]int
	parts := strings.Split(text, "-")
	for i := range min(len(parts), len(numbers)) {
		numbers[i], _ = strconv.Atoi(parts[i])
	}
	year, number, date := numbers[0], numbers[1], numbers[2]
	if len(parts) != 3 || year < 1970 || year > 9999 || number < 1 || number > 12 || date < 1 || date > 31 {
		return 0, false
	}
	month := Month((year-1970)*12 + number - 1)
	day = month.First() + Day(date-1)
	return day, day.Month() == month
}
