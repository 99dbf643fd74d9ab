// Package docs holds the user's manual, to be built into the window.
package docs

import "embed"

// Manual holds the manual in each language, the reference that it links to, and their pictures.
//
//go:embed en ja/[a-z]* variants-*.png
//go:embed keys.md records.md notation.md review.md practice.md engines.md library.md openings.md variants.md
//go:embed formats.md command-line.md your-data.md install.md problems.md measurements.md
var Manual embed.FS

// Topic names a page that the manual has in every language.
type Topic string

// The topics.
const (
	GettingStarted Topic = "getting-started"
	Studying       Topic = "studying"
	Reviewing      Topic = "reviewing"
	Practising     Topic = "practising"
	Playing        Topic = "playing"
	Library        Topic = "library"
	Glossary       Topic = "glossary"
)

// Topics lists the topics in reading order.
var Topics = []Topic{GettingStarted, Studying, Reviewing, Practising, Playing, Library, Glossary}

// Page returns the name in Manual of the topic's page in a language, "en" or "ja".
func (t Topic) Page(language string) string { return language + "/" + string(t) + ".md" }

// Reference lists the other pages of Manual in reading order. They are in English only.
var Reference = []string{
	"keys.md", "records.md", "notation.md", "review.md", "practice.md", "engines.md", "library.md", "openings.md", "variants.md",
	"formats.md", "command-line.md", "your-data.md", "install.md", "problems.md", "measurements.md",
}
