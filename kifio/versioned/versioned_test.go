package versioned

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

type value struct {
	Version int    `json:"version"`
	Name    string `json:"name"`
}

func TestRead(t *testing.T) {
	const whole = `{"version": 2, "name": "甲野"}`
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(whole)
	path := filepath.Join(t.TempDir(), "a.json")
	if err := Read(path, 2); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing file: %v", err)
	}
	damaged, newer := &Error{Path: path}, &Error{Path: path, Newer: true}
	for text, want := range map[string]error{
		whole: nil, "\ufeff" + whole: nil, wide: nil, `{"version": 1, "name": "甲野"}`: nil,
		"": damaged, "null": damaged, "[]": damaged, whole[:20]: damaged, `{"name": "甲野"}`: damaged,
		`{"version": "2"}`: damaged, `{"version": 2, "name": 1}`: damaged, `{"version": 3, "name": 1}`: newer,
	} {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		var got value
		if err := Read(path, 2, &got); !reflect.DeepEqual(err, want) || err == nil && got.Name != "甲野" {
			t.Errorf("%q: got %+v and %#v, want %#v", text, got, err, want)
		}
	}
}

func TestWrite(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.json")
	for indent, want := range map[string]string{"": `{"version":1,"name":"a"}` + "\n", " ": "{\n \"version\": 1,\n \"name\": \"a\"\n}\n"} {
		err := Write(path, value{1, "a"}, indent)
		if got, _ := os.ReadFile(path); err != nil || string(got) != want {
			t.Errorf("got %q and %v, want %q", got, err, want)
		}
	}
}
