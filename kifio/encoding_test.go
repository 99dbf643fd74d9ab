package kifio

import (
	"slices"
	"testing"
)

func TestEncodingIsFoundFromTheContent(t *testing.T) {
	r := mustRead(t, sample(t, "annotated.kifu")).Record
	for _, encoding := range []Encoding{UTF8, UTF8BOM, ShiftJIS, EUCJP, UTF16LE, UTF16BE} {
		text, _ := mustWrite(t, r, FileType{KIF, encoding})
		if file := mustRead(t, text); file.Type != (FileType{KIF, encoding}) || dump(file.Record) != dump(r) {
			t.Errorf("%d was read as %v:\n%s", encoding, file.Type, dump(file.Record))
		}
	}
}

func TestDamageDoesNotHideTheEncoding(t *testing.T) {
	r := mustRead(t, sample(t, "annotated.kifu")).Record
	for _, encoding := range []Encoding{UTF8, ShiftJIS, EUCJP} {
		text, _ := mustWrite(t, r, FileType{KIF, encoding})
		for _, damaged := range []string{"#\xff\n" + text, text + "#\xe3"} {
			if file := mustRead(t, damaged); file.Type.Encoding != encoding || topics(file.Notes) != "bad_bytes" {
				t.Errorf("%v was read as %v with %v", encoding, file.Type, file.Notes)
			}
		}
	}
}

func TestShiftJISReplacesAndNotes(t *testing.T) {
	r := mustRead(t, openingKIF).Record
	r.Root().SetComment("髙﨑①表 ☗〜 𠮷é")
	text, notes := mustWrite(t, r, FileType{KIF, ShiftJIS})
	if got := mustRead(t, text).Record.Root().Comment(); got != "髙﨑①表 ▲～ 〓〓" {
		t.Errorf("got %q", got)
	}
	if topics(notes) != "lost_characters twin_characters" || !slices.Equal(notes[0].Examples, []string{"☗", "𠮷", "é"}) {
		t.Errorf("got %v", notes)
	}
}
