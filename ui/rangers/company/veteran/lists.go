package veteran

import (
	"cmp"
	"slices"
	"strings"

	"rangerbook/core/rangers/catalog"
	"rangerbook/ui/rangers/company/parts"
)

// list is a figure's abilities, spells or injuries.
type list struct {
	form    *form
	title   string
	ids     *[]string
	many    bool
	choices func(*catalog.Catalog) []catalog.Choice
	tags    *parts.Tags
}

func (f *form) newLists() []*list {
	return []*list{
		f.newList("Abilities", &f.abilities, false, parts.AbilityChoices),
		f.newList("Spells", &f.spells, true, (*catalog.Catalog).SpellChoices),
		f.newList("Injuries", &f.injuries, true, parts.InjuryChoices),
	}
}

func (f *form) newList(title string, ids *[]string, many bool, choices func(*catalog.Catalog) []catalog.Choice) *list {
	l := &list{form: f, title: title, ids: ids, many: many, choices: choices}
	l.tags = parts.NewTags("Add "+strings.ToLower(title), l.offer)
	return l
}

func (l *list) change(ids []string) {
	*l.ids = ids
	l.form.changed()
}

func (l *list) offer() {
	host := l.form.host
	host.Offer(l.title, func() []parts.Group {
		options := parts.AnyOf(l.choices(host.Session().Catalog), *l.ids, l.many, l.change)
		return []parts.Group{{Hint: "Click all that are on the sheet.", Options: options}}
	})
}

func (l *list) refresh() {
	known := map[string]string{}
	for _, choice := range l.choices(l.form.host.Session().Catalog) {
		known[choice.ID] = choice.Name
	}
	var names []string
	for _, id := range *l.ids {
		names = append(names, cmp.Or(known[id], id))
	}
	l.tags.Set(names, func(i int) { l.change(slices.Delete(slices.Clone(*l.ids), i, i+1)) })
}
