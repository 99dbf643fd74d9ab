// Package realwindow holds the tests that drive the built program with the
// mouse and the keyboard, on a private X server.
package realwindow
