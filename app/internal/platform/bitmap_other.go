//go:build !linux && !windows

package platform

import (
	"context"

	"golang.design/x/clipboard"
)

// readBitmap returns the clipboard's picture as a PNG, or nil.
func readBitmap(ctx context.Context) []byte {
	data, _ := clipboard.Read(ctx, clipboard.FmtImage)
	return data
}
