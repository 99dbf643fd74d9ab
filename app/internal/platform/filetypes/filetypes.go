// Package filetypes has Windows open records with this program, for the current
// user only. On other systems the installed package declares the types.
package filetypes

// Extensions lists what a double-click opens, as packaging/ does for Linux and macOS.
var Extensions = []string{".kif", ".kifu", ".ki2", ".ki2u", ".csa", ".jkf"}
