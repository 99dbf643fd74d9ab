//go:build !windows

package filetypes

import "errors"

// Supported tells whether Register and Unregister work on this system.
const Supported = false

// Register fails, except on Windows.
func Register(string) error { return errors.ErrUnsupported }

// Unregister fails, except on Windows.
func Unregister() error { return errors.ErrUnsupported }
