// Package assets holds the files that are built into the window.
package assets

import "embed"

// TextFont is BIZ UDPGothic.
//
//go:embed fonts/BIZUDPGothic-Regular.otf
var TextFont []byte

// BoldFont is the bold weight of TextFont.
//
//go:embed fonts/BIZUDPGothic-Bold.otf
var BoldFont []byte

// BrushFont is Yuji Syuku, with only the characters of the pieces.
//
//go:embed fonts/YujiSyuku-Pieces.ttf
var BrushFont []byte

// MinchoFont is Shippori Mincho, with only the characters of a book's diagram.
//
//go:embed fonts/ShipporiMincho-Pieces.ttf
var MinchoFont []byte

// RoundedFont is Zen Maru Gothic, with only the characters of the one-kanji pieces.
//
//go:embed fonts/ZenMaruGothic-Pieces.ttf
var RoundedFont []byte

// Icon is the application's icon, as PNG.
//
//go:embed icon.png
var Icon []byte

// Samples holds the sample game of each language, as samples/LANG.kifu.
//
//go:embed samples
var Samples embed.FS
