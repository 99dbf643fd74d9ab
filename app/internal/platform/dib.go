package platform

import (
	"bytes"
	"encoding/binary"
	"image/png"
	"io"

	"golang.org/x/image/bmp"
)

// dibHeader is BITMAPINFOHEADER, with which every longer header begins.
type dibHeader struct {
	Size          uint32
	Width, Height int32
	Planes, Bits  uint16
	Compression   uint32
	_             [3]uint32
	Colors        uint32
	_             uint32
}

// dibAsPNG converts a bitmap from the Windows clipboard, or returns nil. It drops
// the fourth byte of a pixel, which screenshots leave zero.
func dibAsPNG(dib []byte) []byte {
	const fileHeaderSize, headerSize, bitFields, masksSize = 14, 40, 3, 12
	var h dibHeader
	if _, err := binary.Decode(dib, binary.LittleEndian, &h); err != nil {
		return nil
	}
	start := int64(h.Size)
	if h.Compression == bitFields { // With 32 bits, the masks only confirm the usual order.
		start, h.Compression = max(start, headerSize+masksSize), 0
	}
	// The decoder would make room for whatever size the header claims.
	if pixels := int64(h.Width) * int64(h.Height); start > int64(len(dib)) || max(pixels, -pixels)/8 > int64(len(dib)) {
		return nil
	}
	h.Size = headerSize
	if h.Bits > 8 {
		start, h.Colors = min(start+4*int64(h.Colors), int64(len(dib))), 0
	} else if h.Colors == 0 {
		h.Colors = 1 << h.Bits
	}
	// With the headers of a .bmp file, the rest is one.
	head, _ := binary.Append([]byte("BM"), binary.LittleEndian, [3]uint32{2: fileHeaderSize + headerSize + 4*h.Colors})
	head, _ = binary.Append(head, binary.LittleEndian, h)
	img, err := bmp.Decode(io.MultiReader(bytes.NewReader(head), bytes.NewReader(dib[start:])))
	var encoded bytes.Buffer
	if err != nil || (&png.Encoder{CompressionLevel: png.NoCompression}).Encode(&encoded, img) != nil {
		return nil
	}
	return encoded.Bytes()
}
