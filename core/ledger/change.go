package ledger

import (
	"errors"
	"fmt"
	"slices"

	"rangerbook/core/campaign"
)

// Every step copies the state, so content may not grow it without limit. Past
// maxState, which is far beyond real play, only small steps are taken.
const (
	maxState  = 8 << 20
	smallStep = 16 << 10
)

// change is a command worked out in full and not yet saved.
type change struct {
	next  *campaign.Campaign
	done  campaign.Result
	state []byte
	step  Step
}

// prepare diffs against the stored bytes, not a fresh encoding of them, so
// that history written in an older format still undoes exactly.
func (s *Shelf) prepare(
	current campaign.Offer, past campaign.Past, at campaign.Occasion, stored []byte, packs packSource, command campaign.Command,
) (c change, err error) {
	if c.next, c.done, err = current.ApplySaved(stored, past, at, command); err != nil {
		return c, err
	}
	if c.done.Photo != "" {
		if _, err := s.album.Read(c.done.Photo); err != nil {
			return c, err
		}
	}
	if c.state, err = campaign.Encode(c.next.State); err != nil {
		return c, err
	}
	if !slices.Equal(current.State.Packs, c.next.State.Packs) {
		if c.next, err = s.bind(c.state, packs, nil); errors.Is(err, ErrDamaged) {
			return c, errors.New("that pack is not in this campaign; install it from its folder")
		} else if err != nil {
			return c, err
		}
		if err := losesNothing(current.Campaign, c.next.Game); err != nil {
			return c, err
		}
	}
	if len(c.state) > max(maxState, len(stored)+smallStep) {
		return c, fmt.Errorf("that step would take the campaign's record past %d MB", maxState>>20)
	}
	c.step = Step{Label: c.done.Label, At: s.now().UTC(), Story: Story{Lines: c.done.Lines, Reports: c.done.Reports, Missions: c.done.Missions}}
	c.step.Forward, c.step.Backward, err = diff(stored, c.state)
	return c, err
}
