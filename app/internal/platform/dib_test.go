package platform

import (
	"bytes"
	"encoding/binary"
	"image/color"
	"image/png"
	"strings"
	"testing"
)

func dibOf(h dibHeader, rest string) []byte {
	h.Planes = 1
	data, _ := binary.Append(nil, binary.LittleEndian, h)
	return append(data, rest...)
}

// redOverBlue holds a picture of one pixel by two in each form that programs put on the clipboard.
var redOverBlue = func() map[string][]byte {
	const red, blue, masks = "\x00\x00\xff\x00", "\xff\x00\x00\x00", "\x00\x00\xff\x00\x00\xff\x00\x00\xff\x00\x00\x00"
	return map[string][]byte{
		"24 bits":               dibOf(dibHeader{Size: 40, Width: 1, Height: 2, Bits: 24}, blue+red),
		"24 bits from the top":  dibOf(dibHeader{Size: 40, Width: 1, Height: -2, Bits: 24}, red+blue),
		"32 bits without alpha": dibOf(dibHeader{Size: 40, Width: 1, Height: 2, Bits: 32}, blue+red),
		"32 bits from the top":  dibOf(dibHeader{Size: 40, Width: 1, Height: -2, Bits: 32}, red+blue),
		"masks":                 dibOf(dibHeader{Size: 40, Width: 1, Height: 2, Bits: 32, Compression: 3}, masks+blue+red),
		"a long header":         dibOf(dibHeader{Size: 124, Width: 1, Height: 2, Bits: 32, Compression: 3}, masks+strings.Repeat("\x00", 72)+blue+red),
		"a palette":             dibOf(dibHeader{Size: 40, Width: 1, Height: 2, Bits: 8, Colors: 2}, red+blue+"\x01\x00\x00\x00\x00\x00\x00\x00"),
	}
}()

func TestEveryFormOfBitmapIsRead(t *testing.T) {
	for name, dib := range redOverBlue {
		img, err := png.Decode(bytes.NewReader(dibAsPNG(dib)))
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		top, bottom := color.NRGBAModel.Convert(img.At(0, 0)), color.NRGBAModel.Convert(img.At(0, 1))
		if top != (color.NRGBA{R: 255, A: 255}) || bottom != (color.NRGBA{B: 255, A: 255}) {
			t.Errorf("%s: got %v over %v", name, top, bottom)
		}
		for length := range len(dib) {
			if dibAsPNG(dib[:length]) != nil {
				t.Errorf("%s: the first %d bytes give a picture", name, length)
			}
		}
	}
}

func FuzzDIB(f *testing.F) {
	for _, dib := range redOverBlue {
		f.Add(dib)
	}
	f.Add(dibOf(dibHeader{Size: 40, Width: 1 << 30, Height: -1 << 31, Bits: 32}, ""))
	f.Fuzz(func(t *testing.T, dib []byte) {
		if data := dibAsPNG(dib); data != nil {
			if _, err := png.Decode(bytes.NewReader(data)); err != nil {
				t.Error(err)
			}
		}
	})
}
