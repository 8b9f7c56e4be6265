package scenario

import (
	"cmp"
	"encoding/json"
	"fmt"
	"hash/fnv"
	"slices"

	"rangerbook/core/script"
	"rangerbook/core/stat"
	"rangerbook/core/text"
)

// OwnStatus is a condition that a player has made up. The runner takes it for one of a pack's.
type OwnStatus struct {
	ID        string          `json:"id"`
	Name      string          `json:"name"`
	Text      string          `json:"text,omitempty"`
	Note      string          `json:"note,omitempty"` // the player's part of Text
	Modifiers []stat.Modifier `json:"modifiers,omitempty"`
	Until     script.Expiry   `json:"until"`
	Ailment   bool            `json:"ailment,omitempty"`
	// Affects, if set, lays it on the table, so that it reaches those who come on later.
	Affects script.Who `json:"affects,omitempty"`
}

// Identified gives it an id made from all that it says, which means the same in any campaign.
func (o OwnStatus) Identified() OwnStatus {
	o.ID = ""
	digest := fnv.New32a()
	_ = json.NewEncoder(digest).Encode(o) // it holds nothing that JSON cannot write
	o.ID = fmt.Sprintf("own:%s-%08x", text.Slug(o.Name), digest.Sum32())
	return o
}

// Check holds one that comes from a file to what a player could have typed.
func (o OwnStatus) Check() error {
	const mostModifiers, mostChange, longestText = 100, 99, 5000
	_, err := text.Name("a condition's name", o.Name, MaxLabel)
	err = cmp.Or(err, text.Fits("a condition's text", o.Text+o.Note, longestText), text.UpTo("A number of modifiers", len(o.Modifiers), mostModifiers))
	for _, m := range o.Modifiers {
		err = cmp.Or(err, text.Fits("a stat's id", m.To+m.When, MaxLabel), text.Within("A modifier", m.By, -mostChange, mostChange))
	}
	if err == nil && (o.ID != o.Identified().ID || !slices.Contains(script.Expiries, o.Until)) {
		return text.Refuse("The condition %s has been altered.", o.Name)
	}
	return err
}

func withOwn(library *script.Library, own ...OwnStatus) *script.Library {
	defs := make([]*script.StatusDef, len(own))
	for i, o := range own {
		defs[i] = &script.StatusDef{ID: o.ID, Name: o.Name, Text: o.Text, Modifiers: o.Modifiers, Until: o.Until, Ailment: o.Ailment}
		if o.Affects != "" {
			defs[i].Affects = &script.Filter{Who: o.Affects}
		}
	}
	return library.WithStatuses(defs...)
}

// Learn adds a player's condition to the campaign, unless it is known.
func (r *Runner) Learn(o OwnStatus) {
	if r.Library.Statuses[o.ID] == nil {
		r.OwnStatuses, r.Library = append(r.OwnStatuses, o), withOwn(r.Library, o)
	}
}
