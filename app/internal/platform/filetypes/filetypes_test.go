package filetypes

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"tsugiban/assets/release"
	"tsugiban/kifio"
)

// declared returns the first group of each match in a file of packaging/.
func declared(t *testing.T, file, pattern string) (found []string) {
	t.Helper()
	text, err := os.ReadFile("../../../../packaging/" + file)
	if err != nil {
		t.Fatal(err)
	}
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(string(text), -1) {
		found = append(found, match[1])
	}
	return found
}

func TestEverySystemOpensTheSameExtensions(t *testing.T) {
	var want []string
	for _, extension := range Extensions {
		if _, ok := kifio.TypeOf("game" + extension); !ok {
			t.Errorf("%s is no record", extension)
		}
		want = append(want, extension[1:])
	}
	for file, pattern := range map[string]string{
		"linux/mime.xml":    `<glob pattern="\*\.(\w+)"`,
		"darwin/Info.plist": `(?m)^\s*<string>(\w+)</string>`,
	} {
		if got := declared(t, file, pattern); !slices.Equal(got, want) {
			t.Errorf("%s declares %v, want %v", file, got, want)
		}
	}
}

func TestDesktopEntryAgreesWithTheMIMETypes(t *testing.T) {
	types := declared(t, "linux/mime.xml", `<mime-type type="(.+)"`)
	if got := declared(t, "linux/tsugiban.desktop", `MimeType=(.+);`); !slices.Equal(got, []string{strings.Join(types, ";")}) {
		t.Errorf("the entry opens %v, want %v", got, types)
	}
	icons := append(declared(t, "linux/mime.xml", `<icon name="(.+)"`), declared(t, "linux/tsugiban.desktop", `Icon=(\S+)`)...)
	if got := slices.Compact(icons); !slices.Equal(got, []string{release.ID}) {
		t.Errorf("the icons are %v, but the one installed is %s", got, release.ID)
	}
}
