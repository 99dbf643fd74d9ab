// Package translations holds all that the program says. Each language has a folder, with a file for each
// part of the program. The folder "letters" has the English for those who read no kanji, where that differs.
package translations

import (
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"strings"
)

//go:embed */*.json
var files embed.FS

// Catalog holds texts by key.
type Catalog map[string]string

// Load joins the files of a folder, such as "ja".
func Load(folder string) (catalog Catalog) {
	paths, _ := fs.Glob(files, folder+"/*.json")
	for _, path := range paths {
		data, err := files.ReadFile(path)
		if err == nil {
			err = json.Unmarshal(data, &catalog)
		}
		if err != nil {
			panic(err)
		}
	}
	return catalog
}

// Get returns the text for a key, with its {0}, {1} … replaced by the
// arguments. Where the first is 1, a text under key + ".one" is preferred.
func (c Catalog) Get(key string, args ...any) string {
	text, known := c[key]
	if !known {
		return key
	}
	if len(args) == 0 {
		return text
	}
	if one, known := c[key+".one"]; known && args[0] == 1 {
		text = one
	}
	pairs := make([]string, 0, 2*len(args))
	for i, arg := range args {
		pairs = append(pairs, fmt.Sprintf("{%d}", i), fmt.Sprint(arg))
	}
	return strings.NewReplacer(pairs...).Replace(text)
}
