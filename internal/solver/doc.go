// Package solver answers the questions about a position that need no judgement.
//
// [Solve] sees every card, and says whether a position can be won. [Stuck] and
// [Carry] see only what a player sees: they work on a [game.View], which does not
// hold the hidden cards. So does package hint, which plays and judges.
//
// Effort is counted in moves tried, never in time, and all arithmetic is in
// integers, so every answer is the same on every processor and in WebAssembly.
// All functions may be called from several goroutines at once.
package solver
