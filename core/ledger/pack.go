package ledger

import (
	"errors"
	"fmt"
	"slices"

	"rangerbook/core/campaign"
	"rangerbook/core/pack"
)

// maxPacks is the most players' packs that one campaign can use.
const maxPacks = 50

// packSource fetches those of the packs that a campaign holds, and maybe others.
type packSource func(digests []string) ([]pack.Files, error)

// library remembers the content last put together, so that an undo parses no TOML.
type library struct {
	builtIn *pack.Content
	digests []string
	layered *pack.Content
}

// content takes the packs that the campaign used a moment ago, and so is known to hold.
func (l *library) content(digests, held []string, source packSource) (*pack.Content, error) {
	if len(digests) == 0 {
		return l.builtIn, nil
	}
	if slices.Equal(digests, l.digests) && slices.Equal(digests, held) {
		return l.layered, nil
	}
	packs, err := source.inUse(digests)
	if err != nil {
		return nil, err
	}
	if !slices.Equal(digests, l.digests) {
		layered, err := l.builtIn.With(packs...)
		if err != nil {
			return nil, err
		}
		l.digests, l.layered = digests, layered
	}
	return l.layered, nil
}

func (source packSource) inUse(digests []string) ([]pack.Files, error) {
	kept, err := source(digests)
	if err != nil {
		return nil, err
	}
	byDigest := map[string]pack.Files{}
	for _, files := range kept {
		byDigest[files.Digest()] = files
	}
	packs := make([]pack.Files, len(digests))
	for i, digest := range digests {
		if packs[i] = byDigest[digest]; packs[i] == nil {
			return nil, fmt.Errorf("%w: it lacks a pack that it uses", ErrDamaged)
		}
	}
	return packs, nil
}

// Packs lists the player's packs that the campaign uses.
func (l *Ledger) Packs() ([]pack.Files, error) {
	return l.shelf.packsOf(l.ID()).inUse(l.campaign.State.Packs)
}

// Install copies a pack into the campaign, in place of any with the same id.
// It is a step like any other, and can be undone.
func (l *Ledger) Install(files pack.Files) (campaign.Result, error) {
	if _, err := l.Refresh(); err != nil {
		return campaign.Result{}, err
	}
	command, files, err := l.shelf.admit(l.campaign, l.shelf.packsOf(l.ID()), files, l.shelf.library.builtIn.Check)
	if err != nil {
		return campaign.Result{}, err
	}
	return l.do(command, []pack.Files{files})
}

// PlaysOlder reports whether a game is in hand, and the campaign draws on another version of a pack.
func (l *Ledger) PlaysOlder(files pack.Files) bool {
	packs, _ := l.Packs() // Install meets the same failure, and tells of it
	i := IndexOfPack(packs, files)
	if i < 0 || l.campaign.State.Play.Game.Playing() != nil || packs[i].Digest() == files.Digest() {
		return false
	}
	missed, err := l.shelf.orphans(l.campaign, slices.Delete(packs, i, i+1))
	return err != nil || !missed.None()
}

// admit checks a pack beside those in use, and makes the command that adds it.
// The pack to store is the one given, with all that the campaign uses of an older copy.
func (s *Shelf) admit(
	current *campaign.Campaign, source packSource, files pack.Files, check packCheck,
) (command campaign.UsePack, toStore pack.Files, err error) {
	manifest, err := files.Manifest()
	if err != nil {
		return command, nil, err
	}
	if manifest.Game != current.State.Game {
		return command, nil, fmt.Errorf("that pack is for the game %q, and this campaign plays %s", manifest.Game, current.Game.Title)
	}
	packs, err := source.inUse(current.State.Packs)
	if err != nil {
		return command, nil, err
	}
	if older := IndexOfPack(packs, files); older >= 0 {
		command.Replaces = packs[older].Digest()
		packs = slices.Delete(packs, older, older+1)
		if command.Kept, err = s.orphans(current, append(packs, files)); err == nil {
			files, err = command.Kept.KeptIn(files)
		}
		if err != nil {
			return command, nil, err
		}
	}
	command.Digest, command.Title = files.Digest(), manifest.Title
	return command, files, checkPacks(append(packs, files), check)
}

func (s *Shelf) orphans(current *campaign.Campaign, packs []pack.Files) (pack.Orphans, error) {
	content, err := s.library.builtIn.With(packs...)
	if err != nil {
		return pack.Orphans{}, err
	}
	newer, err := content.Game(current.State.Game)
	if err != nil {
		return pack.Orphans{}, err
	}
	return current.Orphans(newer)
}

// losesNothing guards against a use-pack command that has not come through admit.
func losesNothing(current *campaign.Campaign, newer *pack.Game) error {
	orphans, err := current.Orphans(newer)
	if err == nil && !orphans.None() {
		return errors.New("that would take away things that the campaign uses; install the pack from its folder, which keeps them")
	}
	return err
}

type packCheck func(...pack.Files) ([]pack.Listing, error)

func checkPacks(packs []pack.Files, check packCheck) error {
	if len(packs) > maxPacks {
		return fmt.Errorf("a campaign can use %d packs at most", maxPacks)
	}
	_, err := check(packs...)
	return err
}

// IndexOfPack finds the pack with the same id as files, in any version, or gives -1.
func IndexOfPack(packs []pack.Files, files pack.Files) int {
	wanted, _ := files.Manifest() // without a manifest it matches no sound pack
	return slices.IndexFunc(packs, func(other pack.Files) bool {
		manifest, err := other.Manifest()
		return err == nil && manifest.ID == wanted.ID
	})
}
