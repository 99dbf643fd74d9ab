package problemfiles

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/width"
)

var number = regexp.MustCompile(`[0-9]+`)

// sortNaturally puts 2.kif before 10.kif, and 第２問 before 第１０問.
func sortNaturally(items []os.DirEntry) {
	keys := make(map[string]string, len(items))
	for _, item := range items {
		folded := strings.ToLower(width.Fold.String(item.Name()))
		keys[item.Name()] = number.ReplaceAllStringFunc(folded, func(digits string) string { return fmt.Sprintf("%020s", digits) })
	}
	slices.SortStableFunc(items, func(a, b os.DirEntry) int { return strings.Compare(keys[a.Name()], keys[b.Name()]) })
}
