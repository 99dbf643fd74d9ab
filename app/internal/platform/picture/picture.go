// Package picture puts pictures on the system's clipboard, which the toolkit can do only with text.
package picture

import (
	"context"

	"golang.design/x/clipboard"
)

// Copy takes a PNG file's content. It is slow.
func Copy(png []byte) error {
	if err := clipboard.Init(); err != nil {
		return err
	}
	_, err := clipboard.Write(context.Background(), clipboard.FmtImage, png)
	return err
}
