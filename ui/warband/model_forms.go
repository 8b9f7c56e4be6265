package warband

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	rules "rangerbook/core/warband"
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
			widgets.Form(d.Window(), item.Name, "Hand over", func() error {
				return d.Do(rules.PassItem{Model: m.ID, Item: item.ID, To: append(others, rules.Model{})[chosen].ID})
			}, widgets.Body(item.Text), widgets.NewSegments(0, func(i int) { chosen = i }, names...))
		}))
	}
	return actions
}

// askFigure edits a model, or with none enters a new one.
func (d desk) askFigure(b *rules.Band, m *rules.Model) {
	s := d.session()
	name, notes := widgets.NewField(""), widgets.NewTextArea("Weapons, skills, injuries", 3)
	title, was := "A figure for "+b.Name, rules.Model{Role: s.VacantRole(b)}
	if m != nil {
		title, was = s.Name(m), *m
		name.Set(title)
	}
	notes.Set(was.Notes)
	xp := newNumberField("Experience", strconv.Itoa(was.XP))
	content := []fyne.CanvasObject{widgets.Row(widgets.Grow(widgets.Labelled("Name", name)), xp.labelled())}
	roles := s.Catalog.Roles
	role := max(slices.IndexFunc(roles, func(r rules.Role) bool { return r.ID == was.Role }), 0)
	stats, row := d.newStatFields(was.Stats)
	if was.Profile == "" {
		about := widgets.Muted(roles[role].Text)
		choice := widgets.NewSegments(role, func(i int) {
			role = i
			about.SetText(roles[i].Text)
			relayout(about)
		}, namesOf(roles, func(r rules.Role) string { return r.Name })...)
		content = append(content, widgets.Spaced(widgets.Tight, choice, about), row,
			widgets.Muted("From your "+s.Catalog.Name+" roster. Any stat can be left blank."))
	}
	dialog := widgets.NewDialog(d.Window(), title, 680, append(content, widgets.Labelled("Notes", notes))...)
	dialog.Submit("Save", func() error {
		var n numbers
		if m == nil {
			return n.submit(d, rules.EnterModel{Band: b.ID, Name: name.Text, Role: roles[role].ID, Stats: stats.read(&n), XP: n.read(xp), Notes: notes.Text})
		}
		edit := rules.EditModel{Model: m.ID, Name: name.Text, XP: n.optional(xp), Notes: &notes.Text}
		if m.Profile == "" {
			edit.Role, edit.Stats = roles[role].ID, stats.read(&n)
		}
		return n.submit(d, edit)
	})
	dialog.Open()
}

func (d desk) askAdvance(b *rules.Band, m *rules.Model) {
	s := d.session()
	stats, chosen, trait := s.Catalog.ShownStats(), 0, widgets.NewField("Its name")
	xp := newNumberField("Experience (has "+strconv.Itoa(m.XP)+")", "")
	if fixed := s.Campaign().AdvanceXP; fixed > 0 {
		xp.Set(strconv.Itoa(fixed))
	}
	vp, points := newNumberField("or VP (has "+strconv.Itoa(s.VP(b))+")", ""), newNumberField("Adds to its points", "")
	named := widgets.Labelled("Special rule", trait)
	named.Hide()
	what := widgets.NewSegments(0, func(i int) {
		chosen = i
		widgets.SetVisible(named, i == len(stats))
		relayout(xp.Field)
	}, append(namesOf(stats, func(stat rules.Stat) string { return "Better " + stat.Name }), "A special rule")...)
	widgets.Form(d.Window(), "Advance "+s.Name(m), "Advance", func() error {
		var n numbers
		advance := rules.Advance{Model: m.ID, Trait: trait.Text, XP: n.read(xp), VP: n.read(vp), Points: n.read(points)}
		if chosen < len(stats) {
			advance.Stat, advance.Trait = stats[chosen].ID, ""
		}
		return n.submit(d, advance)
	}, what, named, widgets.Columns(120, xp.labelled(), vp.labelled(), points.labelled()), widgets.Muted("Prices are in your "+s.Catalog.Name+" rulebook."))
}
