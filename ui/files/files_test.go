package files_test

import (
	"testing"

	"rangerbook/ui/files"
)

func TestNamesAreSafeOnEverySystem(t *testing.T) {
	for words, want := range map[string]string{
		"../../etc/passwd":  "etc passwd",
		`C:\Tor? "Varden"*`: "C Tor Varden",
		"Ζωή and Björn":     "Ζωή and Björn",
		"Con":               "Con 1",
		"aux.":              "aux 1",
		"LPT²":              "LPT² 1",
		"Conan":             "Conan",
		"Death's Wren’s":    "Deaths Wrens",
		"🐺":                 "Rangerbook",
	} {
		if got := files.Name(words); got != want {
			t.Errorf("%q is named %q, want %q", words, got, want)
		}
	}
}
