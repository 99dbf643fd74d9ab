// Package look holds the theme and the small widgets that all screens share.
package look

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"tsugiban/assets"
)

// The colours that Fyne has no name for.
const (
	Surface        fyne.ThemeColorName = "tsugiban-surface"
	Outline        fyne.ThemeColorName = "tsugiban-outline"
	Strip          fyne.ThemeColorName = "tsugiban-strip"
	OnWood         fyne.ThemeColorName = "tsugiban-on-wood"
	OnStand        fyne.ThemeColorName = "tsugiban-on-stand"
	Black          fyne.ThemeColorName = "tsugiban-black"
	White          fyne.ThemeColorName = "tsugiban-white"
	Muted                              = theme.ColorNamePlaceHolder
	Ink                                = theme.ColorNameForeground
	Accent                             = theme.ColorNamePrimary
	Alarm                              = theme.ColorNameError
	AlarmLight     fyne.ThemeColorName = "tsugiban-alarm-light"
	Variation      fyne.ThemeColorName = "tsugiban-variation"
	VariationLight fyne.ThemeColorName = "tsugiban-variation-light"
)

// Gap is the space between the parts of a screen.
const Gap float32 = 10

// palette holds each colour as RGBA, light then dark.
var palette = map[fyne.ThemeColorName][2]uint32{
	Surface:                            {0xffffffff, 0x282724ff},
	Strip:                              {0xe9e5dcff, 0x141312ff},
	OnWood:                             {0x3b2910ff, 0x2e1f0aff},
	OnStand:                            {0xf6e7c8ff, 0xf6e7c8ff},
	Black:                              {0x000000ff, 0x000000ff},
	White:                              {0xffffffff, 0xffffffff},
	Muted:                              {0x746d62ff, 0xa59e92ff},
	Ink:                                {0x27231dff, 0xeeeae2ff},
	Accent:                             {0x2c6a4fff, 0x6fc29bff},
	Alarm:                              {0xb3261eff, 0xff9a8fff},
	AlarmLight:                         {0xfcebe8ff, 0x452724ff},
	Variation:                          {0x9a5b00ff, 0xf0b45aff},
	VariationLight:                     {0xfdf1dcff, 0x42331cff},
	theme.ColorNameBackground:          {0xf6f4efff, 0x1d1c1aff},
	theme.ColorNameButton:              {0xe9e5dcff, 0x383632ff},
	theme.ColorNameDisabled:            {0xa9a397ff, 0x77726aff},
	theme.ColorNameDisabledButton:      {0xefece5ff, 0x262523ff},
	theme.ColorNameFocus:               {0x2c6a4f30, 0x6fc29b38},
	theme.ColorNameForegroundOnPrimary: {0xffffffff, 0x10231aff},
	theme.ColorNameHover:               {0x0000000e, 0xffffff12},
	theme.ColorNameInputBackground:     {0xffffffff, 0x282724ff},
	theme.ColorNameInputBorder:         {0xaaa395ff, 0x7d776dff},
	Outline:                            {0xddd8ccff, 0x403d38ff},
	theme.ColorNameMenuBackground:      {0xffffffff, 0x302e2bff},
	theme.ColorNameOverlayBackground:   {0xfbfaf7ff, 0x2c2a27ff},
	theme.ColorNameScrollBar:           {0x00000055, 0xffffff55},
	theme.ColorNameScrollBarBackground: {0x00000008, 0xffffff08},
	theme.ColorNameSelection:           {0xd5e9dcff, 0x2d4a3cff},
	theme.ColorNameSeparator:           {0xe4dfd4ff, 0x403d38ff},
	theme.ColorNameShadow:              {0x0000001e, 0x00000066},
}

var (
	regular = fyne.NewStaticResource("BIZUDPGothic-Regular.otf", assets.TextFont)
	bold    = fyne.NewStaticResource("BIZUDPGothic-Bold.otf", assets.BoldFont)
)

// Theme is Tsugiban's theme. With neither field set it is light or dark as the system is.
type Theme struct {
	Light, Dark bool
	// Zoom only tells themes apart: the toolkit reads its scale again when it gets a new one.
	Zoom float32
}

// Color implements fyne.Theme.
func (t Theme) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	switch {
	case t.Light:
		variant = theme.VariantLight
	case t.Dark:
		variant = theme.VariantDark
	}
	pair, ours := palette[name]
	if !ours {
		return theme.DefaultTheme().Color(name, variant)
	}
	c := RGBA(pair[0])
	if variant == theme.VariantDark {
		c = RGBA(pair[1])
	}
	if name == Ink {
		// Fyne dims the shortcuts in menus to the low byte of 95% of this alpha.
		// That is 20% for 0xffff, too faint to read, and 66% for this value.
		r, g, b, _ := c.RGBA()
		return color.RGBA64{R: uint16(r), G: uint16(g), B: uint16(b), A: 0xff6f}
	}
	return c
}

// Font implements fyne.Theme. Every style has Japanese glyphs.
func (Theme) Font(style fyne.TextStyle) fyne.Resource {
	switch {
	case style.Symbol:
		return theme.DefaultTheme().Font(style)
	case style.Bold:
		return bold
	}
	return regular
}

// Icon implements fyne.Theme.
func (Theme) Icon(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }

// Size implements fyne.Theme.
func (Theme) Size(name fyne.ThemeSizeName) float32 {
	switch name {
	case theme.SizeNameInputRadius, theme.SizeNameSelectionRadius:
		return 6
	case theme.SizeNameScrollBar:
		return 10
	}
	return theme.DefaultTheme().Size(name)
}

// RGBA returns the colour 0xRRGGBBAA.
func RGBA(c uint32) color.NRGBA {
	return color.NRGBA{R: uint8(c >> 24), G: uint8(c >> 16), B: uint8(c >> 8), A: uint8(c)}
}

// IsDark reports whether the dark theme is showing.
func IsDark() bool { return theme.Color(Surface) == RGBA(palette[Surface][1]) }
