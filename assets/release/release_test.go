package release

import (
	"os"
	"strings"
	"testing"
)

func TestAgreesWithFyneApp(t *testing.T) {
	toml, err := os.ReadFile("../../FyneApp.toml")
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{`Version = "` + Version + `"`, `ID = "` + ID + `"`} {
		if !strings.Contains(string(toml), want) {
			t.Errorf("FyneApp.toml lacks %s", want)
		}
	}
}
