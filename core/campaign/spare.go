package campaign

import (
	"bytes"
	"encoding/json"
	"maps"

	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/transfer"
)

// Offer is a campaign together with what its player has made elsewhere. That is
// on show and can be used, but it enters the state only in the step that first
// uses it. So undo, exports and visits need know nothing of it.
type Offer struct {
	*Campaign
	// Spare is what the campaign lacks and can take.
	Spare catalog.Section
}

// Shown is the campaign as if it had all that is spare. It is never saved.
func (o Offer) Shown() *Campaign {
	if o.Spare.Size() == 0 {
		return o.Campaign
	}
	state, company := o.State, *o.State.Rangers
	company.Custom, state.Rangers = company.Custom.Plus(o.Spare), &company
	return bind(state, o.Game)
}

// ApplySaved is the campaign's own, for a command that may use what is spare.
// One that names no spare id is tried without, so it does as it would in a campaign by itself.
func (o Offer) ApplySaved(saved []byte, past Past, at Occasion, command Command) (*Campaign, Result, error) {
	verb := command.Verb()
	if o.Spare.Size() == 0 || verb == (camp.Undefine{}).Verb() || verb == (transfer.Arrive{}).Verb() {
		return o.Campaign.ApplySaved(saved, past, at, command)
	}
	// A new definition takes an id that is free here as well, but may be a namesake of what is spare.
	defines := verb == (camp.Define{}).Verb()
	if !defines && !o.namedIn(command) {
		if next, done, err := o.Campaign.ApplySaved(saved, past, at, command); err == nil {
			return next, done, nil
		}
	}
	next, done, refusal := o.applyShown(past, at, command)
	if refusal != nil && defines {
		if next, done, err := o.Campaign.ApplySaved(saved, past, at, command); err == nil {
			return next, done, nil
		}
	}
	return next, done, refusal
}

func (o Offer) namedIn(command Command) bool {
	ids := customIDs(command)
	return len(ids) > 0 && o.Spare.Sifted(func(_ string, about *catalog.About) bool { return ids[about.ID] }).Size() > 0
}

func (o Offer) applyShown(past Past, at Occasion, command Command) (*Campaign, Result, error) {
	shown := o.Shown()
	saved, err := Encode(shown.State)
	if err != nil {
		return nil, Result{}, err
	}
	next, done, err := shown.ApplySaved(saved, past, at, command)
	if err != nil {
		return nil, Result{}, err
	}
	type entry struct{ kind, id string }
	spare := map[entry]bool{}
	o.Spare.Each(func(kind string, about catalog.About) { spare[entry{kind, about.ID}] = true })
	company, used := next.State.Rangers, map[string]bool{done.Defined: true}
	all := company.Custom
	// What is kept may itself name more.
	for known := 0; known != len(used); maps.Copy(used, customIDs(next.State)) {
		known = len(used)
		company.Custom = all.Sifted(func(kind string, about *catalog.About) bool { return !spare[entry{kind, about.ID}] || used[about.ID] })
	}
	return bind(next.State, o.Game), done, nil
}

// customIDs finds those that a command or a state names anywhere.
func customIDs[T any](value T) map[string]bool {
	data, _ := json.Marshal(value) // what cannot be written cannot be saved either
	ids := map[string]bool{}
	for word := range textsIn(data) {
		catalog.CustomIDsIn(word, ids)
	}
	return ids
}

// textsIn gathers every key and text of some JSON.
func textsIn(data []byte) map[string]bool {
	words, decoder := map[string]bool{}, json.NewDecoder(bytes.NewReader(data))
	for token, end := decoder.Token(); end == nil; token, end = decoder.Token() {
		if word, isText := token.(string); isText {
			words[word] = true
		}
	}
	return words
}
