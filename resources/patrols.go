package resources

import (
	"embed"
	"io/fs"
	"sync"

	"rangerbook/core/pack"
	"rangerbook/core/patrol"
)

//go:embed patrols
var patrols embed.FS

// Patrols makes missions from the built-in writing and the book's bestiary.
var Patrols = sync.OnceValues(func() (*patrol.Generator, error) {
	content, err := Content()
	if err != nil {
		return nil, err
	}
	game, err := content.Game(pack.Rangers)
	if err != nil {
		return nil, err
	}
	root, err := fs.Sub(patrols, "patrols")
	if err != nil {
		return nil, err
	}
	return patrol.Open(root, game.Rangers)
})
