// Package early sets the environment before the libraries initialise.
//
// Go initialises packages in the order of their paths, as their imports allow.
// This one comes first only because, unlike them, it does not depend on "unicode".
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
	// Only that other copy needs GTK, which takes time and memory to start.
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
