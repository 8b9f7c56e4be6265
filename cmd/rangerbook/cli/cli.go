// Package cli is the command line. It works on the same ledger as the window
// and needs no display.
package cli

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"

	"rangerbook/core/ledger"
	"rangerbook/persistence"
	"rangerbook/resources"
)

// Env is what the program has around it.
type Env struct {
	In       io.Reader
	Out, Err io.Writer
	// Window opens the window, and returns when it is closed.
	Window func(Launch) error
}

// call is one run of the program.
type call struct {
	Env
	dataDir string
	listen  string
	opened  *persistence.Folder
	noticed string
}

// Run carries out a command line and gives its exit status.
func Run(args []string, env Env) int {
	c := &call{Env: env}
	err := c.run(args)
	if c.opened != nil {
		c.showNotice()
		if err := c.opened.Close(); err != nil {
			c.warn(err.Error())
		}
	}
	if errors.Is(err, flag.ErrHelp) {
		err = c.help(nil)
	}
	if err != nil {
		c.warn(err.Error())
		return 1
	}
	return 0
}

func (c *call) run(args []string) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = persistence.LogPanic(c.dataDir, fault)
		}
	}()
	flags := newFlags()
	flags.Func("data", "", func(dir string) error {
		if c.dataDir = dir; dir == "" {
			return errors.New("it needs a folder")
		}
		return nil
	})
	flags.listenFlag(&c.listen)
	version := flags.Bool("version", false, "")
	if err := flags.Parse(slices.DeleteFunc(slices.Clone(args), isProcessNumber)); err != nil {
		return fmt.Errorf("%w; see rangerbook help", err)
	}
	if *version {
		return c.say(resources.AppName + " " + resources.Version)
	}
	if c.dataDir == "" {
		if c.dataDir, err = persistence.DefaultDir(); err != nil {
			return fmt.Errorf("there is no home folder to keep campaigns in (%w); name one with --data", err)
		}
	}
	if allFiles(flags.Args()) {
		return c.window(flags.Args())
	}
	return c.dispatch(flags.Args())
}

// folder opens the data folder on first use, so that a mistyped command makes none.
func (c *call) folder() (*persistence.Folder, error) {
	if c.opened != nil {
		return c.opened, nil
	}
	folder, err := persistence.Open(c.dataDir)
	if err != nil {
		return nil, err
	}
	c.opened = folder
	c.showNotice()
	return folder, nil
}

// folderFor reads a subcommand's arguments, and opens the data folder if they are sound.
func (c *call) folderFor(flags flags, args []string, least, most int) (*persistence.Folder, []string, error) {
	words, err := flags.words(args, least, most)
	if err != nil {
		return nil, nil, err
	}
	folder, err := c.folder()
	return folder, words, err
}

// showNotice tells of a rescue, once in a run.
func (c *call) showNotice() {
	if notice := c.opened.Notice(); notice != "" && notice != c.noticed {
		c.noticed = notice
		c.warn(notice + "\n" + `"rangerbook restore NAME" adds a backup's copy of a campaign; "rangerbook backups --dismiss" ends this notice.`)
	}
}

func (c *call) find(name string) (ledger.Summary, error) {
	folder, err := c.folder()
	if err != nil {
		return ledger.Summary{}, err
	}
	return folder.Shelf.Find(name)
}

func (c *call) open(name string) (*ledger.Ledger, error) {
	found, err := c.find(name)
	if err != nil {
		return nil, err
	}
	l, err := c.opened.Shelf.Open(found.ID)
	if errors.Is(err, ledger.ErrDamaged) {
		return nil, fmt.Errorf("%w; rangerbook restore %q brings back its latest sound backup", err, found.Name)
	}
	return l, err
}
