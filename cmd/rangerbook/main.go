// Rangerbook manages campaigns of Rangers of Shadow Deep, in a window or from
// the command line.
package main

import (
	"os"

	"rangerbook/cmd/rangerbook/cli"
	_ "rangerbook/cmd/rangerbook/locale"
)

func main() {
	attachConsole()
	os.Exit(cli.Run(os.Args[1:], cli.Env{In: os.Stdin, Out: os.Stdout, Err: os.Stderr, Window: runWindow}))
}
