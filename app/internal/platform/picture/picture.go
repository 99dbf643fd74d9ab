// Package picture puts pictures on the system's clipboard, which the toolkit can do only with text.
package picture

import (
	"errors"

	"golang.design/x/clipboard"
)

// Copy takes a PNG file's content. It is slow.
func Copy(png []byte) error {
	if err := clipboard.Init(); err != nil {
		return err
	}
	if changed := clipboard.Write(clipboard.FmtImage, png); changed == nil {
		return errors.New("the system has refused the picture")
	}
	return nil
}
