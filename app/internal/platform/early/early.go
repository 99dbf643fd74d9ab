// Package early sets environment variables that libraries read in their init
// functions: the language for Fyne, and the display back end for GTK.
//
// It must be initialised before them, though they do not import it. Of the
// packages whose imports are ready, Go always initialises the one whose import
// path sorts first. Those libraries wait for "unicode". This package comes
// before it for two reasons, which a test holds: its import path sorts before
// "unicode", and it imports only "syscall". So do not rename the module to sort
// after "unicode", and do not import "os" or "strings" here.
package early

import "syscall"

// DialogVariable is set in the copy of the program that shows a file dialog.
const DialogVariable = "TSUGIBAN_FILE_DIALOG"

const backendVariable = "GDK_BACKEND"

var backend, hadBackend = syscall.Getenv(backendVariable)

func init() {
	// The toolkit would complain of the C.UTF-8 locale on stderr.
	for _, variable := range []string{"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"} {
		if value, _ := syscall.Getenv(variable); len(value) > 1 && value[:2] == "C." {
			_ = syscall.Setenv("LANGUAGE", "en")
		} else if value != "" {
			break
		}
	}
	// Only the copy that shows a file dialog needs GTK, which takes time and memory to start.
	if request, _ := syscall.Getenv(DialogVariable); request == "" {
		_ = syscall.Setenv(backendVariable, "none")
	}
}

// Restore lets the programs that this one starts use GTK as usual.
func Restore() {
	if hadBackend {
		_ = syscall.Setenv(backendVariable, backend)
	} else {
		_ = syscall.Unsetenv(backendVariable)
	}
}
