// Package daily chooses the deal of the day, and does the little date arithmetic that this
// needs. The time package would add 80 KB to the download.
package daily

import "github.com/spinneret/spinneret/game"

// SurveyedDeals is how many deals of each level, from 1 up, the full search has been run on.
const SurveyedDeals = 31_999

// Deal returns the deal of a day at a level. Days count from 1970-01-01.
//
// Every daily deal has been won by the full search, and none comes round again
// for 87 years. The mapping must never change, so it asks nothing of today's
// solver: it steps through the surveyed deals, less a frozen list.
func Deal(suits, day int) game.Deal {
	// The stride is a prime above the number of deals, so its multiples visit them all.
	const stride, levelShift = 1_000_003, 7_919
	skips := skipsAt(suits)
	deals := int64(SurveyedDeals - len(skips))
	step := (int64(day)%deals + deals + int64(suits)*levelShift) % deals
	number := 1 + int(step*stride%deals)
	for _, skip := range skips {
		if number >= skip {
			number++
		}
	}
	return game.Deal{Suits: suits, Number: number}
}
