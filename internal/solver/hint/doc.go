// Package hint plays from the face-up cards alone, and judges the play of others.
//
// A [Judge] makes plans, with a [Planner] and the network of package value. It
// also reviews games, and finds and marks puzzles. [Explain] says what a plan
// achieves, and needs no weights.
//
// All of it is given [game.View] values, which do not hold the hidden cards.
// Effort is counted in positions scored and the arithmetic is in integers, so
// the answers are alike on every processor and in WebAssembly.
package hint
