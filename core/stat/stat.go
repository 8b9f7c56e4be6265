// Package stat holds numbers that know where they came from.
package stat

import (
	"fmt"
	"slices"
	"strings"
)

// Modifier is content's way to change a number: To names a stat or skill.
// When, if set, lists circumstances that must all hold, such as "against-undead in-melee".
type Modifier struct {
	To   string  `toml:"to" json:"to"`
	By   float64 `toml:"by" json:"by"`
	When string  `toml:"when" json:"when,omitempty"`
}

// Part is one term of a Value. An innate part counts towards the actual
// figure; the rest only towards the effective one.
type Part struct {
	Source string  `json:"source"`
	By     float64 `json:"by"`
	When   string  `json:"when,omitempty"`
	Innate bool    `json:"innate,omitempty"`
}

// Value is a stat or skill with every term that makes it up.
type Value struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Signed bool   `json:"signed,omitempty"`
	Prefix string `json:"prefix,omitempty"`
	Suffix string `json:"suffix,omitempty"`
	Parts  []Part `json:"parts,omitempty"`
}

// Parts picks the modifiers aimed at one stat or skill and names their source.
func Parts(source, to string, modifiers []Modifier) []Part {
	var parts []Part
	for _, m := range modifiers {
		if m.To == to {
			parts = append(parts, Part{Source: source, By: m.By, When: m.When})
		}
	}
	return parts
}

// Actual is the figure's own number, before gear, injuries and conditions.
func (v Value) Actual() float64 {
	return v.sum(func(p Part) bool { return p.Innate && p.When == "" })
}

// Effective is the number to use, in the given circumstances if any.
func (v Value) Effective(circumstances ...string) float64 {
	return v.sum(func(p Part) bool { return p.Given(circumstances...).When == "" })
}

// Sum adds up those parts that need no circumstance, as a whole number.
func Sum(parts []Part) int { return int(Value{Parts: parts}.Effective()) }

// Given is the part with only those of its circumstances left that are not known to hold.
func (p Part) Given(circumstances ...string) Part {
	if p.When != "" {
		open := slices.DeleteFunc(strings.Fields(p.When), func(c string) bool { return slices.Contains(circumstances, c) })
		p.When = strings.Join(open, " ")
	}
	return p
}

func (v Value) sum(counts func(Part) bool) float64 {
	total := 0.0
	for _, p := range v.Parts {
		if counts(p) {
			total += p.By
		}
	}
	return total
}

// Format writes a number the way this value is printed: +3 or 5.5.
func (v Value) Format(n float64) string {
	if v.Signed {
		return fmt.Sprintf("%+g", n)
	}
	return fmt.Sprintf("%s%g%s", v.Prefix, n, v.Suffix)
}

// String is the split stat, actual then effective: "+4/+3", or "+4" if they agree.
func (v Value) String() string {
	if v.Actual() == v.Effective() {
		return v.Format(v.Actual())
	}
	return v.Format(v.Actual()) + "/" + v.Format(v.Effective())
}

// Rolled is the effective number alone, as dice are rolled with it.
func (v Value) Rolled() string { return v.Format(v.Effective()) }

// Terms lists each part in words: "base +2", "Crushed Arm -1".
func (v Value) Terms() []string {
	terms := make([]string, len(v.Parts))
	for i, p := range v.Parts {
		amount := fmt.Sprintf("%+g", p.By)
		if i == 0 {
			amount = v.Format(p.By)
		}
		terms[i] = strings.TrimSpace(p.Source + " " + amount + " " + strings.ReplaceAll(p.When, "-", " "))
	}
	return terms
}

// Explain joins the terms in one line.
func (v Value) Explain() string { return strings.Join(v.Terms(), ", ") }
