package warband

import (
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	rules "rangerbook/core/warband"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/widgets"
)

func (d desk) askBand(side string, founded func(id string)) {
	s := d.session()
	name, strength := widgets.NewField(""), newNumberField("Points", "")
	content := []fyne.CanvasObject{widgets.Labelled("Name", name)}
	if s.OwnStrength(side) {
		strength.Set(strconv.Itoa(s.Catalog.Points.Usual))
		content = append(content, strength.labelled())
	}
	dialog := widgets.Form(d.Window(), "New "+s.Catalog.Band, "Create", func() error {
		var n numbers
		if err := n.submit(d, rules.FoundBand{Name: name.Text, Side: side, Strength: n.read(strength)}); err != nil {
			return err
		}
		bands := d.session().State.Bands
		founded(bands[len(bands)-1].ID)
		return nil
	}, content...)
	d.Drafts().Keep(dialog, draft.Form{Name: "band", Of: side, Parts: draft.Parts{"name": draft.Text(name), "strength": strength.part()}})
}

func (d desk) askCorrection(b *rules.Band) {
	s := d.session()
	name, notes := widgets.NewField(""), widgets.NewTextArea("", 3)
	name.Set(b.Name)
	notes.Set(b.Notes)
	vp, limit := newNumberField("VP", strconv.Itoa(s.VP(b))), newNumberField("Points limit", strconv.Itoa(s.Limit(b)))
	counts := paint.Columns(110)
	if s.Catalog.Points != nil {
		counts = paint.Columns(110, vp.labelled(), limit.labelled())
	}
	stash := numberFields{}
	for _, item := range s.Catalog.Items {
		if item.Pooled {
			stash[item.ID] = newNumberField(item.Name, strconv.Itoa(b.Stash[item.ID]))
			counts.Add(stash[item.ID].labelled())
		}
	}
	dialog := widgets.Form(d.Window(), b.Name, "Save", func() error {
		var n numbers
		edit := rules.EditBand{Band: b.ID, Name: name.Text, Notes: &notes.Text, VP: n.optional(vp), Limit: n.optional(limit), Stash: map[string]int{}}
		for id, field := range stash {
			edit.Stash[id] = n.read(field)
		}
		return n.submit(d, edit)
	}, widgets.Labelled("Name", name), counts, widgets.Labelled("Notes", notes))
	d.Drafts().Keep(dialog, draft.Form{Name: "band-correction", Of: b.ID, About: b.Name, Parts: stash.parts().And(draft.Parts{
		"name": draft.Text(name), "notes": draft.Text(notes), "vp": vp.part(), "limit": limit.part(),
	})})
}

func (d desk) askSpend(b *rules.Band) {
	s := d.session()
	outcome := widgets.Body("")
	show := func(vp int) {
		outcome.SetText(fmt.Sprintf("%d VP raise the limit from %d to %d points.", vp, s.Limit(b), s.Limit(b)+vp*s.Catalog.Points.PerVP))
	}
	vp := widgets.NewStepper(show)
	vp.Name = "VP"
	vp.Set(s.VP(b), 1, s.VP(b))
	show(s.VP(b))
	dialog := widgets.Form(d.Window(), "Expand "+b.Name, "Spend", func() error { return d.Do(rules.SpendVP{Band: b.ID, VP: vp.Value()}) },
		paint.Row(vp, paint.Grow(outcome)), widgets.Muted("Victory points that you keep can pay for advances instead."))
	d.Drafts().Keep(dialog, draft.Form{Name: "expansion", Of: b.ID, About: b.Name, Parts: draft.Parts{"vp": draft.Number(vp)}})
}

func (d desk) askProfile() {
	name, cost, traits := widgets.NewField(""), newNumberField("Points", ""), widgets.NewField("Hero, Unique, Shooter: Long")
	stats, row := d.newStatFields(nil)
	dialog := widgets.Form(d.Window(), "Your own profile", "Add", func() error {
		var n numbers
		profile := rules.AddProfile{Name: name.Text, Cost: n.read(cost), Stats: stats.read(&n)}
		for trait := range strings.SplitSeq(traits.Text, ",") {
			if strings.TrimSpace(trait) != "" {
				profile.Traits = append(profile.Traits, trait)
			}
		}
		return n.submit(d, profile)
	}, widgets.Labelled("Name", name), paint.Row(paint.Grow(row), cost.labelled()), widgets.Labelled("Special rules, with commas between", traits),
		widgets.Muted("It goes into the list “Your own”, which every side can enlist from."))
	d.Drafts().Keep(dialog, draft.Form{Name: "profile", Parts: stats.parts().And(draft.Parts{
		"name": draft.Text(name), "cost": cost.part(), "traits": draft.Text(traits),
	})})
}
