package kifio

import (
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/width"
)

// eachLine changes the lines that are no comment, whose text is the user's own.
func eachLine(change func(string) string) func(string) string {
	return func(text string) string {
		lines := strings.Split(text, "\n")
		for i, line := range lines {
			if !strings.HasPrefix(line, "*") && !strings.HasPrefix(line, "'*") {
				lines[i] = change(line)
			}
		}
		return strings.Join(lines, "\n")
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	replace := func(old, with string) func(string) string {
		return func(text string) string { return strings.ReplaceAll(text, old, with) }
	}
	digits := regexp.MustCompile(`[0-9０-９]`)
	changeDigits := func(change func(string) string) func(string) string {
		return eachLine(func(line string) string {
			if strings.ContainsAny(line, `"#$'`) || strings.Contains(line, "日時") {
				return line
			}
			return digits.ReplaceAllStringFunc(line, change)
		})
	}
	variants := map[string]func(string) string{
		"LF": strings.Clone, "CR": replace("\n", "\r"), "CR CR LF": replace("\n", "\r\r\n"), "blank lines": replace("\n", "\n \n"),
		"no last newline": strings.TrimSpace,
		"BOM":             func(text string) string { return "\ufeff" + text },
		"title":           func(text string) string { return "2026年 春の大会\n\n" + text },
		"English title":   func(text string) string { return "Third round, board 2\n" + text },
		"trailing blanks": eachLine(func(line string) string { return line + " \t" }),
		"indented":        eachLine(func(line string) string { return "  " + line }),
		"merged blanks":   eachLine(func(line string) string { return regexp.MustCompile(`  +([^空])`).ReplaceAllString(line, " $1") }),
		"narrow digits":   changeDigits(width.Narrow.String),
		"wide digits":     changeDigits(width.Widen.String),
	}
	for _, name := range []string{"annotated.kifu", "mate-in-3.kifu"} {
		for format := range formatFeatures {
			text, _ := mustWrite(t, mustRead(t, sample(t, name)).Record, FileType{format, UTF8})
			want := dump(mustRead(t, text).Record)
			for variant, change := range variants {
				changed := change(strings.ReplaceAll(text, "\r\n", "\n"))
				if file, err := Read(strings.NewReader(changed)); err != nil || dump(file.Record) != want {
					t.Errorf("%s as %s with %s: %v\n%.400s", name, format, variant, err, changed)
				}
			}
		}
	}
}
