package protocol

// A Mode is what the table is being used for.
type Mode uint8

// The modes.
const (
	Loading    Mode = iota // there is no game yet
	Playing                // the current game is on the table
	Watching               // a copy of it is being played back
	Previewing             // a copy of it stands where the game went wrong
	Planning               // a copy of it is going through a hint's plan
	Studying               // a copy of it is the study board
)

// ShowsCopy reports whether the cards on the table are not the current game's.
func (m Mode) ShowsCopy() bool { return m.PlaysBack() || m == Studying }

// PlaysBack reports whether they are only being shown, and cannot be moved.
func (m Mode) PlaysBack() bool { return m == Watching || m == Previewing || m == Planning }
