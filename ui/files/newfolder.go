package files

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"rangerbook/core/text"
	"rangerbook/persistence/safefile"
	"rangerbook/ui/widgets"
)

// askNewFolder makes a folder in the one on show, and opens it.
func (c *chooser) askNewFolder() {
	// No draft: the name is meant for the folder on show alone.
	name, made := widgets.NewField("Its name"), ""
	form := widgets.Form(c.host.Window(), "New folder", "Make it", func() (err error) {
		made, err = makeFolder(c.folder, name.Text)
		return err
	}, name)
	form.OnClosed(func() {
		if made != "" {
			c.open(made)
		}
	})
}

// makeFolder takes only names that every system accepts, since a stick goes from one to another.
func makeFolder(parent, typed string) (string, error) {
	const longest, barred = 60, `/\:*?"<>|`
	name, err := text.Name("a name", typed, longest)
	switch {
	case err != nil:
		return "", err
	case parent == "":
		return "", errNoFolder
	case strings.ContainsAny(name, barred):
		return "", errors.New("a folder's name cannot hold any of " + strings.Join(strings.Split(barred, ""), " "))
	case strings.Trim(name, ".") != name:
		return "", errors.New("a folder's name cannot begin or end with a dot")
	case device.MatchString(name):
		return "", fmt.Errorf("“%s” is a name that Windows keeps for itself", name)
	}
	path := filepath.Join(parent, name)
	switch err := os.Mkdir(path, 0o750); {
	case err == nil || IsFolder(path):
		return path, nil
	case errors.Is(err, fs.ErrExist):
		return "", fmt.Errorf("a file here is already called “%s”", name)
	default:
		return "", fmt.Errorf("“%s” cannot be made here: %w", name, safefile.WithoutPath(err))
	}
}
