package platform

import "os"

// KeepWorkingFolder calls f, and returns to the working folder if f has left it.
// On macOS GLFW moves into the bundle as it starts, which would change what
// every relative path means.
func KeepWorkingFolder(f func()) {
	folder, err := os.Getwd()
	f()
	if err == nil {
		_ = os.Chdir(folder) // If it has gone, so have the files in it.
	}
}
