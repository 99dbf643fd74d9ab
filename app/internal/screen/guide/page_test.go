package guide

import (
	"testing"

	"fyne.io/fyne/v2/test"

	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
)

func TestPageFitsTheSmallestWindow(t *testing.T) {
	const height = 470 // what a dialog leaves of 600
	t.Cleanup(func() { words.Use("en") })
	test.NewTempApp(t).Settings().SetTheme(look.Theme{})
	for _, language := range []string{"en", "ja"} {
		words.Use(language)
		if size := newPage().MinSize(); size.Width > width || size.Height > height {
			t.Errorf("%s: %v", language, size)
		}
	}
}
