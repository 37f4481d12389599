// Package game holds the rules of Spider Solitaire: cards, numbered deals,
// legal moves, score, history and notation.
//
// A [Board] is a plain comparable value. [Board.Play] returns the next board
// and an [Outcome], or a [*Refusal] that says which rule stood in the way. A
// [Game] adds the score and unlimited undo and redo. A [View] is a board as a
// player sees it, for code that must not peek.
//
// Columns count from 0 in this API and from 1 in the notation.
package game
