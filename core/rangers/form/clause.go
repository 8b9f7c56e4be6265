package form

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/slice"
)

// clause is a part of a sentence that can be there or not. One that cannot be added just now has no add.
type clause struct {
	label     string
	on        bool
	add, drop func()
	words     func() phrase
}

// keyed is a clause about a key that is left out while it is zero.
func keyed[T comparable](label string, key *T, start T, words func() phrase) clause {
	var zero T
	c := clause{label: label, on: *key != zero, drop: func() { *key = zero }, words: words}
	if start != zero {
		c.add = func() { *key = start }
	}
	return c
}

func flagClause(label string, on *bool, sentence string) clause {
	return keyed(label, on, true, func() phrase { return say(sentence) })
}

func numberClause(a amount, n *int, start int, sentence string) clause {
	return keyed(a.name, n, start, func() phrase { return say(sentence, a.of(n)) })
}

// Unwritten stands in a clause until its own words are typed.
const Unwritten = "…"

func proseClause(label string, s *string, sentence string) clause {
	return keyed(label, s, Unwritten, func() phrase { return say(sentence, prose(s, label)) })
}

func pickClause[ID ~string](label string, id *ID, from Pick, sentence string) clause {
	return keyed(label, id, ID(from.first()), func() phrase { return say(sentence, pickOf(from, id)) })
}

// listClause is about some ids, joined by "or".
func listClause[ID ~string](label string, ids *[]ID, from Pick, sentence string) clause {
	c := clause{label: label, on: len(*ids) > 0, drop: func() { *ids = nil }, words: func() phrase { return say(sentence, listOf(from, ids)) }}
	if first := from.first(); first != "" {
		c.add = func() { *ids = []ID{ID(first)} }
	}
	return c
}

// excluding has a clause drop others when it is added.
func (c clause) excluding(others ...clause) clause {
	if add := c.add; add != nil {
		c.add = func() {
			for _, other := range others {
				other.drop()
			}
			add()
		}
	}
	return c
}

func pickOf[ID ~string](from Pick, id *ID) phrase {
	blank := from.blank(string(*id), func(to string) { *id = ID(to) })
	blank[0].Text = cmp.Or(blank[0].Text, "choose…")
	return blank
}

func listOf[ID ~string](from Pick, ids *[]ID) phrase {
	plain := slice.Map(*ids, func(id ID) string { return string(id) })
	return from.each(plain, "or", "or", func(to []string) {
		*ids = slice.Map(to, func(id string) ID { return ID(id) })
	})
}

func (p Pick) first() string {
	for _, group := range p.Groups {
		if i := slices.IndexFunc(group.Choices, func(c catalog.Choice) bool { return c.ID != "" }); i >= 0 {
			return group.Choices[i].ID
		}
	}
	return ""
}

// prose is a blank for a sentence or more.
func prose(s *string, name string) phrase {
	take := func(typed string) { *s = strings.TrimSpace(typed) }
	return phrase{{Text: cmp.Or(*s, name+Unwritten), Pick: &Pick{Chosen: *s, Prose: name, Own: strings.TrimSpace, Take: take}}}
}

// menu is a blank whose choices each do something.
type menu struct {
	groups []Group
	deeds  []func()
}

func (m *menu) offer(group, name string, do func()) {
	if do == nil {
		return
	}
	i := slices.IndexFunc(m.groups, func(g Group) bool { return g.Name == group })
	if i < 0 {
		i, m.groups = len(m.groups), append(m.groups, Group{Name: group})
	}
	m.groups[i].Choices = append(m.groups[i].Choices, catalog.Choice{ID: strconv.Itoa(len(m.deeds)), Name: name})
	m.deeds = append(m.deeds, do)
}

// chip is the menu as a blank that extends a sentence, or nothing if it is empty.
func (m *menu) chip(label string) phrase {
	if m.deeds == nil {
		return nil
	}
	return phrase{Pick{Groups: m.groups}.adds(label, func(id string) {
		i, _ := strconv.Atoi(id)
		m.deeds[i]()
	})}
}

// inline runs clauses on in one sentence, and offers the rest in a menu.
func inline(m *menu, joint string, all ...clause) (p phrase) {
	for _, c := range all {
		if !c.on {
			m.offer("Add", c.label, c.add)
		}
	}
	for _, c := range all {
		if !c.on {
			continue
		}
		if m.offer("Take out", "Without: "+c.label, c.drop); c.words == nil {
			continue
		}
		if p != nil {
			p = append(p, say(joint)...)
		}
		p = append(p, c.words()...)
	}
	return p
}

// clauses gives each a sentence of its own, and each of the rest a chip.
func (s *Section) clauses(at string, all ...clause) {
	for _, c := range all {
		if c.on {
			s.Lines = append(s.Lines, Line{Pieces: c.words(), Remove: c.drop, At: at})
		} else if c.add != nil {
			s.offer(c.label, c.add)
		}
	}
}

// options is clauses for a crowded place, where one chip offers all the rest.
func (s *Section) options(all ...clause) {
	var rest menu
	for _, c := range all {
		if c.on && c.words != nil {
			s.line(c.words(), c.drop)
		} else if !c.on {
			rest.offer("", c.label, c.add)
		}
	}
	s.More = append(s.More, rest.chip("Options")...)
}

// after has each blank of a phrase do something more.
func (p phrase) after(then func()) phrase {
	for i, piece := range p {
		switch {
		case piece.Number != nil:
			set := piece.Number.set
			piece.Number.set = func(n float64) { set(n); then() }
		case piece.Pick != nil:
			take := piece.Pick.Take
			piece.Pick.Take = func(id string) { take(id); then() }
		case piece.Do != nil:
			p[i].Do = func() { piece.Do(); then() }
		}
	}
	return p
}
