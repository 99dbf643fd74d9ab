package main

import (
	"fmt"
	"image"
	"io/fs"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// These are the characters that are drawn: of pieces, of counts, and others that stand near a board.
const (
	pieceCharacters = "歩香桂銀金角飛玉王と杏圭全馬龍竜成兵車将行个今將步"
	countCharacters = "0123456789一二三四五六七八九十な"
	otherCharacters = "先後手持駒し残り部上下番目第問詰図面局時間秒分段級名人同打右左棋譜盤反転設定の人攻めさんあいうおはをるアンスルーット対戦者中大小山田日月☗☖▲△▽■●×:ABCEGHKMNPRSTWYaefghkmnrstu"
)

// glyph is a character's ink, cut to its bounds, at a large size and a small one.
type glyph struct {
	large, small *image.Alpha
	// width and height are shares of the font's size.
	width, height float32
}

// typeface holds the characters that a font has, and family the typefaces of one name.
type (
	typeface map[rune]*glyph
	family   []typeface
)

// readFamilies takes a few fonts from each family, so that one with many weights does not outnumber the rest.
func readFamilies(folder string) ([]family, error) {
	const mostOfFamily, letters = 4, 7
	byName := map[string]family{}
	err := filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() {
			return err
		}
		name := strings.ToLower(entry.Name()[:min(letters, len(entry.Name()))])
		if len(byName[name]) < mostOfFamily {
			if face := readTypeface(path); face['歩'] != nil && face['金'] != nil || face['步'] != nil {
				byName[name] = append(byName[name], face)
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	if len(byName) == 0 {
		return nil, fmt.Errorf("no font in %s has the characters of the pieces", folder)
	}
	var families []family
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		families = append(families, byName[name])
	}
	return families, nil
}

// readTypeface returns nil for a file that is no font.
func readTypeface(path string) typeface {
	const size = 96
	data, _ := os.ReadFile(path)
	collection, err := opentype.ParseCollection(data)
	if err != nil {
		return nil
	}
	parsed, err := collection.Font(0)
	if err != nil {
		return nil
	}
	face, _ := opentype.NewFace(parsed, &opentype.FaceOptions{Size: size, DPI: 72, Hinting: font.HintingNone})
	glyphs := typeface{}
	for _, r := range pieceCharacters + countCharacters + otherCharacters {
		index, _ := parsed.GlyphIndex(new(sfnt.Buffer), r)
		if bounds, mask, _, _, has := face.Glyph(fixed.Point26_6{}, r); index != 0 && has && !bounds.Empty() {
			width, height := float32(bounds.Dx())/size, float32(bounds.Dy())/size
			glyphs[r] = &glyph{shrink(mask, 0.4), shrink(mask, 0.2), width, height}
		}
	}
	return glyphs
}

// shrink leaves a clear border of one pixel.
func shrink(mask image.Image, scale float64) *image.Alpha {
	size := mask.Bounds().Size()
	small := image.NewAlpha(image.Rect(0, 0, int(math.Ceil(float64(size.X)*scale))+2, int(math.Ceil(float64(size.Y)*scale))+2))
	draw.BiLinear.Scale(small, small.Rect.Inset(1), mask, mask.Bounds(), draw.Src, nil)
	return small
}
