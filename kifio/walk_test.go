package kifio_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tsugiban/kifio"
)

const shortGame = "先手：甲野\n後手：乙川\n1 ７六歩(77)\n2 ３四歩(33)\n3 投了\n"

func zipped(t *testing.T, flags uint16, files map[string]string) string {
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		file, err := w.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Flags: flags})
		if err == nil {
			_, err = file.Write([]byte(files[name]))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return data.String()
}

// walked returns the records' names within a folder of some files, each with the kind of its error if it has one.
func walked(t *testing.T, files map[string]string) (names []string) {
	folder := t.TempDir()
	for name, text := range files {
		path := filepath.Join(folder, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	for found := range kifio.Records(t.Context(), folder) {
		name, err := filepath.ToSlash(found.Path[len(folder)+1:]), found.Err
		if err == nil {
			_, err = kifio.ReadFile(found.Path)
		}
		if kind, ok := errors.AsType[kifio.ZipError](err); ok {
			name += "!" + string(kind)
		} else if err != nil {
			name += "!"
		}
		names = append(names, name)
	}
	return names
}

func TestRecordsUnderAFolder(t *testing.T) {
	type files = map[string]string
	const g = shortGame
	one := zipped(t, 0, files{"a.kif": g})
	for name, c := range map[string]struct {
		files files
		want  string
	}{
		"order and names": {files{"10.kif": g, "2.KIF": g, "b/1.psn": "1.P7g-7f", ".trash/1.kif": g, "._2.kif": "", "a.png": "", "$RECYCLE.BIN/1.kif": g}, "2.KIF 10.kif b/1.psn"},
		"records as text": {
			files{"a.txt": g, "b.TXT": "▲７六歩 △３四歩", "c.txt": "position startpos moves 7g7f", "d.txt": "4k4/9/4P4/9/9/9/9/9/9 b G 1", "e.txt": "先手：甲野\n1 ７五歩(77)\n", "f.txt": "V2.2\nPI\n+\n-3334FU\n+7776FU\n"},
			"a.txt b.TXT c.txt d.txt e.txt! f.txt!",
		},
		"other text": {
			files{"a.txt": "", "b.txt": "Read me.\n1. Unpack\n2. Play\n", "c.txt": "作者：甲野\n日付：2026/01/02\n", "d.txt": "今日の勉強\n▲７六歩と突いてから考える。\n次は▲２二角成が狙い。\n", "e.txt": "\x00\x01"},
			"",
		},
		"in a zip": {
			files{"a.zip": zipped(t, 0, files{"10.kif": g, "9.txt": g, "readme.txt": "Hello", "__MACOSX/._9.txt": "", "d/.x/1.kif": g, "in.zip": one})},
			"a.zip/9.txt a.zip/10.kif a.zip/in.zip!nested",
		},
		"Shift_JIS, with a backslash in a character": {files{"a.zip": zipped(t, 0, files{"\x95\x5c\\\x8a\xfb\x95\x88.kif": g})}, "a.zip/表/棋譜.kif"},
		"names that leave the zip":                   {files{"a.zip": zipped(t, 0, files{"../../a.kif": g, "/a.kif": g})}, "a.zip/a (2).kif a.zip/a.kif"},
		"cut short":                                  {files{"a.zip": one[:len(one)/2], "b.kif": g}, "a.zip!damaged b.kif"},
		"a password":                                 {files{"a.zip": zipped(t, 1, files{"a.kif": g})}, "a.zip/a.kif!encrypted"},
		"a bomb":                                     {files{"a.zip": zipped(t, 0, files{"a.kif": strings.Repeat("\n", 17<<20)})}, "a.zip!too_large"},
	} {
		if got := strings.Join(walked(t, c.files), " "); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestAFileInAZipIsNeverWritten(t *testing.T) {
	path, content := filepath.Join(t.TempDir(), "a.zip"), zipped(t, 0, map[string]string{"a.kif": shortGame})
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	err := kifio.ReplaceFile(filepath.Join(path, "a.kif"), nil)
	if after, _ := os.ReadFile(path); err == nil || string(after) != content {
		t.Errorf("the error is %v, and the zip has %d of %d bytes", err, len(after), len(content))
	}
}
