// Package train makes the solver's weights, its curves of chances and the guide's
// figures, and holds the files that come of that. It counts work, not time, so
// its results are the same on any machine.
//
// The player must not link it: the site publishes the files, and a worker fetches them.
package train
