package main

import (
	"os"
	"os/exec"
	"testing"
)

func TestStartingInTheCLocalePrintsNothing(t *testing.T) {
	program := exec.Command(os.Args[0], "-test.list=^$")
	program.Env = append(os.Environ(), "LC_ALL=C.UTF-8", "LANGUAGE=", "GOCOVERDIR="+t.TempDir())
	if output, err := program.CombinedOutput(); err != nil || len(output) > 0 {
		t.Errorf("starting gave %v and printed:\n%s", err, output)
	}
}
