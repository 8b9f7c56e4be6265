// Package locale keeps Fyne from complaining on standard error, before main
// has begun, that the locale C.UTF-8 names no language. It imports so little
// that Go initialises it ahead of Fyne.
package locale

import "os"

func init() {
	for _, name := range []string{"LC_ALL", "LC_MESSAGES", "LANG"} {
		if locale := os.Getenv(name); len(locale) > 2 && locale[:2] == "C." && os.Getenv("LANGUAGE") == "" {
			_ = os.Setenv("LANGUAGE", "en")
		}
	}
}
