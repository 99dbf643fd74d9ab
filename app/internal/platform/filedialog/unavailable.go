//go:build !cgo && !windows

package filedialog

import "errors"

func show(Request) (string, error) {
	return "", errors.New("file dialogs need a build with cgo")
}
