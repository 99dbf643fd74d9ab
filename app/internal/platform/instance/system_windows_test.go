package instance

import (
	"path/filepath"
	"testing"
)

func TestOnlyAFolderMadePrivateIsTrusted(t *testing.T) {
	ordinary := filepath.Dir(newDataFolder(t))
	private := filepath.Join(ordinary, folderName)
	for range 2 {
		if err := makePrivate(private); err != nil || !isPrivate(private) {
			t.Errorf("the folder is not private: %v", err)
		}
	}
	if isPrivate(ordinary) || isPrivate(filepath.Join(ordinary, "missing")) {
		t.Error("an ordinary or a missing folder is trusted")
	}
}
