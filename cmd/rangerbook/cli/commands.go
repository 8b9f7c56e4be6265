package cli

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"
)

type subcommand struct {
	name, usage, summary string
	run                  func(*call, []string) error
}

func subcommands() []subcommand {
	return []subcommand{
		{"new", "NAME [--game GAME]", "start an empty campaign", (*call).create},
		{"sample", "", `add the campaign "Sample"`, (*call).sample},
		{"list", "[--deleted]", "name the campaigns, the last played first", (*call).list},
		{"show", "NAME [--json]", "the present state", (*call).show},
		{"journal", "NAME", "the story so far", (*call).journal},
		{"history", "NAME", "the numbered steps", (*call).history},
		{"play", "NAME", "JSON commands, one a line, on standard input", (*call).play},
		{"print", "NAME -o FILE [--what sheet|blank|cards|scenario|chronicle] [--paper a4|letter]", "write a PDF", (*call).print},
		{"export", "NAME -o FILE [--ranger RANGER]", "write a campaign, or one ranger, to a file", (*call).export},
		{"import", "FILE [--into NAME [--replace|--copy]]", "add a campaign, or a ranger, from a file", (*call).importFile},
		{"pack check", "[DIR]", "check a pack, or the built-in ones, and list the scenarios", (*call).checkPack},
		{"pack install", "NAME DIR", "copy a pack into a campaign", (*call).installPack},
		{"rename", "NAME NEW-NAME", "rename a campaign", (*call).rename},
		{"duplicate", "NAME", "copy a campaign with its history", (*call).duplicate},
		{"delete", "NAME", "take a campaign off the shelf", (*call).remove},
		{"undelete", "NAME", "put a deleted campaign back", (*call).undelete},
		{"backups", "[--dismiss]", "list the backups, the newest first", (*call).backups},
		{"restore", "[NAME] [--backup NUMBER]", "add a campaign, or all, from a backup", (*call).restore},
		{"help", "", "this list", (*call).help},
	}
}

// misuse is a fault in the arguments, which the subcommand's usage will explain.
type misuse string

func (m misuse) Error() string { return string(m) }

func (c *call) dispatch(args []string) error {
	var near []string
	for _, sub := range subcommands() {
		words := strings.Fields(sub.name)
		if words[0] == args[0] {
			near = append(near, sub.synopsis())
		}
		if len(args) < len(words) || !slices.Equal(args[:len(words)], words) {
			continue
		}
		err := sub.run(c, args[len(words):])
		if _, misused := errors.AsType[misuse](err); misused {
			return fmt.Errorf("%w\nusage: %s", err, sub.synopsis())
		}
		return err
	}
	if near != nil {
		return fmt.Errorf("usage: %s", strings.Join(near, ", or "))
	}
	return fmt.Errorf(`there is no subcommand %q; "rangerbook help" lists them`, args[0])
}

func (s subcommand) synopsis() string {
	return strings.TrimSpace("rangerbook " + s.name + " " + s.usage)
}

func (c *call) help([]string) error {
	const column = 34
	lines := []string{"usage: rangerbook [--data DIR] [SUBCOMMAND]", "", "Without a subcommand, Rangerbook opens its window.", ""}
	for _, sub := range subcommands() {
		usage := "  " + sub.name + " " + sub.usage
		if len(usage) >= column {
			lines, usage = append(lines, usage), ""
		}
		lines = append(lines, fmt.Sprintf("%-*s%s", column, usage, sub.summary))
	}
	return c.say(append(lines, "", "--data DIR replaces the per-user data folder. --version prints the version.")...)
}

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
