package resources

import (
	"embed"
	"io/fs"
	"sync"

	"rangerbook/core/pack"
)

//go:embed packs
var packs embed.FS

// Content is the built-in games.
var Content = sync.OnceValues(func() (*pack.Content, error) {
	root, err := fs.Sub(packs, "packs")
	if err != nil {
		return nil, err
	}
	return pack.Open(root)
})
