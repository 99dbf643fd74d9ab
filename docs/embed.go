// Package docs holds the user's manual, to be built into the window.
package docs

import "embed"

// Manual holds the pages for users, and the pictures that they show.
//
//go:embed install.md studying.md notation.md practice.md review.md library.md openings.md engines.md variants.md
//go:embed command-line.md formats.md your-data.md measurements.md
//go:embed annotating.png editor.png variants-*.png
var Manual embed.FS

// Pages lists the pages of Manual in reading order.
var Pages = []string{
	"studying.md", "notation.md", "practice.md", "review.md", "library.md", "openings.md", "engines.md", "variants.md",
	"command-line.md", "formats.md", "your-data.md", "install.md", "measurements.md",
}
