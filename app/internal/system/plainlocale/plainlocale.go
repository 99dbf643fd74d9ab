// Package plainlocale makes English the language of the C.UTF-8 locale, of which
// the toolkit would complain on stderr while it initialises.
//
// Go initialises packages in the order of their paths as their imports allow. This
// one comes first only because it does not depend on "unicode", as the toolkit does.
package plainlocale

import "syscall"

func init() {
	for _, variable := range []string{"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"} {
		if value, _ := syscall.Getenv(variable); len(value) > 1 && value[:2] == "C." {
			_ = syscall.Setenv("LANGUAGE", "en")
		} else if value != "" {
			return
		}
	}
}
