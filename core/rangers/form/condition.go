package form

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
)

// firstCondition is a condition to start from: that it is turn 2 or later.
func firstCondition() *script.Condition {
	return &script.Condition{Counter: script.BuiltInCounters[0], AtLeast: 2}
}

func (w *Script) ifClause(label string, c **script.Condition, sentence string) clause {
	return keyed(label, c, firstCondition(), func() phrase { return say(sentence, w.condition(*c)) })
}

func (w *Script) condition(c *script.Condition) phrase {
	var m menu
	all := w.conditionClauses(c)
	for _, other := range all {
		if !other.on && other.add != nil {
			m.offer("Ask this instead", other.label, func() { *c = script.Condition{}; other.add() })
		}
	}
	for i := range all {
		all[i].label = "And " + strings.ToLower(all[i].label)
	}
	return append(inline(&m, "and", all...), m.chip("test")...).after(func() {
		if c.Counter+c.Awarded == "" && c.Some == nil {
			c.AtLeast = 0
		}
	})
}

func (w *Script) conditionClauses(c *script.Condition) []clause {
	least := func() phrase {
		return upTo("At least", 1, script.MaxAmount).blank(float64(max(c.AtLeast, 1)), func(n float64) { c.AtLeast = int(n) })
	}
	counters, awards := w.ref(script.RefCounter), w.ref(script.RefAward)
	return []clause{
		keyed("A tally or the turn", &c.Counter, counters.first(), func() phrase { return say("_ is at least _", pickOf(counters, &c.Counter), least()) }),
		keyed("How many figures", &c.Some, &script.Filter{Who: script.Enemies}, func() phrase { return say("there are _ or more _", least(), w.filter(c.Some)) }),
		keyed("XP has been earned", &c.Awarded, awards.first(), func() phrase { return say("_ has been earned _ times", pickOf(awards, &c.Awarded), least()) }),
		w.filterClause("Who that figure is", &c.Subject, "that figure is among the _"),
		w.filterClause("Who tried it", &c.Actor, "whoever tried it is among the _"),
		keyed("A note has been read", &c.Read, atoi(w.ref(script.RefNote).first()), func() phrase { return say("_ has been read", w.note(&c.Read)) }),
		w.ifClause("Something is not so", &c.Not, "it is not so that ( _ )"),
		w.several("All of several", &c.All, "and"),
		w.several("Any of several", &c.Any, "or"),
	}
}

func (w *Script) several(label string, list *[]script.Condition, joint string) clause {
	add := func() { *list = append(*list, *firstCondition()) }
	return clause{label, len(*list) > 0, func() { add(); add() }, func() { *list = nil }, func() (p phrase) {
		var m menu
		m.offer("", "One more", add)
		for i := range *list {
			m.offer("", "Without number "+strconv.Itoa(i+1), func() { slice.RemoveAt(list, i) })
			p = append(p, say(map[bool]string{true: "( _ )", false: joint + " ( _ )"}[i == 0], w.condition(&(*list)[i]))...)
		}
		return append(p, m.chip(joint)...)
	}}
}

func atoi(id string) int {
	n, _ := strconv.Atoi(id) // none is 0
	return n
}

func (w *Script) note(number *int) phrase {
	var id string
	if *number != 0 {
		id = strconv.Itoa(*number)
	}
	return pickOf(w.ref(script.RefNote), &id).after(func() { *number = atoi(id) })
}

func (w *Script) filterClause(label string, f **script.Filter, sentence string) clause {
	return keyed(label, f, &script.Filter{}, func() phrase { return say(sentence, w.filter(*f)) })
}

// standingFilter is for a filter that is on show even while it is left out.
func (w *Script) standingFilter(f **script.Filter, usual script.Filter) phrase {
	if *f != nil {
		return w.filter(*f)
	}
	return w.filter(&usual).after(func() { *f = &usual })
}

var (
	whos   = among(named(string(script.Heroes), "heroes", string(script.Enemies), "enemies", string(script.Everyone), "figures of any side"))
	places = func() Pick {
		var all []catalog.Choice
		for _, place := range sheet.Places {
			all = append(all, catalog.Choice{ID: string(place), Name: strings.ToLower(place.InWords())})
		}
		return among(all)
	}()
)

func (w *Script) filter(f *script.Filter) phrase {
	who, statuses := cmp.Or(f.Who, script.Heroes), w.ref(script.RefStatus)
	var m menu
	narrowed := inline(&m, "and",
		listClause("Of a kind", &f.Tags, w.ref(refTag), "who count as _"),
		listClause("Not of a kind", &f.NotTags, w.ref(refTag), "who do not count as _"),
		listClause("Where they are", &f.Places, places, "who are _"),
		pickClause("Under a condition", &f.Status, statuses, "who are marked _"),
		pickClause("Free of a condition", &f.NoStatus, statuses, "who are not marked _"),
		pickClause("Holding an item", &f.Item, w.ref(script.RefItem), "who hold _"),
		keyed("The item is unused", &f.Unused, f.Item != "", func() phrase { return say("have not used it") }),
		flagClause("With hands", &f.Hands, "who have hands"),
		flagClause("On that figure's side", &f.Own, "who are on that figure's side"),
		flagClause("Not that figure", &f.Others, "who are not that figure"))
	return slices.Concat(whos.blank(string(who), func(to string) { f.Who = script.Who(to) }), narrowed, m.chip("which"))
}
