package platform

import (
	"context"

	"golang.design/x/clipboard"
)

// CopyPicture puts a PNG on the system's clipboard, which the toolkit can do only with text. It is slow.
func CopyPicture(png []byte) error {
	if err := clipboard.Init(); err != nil {
		return err
	}
	_, err := clipboard.Write(context.Background(), clipboard.FmtImage, png)
	return err
}

// Copied is what the clipboard holds besides text: the paths of files, or else an encoded picture, or neither.
type Copied struct {
	Paths   []string
	Picture []byte
}
