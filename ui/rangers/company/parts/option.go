package parts

import (
	"slices"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/companyview"
)

// Option is one cell of a Board. A click adds it, and another takes it away.
type Option struct {
	Title, Detail, Note string

	Count int  // how many are taken
	Many  bool // it can be taken more than once

	Why     string // why one more cannot be taken
	WhyKept string // why one cannot be given back

	Add    func()
	Remove func() // nil if a second click is another Add
}

func (o Option) locked() bool { return o.Count == 0 && o.Why != "" }

func sharedReason(options []Option) string {
	const crowd = 3
	blocked, most := map[string]int{}, ""
	for _, o := range options {
		if o.locked() {
			if blocked[o.Why]++; blocked[o.Why] >= max(crowd, blocked[most]+1) {
				most = o.Why
			}
		}
	}
	return most
}

// Flag is an option that turns a field on and off.
func Flag(title string, on *bool) Option {
	toggle := func() { *on = !*on }
	option := Option{Title: title, Note: "no", Add: toggle, Remove: toggle}
	if *on {
		option.Count, option.Note = 1, "yes"
	}
	return option
}

// Among reports whether an id is one of the choices.
func Among(choices []catalog.Choice) func(id string) bool {
	return func(id string) bool {
		return slices.ContainsFunc(choices, func(c catalog.Choice) bool { return c.ID == id })
	}
}

// OneOf makes options of which one at most is chosen.
func OneOf(choices []catalog.Choice, chosen string, pick func(id string)) []Option {
	options := make([]Option, len(choices))
	for i, c := range choices {
		options[i] = Option{Title: c.Name, Detail: c.Detail, Why: c.Why, Add: func() { pick(c.ID) }}
		if c.ID == chosen {
			options[i].Count = 1
		}
	}
	return options
}

// Options makes cells that hand their outcomes to a function.
func Options[T any](offered []companyview.Option[T], take func(T)) []Option {
	options := make([]Option, len(offered))
	for i, o := range offered {
		options[i] = Option{
			Title: o.Name, Detail: o.Detail, Count: o.Count, Many: o.Many, Why: o.Why, WhyKept: o.WhyKept,
			Add: func() { take(o.Add) }, Remove: func() { take(o.Remove) },
		}
	}
	return options
}

// DetailsBeside moves each option's short detail up beside its title, for a denser board.
func DetailsBeside(options []Option) []Option {
	for i := range options {
		options[i].Note, options[i].Detail = options[i].Detail, ""
	}
	return options
}

// TitlesOnly leaves each option its title alone.
func TitlesOnly(options []Option) []Option {
	for i := range options {
		options[i].Detail = ""
	}
	return options
}
