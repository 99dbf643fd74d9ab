// Package repertoires holds the starter repertoires.
package repertoires

import "embed"

// Files holds a record for each language, plan and side, as in en/climbing_silver_black.kifu.
// The languages have the same moves.
//
//go:embed */*.kifu
var Files embed.FS
