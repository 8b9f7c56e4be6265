package cli

import (
	"rangerbook/core/campaign"
	"rangerbook/persistence/album"
)

// photo keeps the middle square for a figure or a kind, and the whole picture for a game.
func (c *call) photo(args []string) error {
	flags := newFlags()
	figure, kind, game := flags.String("figure", "", ""), flags.String("kind", "", ""), flags.Int("game", 0, "")
	words, err := flags.words(args, 2, 2)
	if err != nil {
		return err
	}
	if flags.NFlag() != 1 {
		return misuse("choose one of --figure, --kind and --game")
	}
	l, err := c.open(words[0])
	if err != nil {
		return err
	}
	picture, err := album.ReadPicture(words[1])
	if err != nil {
		return err
	}
	portrait, encode := *figure+*kind != "", picture.Table
	if portrait {
		encode = picture.Portrait
	}
	name, err := l.Album().Keep(encode(picture.Rect))
	if err != nil {
		return err
	}
	var command campaign.Command = campaign.AddTablePhoto{Game: *game, Photo: name}
	if portrait {
		command = campaign.SetPhoto{Figure: *figure, Kind: *kind, Photo: name}
	}
	done, err := l.Do(command)
	if err != nil {
		return err
	}
	return c.sayf("%s, stored as %s", done.Label, name)
}
