package platform

import (
	"os"
	"testing"
)

func TestARelativePathKeepsItsMeaning(t *testing.T) {
	bundle := t.TempDir()
	t.Chdir(t.TempDir())
	if err := os.WriteFile("game.kif", nil, 0o600); err != nil {
		t.Fatal(err)
	}
	KeepWorkingFolder(func() {
		if err := os.Chdir(bundle); err != nil {
			t.Fatal(err)
		}
	})
	if _, err := os.Stat("game.kif"); err != nil {
		t.Error(err)
	}
}
