package platform

import (
	"context"
	"runtime"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

var (
	user32, kernel32 = windows.NewLazySystemDLL("user32.dll"), windows.NewLazySystemDLL("kernel32.dll")

	openClipboard    = user32.NewProc("OpenClipboard")
	closeClipboard   = user32.NewProc("CloseClipboard")
	getClipboardData = user32.NewProc("GetClipboardData")
	globalLock       = kernel32.NewProc("GlobalLock")
	globalUnlock     = kernel32.NewProc("GlobalUnlock")
	globalSize       = kernel32.NewProc("GlobalSize")
	moveMemory       = kernel32.NewProc("RtlMoveMemory")
)

// readBitmap returns the clipboard's picture as a PNG, or nil. The clipboard
// library reads past the end of a bitmap whose rows run from the top, and crashes.
func readBitmap(ctx context.Context) []byte {
	const cfDIB, tries = 8, 50
	runtime.LockOSThread() // The thread that opens the clipboard must close it.
	defer runtime.UnlockOSThread()
	for try := 1; ; try++ {
		if opened, _, _ := openClipboard.Call(0); opened != 0 {
			break
		}
		if try == tries || ctx.Err() != nil {
			return nil
		}
		time.Sleep(10 * time.Millisecond)
	}
	handle, _, _ := getClipboardData.Call(cfDIB)
	dib := copyGlobal(handle)
	_, _, _ = closeClipboard.Call()
	return dibAsPNG(dib)
}

func copyGlobal(handle uintptr) []byte {
	address, _, _ := globalLock.Call(handle)
	if address == 0 {
		return nil
	}
	size, _, _ := globalSize.Call(handle)
	data := make([]byte, size)
	_, _, _ = moveMemory.Call(uintptr(unsafe.Pointer(unsafe.SliceData(data))), address, size)
	_, _, _ = globalUnlock.Call(handle)
	return data
}
