package filedialog

// #cgo LDFLAGS: -framework AppKit
// #include <stdlib.h>
// char *runOpenPanel(const char *title, const char *folder, int *length);
import "C"

import "unsafe"

// showSeveral offers all files, since the panel has no menu of filters.
func showSeveral(r Request) ([]string, error) {
	title, folder := C.CString(r.Title), C.CString(r.Folder)
	defer C.free(unsafe.Pointer(title))
	defer C.free(unsafe.Pointer(folder))
	var length C.int
	list := C.runOpenPanel(title, folder, &length)
	defer C.free(unsafe.Pointer(list))
	return splitPaths(C.GoStringN(list, length)), nil
}
