// Package board holds the rules of standard shogi.
//
// A [Setup] is any arrangement of pieces; a [Position] is one that has been
// validated and can be played on; a [Game] is one line of play and its ending.
// Generating, making and unmaking moves does not allocate.
package board
