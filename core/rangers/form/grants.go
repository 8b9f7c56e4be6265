package form

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/script"
	"rangerbook/core/slice"
	"rangerbook/core/stat"
	"rangerbook/core/text"
)

// tagFamily is the tags that begin alike, and go on with something to choose.
type tagFamily struct {
	label, prefix, sentence string
	from                    Pick
}

// tagFamilies ends with one that takes any tag. Only a figure's own tags bring their traits' rules.
func (w writer) tagFamilies(ofAFigure bool) []tagFamily {
	plain := Pick{Own: text.ID}
	var traits, knacks []catalog.Choice
	for _, trait := range w.catalog.Traits.Known() {
		if ofAFigure || reflect.ValueOf(trait.Grants).IsZero() {
			traits = append(traits, trait.Choice(nil))
		}
	}
	for _, tag := range catalog.Knacks {
		knacks = append(knacks, catalog.Choice{ID: tag, Name: catalog.TagInWords(tag)})
	}
	plain.Groups = []Group{{"Traits", traits}, {"Other rules", knacks}}
	return []tagFamily{
		{"An immunity", script.ImmuneTo, "Immune to _", Pick{Groups: []Group{{Choices: w.content.Immunities()}}, Own: text.ID}},
		{"Passes a skill", catalog.TagPasses, "Passes _ without a roll", w.skills()},
		{"Magic against a kind", catalog.TagMagicAgainst, "Its attacks are magic against _", w.foe()},
		{"A trait or tag", "", "_", plain},
	}
}

func (w writer) tags(s *Section, tags *[]string, ofAFigure bool) {
	families := w.tagFamilies(ofAFigure)
	for i, tag := range *tags {
		family := slice.Find(families, func(f tagFamily) bool { return strings.HasPrefix(tag, f.prefix) })
		if family.prefix == "" && catalog.TagInWords(tag) == "" {
			family.sentence = "Counts as _"
		}
		blank := family.from.blank(strings.TrimPrefix(tag, family.prefix), func(to string) { (*tags)[i] = family.prefix + to })
		if tag == script.Named {
			blank = say("It is one of a kind, so its name takes no number")
		}
		s.line(say(family.sentence, blank), func() { *tags = slices.Delete(*tags, i, i+1) })
	}
	for _, family := range families {
		s.More = append(s.More, family.from.adds(family.label, func(id string) {
			*tags = slice.AppendNew(*tags, family.prefix+id)
		}))
	}
}

// effects is what something does to whoever has it.
func (w writer) effects(name string, modifiers *[]stat.Modifier, tags *[]string, ofAFigure bool) *Section {
	s := &Section{Name: name}
	w.modifiers(s, "A modifier", "", modifiers)
	w.improvements(s, modifiers)
	w.tags(s, tags, ofAFigure)
	return s
}

// powers is what a figure knows from the start.
func (w writer) powers(s *Section, abilities, spells, innate *[]string) {
	s.list("Abilities", abilities, w.abilities(), "Has _", "and")
	s.list("Spells", spells, w.spells(), "Knows _", "and")
	both := w.spells()
	both.Groups = append(both.Groups, w.abilities().Groups...)
	s.list("Innate powers", innate, both, "Can trade an unspent spell or ability for _", "or")
}

func (w writer) grants(g *catalog.Grants) []*Section {
	given := w.effects("What it gives", &g.Modifiers, &g.Tags, true)
	w.powers(given, &g.Abilities, &g.Spells, &g.Innate)
	return []*Section{given, w.limits(&g.Limits)}
}

func (w writer) limits(l *catalog.Limits) *Section {
	s := &Section{Name: "Limits", Hint: "A limit of 0 bars a thing."}
	most := amount{name: "The limit", most: catalog.MaxCost}
	for _, part := range []struct {
		plural, rest string
		limits       *map[string]int
		from         Pick
	}{
		{"abilities", "each other ability", &l.Abilities, w.abilities()},
		{"spells", "each other spell", &l.Spells, w.spells()},
		{"gear", "each other item", &l.Items, w.items()},
		{"traits", "each other trait", &l.Traits, w.traits()},
	} {
		table{part.limits, part.from.and(catalog.Any, part.rest), most}.lines(s, "Limit "+part.plural, "Of _ it may have _ at most", 0)
	}
	table{&l.Skills, w.skills().and(catalog.Any, "each other skill"), rank("The cap")}.lines(s, "Cap a skill", "Ranks in _ stop at _", 0)
	return s
}

func rank(name string) amount { return upTo(name, -catalog.MaxCost, catalog.MaxCost) }

// table is a number for each of some ids.
type table struct {
	numbers *map[string]int
	from    Pick
	amount  amount
}

func (t table) ids() []string { return slices.Sorted(maps.Keys(*t.numbers)) }

func (t table) put(id string, n int) {
	if *t.numbers == nil {
		*t.numbers = map[string]int{}
	}
	(*t.numbers)[id] = n
}

// entry fills a sentence with an id and its number.
func (t table) entry(sentence, id string) phrase {
	n := (*t.numbers)[id]
	key := t.from.without(slice.WithoutOne(t.ids(), id)).blank(id, func(to string) {
		if delete(*t.numbers, id); to != "" {
			t.put(to, n)
		}
	})
	return say(sentence, key, t.amount.blank(float64(n), func(to float64) { t.put(id, int(to)) }))
}

func (t table) adds(label string, start int) Piece {
	return t.from.without(t.ids()).adds(label, func(id string) { t.put(id, start) })
}

// anyOf words the entries as alternatives, of which one must stay.
func (t table) anyOf(start int) (all phrase) {
	more := t.adds("or", start)
	if len(*t.numbers) > 1 {
		t.from = t.from.and("", takeOut)
	}
	for i, id := range t.ids() {
		all = append(all, t.entry(map[bool]string{true: "_ _", false: "or _ _"}[i == 0], id)...)
	}
	return append(all, more)
}

func (t table) lines(s *Section, label, sentence string, start int) {
	for _, id := range t.ids() {
		s.line(t.entry(sentence, id), func() { delete(*t.numbers, id) })
	}
	s.More = append(s.More, t.adds(label, start))
}

const exclusiveRule = "Only for those whose limits name it"

func page(s *Section, about *catalog.About) { s.number("A page", &about.Page, 1, "It is on page _") }

func (w writer) power(def *catalog.PowerDef) []*Section {
	use := &Section{Name: "Using it", Hint: "Each use is marked off, and its rule is yours to apply."}
	use.line(say("It has _ "+plural(def.UsesPerScenario(), "use")+" in each game", count("Uses", 1).blank(float64(def.UsesPerScenario()), func(n float64) { def.Uses = int(n) })), nil)
	use.flag("Exclusive", &def.Exclusive, exclusiveRule+", or who are taught it")
	page(use, &def.About)
	return []*Section{use, w.effects("At all times, for whoever has it", &def.Modifiers, &def.Tags, false)}
}

func (w writer) trait(def *catalog.Trait) []*Section {
	price := &Section{Name: "In the builder", Hint: "Below 0 it is a limitation, and pays points back. At 0 it is not for sale."}
	cost := rank("The cost")
	cost.halves = true
	price.line(say("Its cost in build points is _", cost.blank(def.Cost, func(n float64) { def.Cost = n })), nil)
	price.flag("Exclusive", &def.Exclusive, exclusiveRule)
	page(price, &def.About)
	return append([]*Section{price}, w.grants(&def.Grants)...)
}
