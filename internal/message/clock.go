package message

import "strconv"

// Clock returns a time played as 4:07, or 1:04:07, which every language reads.
func Clock(millis int) string {
	twoDigits := func(n int) string { return strconv.Itoa(100 + n)[1:] }
	seconds := millis / 1000
	if seconds < 3600 {
		return strconv.Itoa(seconds/60) + ":" + twoDigits(seconds%60)
	}
	return strconv.Itoa(seconds/3600) + ":" + twoDigits(seconds/60%60) + ":" + twoDigits(seconds%60)
}
