package form

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/companyview"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// Section is the sentences on one subject, and those that could be added.
type Section struct {
	Name, Hint string
	// Stats is a stat line, of numbers alone.
	Stats []Piece
	Lines []Line
	// More has a Pick or a Do for each.
	More []Piece
}

// Line is a sentence. Remove is nil if it must stay.
type Line struct {
	Pieces []Piece
	Remove func()
	// Raise, if it is set, puts it before the sentence above.
	Raise func()
	// Depth sets it in under the sentence that it belongs to. A Heading only leads to deeper ones.
	Depth   int
	Heading bool
	// At is its key in a pack's file, by which its owner finds its Faults.
	At     string
	Faults []string
}

func (l Line) String() string {
	var words []string
	for _, piece := range l.Pieces {
		if !piece.Extends {
			words = append(words, piece.Text)
		}
	}
	return strings.Join(words, " ")
}

// Piece is plain words, or else a blank with one of Number, Pick and Do.
type Piece struct {
	Text string
	// Extends marks a blank that makes the sentence longer, and is no part of it.
	Extends bool

	Number *Number
	Pick   *Pick
	Do     func()
}

// Number is a blank for an amount.
type Number struct {
	Name                     string
	Value, Step, Least, Most float64
	set                      func(float64)
}

// Nudge moves it by some steps, within its limits.
func (n *Number) Nudge(steps float64) { n.set(min(max(n.Value+steps*n.Step, n.Least), n.Most)) }

// Type sets it to a number as a player wrote it.
func (n *Number) Type(typed string) error {
	value, err := strconv.ParseFloat(strings.TrimSpace(typed), 64)
	switch steps := value / n.Step; {
	case err != nil || math.IsNaN(value):
		return text.Refuse("%s needs a number, in figures.", n.Name)
	case steps != math.Trunc(steps) && n.Step == 1:
		return text.Refuse("%s goes in whole numbers.", n.Name)
	case steps != math.Trunc(steps):
		return text.Refuse("%s goes in steps of a half.", n.Name)
	}
	if err := text.Within(n.Name, value, n.Least, n.Most); err != nil {
		return err
	}
	n.set(value)
	return nil
}

// Pick is a blank that is filled by name.
type Pick struct {
	Groups []Group
	Chosen string
	// Take is given the id of a choice.
	Take func(id string)
	// Sought is what a name that is not listed could be added as.
	Sought companyview.Sought
	// Own, if it is set, makes an id of a player's own words.
	Own func(typed string) string
	// OwnUse says what becomes of such words, if it is more than filling the blank.
	OwnUse string
	// Read, if it is set, makes further choices of what is typed. They come first.
	Read func(typed string) Group
	// Prose names a blank that takes any text. Take is given it at every key.
	Prose string

	// prefix is left off an id that is not listed.
	prefix string
}

// Group is choices under a heading.
type Group struct {
	Name    string
	Choices []catalog.Choice
}

func (p Pick) all() (choices []catalog.Choice) {
	for _, group := range p.Groups {
		choices = append(choices, group.Choices...)
	}
	return choices
}

// nameOf puts an id into words, even one that is not listed.
func (p Pick) nameOf(id string) string {
	for _, group := range p.Groups {
		if i := slices.IndexFunc(group.Choices, func(c catalog.Choice) bool { return c.ID == id }); i >= 0 {
			return group.Choices[i].Name
		}
	}
	return strings.ReplaceAll(strings.TrimPrefix(catalog.WithoutCustom(id), p.prefix), "-", " ")
}

// and puts one more choice before the others.
func (p Pick) and(id, name string) Pick {
	p.Groups = slices.Insert(slices.Clone(p.Groups), 0, Group{Choices: []catalog.Choice{{ID: id, Name: name}}})
	return p
}

// without leaves out some ids.
func (p Pick) without(ids []string) Pick {
	p.Groups = slices.Clone(p.Groups)
	for i, group := range p.Groups {
		p.Groups[i].Choices = slice.Filter(group.Choices, func(c catalog.Choice) bool { return !slices.Contains(ids, c.ID) })
	}
	return p
}

// blank shows what is chosen.
func (p Pick) blank(chosen string, take func(id string)) phrase {
	p.Chosen, p.Take = chosen, take
	return phrase{{Text: p.nameOf(chosen), Pick: &p}}
}

func (p Pick) of(id *string) phrase { return p.blank(*id, func(to string) { *id = to }) }

// adds is a blank that asks for one more.
func (p Pick) adds(label string, take func(id string)) Piece {
	p.Take = take
	return Piece{Text: label, Extends: true, Pick: &p}
}

const takeOut = "Take it out"

// each has a blank for each of some ids, and one that adds to them.
func (p Pick) each(ids []string, joint, more string, set func([]string)) (all phrase) {
	for i, id := range ids {
		if i > 0 && joint != "" {
			all = append(all, Piece{Text: joint})
		}
		all = append(all, p.and("", takeOut).blank(id, func(to string) {
			set(slice.Without(slices.Replace(slices.Clone(ids), i, i+1, to), ""))
		})...)
	}
	return append(all, p.adds(more, func(id string) { set(append(slices.Clip(ids), id)) }))
}

// phrase is a run of pieces.
type phrase []Piece

// say fills each underscore of a sentence with a phrase.
func say(sentence string, blanks ...phrase) (all phrase) {
	for i, words := range strings.Split(sentence, "_") {
		if words = strings.TrimSpace(words); words != "" {
			all = append(all, Piece{Text: words})
		}
		if i < len(blanks) {
			all = append(all, blanks[i]...)
		}
	}
	return all
}

// plural is the noun that follows a blank's number.
func plural(n int, noun string) string {
	if n == 1 {
		return noun
	}
	return noun + "s"
}

// amount describes a number. One that can be below 0 is written with its sign.
type amount struct {
	name        string
	least, most float64
	halves      bool
}

func (a amount) blank(value float64, set func(float64)) phrase {
	format, step := "%g", 1.0
	if a.least < 0 {
		format = "%+g"
	}
	if a.halves {
		step = 0.5
	}
	return phrase{{Text: fmt.Sprintf(format, value), Number: &Number{a.name, value, step, a.least, a.most, set}}}
}

func (a amount) of(n *int) phrase { return a.blank(float64(*n), func(to float64) { *n = int(to) }) }

func count(name string, least int) amount { return upTo(name, least, catalog.MaxModifier) }

func bonus(name string) amount { return count(name, -catalog.MaxModifier) }

// either is a blank that changes between two wordings.
func either(on *bool, no, yes string) phrase {
	return phrase{{Text: map[bool]string{false: no, true: yes}[*on], Do: func() { *on = !*on }}}
}

// words is a blank for any text.
func words(s *string, empty string) phrase {
	return phrase{{Text: cmp.Or(*s, empty), Pick: &Pick{Chosen: *s, Own: text.Tidy, Take: func(to string) { *s = to }}}}
}

func (s *Section) line(p phrase, remove func()) {
	s.Lines = append(s.Lines, Line{Pieces: p, Remove: remove})
}

func (s *Section) offer(label string, do func()) { s.More = append(s.More, Piece{Text: label, Do: do}) }

// flag is a sentence that is there or not.
func (s *Section) flag(label string, on *bool, sentence string) {
	s.clauses("", flagClause(label, on, sentence))
}

// number is a sentence about a number that is 0 without it.
func (s *Section) number(label string, n *int, start int, sentence string) {
	s.clauses("", numberClause(count(label, 1), n, start, sentence))
}

// list is a sentence about ids, of which there may be none.
func (s *Section) list(label string, ids *[]string, from Pick, sentence, joint string) {
	if len(*ids) > 0 {
		s.line(say(sentence, from.each(*ids, joint, joint, func(to []string) { *ids = to })), func() { *ids = nil })
	} else {
		s.More = append(s.More, from.adds(label, func(id string) { *ids = []string{id} }))
	}
}

// one is a sentence about an id that may be empty.
func (s *Section) one(label string, id *string, from Pick, sentence string) {
	if *id != "" {
		s.line(say(sentence, from.of(id)), func() { *id = "" })
	} else {
		s.More = append(s.More, from.adds(label, func(to string) { *id = to }))
	}
}

// optional is a sentence about a table of keys that may be left out.
func optional[T any](s *Section, label string, table **T, start T, sentence func(*T) phrase) {
	s.clauses("", keyed(label, table, &start, func() phrase { return sentence(*table) }))
}

// offerIf writes sentences whatever the condition, but offers more of them only if it holds.
func (s *Section) offerIf(apt bool, write func()) {
	offered := len(s.More)
	if write(); !apt {
		s.More = s.More[:offered]
	}
}
