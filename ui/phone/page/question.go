package page

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/table"
	"rangerbook/core/text"
)

// question is the card for the waiting prompt, with the answer as far as the address has it.
type question struct {
	*page
	table.Reply
	// here is the address, less any choice that was made for another question.
	here address
}

// questionKey tells one prompt from another, even from one that has its frame after an undo.
func (p *page) questionKey() string {
	return keyOf(strconv.Itoa(p.Record.LatestBranch()), strconv.Itoa(p.prompt.Frame), p.prompt.Title)
}

func (p *page) question() *card {
	key := p.questionKey()
	q := question{page: p, here: p.at.about(key)}
	q.read()
	c := &card{ID: key, Title: p.prompt.Title, Lead: p.lead(), Blocks: []block{{Text: p.prompt.Text, Aside: sheet.InLines(p.prompt.Stakes)}}}
	if !slices.ContainsFunc(c.Lead, func(l line) bool { return l.Kind != sheet.LineHeading }) {
		if passage := p.passage(); passage != nil {
			c.Lead = passage
		}
	}
	if q.here.has("hand") {
		return p.byHand(c, q.here)
	}
	c.Blocks, c.Buttons = append(c.Blocks, q.blocks()...), q.buttons()
	return c
}

// byHand has him confirm that a question is to be skipped.
func (p *page) byHand(c *card, here address) *card {
	skip := table.ByHand(p.prompt.Frame)
	c.Fight, c.Blocks = nil, []block{{Text: skip.Note}}
	c.Buttons = []control{p.do(skip.Label, skip.Command, p.back()).as(primary), link("Back", here.with("hand"))}
	return c
}

func byHandLink(here address) control { return link("By hand", here.with("hand", "1")).as("quiet") }

func (q *question) read() {
	q.Reply = table.Reply{
		Prompt: q.prompt, Plus: q.here.number("plus", 0, -sheet.MaxPlus, sheet.MaxPlus), Amounts: map[string]int{},
		Picks:  slice.Filter(q.here.list("pick"), sheet.OpenAmong(q.prompt.Options)),
		Extras: slice.Filter(q.here.list("extra"), sheet.OpenAmong(q.prompt.Extras)),
	}
	for _, o := range q.prompt.Open() {
		if n := q.here.number("share."+o.ID, 0, 0, q.Most(o)); n > 0 {
			q.Amounts[o.ID] = n
		}
	}
}

func (q *question) answer(label string, a table.Answer) control {
	return q.do(label, q.Complete(a), q.told())
}

func (q *question) blocks() []block {
	rest := block{Facts: q.prompt.Rows}
	switch q.prompt.Kind {
	case sheet.RollDice:
		return q.roll()
	case sheet.Number:
		return []block{q.number(), rest}
	case sheet.Allocate:
		return []block{{Steppers: slice.Map(q.prompt.Options, q.share)}, rest}
	}
	return append(section("", lookFor(q.prompt.Options), slice.Map(q.prompt.Options, q.option)), rest)
}

// lookFor sets short options in columns. Among only a few, one that is barred has room to say why.
func lookFor(options []sheet.Option) look {
	const short, few = 16, 6
	if slices.ContainsFunc(options, func(o sheet.Option) bool {
		return max(len(o.Label), len(o.Detail)) > short || o.Blocked != "" && len(options) <= few
	}) {
		return rows
	}
	return names
}

func described(c control, o sheet.Option) control {
	if c.Detail = o.Detail; o.Odds != nil {
		c.Note = o.Odds.String()
	}
	return c.unless(reason(o.Blocked))
}

// reason is a refusal that a view model gives in words.
func reason(blocked string) string {
	if blocked == "" {
		return ""
	}
	return text.Sentence(text.Refuse("%s", blocked))
}

func (q *question) option(o sheet.Option) control {
	if a, whole := q.Taking(o.ID); whole {
		return described(q.answer(o.Label, a), o)
	}
	return described(toggle(o.Label, q.here, "pick", o.ID), o)
}

func (q *question) share(o sheet.Option) stepper {
	s, _ := counting(o.Label, q.here, "share."+o.ID, 0, 0, q.Most(o))
	s.Detail = cmp.Or(reason(o.Blocked), o.Detail)
	return s
}

func (q *question) roll() []block {
	p := q.prompt
	extras := slice.Map(p.Extras, func(o sheet.Option) control { return described(toggle(o.Label, q.here, "extra", o.ID), o) })
	dice := q.dice(q.here, p.Dice, func(faces []int) control { return q.answer("", table.Answer{Dice: faces}) })
	var sum, after block
	if p.Plus {
		plus, _ := counting("Your own plus or minus", q.here, "plus", 0, -sheet.MaxPlus, sheet.MaxPlus)
		sum.Steppers = []stepper{plus}
	}
	if p.IsCheck() {
		sum.Aside = p.RowsInWords(q.Extras, q.Plus)
		return slices.Concat(section("", chips, append(extras, slice.Map(p.Options, q.option)...)), []block{sum, dice})
	}
	after.Facts, after.Ranges = p.Rows, true
	return slices.Concat(section(sheet.LabelBeforeYouRoll, rows, extras), []block{sum, dice}, section("Or", rows, slice.Map(p.Options, q.option)), []block{after})
}

const numberKeys = 30

func (q *question) number() block {
	p := q.prompt
	if p.Max-p.Min < numberKeys {
		return block{Look: keys, Controls: numbered(p.Min, p.Max, func(n int) control { return q.answer("", table.Answer{Number: n}) })}
	}
	return block{
		Fields: []field{{ID: "number-" + q.questionKey(), Name: numberField + "number", Label: fmt.Sprintf("From %d to %d", p.Min, p.Max), Digits: p.Min >= 0}},
		Look:   chips, Controls: []control{q.answer("Confirm", table.Answer{}).typed().as(primary)},
	}
}

func (q *question) buttons() []control {
	buttons := leading(q.sendEach(q.Buttons(), q.told()))
	if q.CanPickAll() {
		buttons = append(buttons, link("All", q.here.with("pick", slice.Map(q.prompt.Open(), func(o sheet.Option) string { return o.ID })...)))
	}
	return append(buttons, byHandLink(q.here))
}
