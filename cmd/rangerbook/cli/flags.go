package cli

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"strings"
)

// misuse is a fault in the arguments, which the subcommand's usage will explain.
type misuse string

func (m misuse) Error() string { return string(m) }

type flags struct{ *flag.FlagSet }

func newFlags() flags {
	set := flag.NewFlagSet("rangerbook", flag.ContinueOnError)
	set.SetOutput(io.Discard)
	return flags{set}
}

// words reads options from before, between and after the words that it returns.
func (f flags) words(args []string, least, most int) (words []string, err error) {
	for {
		if err := f.Parse(args); errors.Is(err, flag.ErrHelp) {
			return nil, err
		} else if err != nil {
			return nil, misuse(strings.Replace(err.Error(), "flag provided but not defined: -data", "--data must come before the subcommand", 1))
		}
		if ended := len(args) > f.NArg() && args[len(args)-f.NArg()-1] == "--"; ended || f.NArg() == 0 {
			words = append(words, f.Args()...)
			break
		}
		words, args = append(words, f.Arg(0)), f.Args()[1:]
	}
	switch {
	case len(words) < least:
		return nil, misuse("an argument is missing")
	case len(words) > most:
		return nil, misuse(fmt.Sprintf("%q is one argument too many; a name with spaces needs quotes", words[most]))
	}
	return words, nil
}

// word is words for a subcommand that takes exactly one.
func (f flags) word(args []string) (string, error) {
	words, err := f.words(args, 1, 1)
	if err != nil {
		return "", err
	}
	return words[0], nil
}
