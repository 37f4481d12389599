// Package solver plays Spider in two ways.
//
// [Solve] sees every card, and says whether a position can be won. [Advise],
// [PlayFair] and [Stuck] see only what a player sees: they work on a
// [game.View], which does not hold the hidden cards.
//
// Effort is counted in moves tried, never in time, and all arithmetic is in
// integers, so every answer is the same on every processor and in WebAssembly.
// All functions may be called from several goroutines at once.
package solver
