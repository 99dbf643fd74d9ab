package instance

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"unsafe"

	"golang.org/x/sys/windows"
)

// makePrivate creates a folder for this user alone, unless it exists.
func makePrivate(folder string) error {
	user, err := windows.GetCurrentProcessToken().GetTokenUser()
	if err != nil {
		return err
	}
	// The user owns it, it inherits no access, and the user has all access to it and its files.
	descriptor, err := windows.SecurityDescriptorFromString(fmt.Sprintf("O:%[1]sD:P(A;OICI;FA;;;%[1]s)", user.User.Sid))
	if err != nil {
		return err
	}
	name, err := windows.UTF16PtrFromString(folder)
	if err != nil {
		return err
	}
	attributes := windows.SecurityAttributes{SecurityDescriptor: descriptor}
	attributes.Length = uint32(unsafe.Sizeof(attributes))
	if err := windows.CreateDirectory(name, &attributes); err != nil && !errors.Is(err, fs.ErrExist) {
		return &os.PathError{Op: "mkdir", Path: folder, Err: err}
	}
	return nil
}

// isPrivate reports whether a folder is this user's and inherits no access, as
// makePrivate leaves it.
func isPrivate(folder string) bool {
	descriptor, err := windows.GetNamedSecurityInfo(folder, windows.SE_FILE_OBJECT,
		windows.OWNER_SECURITY_INFORMATION|windows.DACL_SECURITY_INFORMATION)
	if err != nil || descriptor == nil {
		return false
	}
	user, userErr := windows.GetCurrentProcessToken().GetTokenUser()
	owner, _, ownerErr := descriptor.Owner()
	control, _, controlErr := descriptor.Control()
	return errors.Join(userErr, ownerErr, controlErr) == nil &&
		owner != nil && owner.Equals(user.User.Sid) && control&windows.SE_DACL_PROTECTED != 0
}

// yieldForeground lets the running window come to the front. Windows gives that
// right to the process that the user has just started.
func yieldForeground() {
	const anyProcess = 0xffffffff // ASFW_ANY
	_, _, _ = windows.NewLazySystemDLL("user32.dll").NewProc("AllowSetForegroundWindow").Call(anyProcess)
}
