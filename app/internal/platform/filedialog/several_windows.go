package filedialog

import (
	"fmt"
	"path/filepath"
	"strings"
	"unicode/utf16"
	"unsafe"

	"golang.org/x/sys/windows"
)

var (
	commonDialogs   = windows.NewLazySystemDLL("comdlg32.dll")
	getOpenFileName = commonDialogs.NewProc("GetOpenFileNameW")
	lastDialogError = commonDialogs.NewProc("CommDlgExtendedError")
)

// openFileName is the structure OPENFILENAMEW.
type openFileName struct {
	size       uint32
	_, _       uintptr // hwndOwner, hInstance
	filter     *uint16
	_          uintptr // lpstrCustomFilter
	_, _       uint32  // nMaxCustFilter, nFilterIndex
	file       *uint16
	maxFile    uint32
	_          uintptr // lpstrFileTitle
	_          uint32  // nMaxFileTitle
	initialDir *uint16
	title      *uint16
	flags      uint32
	_, _       uint16     // nFileOffset, nFileExtension
	_          [5]uintptr // lpstrDefExt to pvReserved
	_, _       uint32     // dwReserved, FlagsEx
}

// The flags of an openFileName.
const (
	hideReadOnly     = 0x4
	noChangeDir      = 0x8
	allowMultiSelect = 0x200
	fileMustExist    = 0x1000
	explorerStyle    = 0x80000
)

func showSeveral(r Request) ([]string, error) {
	selection := make([]uint16, 1<<20) // room for tens of thousands of names
	dialog := openFileName{
		filter: wideOrNil(filterList(r.Filters)), initialDir: wideOrNil(r.Folder), title: wideOrNil(r.Title),
		file: &selection[0], maxFile: uint32(len(selection)),
		flags: hideReadOnly | noChangeDir | allowMultiSelect | fileMustExist | explorerStyle,
	}
	dialog.size = uint32(unsafe.Sizeof(dialog))
	accepted, _, _ := getOpenFileName.Call(uintptr(unsafe.Pointer(&dialog)))
	if uint32(accepted) != 0 {
		return selectedPaths(selection), nil
	}
	if code, _, _ := lastDialogError.Call(); uint32(code) != 0 {
		return nil, fmt.Errorf("GetOpenFileName: error %#x", uint32(code))
	}
	return nil, nil
}

// wideOrNil returns a text in UTF-16 with a NUL after it, or nil for an empty one.
func wideOrNil(text string) *uint16 {
	if text == "" {
		return nil
	}
	return &utf16.Encode([]rune(text + "\x00"))[0]
}

// filterList returns each filter's name and patterns, with a NUL after both.
func filterList(filters []Filter) (list string) {
	for _, f := range filters {
		list += f.Name + "\x00" + strings.Join(f.patterns(), ";") + "\x00"
	}
	return list
}

// selectedPaths reads the dialog's answer, a list of strings that ends with an
// empty one. It holds one whole path, or a folder and then the names in it.
func selectedPaths(selection []uint16) []string {
	var names []string
	for start, end := 0, 0; end < len(selection) && selection[start] != 0; end++ {
		if selection[end] == 0 {
			names = append(names, windows.UTF16ToString(selection[start:end]))
			start = end + 1
		}
	}
	if len(names) < 2 {
		return names
	}
	folder, paths := names[0], names[1:]
	for i, name := range paths {
		if !filepath.IsAbs(name) { // A shortcut is given as its target's whole path.
			paths[i] = filepath.Join(folder, name)
		}
	}
	return paths
}
