// Package search looks through the positions that can be reached from a board.
//
// A [Beam] finds wins, a [Walk] proves that there is none, and [Deadlocked]
// proves some losses with no search at all. [Disorder] says which positions to
// look at first. [Index], [Queue] and [Meter] keep track of what has been seen,
// what comes next and how much work is left, for the hint's search too.
package search
