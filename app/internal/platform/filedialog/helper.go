package filedialog

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"

	"tsugiban/app/internal/platform/early"
)

// GTK must have the main thread, which would freeze the window. So where GTK is
// used, a second copy of the program, the helper, shows the dialog. It finds the
// request in its environment, and prints each chosen path with a NUL after it.

// helperRequest is a request as the helper gets it, in JSON.
type helperRequest struct {
	Request
	Several bool
	// These replace the Request's own fields, since a JSON string must be UTF-8.
	Folder, Name []byte
}

func encodeRequest(r Request, several bool) string {
	text, _ := json.Marshal(helperRequest{r, several, []byte(r.Folder), []byte(r.Name)})
	return string(text)
}

func decodeRequest(text string) (r Request, several bool, err error) {
	var h helperRequest
	err = json.Unmarshal([]byte(text), &h)
	r = h.Request
	r.Folder, r.Name = string(h.Folder), string(h.Name)
	return r, h.Several, err
}

// splitPaths returns the paths in a list that has a NUL after each.
func splitPaths(list string) []string {
	if list == "" {
		return nil
	}
	return strings.Split(strings.TrimSuffix(list, "\x00"), "\x00")
}

func showInHelper(ctx context.Context, r Request, several bool) ([]string, error) {
	program, err := os.Executable()
	if err != nil {
		return nil, err
	}
	var stderr bytes.Buffer
	helper := exec.CommandContext(ctx, program)
	helper.Env = append(os.Environ(), early.DialogVariable+"="+encodeRequest(r, several))
	helper.Stderr = &stderr
	// The helper exits when this pipe closes, so it never outlives the window.
	if _, err := helper.StdinPipe(); err != nil {
		return nil, err
	}
	list, err := helper.Output()
	if err != nil {
		return nil, fmt.Errorf("%w: %.200s", err, stderr.Bytes())
	}
	return splitPaths(string(list)), nil
}

// ServeIfHelper shows a dialog and exits, if Choose started this process.
// It must be called on the main thread, before anything else.
func ServeIfHelper() { serveIfHelper(show) }

func serveIfHelper(show func(r Request, several bool) ([]string, error)) {
	r, several, err := decodeRequest(os.Getenv(early.DialogVariable))
	if err != nil {
		return
	}
	go func() {
		_, _ = io.Copy(io.Discard, os.Stdin)
		os.Exit(1)
	}()
	paths, err := show(r, several)
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	for _, path := range paths {
		fmt.Print(path, "\x00")
	}
	os.Exit(0)
}
