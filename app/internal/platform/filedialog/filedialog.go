// Package filedialog shows the system's own dialogs for opening and saving.
package filedialog

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"

	"tsugiban/app/internal/platform/early"
)

// Filter offers the files with some extensions, given without the dot.
type Filter struct {
	Name       string
	Extensions []string
}

// Request describes a dialog.
type Request struct {
	Save bool
	// WholeFolder asks for a folder instead of a file.
	WholeFolder   bool
	Title, Folder string
	// Name is the suggested name of a file to save.
	Name    string
	Filters []Filter
}

// helperVariable carries a request to the process that shows it.
const helperVariable = early.DialogVariable

// Choose waits for the user to choose a file, and returns "" if they cancel.
// It is not for the UI thread.
//
// GTK must have the main thread, which would freeze the window. So where GTK
// is used, a second copy of the program shows the dialog.
func Choose(ctx context.Context, r Request) (string, error) {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		return show(r)
	}
	program, err := os.Executable()
	if err != nil {
		return "", err
	}
	request, _ := json.Marshal(r)
	var complaints bytes.Buffer
	helper := exec.CommandContext(ctx, program)
	helper.Env, helper.Stderr = append(os.Environ(), helperVariable+"="+string(request)), &complaints
	// The helper leaves when this pipe closes, so it never outlives the window.
	if _, err := helper.StdinPipe(); err != nil {
		return "", err
	}
	path, err := helper.Output()
	if err != nil {
		return "", fmt.Errorf("%w: %.200s", err, complaints.Bytes())
	}
	return string(path), nil
}

// ServeIfHelper shows a dialog and exits, if Choose started this process. It
// must be called on the main thread, before anything else.
func ServeIfHelper() {
	var r Request
	if json.Unmarshal([]byte(os.Getenv(helperVariable)), &r) != nil {
		return
	}
	go func() {
		_, _ = io.Copy(io.Discard, os.Stdin)
		os.Exit(1)
	}()
	path, err := show(r)
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	fmt.Print(path)
	os.Exit(0)
}
