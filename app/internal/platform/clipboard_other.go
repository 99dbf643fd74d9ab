//go:build !linux

package platform

import (
	"bytes"
	"context"
	"image"
	"image/png"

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
	data, _ := clipboard.Read(ctx, clipboard.FmtImage)
	return Copied{Picture: withoutUnusedAlpha(data)}
}

// withoutUnusedAlpha makes a wholly transparent PNG opaque. A Windows bitmap may
// leave the fourth byte of each pixel zero, which the library takes for alpha.
func withoutUnusedAlpha(data []byte) []byte {
	decoded, _ := png.Decode(bytes.NewReader(data))
	img, hasAlpha := decoded.(*image.NRGBA)
	if !hasAlpha {
		return data
	}
	for i := 3; i < len(img.Pix); i += 4 {
		if img.Pix[i] != 0 {
			return data
		}
		img.Pix[i] = 0xff
	}
	var opaque bytes.Buffer
	_ = (&png.Encoder{CompressionLevel: png.NoCompression}).Encode(&opaque, img) // A buffer takes any image that was decoded.
	return opaque.Bytes()
}
