package filedialog

import (
	"slices"
	"testing"
	"unicode/utf16"
)

func TestReadingTheSelection(t *testing.T) {
	for selection, want := range map[string][]string{
		"\x00":                                nil,
		"C:\\棋譜\\a.kif\x00\x00":               {`C:\棋譜\a.kif`},
		"C:\\\x00a.kif\x00𠮷 b.csa\x00\x00old": {`C:\a.kif`, `C:\𠮷 b.csa`},
		"C:\\x\x00a.kif\x00D:\\b.kif\x00\x00": {`C:\x\a.kif`, `D:\b.kif`},
	} {
		if got := selectedPaths(utf16.Encode([]rune(selection))); !slices.Equal(got, want) {
			t.Errorf("%q: got %q", selection, got)
		}
	}
}
