package ledger

import (
	"errors"
	"slices"

	"rangerbook/core/campaign"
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
func (s *Shelf) prepare(current *campaign.Campaign, stored []byte, packs packSource, command campaign.Command) (c change, err error) {
	if c.next, c.done, err = current.Apply(command); err != nil {
		return c, err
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
	}
	c.step = Step{Label: c.done.Label, At: s.now().UTC(), Story: Story{Lines: c.done.Lines, Reports: c.done.Reports, Missions: c.done.Missions}}
	c.step.Forward, c.step.Backward, err = diff(stored, c.state)
	return c, err
}
