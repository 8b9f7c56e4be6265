package view

import (
	"fmt"
	"slices"

	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/warband/battle"
	"rangerbook/core/warband/command"
	"rangerbook/core/warband/roster"
)

// markers is what everybody sees of each side that still hides behind any.
func (b Battle) markers() (all []sheet.Markers) {
	for _, f := range b.battle.Forces() {
		if f.Shown || len(f.Markers) == 0 {
			continue
		}
		side := sheet.Markers{Side: f.Side}
		for i, m := range f.Markers {
			side.Markers = append(side.Markers, b.publicMarker(f.Side, i+1, m))
		}
		all = append(all, side)
	}
	return all
}

// publicMarker is the same for a hidden model as for a hidden dummy.
func (b Battle) publicMarker(side string, number int, m battle.Marker) sheet.Marker {
	shown := sheet.Marker{Number: number, State: m.State}
	if f := b.run.Game.FigureByID(m.Model); f != nil && m.State == sheet.MarkerRevealed {
		shown.Name = f.Name
	}
	if b.run.Game.Playing() != nil || !m.State.InPlay() {
		return shown
	}
	if m.State == sheet.MarkerHidden {
		shown.Actions = []sheet.Action{{Label: "Real or dummy?", Command: command.DeclareMarker{Side: side, Marker: number}}}
	}
	shown.Actions = append(shown.Actions,
		sheet.Action{Label: "Reveal", Command: command.RevealMarker{Side: side, Marker: number}},
		sheet.Action{Label: "Leaves unseen", Command: command.ExitMarker{Side: side, Marker: number}})
	return shown
}

// key is a side's own view of its markers, or nil once it has nothing to hide.
func (b Battle) key(side string) *sheet.Markers {
	k, none := b.battle.Key(side)
	if none != nil {
		return nil
	}
	key, models := &sheet.Markers{Side: k.Side, Secret: true, Actions: deals(k)}, k.Fielded()
	for i, m := range k.Markers {
		marker := b.publicMarker(k.Side, i+1, m)
		if at := slices.IndexFunc(models, func(model roster.Model) bool { return model.ID == m.Model }); at >= 0 {
			marker.Name = models[at].Called()
			marker.Actions = b.withLosses(k.Side, marker)
		}
		if k.CanChange() == nil {
			marker.Swap = func(with int) sheet.Action {
				return sheet.Action{Label: fmt.Sprint("Swap with ", with), Command: command.SwapMarkers{Side: k.Side, Marker: i + 1, With: with}}
			}
		}
		key.Markers = append(key.Markers, marker)
	}
	return key
}

// withLosses adds the ways to lose a model that nobody has revealed in the app.
func (b Battle) withLosses(side string, m sheet.Marker) []sheet.Action {
	if len(m.Actions) == 0 {
		return nil
	}
	return append(slice.Map(b.catalog.Style.Exits, func(exit Exit) sheet.Action {
		return sheet.Action{Label: exit.Label, Command: command.RevealMarker{Side: side, Marker: m.Number, To: exit.To}}
	}), m.Actions...)
}

func deals(k battle.Key) []sheet.Action {
	deal := func(label string, count int) sheet.Action {
		return sheet.Action{Label: label, Command: command.DealMarkers{Side: k.Side, Count: count}, Barred: k.CanDeal(count)}
	}
	switch count := k.Count(); {
	case k.CanChange() != nil:
		return nil
	case len(k.Markers) == 0:
		return []sheet.Action{deal(fmt.Sprintf("Deal %d markers", count), count)}
	default:
		more, fewer := count+battle.MarkerStep, max(count-battle.MarkerStep, 1)
		return []sheet.Action{deal("Deal again", count), deal(fmt.Sprint("Deal ", fewer), fewer), deal(fmt.Sprint("Deal ", more), more)}
	}
}
