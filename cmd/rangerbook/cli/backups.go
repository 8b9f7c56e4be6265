package cli

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"rangerbook/core/ledger"
	"rangerbook/persistence"
)

func (c *call) backups(args []string) error {
	flags := newFlags()
	dismiss := flags.Bool("dismiss", false, "")
	if _, err := flags.words(args, 0, 0); err != nil {
		return err
	}
	folder, err := c.folder()
	if err != nil {
		return err
	}
	if *dismiss {
		return folder.DismissNotice()
	}
	backups, err := folder.Backups()
	var lines []string
	for i, backup := range backups {
		lines = append(lines, fmt.Sprintf("%2d  %s  %s", i+1, backup.Taken.Format(time.DateTime), contents(backup)))
	}
	return errors.Join(err, c.say(lines...))
}

func contents(backup persistence.Backup) string {
	campaigns, err := backup.Campaigns()
	if err != nil {
		return "(" + err.Error() + ")"
	}
	return strings.Join(names(campaigns), ", ")
}

func (c *call) restore(args []string) error {
	flags := newFlags()
	number := flags.Int("backup", 0, "")
	named, err := flags.words(args, 0, 1)
	if err != nil {
		return err
	}
	folder, err := c.folder()
	if err != nil {
		return err
	}
	if *number == 0 && len(named) == 1 {
		if id, damaged := c.damaged(named[0]); damaged {
			return c.added(folder.RestoreLatest(id))
		}
	}
	backups, err := folder.Backups()
	switch {
	case err != nil:
		return err
	case len(backups) == 0:
		return errors.New("there is no backup yet")
	case *number < 0 || *number > len(backups):
		return fmt.Errorf("the backups are numbered 1 to %d", len(backups))
	}
	restored, err := folder.Restore(backups[max(*number, 1)-1], named...)
	for _, l := range restored {
		err = errors.Join(err, c.added(l, nil))
	}
	return err
}

func (c *call) damaged(name string) (ledger.ID, bool) {
	found, err := c.find(name)
	if err == nil {
		_, err = c.opened.Shelf.Open(found.ID)
	}
	return found.ID, errors.Is(err, ledger.ErrDamaged)
}
