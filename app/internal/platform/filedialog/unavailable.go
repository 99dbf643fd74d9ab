//go:build !cgo && !windows

package filedialog

import "errors"

var errNoCgo = errors.New("file dialogs need a build with cgo")

func showOne(Request) (string, error) { return "", errNoCgo }

func showSeveral(Request) ([]string, error) { return nil, errNoCgo }
