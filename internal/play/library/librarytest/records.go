package librarytest

import (
	"fmt"
	"hash/fnv"
	"strings"
)

// These write the format as docs/storage.md gives it, without the player's code.

// Start is the time of the first game: 26 December 2026.
const Start = 1_798_300_000_000

// Signed returns a line with its checksum.
func Signed(body string) string {
	sum := fnv.New32a()
	sum.Write([]byte(body))
	return fmt.Sprintf("%s #%08x\n", body, sum.Sum32())
}

// File returns a backup that holds some lines.
func File(records string) string {
	return "spinneret 2\n" + records + Signed(fmt.Sprint("end records=", strings.Count(records, "\n")))
}

// Played returns the record of a game of Spider that goes on. One with a higher ID is later.
func Played(id int, deal, moves string) string { return Signed(try(id, deal, moves)) }

// Won returns that of a game that was won in a minute, if its moves do win.
func Won(id int, deal, moves string, score int) string {
	return Signed(fmt.Sprintf("%s result=won result-at=%d result-score=%d result-ms=60000 result-moves=%d", try(id, deal, moves), at(id), score, count(moves)))
}

// Wins returns a backup of so many wins at one deal.
func Wins(games int, deal, moves string) string {
	var records strings.Builder
	for id := 1; id <= games; id++ {
		records.WriteString(Won(id, deal, moves, 1000))
	}
	return File(records.String())
}

func try(id int, deal, moves string) string {
	return fmt.Sprintf("try id=%[1]d kind=number deal=%[2]s attempt=%[1]d version=%[1]d:1 at=%[3]d moved=%[3]d date=%[3]d played=%[4]d moves=%[5]s", id, deal, at(id), count(moves), moves)
}

func at(id int) int { return Start + 1000*id }

func count(moves string) int { return strings.Count(moves, ".") + 1 }
