//go:build !linux

package platform

import (
	"context"

	"golang.design/x/clipboard"
)

// ReadClipboard is slow. What cannot be had counts as not there.
func ReadClipboard(ctx context.Context) Copied {
	if clipboard.Init() != nil {
		return Copied{}
	}
	// Files come first, since the Finder copies a file's icon with it.
	if paths, _ := clipboard.ReadFiles(ctx); len(paths) > 0 {
		return Copied{Paths: paths}
	}
	if data, _ := clipboard.Read(ctx, clipboard.Register("image/png")); len(data) > 0 {
		return Copied{Picture: data}
	}
	return Copied{Picture: readBitmap(ctx)}
}
