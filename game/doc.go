// Package game holds the rules of Spider Solitaire and its family: cards,
// numbered deals, legal moves, score, history and notation.
//
// [Rules] says which game is played. A [Deal] names its rules, and every board
// carries them. The zero value is Spider.
//
// A [Board] is a plain comparable value. [Board.Play] returns the next board
// and an [Outcome], or a [*Refusal] that says which rule stood in the way. A
// [Game] adds the score and unlimited undo and redo. A [View] is a board as a
// player sees it, for code that must not peek.
//
// Columns count from 0 in this API and from 1 in the notation.
package game
