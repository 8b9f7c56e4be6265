package warband

import (
	"slices"

	"fyne.io/fyne/v2"

	rules "rangerbook/core/warband"
	"rangerbook/ui/draft"
	"rangerbook/ui/widgets"
)

// modelMenu offers all that can be done with a model between games.
func (d desk) modelMenu(under fyne.CanvasObject, id string) {
	s := d.session()
	b, m, err := s.Model(id)
	if err != nil {
		return
	}
	actions := []widgets.Action{d.action("Edit "+s.Name(m)+"…", s.Between(), func() { d.askFigure(b, m) })}
	if m.Profile != "" {
		actions = append(actions, d.boughtActions(b, m)...)
	}
	actions = append(actions, d.itemActions(b, m)...)
	widgets.Menu(under, append(actions, d.action("Discharge", s.CanDischarge(b, m), d.doing(rules.Discharge{Model: id})))...)
}

func (d desk) boughtActions(b *rules.Band, m *rules.Model) []widgets.Action {
	s := d.session()
	actions := []widgets.Action{
		d.action("Look up its profile", nil, func() { d.Lookup("profile/" + m.Profile) }),
		d.action("Advance…", s.Between(), func() { d.askAdvance(b, m) }),
	}
	for _, trait := range s.Catalog.Traits {
		mark := rules.MarkModel{Model: m.ID, Trait: trait.ID, Off: slices.Contains(m.Marks, trait.ID)}
		if mark.Off {
			actions = append(actions, d.action("No longer "+trait.Name, s.Between(), d.doing(mark)))
		} else if trait.Optional && s.CanMark(m, trait.ID) == nil {
			actions = append(actions, d.action("Mark as "+trait.Name, nil, d.doing(mark)))
		}
	}
	for i, to := range s.State.Bands {
		if s.Mobile(b, m) && to.ID != b.ID && to.Side == b.Side && !to.Broken {
			actions = append(actions, d.action("Move to "+to.Name, s.CanTransfer(b, m, &s.State.Bands[i]), d.doing(rules.Transfer{Model: m.ID, To: to.ID})))
		}
	}
	if s.HasAirlift(b) && len(m.Statuses) > 0 {
		actions = append(actions, d.action("Fly out and replace", s.CanEvacuate(b, m), d.doing(rules.Evacuate{Model: m.ID})))
	}
	return actions
}

func (d desk) itemActions(b *rules.Band, m *rules.Model) []widgets.Action {
	s := d.session()
	var actions []widgets.Action
	for _, item := range s.Card(m).Items {
		if item.Spent < item.Uses {
			actions = append(actions, d.action("Spend a use of "+item.Name, nil, d.doing(rules.SpendItem{Model: m.ID, Item: item.ID})))
		}
		actions = append(actions, d.action("Hand over "+item.Name+"…", s.Between(), func() {
			others := slices.DeleteFunc(slices.Clone(b.Models), func(other rules.Model) bool { return other.ID == m.ID })
			chosen, names := 0, append(namesOf(others, func(o rules.Model) string { return s.Name(&o) }), "Nobody: throw it away")
			to := widgets.NewSegments(0, func(i int) { chosen = i }, names...)
			dialog := widgets.Form(d.Window(), item.Name, "Hand over", func() error {
				return d.Do(rules.PassItem{Model: m.ID, Item: item.ID, To: append(others, rules.Model{})[chosen].ID})
			}, widgets.Body(item.Text), to)
			d.Drafts().Keep(dialog, draft.Form{Name: "hand-over", Of: m.ID + "/" + item.ID, Parts: draft.Parts{"to": draft.Segment(to)}})
		}))
	}
	return actions
}
