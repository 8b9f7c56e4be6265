package page

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"

	"rangerbook/core/campaign"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/stat"
	"rangerbook/core/text"
)

// control is anything to tap. It leads to an address, or posts a form and then does.
type control struct {
	Label, Note, Detail, Icon string
	// Barred is why a tap does nothing.
	Barred string
	Class  string
	// Switch marks one that can be On.
	Switch, On bool
	Href       string
	// Post is a ready form for Route, which is /do unless given. Typed adds the fields beside it.
	Post, Route string
	Typed       bool
}

func link(label string, to address) control { return control{Label: label, Href: to.String()} }

func choice(label string, on bool, to address) control {
	return control{Label: label, Switch: true, On: on, Href: to.String()}
}

// toggle adds a value to one of an address's lists, or takes it away.
func toggle(label string, at address, key, value string) control {
	return choice(label, slices.Contains(at.list(key), value), at.toggled(key, value))
}

func (c control) as(class string) control {
	c.Class = class
	return c
}

func (c control) pictured(icon string) control {
	c.Icon = icon
	return c
}

func (c control) noted(note, detail string) control {
	c.Note, c.Detail = note, detail
	return c
}

func (c control) unless(reason string) control {
	c.Barred = cmp.Or(c.Barred, reason)
	return c
}

func (c control) typed() control {
	c.Typed = true
	return c
}

const primary = "primary"

// leading marks the first button as the main one.
func leading(buttons []control) []control {
	if len(buttons) > 0 {
		buttons[0].Class = primary
	}
	return buttons
}

// look is how a block's controls are laid out.
type look string

const (
	chips    look = "chips" // side by side, each as wide as its words
	rows     look = "rows"  // one under another, with their details
	names    look = "names" // in columns
	keys     look = "keys"  // a pad of numbers
	manyKeys look = "keys many"
	kinds    look = "kinds" // the tabs of a page
)

// block is a run of a pane or a card. It shows whichever parts it has, in this order.
type block struct {
	Heading, Title, Badge string
	Lines                 []line
	Text, Aside, Warning  string
	Stats                 []stat.Value
	Entries               []sheet.Entry
	Fields                []field
	Steppers              []stepper
	Look                  look
	Controls              []control
	Pads                  []pad
	Facts                 []sheet.Fact
	// Ranges marks facts that are the rows of a table to roll on.
	Ranges  bool
	Tiles   []tile
	Cards   []figureCard
	Diagram *diagram
}

// section is some controls under a heading, or nothing if there are none.
func section(heading string, look look, controls []control) []block {
	if len(controls) == 0 {
		return nil
	}
	return []block{{Heading: heading, Look: look, Controls: controls}}
}

// when is a block that is there only if it has something to show.
func when(shown bool, b block) []block {
	if !shown {
		return nil
	}
	return []block{b}
}

// field takes typing. Its ID is what the phone keeps a draft under, and Command reads its Name.
type field struct {
	ID, Name, Label, Hint, Value string
	Long, Digits, Search         bool
}

type stepper struct {
	Label, Detail, Value string
	Less, More           string // empty at the end of its range
}

func stepping(label string, value, least, most int, to func(n int) address) stepper {
	s := stepper{Label: label, Value: strconv.Itoa(value)}
	if value > least {
		s.Less = to(value - 1).String()
	}
	if value < most {
		s.More = to(value + 1).String()
	}
	return s
}

// counting is a stepper for a number in an address, and that number.
func counting(label string, at address, key string, usual, least, most int) (stepper, int) {
	n := at.number(key, usual, least, most)
	return stepping(label, n, least, most, func(n int) address { return at.withNumber(key, n) }), n
}

// numbered has a key for each number of a range.
func numbered(least, most int, key func(n int) control) (controls []control) {
	for n := least; n <= most; n++ {
		c := key(n)
		c.Label = cmp.Or(c.Label, strconv.Itoa(n))
		controls = append(controls, c)
	}
	return controls
}

// send is the button for an action. It is barred where the rules, or his seat, would refuse it.
func (p *page) send(a sheet.Action, then address) control {
	c := control{Label: a.Label, Note: a.Note, On: a.On, Switch: a.On, Href: then.String()}
	if a.Command == nil {
		c.Href, c.Barred = p.at.opening(articleCard, a.Article).String(), text.Sentence(a.Barred)
		return c
	}
	encoded, err := campaign.EncodeCommand(a.Command)
	if c.Barred = text.Sentence(cmp.Or(err, p.Player.May(p.View, a.Command), a.Barred)); c.Barred == "" {
		c.Post = url.Values{commandField: {string(encoded)}}.Encode()
	}
	return c
}

func (p *page) mayDo(a sheet.Action) bool { return p.Player.May(p.View, a.Command) == nil }

func (p *page) do(label string, command sheet.Command, then address) control {
	return p.send(sheet.Action{Label: label, Command: command}, then)
}

func (p *page) sendEach(actions []sheet.Action, then address) []control {
	return slice.Map(actions, func(a sheet.Action) control { return p.send(a, then) })
}

// switches leave the page as it is.
func (p *page) switches(actions []sheet.Action) []control {
	return slice.Map(actions, func(a sheet.Action) control {
		c := p.send(a, p.at)
		c.Switch = true
		return c
	})
}

// first is slice.Find for where it matters whether any fits.
func first[T any](values []T, is func(T) bool) (value T, found bool) {
	if i := slices.IndexFunc(values, is); i >= 0 {
		return values[i], true
	}
	return value, false
}
