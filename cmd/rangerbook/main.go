// Rangerbook manages campaigns of Rangers of Shadow Deep, in a window or from
// the command line.
package main

import (
	"errors"
	"os"

	"rangerbook/cmd/rangerbook/cli"
	"rangerbook/cmd/rangerbook/desktop"
	_ "rangerbook/cmd/rangerbook/locale"
	"rangerbook/core/text"
	"rangerbook/resources"
)

func main() {
	attachConsole()
	var failure error
	status := cli.Run(os.Args[1:], cli.Env{In: os.Stdin, Out: os.Stdout, Err: os.Stderr, Window: func(launch cli.Launch) error {
		failure = runWindow(launch)
		return failure
	}})
	if errors.Is(failure, desktop.ErrNoOpenGL) { // whoever double-clicked has no terminal to read it in
		desktop.Alert(resources.AppName+" cannot start", text.Sentence(desktop.ErrNoOpenGL))
	}
	os.Exit(status)
}
