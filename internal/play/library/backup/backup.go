// Package backup writes records to files, and reads such files of any version.
package backup

import (
	"strings"

	"github.com/spinneret/spinneret/internal/play/library/migrate"
	"github.com/spinneret/spinneret/internal/play/library/record"
)

// MaxBytes is the size of the largest file that the player reads.
const MaxBytes = 64 << 20

// PartBytes bounds the files that it writes. One still fits after an editor has
// saved it as UTF-16 with longer line ends.
const PartBytes = 30 << 20

// Write returns the records as files of about partBytes at most: one, for all
// but a huge library. Each is a backup in itself, and they merge to the whole.
func Write(set *record.Set, partBytes int) (files []string) {
	var part strings.Builder
	for _, r := range set.Records("") {
		text := r.Text()
		if part.Len() > 0 && part.Len()+len(text) > partBytes {
			files = append(files, record.File(part.String()))
			part.Reset()
		}
		part.WriteString(text)
	}
	return append(files, record.File(part.String()))
}

// Read checks a whole file, and returns its records or its first fault. Most of the work is to
// play each try's moves, which is spared for those that are already kept just as they stand.
func Read(text string, kept *record.Set) (*record.Set, *record.Fault) {
	// Damage shows without playing a move, so a damaged file is refused at once.
	if fault := record.Scan(text, func(int, *record.Line) {}); fault != nil {
		return nil, fault
	}
	set, old := &record.Set{}, &migrate.Save{}
	fault := record.Scan(text, func(version int, l *record.Line) {
		if version == 1 {
			old.Read(l)
		} else if t := set.Add(l, record.Stored); t != nil {
			if same := kept.Follow(t); same == nil || *same != *t {
				t.Verify(l)
			}
		}
	})
	if fault != nil {
		return nil, fault
	}
	set.Merge(old.Records())
	return set, nil
}
