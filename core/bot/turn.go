package bot

import (
	"slices"

	"rangerbook/core/campaign"
	"rangerbook/core/sheet"
)

// followTurn takes up what the table offers about the turn: a tick, a combat
// made or broken, the acting creature's deeds and the choice after a won fight.
func (b *Bot) followTurn(t *sheet.Table) []campaign.Command {
	var offers []sheet.Action
	if p := oneOf(b, slices.Concat(t.Heroes, t.Enemies)); p != nil && b.chance(2) {
		offers = append(offers, p.Tick, oneOf(b, p.Menu().Combats))
	}
	if t.Walk != nil {
		offers = append(offers, t.Walk.RollAll, oneOf(b, t.Walk.Actions))
	}
	if t.Won != nil {
		offers = append(offers, oneOf(b, t.Won.Actions))
	}
	var deeds []campaign.Command
	for _, a := range offers {
		if a.Command != nil && a.Barred == nil {
			deeds = append(deeds, a.Command)
		}
	}
	return deeds
}
