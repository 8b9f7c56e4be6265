package cli

import (
	"fmt"

	"rangerbook/core/pack"
	"rangerbook/persistence"
	"rangerbook/resources"
)

func (c *call) checkPack(args []string) error {
	dirs, err := newFlags().words(args, 0, 1)
	if err != nil {
		return err
	}
	var packs []pack.Files
	for _, dir := range dirs {
		files, err := persistence.ReadPack(dir)
		if err != nil {
			return fmt.Errorf("%s: %w", dir, err)
		}
		packs = append(packs, files)
	}
	content, err := resources.Content()
	if err != nil {
		return err
	}
	listings, err := content.Check(packs...)
	if err != nil {
		return err
	}
	var lines []string
	for _, listing := range listings {
		lines = append(lines, listing.Title+": sound")
		for _, title := range listing.Scenarios {
			lines = append(lines, "  "+title)
		}
	}
	return c.say(lines...)
}

func (c *call) installPack(args []string) error {
	words, err := newFlags().words(args, 2, 2)
	if err != nil {
		return err
	}
	l, err := c.open(words[0])
	if err != nil {
		return err
	}
	files, err := persistence.ReadPack(words[1])
	if err != nil {
		return err
	}
	step, err := l.Install(files)
	if err != nil {
		return err
	}
	if err := c.done(step.Label); err != nil || step.Notice == "" {
		return err
	}
	return c.say(step.Notice)
}
