package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"rangerbook/core/ledger"
	"rangerbook/core/slice"
	"rangerbook/core/text"
	"rangerbook/persistence/backup"
	"rangerbook/persistence/rescue"
)

func (c *call) backups(args []string) error {
	flags := newFlags()
	dismiss := flags.Bool("dismiss", false, "")
	folder, named, err := c.folderFor(flags, args, 0, 1)
	if err != nil {
		return err
	}
	if *dismiss {
		return folder.DismissNotice()
	}
	// One made on the way out would change the numbers. Close tells of any failure.
	_ = folder.BackUp()
	backups, err := folder.Backups.List()
	if err != nil {
		return err
	}
	if len(named) == 1 {
		return c.listCopies(named[0], backups)
	}
	var lines []string
	for i, b := range backups {
		lines = append(lines, backupLine(i, b, contents(b)))
	}
	return c.say(lines...)
}

func backupLine(index int, b backup.Backup, holds string) string {
	if remarks := b.Remarks(); len(remarks) > 0 {
		holds += "  (" + strings.Join(remarks, ", ") + ")"
	}
	return fmt.Sprintf("%2d  %s  %s", index+1, b.Taken.Format(time.DateTime), holds)
}

func contents(b backup.Backup) string {
	copies, err := b.Copies()
	if err != nil {
		return "(" + err.Error() + ")"
	}
	return strings.Join(slice.Map(slices.DeleteFunc(copies, deleted), func(c backup.Copy) string { return c.Name }), ", ")
}

func deleted(c backup.Copy) bool { return c.Deleted }

func (c *call) listCopies(name string, backups []backup.Backup) error {
	series, err := c.opened.CopiesOf(name)
	if err != nil {
		return err
	}
	var lines []string
	for _, held := range series {
		lines = append(lines, backupLine(slices.Index(backups, held.Backup), held.Backup, held.Name+", "+text.Count(held.Position, "step")))
	}
	return c.say(lines...)
}

func (c *call) secondFolder(args []string) error {
	flags := newFlags()
	off := flags.Bool("off", false, "")
	dirs, err := flags.words(args, 0, 1)
	if err != nil {
		return err
	}
	if *off && len(dirs) > 0 || slices.Contains(dirs, "") {
		return misuse("name one folder, or give --off")
	}
	folder, err := c.folder()
	if err != nil {
		return err
	}
	second := &folder.Backups.Second
	if *off {
		err = second.Forget()
	} else if len(dirs) == 1 {
		err = second.Choose(dirs[0])
	}
	switch {
	case err != nil:
		return err
	case second.Path() == "":
		return c.say("There is no second backup folder.")
	}
	return c.sayf("Backups are also copied to %s.", second.Path())
}

func (c *call) restore(args []string) error {
	flags := newFlags()
	number := flags.Int("backup", 0, "")
	folder, named, err := c.folderFor(flags, args, 0, 1)
	if err != nil {
		return err
	}
	if *number == 0 && len(named) == 1 {
		if id, damaged := c.damaged(named[0]); damaged {
			return c.added(folder.Rebuild(id))
		}
	}
	copies, err := c.toRestore(*number, named)
	for _, held := range copies {
		err = errors.Join(err, c.added(folder.Restore(held)))
	}
	return err
}

// toRestore takes a backup's number or 0, and a name or none.
func (c *call) toRestore(number int, named []string) ([]backup.Copy, error) {
	backups, err := c.opened.Backups.List()
	switch {
	case err != nil:
		return nil, err
	case len(backups) == 0:
		return nil, errors.New("there is no backup yet")
	case number < 0 || number > len(backups):
		return nil, fmt.Errorf("the backups are numbered 1 to %d", len(backups))
	case number > 0:
		return c.heldIn(backups[number-1], named)
	case len(named) == 0:
		return rescue.BestOfAll(backup.ByCampaign(backups))
	}
	series, err := c.opened.CopiesOf(named[0])
	if err != nil {
		return nil, err
	}
	best, err := rescue.Best(series)
	if err != nil {
		return nil, err
	}
	return []backup.Copy{best}, nil
}

// heldIn knows a campaign by the name that it had then, or else by the one it has now.
func (c *call) heldIn(b backup.Backup, named []string) ([]backup.Copy, error) {
	copies, err := b.Copies()
	if copies = slices.DeleteFunc(copies, deleted); err != nil || len(named) == 0 {
		return copies, err
	}
	if at := slices.IndexFunc(copies, func(held backup.Copy) bool { return text.Alike(held.Name, named[0]) }); at >= 0 {
		return copies[at : at+1], nil
	}
	series, _ := c.opened.CopiesOf(named[0])
	if at := slices.IndexFunc(series, func(held backup.Copy) bool { return held.Backup == b }); at >= 0 {
		return series[at : at+1], nil
	}
	return nil, fmt.Errorf("in that backup there is no campaign called “%s”", named[0])
}

func (c *call) damaged(name string) (ledger.ID, bool) {
	found, err := c.find(name)
	if err == nil {
		_, err = c.opened.Shelf.Open(found.ID)
	}
	return found.ID, errors.Is(err, ledger.ErrDamaged)
}
