package cli

import (
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/ledger"
	"rangerbook/core/pack"
	"rangerbook/core/slice"
)

func (c *call) create(args []string) error {
	flags := newFlags()
	game := flags.String("game", pack.Rangers, "")
	rules := flags.String("rules", "", "")
	folder, named, err := c.folderFor(flags, args, 1, 1)
	if err != nil {
		return err
	}
	games := slice.Map(folder.Shelf.Games(), func(m pack.Manifest) string { return m.Game })
	if !slices.Contains(games, strings.ToLower(*game)) {
		return fmt.Errorf("there is no game called %q; choose from %s", *game, strings.Join(games, ", "))
	}
	var editions []string
	for _, edition := range folder.Shelf.Editions(strings.ToLower(*game)) {
		editions = append(editions, edition.ID)
	}
	switch edition := strings.ToLower(*rules); {
	case edition == "" || slices.Contains(editions, edition):
		return c.added(folder.Shelf.CreateIn(named[0], strings.ToLower(*game), edition))
	case editions == nil:
		return fmt.Errorf("%s has only one edition, so leave out --rules", *game)
	}
	return fmt.Errorf("there are no rules called %q; choose from %s", *rules, strings.Join(editions, ", "))
}

func (c *call) added(l *ledger.Ledger, err error) error {
	if err != nil {
		return err
	}
	return c.sayf("Added the campaign “%s”.", l.Name())
}

func (c *call) sample(args []string) error {
	folder, _, err := c.folderFor(newFlags(), args, 0, 0)
	if err != nil {
		return err
	}
	return c.added(folder.AddSample())
}

func (c *call) list(args []string) error {
	flags := newFlags()
	deleted := flags.Bool("deleted", false, "")
	folder, _, err := c.folderFor(flags, args, 0, 0)
	if err != nil {
		return err
	}
	list := folder.Shelf.Campaigns
	if *deleted {
		list = folder.Shelf.Deleted
	}
	campaigns, err := list()
	if err != nil {
		return err
	}
	return c.say(slice.Map(campaigns, func(s ledger.Summary) string { return s.Name })...)
}

func (c *call) rename(args []string) error {
	words, err := newFlags().words(args, 2, 2)
	if err != nil {
		return err
	}
	found, err := c.find(words[0])
	if err != nil {
		return err
	}
	return c.opened.Shelf.Rename(found.ID, words[1])
}

func (c *call) duplicate(args []string) error {
	l, err := c.openOnly(newFlags(), args)
	if err != nil {
		return err
	}
	return c.added(c.opened.Shelf.Duplicate(l.ID()))
}

func (c *call) remove(args []string) error {
	name, err := newFlags().word(args)
	if err != nil {
		return err
	}
	found, err := c.find(name)
	if err != nil {
		return err
	}
	if err := c.opened.Shelf.Delete(found.ID); err != nil {
		return err
	}
	return c.sayf("Deleted. rangerbook undelete %q puts it back.", found.Name)
}

func (c *call) undelete(args []string) error {
	folder, named, err := c.folderFor(newFlags(), args, 1, 1)
	if err != nil {
		return err
	}
	deleted, err := folder.Shelf.Deleted()
	if err != nil {
		return err
	}
	found, err := ledger.Named(deleted, named[0])
	if err != nil {
		return fmt.Errorf("among the deleted %w", err)
	}
	if err := folder.Shelf.Restore(found.ID); err != nil {
		return err
	}
	return c.added(folder.Shelf.Open(found.ID))
}

// openOnly opens the campaign that is a subcommand's one argument.
func (c *call) openOnly(flags flags, args []string) (*ledger.Ledger, error) {
	name, err := flags.word(args)
	if err != nil {
		return nil, err
	}
	return c.open(name)
}
