package releasedtest

import "strconv"

// A Fault is why a text cannot be read.
type Fault struct {
	Cause Cause
	Line  int    // from 1; 0 for the text as a whole
	Field string // if it is one field's
}

// A Cause is a kind of fault. Its value selects a branch of the message "backup.cause".
type Cause string

// The causes.
const (
	Foreign    Cause = "foreign"
	Later      Cause = "later"
	CutShort   Cause = "short"
	GoesOn     Cause = "long"
	Miscounted Cause = "miscounted"
	Altered    Cause = "altered"
	BadValue   Cause = "value"
)

func (f Fault) Error() string {
	return "save: " + string(f.Cause) + " " + strconv.Itoa(f.Line) + " " + f.Field
}
