package veteran

import (
	"slices"
	"strings"

	"rangerbook/core/rangers/companyview"
	"rangerbook/ui/rangers/company/parts"
)

// list is a figure's abilities, spells, traits or injuries.
type list struct {
	form *form
	ids  *[]string
	from func(companyview.Content) companyview.List
	tags *parts.Tags
}

func (f *form) newLists() []*list {
	lists := []*list{
		{form: f, ids: &f.abilities, from: companyview.Content.Abilities},
		{form: f, ids: &f.spells, from: companyview.Content.Spells},
		{form: f, ids: &f.traits, from: companyview.Content.Traits},
		{form: f, ids: &f.injuries, from: companyview.Content.Injuries},
	}
	for _, l := range lists {
		l.tags = parts.NewTags("Add "+strings.ToLower(l.offered().Name), l.offer)
	}
	return lists
}

// offered is asked for each time, as custom content can be made while the form is open.
func (l *list) offered() companyview.List { return l.from(l.form.host.Company().Content) }

func (l *list) change(ids []string) {
	*l.ids = ids
	l.form.changed()
}

func (l *list) offer() {
	parts.Offer(l.form.host, l.offered().Name, func() []companyview.Group[[]string] {
		return []companyview.Group[[]string]{l.offered().Group("Click all that are on the sheet.", *l.ids)}
	}, l.change)
}

func (l *list) refresh() {
	names := slices.Clone(*l.ids) // one that has gone keeps its id
	for _, choice := range l.offered().Choices {
		for i, id := range *l.ids {
			if id == choice.ID {
				names[i] = choice.Name
			}
		}
	}
	l.tags.Set(names, func(i int) { l.change(slices.Delete(slices.Clone(*l.ids), i, i+1)) })
}
