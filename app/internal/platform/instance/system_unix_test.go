//go:build unix

package instance

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAFolderOpenToOthersIsNotTrustedAndThenClosed(t *testing.T) {
	folder := newDataFolder(t)
	socketFolder := filepath.Join(folder, folderName)
	_, stop := listen(t, folder)
	if err := os.Chmod(socketFolder, 0o755); err != nil {
		t.Fatal(err)
	}
	if Forward(folder, nil) {
		t.Error("paths are sent to a socket that others can reach")
	}
	stop()
	opened, _ := listen(t, folder)
	if info, err := os.Stat(socketFolder); err != nil || info.Mode().Perm() != 0o700 {
		t.Errorf("got %v, %v", info, err)
	}
	expectForwarded(t, folder, opened, nil, nil)
}

func TestALinkInPlaceOfTheSocketsFolderIsNotFollowed(t *testing.T) {
	elsewhere := t.TempDir()
	folder := newDataFolder(t)
	if err := errors.Join(os.Mkdir(folder, 0o700), os.Symlink(elsewhere, filepath.Join(folder, folderName))); err != nil {
		t.Fatal(err)
	}
	opened, _ := listen(t, folder)
	expectForwarded(t, folder, opened, nil, nil)
	if files, _ := os.ReadDir(elsewhere); len(files) > 0 {
		t.Errorf("the link's target holds %v", files)
	}
}

func TestAnotherUsersFolderIsRefused(t *testing.T) {
	folder := t.TempDir()
	if err := errors.Join(os.Chmod(folder, 0o700), os.Chown(folder, os.Geteuid()+1, -1)); err != nil {
		t.Skip("only root can give a folder away:", err)
	}
	if isPrivate(folder) || makePrivate(folder) == nil {
		t.Error("the folder is accepted")
	}
}

func TestALinkToTheDataFolderFindsItsWindow(t *testing.T) {
	link := newDataFolder(t)
	folder := link + strings.Repeat("x", 120)
	opened, _ := listen(t, folder)
	if err := os.Symlink(folder, link); err != nil {
		t.Fatal(err)
	}
	expectForwarded(t, link, opened, nil, nil)
}
