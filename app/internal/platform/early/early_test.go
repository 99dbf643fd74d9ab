package early

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// dependencies returns a package and all that it imports on Linux, directly or not.
func dependencies(t *testing.T, path string) []string {
	if _, err := exec.LookPath("go"); err != nil {
		t.Skip(err)
	}
	list := exec.Command("go", "list", "-deps", path)
	list.Env = append(os.Environ(), "GOOS=linux", "CGO_ENABLED=1")
	out, err := list.Output()
	if err != nil {
		t.Fatalf("go list %s: %v", path, err)
	}
	return strings.Fields(string(out))
}

func TestThePackageIsInitialisedBeforeUnicode(t *testing.T) {
	for _, path := range dependencies(t, ".") {
		if path >= "unicode" && path != "unsafe" { // "unsafe" has nothing to initialise.
			t.Errorf("%s does not sort before unicode", path)
		}
	}
}

func TestTheLibrariesAreInitialisedAfterUnicode(t *testing.T) {
	for _, library := range []string{"fyne.io/fyne/v2/lang", "github.com/sqweek/dialog"} {
		if !slices.Contains(dependencies(t, library), "unicode") {
			t.Errorf("%s does not wait for unicode", library)
		}
	}
}
