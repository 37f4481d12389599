// Package calendar does the little date arithmetic that the daily deal needs.
// The time package would add 80 KB to the player's download.
package calendar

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

// Weekday returns the day's place in its week, 0 for Monday.
func (d Day) Weekday() int { return (int(d) + 3) % 7 }
