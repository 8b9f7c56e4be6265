// Package companyview is the view models of the Company screen: the bands, the
// builder, the market and the items, with what is allowed and why not.
package companyview

import (
	"slices"

	"rangerbook/core/rangers"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/slice"
)

// View is the screen's pages. Heroes are named by their ids.
type View struct {
	Bands   Bands
	Heroes  Heroes
	Builder Builder
	Market  Market
	Items   Items
	Content Content
}

// New shows a company.
func New(r *rangers.Rules) View {
	return View{Bands{r}, Heroes{r}, Builder{r}, Market{r}, Items{r}, Content{r.Catalog, &r.Company.Custom, r.Camp.Custom}}
}

// PaperItem is an item as commands describe it.
type PaperItem = company.PaperItem

// Option is a choice with its outcomes, each a command, a changed build or a changed list.
type Option[T any] struct {
	catalog.Choice
	Count int  // how many are taken
	Many  bool // it can be taken more than once
	// Add takes one more, and Remove gives one back unless WhyKept forbids it.
	Add, Remove T
	WhyKept     string
}

// Group is options under a name, with a line of advice.
type Group[T any] struct {
	Name, Hint string
	Options    []Option[T]
	// Sought is what a name that is not among them would be, and Beyond the outcome of taking it.
	Sought Sought
	Beyond func(id string) T
}

// Meter is a bar, with words at either end.
type Meter struct {
	Label, Figure string
	Value, Full   int
}

// Leading gives each choice its outcome.
func Leading[T any](choices []catalog.Choice, to func(id string) T) []Option[T] {
	return slice.Map(choices, func(c catalog.Choice) Option[T] { return Option[T]{Choice: c, Add: to(c.ID)} })
}

// List is choices of which a hero can have several.
type List struct {
	Name    string
	Choices []catalog.Choice
	Many    bool // each can be taken more than once
	Sought  Sought
}

// Group gives the ids that each choice would leave, and has room for a name that the list lacks.
func (l List) Group(hint string, taken []string) Group[[]string] {
	with := func(id string) []string { return append(slices.Clip(taken), id) }
	options := counted(l, taken, func(id string) (add, remove []string) { return with(id), slice.WithoutOne(taken, id) })
	return Group[[]string]{l.Name, hint, options, l.Sought, with}
}

func counted[T any](l List, taken []string, outcomes func(id string) (add, remove T)) []Option[T] {
	return slice.Map(l.Choices, func(c catalog.Choice) Option[T] {
		add, remove := outcomes(c.ID)
		return Option[T]{Choice: c, Count: slice.Count(taken, c.ID), Many: l.Many, Add: add, Remove: remove}
	})
}
