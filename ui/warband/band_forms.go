package warband

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/core/sheet"
	"rangerbook/core/warband/command"
	"rangerbook/core/warband/view"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/widgets"
)

func (h host) askBand(side view.Side, founded func(id string)) {
	name, strength := widgets.NewField(""), newNumberField("Points", "")
	content := []fyne.CanvasObject{widgets.Labelled("Name", name)}
	if side.Strength != nil {
		strength.Set(strconv.Itoa(*side.Strength))
		content = append(content, strength.labelled())
	}
	dialog := widgets.Form(h.Window(), "New "+h.pages().Game().Band, "Create", func() error {
		var n numbers
		if err := n.submit(h, command.FoundBand{Name: name.Text, Side: side.ID, Strength: n.read(strength)}); err != nil {
			return err
		}
		bands := h.pages().Rosters.Bands()
		founded(bands[len(bands)-1].ID)
		return nil
	}, content...)
	h.Drafts().Keep(dialog, draft.Form{Name: "band", Of: side.ID, Parts: draft.Parts{"name": draft.Text(name), "strength": strength.part()}})
}

func (h host) askCorrection(b view.Roster) {
	name, notes := widgets.NewField(""), widgets.NewTextArea("", 3)
	name.Set(b.Name)
	notes.Set(b.Notes)
	vp, limit := newNumberField("VP", ""), newNumberField("Points limit", "")
	counts := paint.Columns(110)
	if b.Points != nil {
		vp.Set(strconv.Itoa(b.Points.VP))
		limit.Set(strconv.Itoa(b.Points.Limit))
		counts = paint.Columns(110, vp.labelled(), limit.labelled())
	}
	const lacks, holds = "Does not hold it", "Holds it"
	stash, sole, parts := numberFields{}, map[string]*widgets.Segments{}, draft.Parts{}
	for _, item := range b.Stash {
		if item.Sole {
			sole[item.ID] = widgets.NewSegments(min(item.Count, 1), func(int) {}, lacks, holds)
			parts[item.ID] = draft.Segment(sole[item.ID])
			counts.Add(widgets.Labelled(item.Name, sole[item.ID]))
			continue
		}
		stash[item.ID] = newNumberField(item.Name, strconv.Itoa(item.Count))
		counts.Add(stash[item.ID].labelled())
	}
	dialog := widgets.Form(h.Window(), b.Name, "Save", func() error {
		var n numbers
		edit := command.EditBand{Band: b.ID, Name: name.Text, Notes: &notes.Text, VP: n.optional(vp), Limit: n.optional(limit), Stash: map[string]int{}}
		for id, field := range stash {
			edit.Stash[id] = n.read(field)
		}
		for id, choice := range sole {
			if edit.Stash[id] = 0; choice.Selected() == holds {
				edit.Stash[id] = 1
			}
		}
		return n.submit(h, edit)
	}, widgets.Labelled("Name", name), counts, widgets.Labelled("Notes", notes))
	h.Drafts().Keep(dialog, draft.Form{Name: "band-correction", Of: b.ID, About: b.Name, Parts: stash.parts().And(parts).And(draft.Parts{
		"name": draft.Text(name), "notes": draft.Text(notes), "vp": vp.part(), "limit": limit.part(),
	})})
}

func (h host) askSpend(b view.Roster) {
	outcome := widgets.Body("")
	show := func(vp int) { outcome.SetText(b.Points.Raising(vp)) }
	vp := widgets.NewStepper(show)
	vp.Name = "VP"
	vp.Set(b.Points.VP, 1, b.Points.VP)
	show(b.Points.VP)
	dialog := widgets.Form(h.Window(), "Expand "+b.Name, "Spend", func() error { return h.Do(command.SpendVP{Band: b.ID, VP: vp.Value()}) },
		paint.Row(vp, paint.Grow(outcome)), widgets.Muted(sheet.LabelKeptVP))
	h.Drafts().Keep(dialog, draft.Form{Name: "expansion", Of: b.ID, About: b.Name, Parts: draft.Parts{"vp": draft.Number(vp)}})
}

func (h host) askProfile(added func()) {
	name, cost, traits := widgets.NewField(""), newNumberField("Points", ""), widgets.NewField("Hero, Unique, Shooter: Long")
	stats, row := h.newStatFields(nil)
	dialog := widgets.Form(h.Window(), "Your own profile", "Add", func() error {
		var n numbers
		profile := command.AddProfile{Name: name.Text, Cost: n.read(cost), Stats: stats.read(&n)}
		for trait := range strings.SplitSeq(traits.Text, ",") {
			if strings.TrimSpace(trait) != "" {
				profile.Traits = append(profile.Traits, trait)
			}
		}
		err := n.submit(h, profile)
		if err == nil {
			added()
		}
		return err
	}, widgets.Labelled("Name", name), paint.Row(paint.Grow(row), cost.labelled()), widgets.Labelled("Special rules, with commas between", traits),
		widgets.Muted("It goes into the list “"+view.OwnList+"”, which every side can enlist from."))
	h.Drafts().Keep(dialog, draft.Form{Name: "profile", Parts: stats.parts().And(draft.Parts{
		"name": draft.Text(name), "cost": cost.part(), "traits": draft.Text(traits),
	})})
}
