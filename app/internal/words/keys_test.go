package words

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"tsugiban/board"
	"tsugiban/board/surface"
	"tsugiban/engine"
	"tsugiban/kifio"
	"tsugiban/kifio/record"
	"tsugiban/tsume/practice"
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

// builtKeys returns the keys that the code puts together from a prefix and a value.
func builtKeys(t *testing.T) (keys []string) {
	add := func(prefix string, values []string, suffixes ...string) {
		for _, value := range values {
			keys = append(keys, prefix+value)
			for _, suffix := range suffixes {
				keys = append(keys, prefix+value+suffix)
			}
		}
	}
	add("refused.", quoted(t, "../../../board", `Reason = "(\w+)"`))
	add("declare.", quoted(t, "../../../board", `Condition = "(\w+)"`))
	add("flaw.", quoted(t, "../../../board", `Flaw = "(\w+)"`))
	add("fault.", quoted(t, "../../../kifio/internal", `Fault = "(\w+)"`))
	add("zip.", quoted(t, "../../../kifio", `ZipError = "(\w+)"`))
	add("book.fault.", quoted(t, "../../../kifio/book", `Fault = "(\w+)"`))
	add("engine.fault.", quoted(t, "../../../engine/usi", `Fault = "(\w+)"`))
	add("note.", quoted(t, "../../../kifio", `Topic = "(\w+)"`))
	add("practice.theme.", quoted(t, "../../../tsume", `Theme = "(\w+)"`), ".detail")
	for _, l := range practice.Lessons() {
		add("course.", []string{l.Name}, ".done")
		keys = append(keys, "course.chapter."+l.Chapter)
		for played := range l.Problem.Solution() {
			keys = append(keys, l.TaskKey(played))
		}
	}
	add("drill.plan.", quoted(t, "../../../tsume/repertoire", `Plan = "(\w+)"`))
	add("practice.moves.", strings.Fields("P L N S G B R K +B +R"))
	add("variant.rules.", []string{"mobius", "klein", "genus2"})
	add("examine.", quoted(t, "../../../tsume", `FindingKind = "(\w+)"`), ".detail")
	add("practice.trouble.", quoted(t, "../../../tsume/progress", `Trouble = "(\w+)"`))
	add("format.", append(kifio.TypeNames(), "replay"))
	add("copy.", []string{"KIF", "KI2", "CSA", "JKF", "USI", "SFEN", "BOD"})
	add("sfen.", []string{"fields", "board", "turn", "hands", "number"})
	add("editor.flaw.", []string{string(board.TwoKings), string(board.KingExposed), "too_many_pieces"})
	add("move.", []string{"goes", "takes"}, ".promotes", ".declines")
	add("practice.set.", []string{"mixed", "reviews", "rush", "course", "games", "repertoire"})
	add("practice.kind.", quoted(t, "../../../tsume/exercise.go", `Kind = "(\w+)"`))
	add("practice.task.", []string{"best_move", "defence"}, ".detail")
	add("home.strength.", []string{"new", "rules", "kyu", "dan"})
	add("technique.", quoted(t, "../../../engine/coach", `Technique = "(\w+)"`), ".detail")
	add("coach.outcome.", quoted(t, "../../../engine/coach", `"coach\.outcome\.(\w+)"`), ".suffered")
	add("review.kind.", quoted(t, "../../../engine/coach", `Kind = "(\w+)"`))
	add("", quoted(t, "../../../engine", `"((?:coach|story|review|report)\.[\w.]*\w)"`))
	add("", quoted(t, "../../../tsume/practice", `NewPhrase\("([\w.]+)"`))
	for _, kind := range quoted(t, "../../../engine/review/weakness", `\{coach\.(\w+)[,}]`) {
		add("report.habit.", quoted(t, "../../../engine/coach", `\b`+kind+` +Kind = "(\w+)"`), ".name")
	}
	add("report.trend.", quoted(t, "../../../engine/review/weakness", `Direction = "(\w+)"`))
	for level := 1; level <= engine.Levels; level++ {
		add("play.suits.", []string{strconv.Itoa(level)})
	}
	add("toolkit.", toolkitKeys)
	for _, how := range []board.How{board.Mate, board.NoLegalMove, board.Sennichite, board.PerpetualCheck, board.MoveCap, board.Resignation} {
		add("result.", []string{string(how)})
	}
	for _, kind := range quoted(t, "findings", `\{review\.\w+, "(\w+)"`) {
		add("review.", []string{"label." + kind, "told." + kind, "headline." + kind})
	}
	for e := record.Resigned; e <= record.Retracted; e++ {
		add("ending.", []string{e.String()}, ".told")
	}
	for _, h := range board.Handicaps() {
		add("handicap.", []string{h.String()})
	}
	for _, mark := range record.Marks() {
		add("mark.", []string{string(mark)})
	}
	for _, s := range surface.All() {
		add("variant.", []string{"board." + s.String(), "legend." + s.String(), "brief." + s.String()})
	}
	add("variant.facing.", []string{"up", "down"})
	add("variant.turned.", []string{"up", "down"})
	for _, l := range surface.Lessons() {
		add("lesson.", []string{l.ID}, ".done")
		tasks := (l.Game.Len() + 1) / 2
		if _, has := l.Forbidden(); has {
			tasks++
		}
		for task := range tasks {
			add("lesson."+l.ID+".", []string{strconv.Itoa(task + 1)})
		}
	}
	return keys
}

// glossary matches the English meanings of Japanese words, which need no Japanese.
var glossary = regexp.MustCompile(`^(handicap|header|ending)\.[^.]+$`)

func TestEveryKeyHasBothLanguagesAndEveryTextIsUsed(t *testing.T) {
	english, japanese := load(English), load(Japanese)
	areas := map[string]bool{}
	for key := range english {
		area, _, _ := strings.Cut(key, ".")
		areas[area] = true
	}
	used := builtKeys(t)
	for _, literal := range quoted(t, "../..", `"([a-z]+\.[\w.]*\w)"`) {
		area, _, _ := strings.Cut(literal, ".")
		if areas[area] && !slices.Contains([]string{".json", ".html"}, filepath.Ext(literal)) {
			used = append(used, literal)
		}
	}
	for _, key := range slices.Concat(used, quoted(t, "../..", `Get\("([^"]*[^".])"[,)]`)) {
		if english[key] == "" || japanese[key] == "" && !glossary.MatchString(key) {
			t.Errorf("%s: %q, %q", key, english[key], japanese[key])
		}
	}
	for key := range japanese {
		if english[key] == "" {
			t.Errorf("%s has no English", key)
		}
	}
	for key := range english {
		plain := strings.TrimSuffix(key, ".one")
		if !slices.Contains(used, plain) && !slices.Contains(used, strings.TrimSuffix(plain, ".detail")) && !strings.HasPrefix(key, "header.") {
			t.Errorf("%s is not used", key)
		}
		if japanese[plain] == "" && !glossary.MatchString(key) {
			t.Errorf("%s has no Japanese", key)
		}
	}
}

// BIZ UDPGothic Regular draws each of these two signs as the other. It draws ≦ and ≧ rightly.
func TestNoTextHasASignThatTheFontReverses(t *testing.T) {
	for _, texts := range []map[string]string{load(English), load(Japanese)} {
		for key, text := range texts {
			if strings.ContainsAny(text, "≤≥") {
				t.Errorf("%s: %s", key, text)
			}
		}
	}
}
