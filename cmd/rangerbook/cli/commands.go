package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

type subcommand struct {
	name, usage, summary string
	run                  func(*call, []string) error
}

func subcommands() []subcommand {
	return []subcommand{
		{"new", "NAME [--game GAME] [--rules first|later]", "start an empty campaign", (*call).create},
		{"sample", "", `add the campaign "Sample"`, (*call).sample},
		{"list", "[--deleted]", "name the campaigns, the last played first", (*call).list},
		{"show", "NAME [--json]", "the present state", (*call).show},
		{"journal", "NAME [--notes]", "the story so far, or your notes by number", (*call).journal},
		{"history", "NAME", "the numbered steps, and those set aside", (*call).history},
		{"play", "NAME", "JSON commands, one a line, on standard input", (*call).play},
		{"serve", "NAME [--listen HOST:PORT] [--new-link] [--hand-over PHONE]", "invite phones, with no window; the first line is the link", (*call).serve},
		{"photo", "NAME FILE --figure FIGURE|--kind KIND|--game NUMBER", "add a photo of a miniature, or of a game's table", (*call).photo},
		{"print", "NAME -o FILE [--what sheet|blank|cards|rules|scenario|creatures|events|mission|chronicle] [--tables] [--paper a4|letter]", "write a PDF", (*call).print},
		{"export", "NAME -o FILE [--history] [--no-photos] [--ranger RANGER]", "write a campaign, or one ranger, to a file", (*call).export},
		{"import", "FILE [--into NAME [--keep SIDES|--replace|--copy] [--host-rules]]", "add a campaign, or a ranger, from a file", (*call).importFile},
		{"pack check", "[DIR-OR-ZIP]", "check a pack, or the built-in ones, and list the scenarios", (*call).checkPack},
		{"pack install", "NAME DIR-OR-ZIP", "copy a pack into a campaign", (*call).installPack},
		{"pack generate", "--seed N [--level L] [--rangers R] [--without CREATURES] -o FILE.zip", "write a patrol, a mission made from a number", (*call).generatePack},
		{"rename", "NAME NEW-NAME", "rename a campaign", (*call).rename},
		{"duplicate", "NAME", "copy a campaign with its history", (*call).duplicate},
		{"delete", "NAME", "take a campaign off the shelf", (*call).remove},
		{"undelete", "NAME", "put a deleted campaign back", (*call).undelete},
		{"backups", "[NAME] [--dismiss]", "list the backups, or one campaign's, the newest first", (*call).backups},
		{"second-folder", "[DIR|--off]", "copy the backups to another folder too", (*call).secondFolder},
		{"restore", "[NAME] [--backup NUMBER]", "add a campaign, or all, from a backup", (*call).restore},
		{"help", "", "this list", (*call).help},
	}
}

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
	lines := []string{"usage: rangerbook [--data DIR] [SUBCOMMAND | FILE]", "", "Without a subcommand, Rangerbook opens its window, and in it any .rangerbook file or pack's zip.", ""}
	for _, sub := range subcommands() {
		usage := "  " + sub.name + " " + sub.usage
		if len(usage) >= column {
			lines, usage = append(lines, usage), ""
		}
		lines = append(lines, fmt.Sprintf("%-*s%s", column, usage, sub.summary))
	}
	return c.say(append(lines, "", "--data DIR replaces the per-user data folder. --version prints the version.",
		"--listen HOST:PORT is the one address on which the window invites phones.")...)
}
