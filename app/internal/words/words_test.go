package words

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"tsugiban/board"
	"tsugiban/kifio"
	"tsugiban/kifio/record"
)

// quoted returns the first group of each match in the Go files under a folder.
func quoted(t *testing.T, folder, pattern string) (found []string) {
	t.Helper()
	err := filepath.WalkDir(folder, func(path string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go") {
			source, _ := os.ReadFile(path)
			for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(string(source), -1) {
				found = append(found, match[1])
			}
		}
		return err
	})
	if err != nil || len(found) == 0 {
		t.Fatalf("nothing like %s in %s: %v", pattern, folder, err)
	}
	return found
}

func TestEveryKeyHasBothLanguages(t *testing.T) {
	english, japanese := load(English), load(Japanese)
	keys := quoted(t, "../..", `"((?:engine|explain|guide|menu|mate|file|button|study|practice|review|tab|welcome|clipboard|close|desk|side|error)\.[a-z_.]*[a-z])"`)
	for prefix, values := range map[string][]string{
		"refused.":          quoted(t, "../../../board", `Reason = "(\w+)"`),
		"declare.":          quoted(t, "../../../board", `Condition = "(\w+)"`),
		"flaw.":             quoted(t, "../../../board", `Flaw = "(\w+)"`),
		"fault.":            quoted(t, "../../../kifio", `Fault = "(\w+)"`),
		"engine.fault.":     quoted(t, "../../../engine/usi", `Fault = "(\w+)"`),
		"note.":             quoted(t, "../../../kifio", `Topic = "(\w+)"`),
		"practice.theme.":   quoted(t, "../../../tsume", `Theme = "(\w+)"`),
		"practice.trouble.": quoted(t, "../../../tsume/progress", `Trouble = "(\w+)"`),
		"format.":           kifio.TypeNames(),
	} {
		for _, value := range values {
			keys = append(keys, prefix+value)
		}
	}
	for e := record.Resigned; e <= record.Retracted; e++ {
		keys = append(keys, "ending."+e.String()+".told")
	}
	// Only board.Game refuses for this reason, and the window does not use it.
	keys = slices.DeleteFunc(keys, func(key string) bool { return key == "refused.nothing_to_undo" })
	for _, key := range keys {
		if english[key] == "" || japanese[key] == "" {
			t.Errorf("%s: %q, %q", key, english[key], japanese[key])
		}
	}
	glossary := regexp.MustCompile(`^(handicap|header|ending)\.[^.]+$`)
	for key := range english {
		if japanese[key] == "" && !glossary.MatchString(key) {
			t.Errorf("%s has no Japanese", key)
		}
	}
}

func TestErrorsAreTranslated(t *testing.T) {
	t.Cleanup(func() { Use("en") })
	_, err := kifio.Read(strings.NewReader("1 ７六歩(77)\n2 ５五角打"))
	for locale, want := range map[string]string{
		"en-GB": "Line 2: “５五角打” cannot be played. There is no bishop in hand.",
		"ja-JP": "2行目：「５五角打」は指せません。持駒に角がありません。",
	} {
		if Use(locale); Error(err) != want {
			t.Errorf("%s: got %s", locale, Error(err))
		}
	}
}

func TestArgumentsStayText(t *testing.T) {
	if got := Get("fault.line", "{1}%d", board.Black); got != "Line {1}%d: Black" {
		t.Errorf("got %s", got)
	}
}
