package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestTablesAddsTheCardsToAnAidAndToNothingElse(t *testing.T) {
	term := newTerminal(t)
	term.ok("new", "Test")
	path := filepath.Join(term.dir, "aid.pdf")
	for _, tables := range []bool{false, true} {
		term.ok("print", "Test", "-o", path, "--what", "scenario", fmt.Sprint("--tables=", tables))
		file, err := os.ReadFile(path)
		if err != nil || strings.Contains(letters(printedText(file)), letters("A roof beam cracks")) != tables {
			t.Errorf("with --tables=%v: %v", tables, err)
		}
	}
	_, refusal, _ := term.run("", "print", "Test", "-o", path, "--tables")
	says(t, refusal, "--tables goes with")
	_, refusal, _ = term.run("", "print", "Test", "-o", path, "--what", "scenario/the-herb-store")
	says(t, refusal, "reached only through")
}
