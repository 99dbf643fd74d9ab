package platform

// #cgo LDFLAGS: -framework Foundation
// void listenToFinder(void);
import "C"

var openFromFinder func(path string)

// OnOpenRequest has open called, on the main thread, for each file that the
// Finder sends. It must be called before the first window is made.
func OnOpenRequest(open func(path string)) {
	openFromFinder = open
	C.listenToFinder()
}

//export finderOpened
func finderOpened(path *C.char) { openFromFinder(C.GoString(path)) }
