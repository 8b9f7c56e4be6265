package campaign

import (
	"rangerbook/core/rangers/transfer"
	"rangerbook/core/sheet"
)

// Occasion is where and when a step is played. Its zero value is nowhere in particular.
type Occasion = transfer.Occasion

// Travels reports whether the game's heroes can go to other campaigns.
func (c *Campaign) Travels() bool { return c.State.Rangers != nil }

// Travellers lists the rangers who can be exported, those who have left the company included.
func (v View) Travellers() []sheet.Option {
	if !v.of.Travels() {
		return nil
	}
	return v.of.Rangers().Visits.Rangers()
}

// At is a copy of the campaign that knows where it is.
func (c *Campaign) At(at Occasion) (*Campaign, error) {
	saved, err := Encode(c.State)
	if err != nil {
		return nil, err
	}
	return c.copyFrom(saved, at)
}

func (c *Campaign) copyFrom(saved []byte, at Occasion) (*Campaign, error) {
	state, err := Decode(saved)
	if err != nil {
		return nil, err
	}
	located := bind(state, c.Game)
	if located.Travels() {
		located.Rangers().Visits.Locate(at)
	}
	return located, nil
}
