package campaign

import (
	"errors"
	"fmt"
	"slices"

	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// MaxTablePhotos is how many one game can have.
const MaxTablePhotos = 6

// SetPhoto gives a stored photo to one figure, by its id or name, or else to a
// kind: all of a profile that have none of their own. With no photo it takes theirs away.
type SetPhoto struct {
	Figure string      `json:"figure,omitempty"`
	Kind   string      `json:"kind,omitempty"`
	Photo  sheet.Photo `json:"photo,omitempty"`
}

// Verb implements Command.
func (SetPhoto) Verb() string { return "set-photo" }

func (s SetPhoto) apply(c *Campaign) (string, error) {
	if (s.Figure == "") == (s.Kind == "") {
		return "", errors.New("a photo is of either a figure or a kind of figure")
	}
	name, had, err := s.give(c)
	switch c.shown = s.Photo; {
	case err != nil:
		return "", err
	case s.Photo != "":
		return "A photo of " + name, nil
	case had == "":
		return "", text.Refuse("%s has no photo to remove.", name)
	}
	return "Remove the photo of " + name, nil
}

func (s SetPhoto) give(c *Campaign) (name string, had sheet.Photo, err error) {
	if s.Figure != "" {
		name, own, err := c.rules.PhotoOf(s.Figure)
		if err == nil {
			had, *own = *own, s.Photo
		}
		return name, had, err
	}
	kinds := c.rules.Kinds()
	i := slices.IndexFunc(kinds, func(k sheet.Sitter) bool { return k.Portrait.Kind == text.ID(s.Kind) || k.Portrait.Kind == s.Kind })
	if i < 0 {
		i = slices.IndexFunc(kinds, func(k sheet.Sitter) bool { return text.Alike(k.Name, s.Kind) })
	}
	if i < 0 {
		return "", "", text.Refuse("There is no kind of figure called %q.", text.Clip(s.Kind))
	}
	c.runner.Photos.SetKind(kinds[i].Portrait.Kind, s.Photo)
	return kinds[i].Name, kinds[i].Own, nil
}

// AddTablePhoto adds a stored photo to a game: the one in hand or else the last, unless its number is given.
type AddTablePhoto struct {
	Game  int         `json:"game,omitempty"`
	Photo sheet.Photo `json:"photo"`
}

// Verb implements Command.
func (AddTablePhoto) Verb() string { return "add-table-photo" }

func (a AddTablePhoto) apply(c *Campaign) (string, error) {
	game, err := c.gameNumbered(a.Game)
	photos := c.runner.Photos.Games[game]
	switch c.shown = a.Photo; {
	case err != nil:
		return "", err
	case a.Photo == "":
		return "", errors.New("say which photo")
	case slices.Contains(photos, a.Photo):
		return "", text.Refuse("Game %d has that photo already.", game)
	case len(photos) >= MaxTablePhotos:
		return "", text.Refuse("A game can have %d photos at most. Remove one first.", MaxTablePhotos)
	}
	c.runner.Photos.SetGame(game, append(photos, a.Photo))
	return fmt.Sprintf("A photo of game %d", game), nil
}

// RemoveTablePhoto takes one away again.
type RemoveTablePhoto AddTablePhoto

// Verb implements Command.
func (RemoveTablePhoto) Verb() string { return "remove-table-photo" }

func (r RemoveTablePhoto) apply(c *Campaign) (string, error) {
	game, err := c.gameNumbered(r.Game)
	if err != nil {
		return "", err
	}
	photos := c.runner.Photos.Games[game]
	i := slices.Index(photos, r.Photo)
	if i < 0 {
		return "", text.Refuse("Game %d has no such photo.", game)
	}
	c.runner.Photos.SetGame(game, slices.Delete(photos, i, i+1))
	return fmt.Sprintf("Remove a photo of game %d", game), nil
}

func (c *Campaign) gameNumbered(number int) (int, error) {
	switch latest := c.View().LatestGame(); {
	case latest == 0:
		return 0, errors.New("no game has been played yet")
	case number == 0:
		return latest, nil
	case number < 0 || number > latest:
		return 0, text.Refuse("There is no game %d. The latest is game %d.", number, latest)
	}
	return number, nil
}

// LatestGame is the number of the game in hand, or else of the last. It is 0 before the first.
func (v View) LatestGame() int {
	if v.of.runner.Game != nil {
		return v.of.rules.GamesFinished() + 1
	}
	return v.of.rules.GamesFinished()
}

// TablePhotos lists those of a game, in the order in which they were added.
func (v View) TablePhotos(game int) []sheet.Photo { return v.of.runner.Photos.Games[game] }

// Sitters lists the players' own figures, the fallen included.
func (v View) Sitters() []sheet.Sitter { return v.of.rules.Sitters() }

// Kinds lists the kinds of creature, companion and model.
func (v View) Kinds() []sheet.Sitter { return v.of.rules.Kinds() }

// HasPhotos reports whether anybody or anything in the campaign has one.
func (v View) HasPhotos() bool {
	return !v.of.runner.Photos.IsZero() || slices.ContainsFunc(v.Sitters(), func(s sheet.Sitter) bool { return s.Portrait.Photo != "" })
}
