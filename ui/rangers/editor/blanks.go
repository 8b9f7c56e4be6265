package editor

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/companyview"
	"rangerbook/core/rangers/form"
	"rangerbook/core/slice"
	"rangerbook/core/text"
	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// Invent adds content that has only a name, so that a blank can name it, and gives its id.
type Invent func(sought companyview.Sought, name string) (id string, err error)

// Owner is whoever keeps what some sentences say.
type Owner struct {
	// Change makes a change and shows the sentences afresh.
	Change func(edit Edit, change func())
	Invent Invent
}

// Edit describes a change.
type Edit struct {
	// Label is what Undo calls it.
	Label string
	// Typing names the blank, if the change is one key of many.
	Typing string
}

// Typed is a key in a field of that name.
func Typed(field string) Edit { return Edit{"Type in " + Quoted(field), field} }

// Quoted sets a player's words, or a sentence, apart in a label.
func Quoted(words string) string { return "“" + text.Clip(strings.TrimSuffix(words, ".")) + "”" }

func (o *Owner) then(label string, change func()) func() {
	return func() { o.Change(Edit{Label: label}, change) }
}

// askProse lets a text be typed. Every key counts at once, so Enter and Escape both just close it.
func (o *Owner) askProse(on fyne.CanvasObject, at paint.Box, pick *form.Pick) {
	// Drafted by its owner, at every key.
	field := widgets.NewTextArea("", 4)
	field.Set(pick.Chosen)
	edit := Edit{Typed(pick.Prose).Label, fmt.Sprintf("%p", pick)}
	field.OnChanged = func(typed string) { o.Change(edit, func() { pick.Take(typed) }) }
	dismiss := widgets.Popover(on, at, 520, widgets.Labelled(pick.Prose, field))
	field.OnKey = func(e *fyne.KeyEvent) bool {
		if widgets.IsEnter(e) {
			dismiss()
		}
		return widgets.IsEnter(e)
	}
	widgets.Focus(field)
	field.SelectSuggestion(form.Unwritten)
}

// askNumber lets a number be typed.
func (o *Owner) askNumber(on fyne.CanvasObject, at paint.Box, n *form.Number, label string) {
	// Drafted by its owner, once it is entered.
	field, problem := widgets.NewField(strconv.FormatFloat(n.Value, 'f', -1, 64)), widgets.NewText("", theme.Small, theme.Bad)
	set := widgets.NewButton("Set", nil).Small()
	dismiss := widgets.Popover(on, at, 260, paint.Column(widgets.Labelled(n.Name, paint.Row(paint.Grow(field), set)), problem))
	set.OnTapped = func() {
		if err := n.Type(field.Text); err != nil && field.Text != "" {
			problem.SetText(text.Sentence(err))
			widgets.RelayoutAround(field)
			return
		}
		o.then(label, dismiss)()
	}
	field.OnSubmitted = func(string) { set.Press() }
	widgets.Focus(field)
}

// chooser is the names that could fill a blank, narrowed by what is typed.
type chooser struct {
	widgets.Control
	owner   *Owner
	pick    *form.Pick
	verb    string // begins the label of its edit
	field   *widgets.Field
	problem *widgets.Text
	dismiss func()
}

// answer is one chip of a chooser.
type answer struct {
	name   string
	chosen bool
	take   func()
}

type answers struct {
	heading string
	all     []answer
}

func (o *Owner) askPick(on fyne.CanvasObject, at paint.Box, pick *form.Pick, verb string) {
	// Drafted by its owner, once something is chosen.
	c := &chooser{owner: o, pick: pick, verb: verb, field: widgets.NewField(placeholder(pick)), problem: widgets.NewText("", theme.Small, theme.Bad)}
	c.Init(c, c.paint)
	if len(pick.Groups) == 0 {
		c.field.Set(pick.Chosen)
	}
	// A fixed height keeps the field still as the list narrows.
	scroll, width := paint.Scroll(c), theme.Scaled(520)
	scroll.SetMinSize(fyne.NewSize(0, min(max(paint.HeightAt(c, width), theme.Scaled(84)), 300)))
	c.field.OnChanged = func(string) {
		c.Refresh()
		scroll.ScrollToTop()
		widgets.RelayoutAround(c.field)
	}
	c.field.OnSubmitted = func(string) { c.takeTyped() }
	c.dismiss = widgets.Popover(on, at, 560, paint.Column(c.field, c.problem, scroll))
	widgets.Focus(c.field)
	if len(pick.Groups) == 0 {
		c.field.SelectSuggestion(pick.Chosen)
	}
}

func placeholder(pick *form.Pick) string {
	switch {
	case len(pick.Groups) == 0:
		return "In your own words"
	case pick.Own != nil:
		return "Type to find, or to use your own words"
	case pick.Sought.Kind != "":
		return "Type to find, or to add one that is not here"
	}
	return "Type to find"
}

func (c *chooser) typed() string { return text.Tidy(c.field.Text) }

func (c *chooser) take(id, name string) {
	c.dismiss()
	c.owner.then(c.verb+Quoted(name), func() { c.pick.Take(id) })()
}

// answers has the matches, and then whatever can be made of a name that is not among them.
func (c *chooser) answers() (groups []answers) {
	typed, listed := c.typed(), false
	if c.pick.Read != nil {
		read := c.pick.Read(typed)
		found := answers{heading: read.Name}
		for _, choice := range read.Choices {
			found.all = append(found.all, answer{name: choice.Name, take: func() { c.take(choice.ID, choice.Name) }})
		}
		if len(found.all) > 0 {
			groups = append(groups, found)
		}
	}
	for _, group := range c.pick.Groups {
		found := answers{heading: group.Name}
		for _, choice := range slice.Filter(group.Choices, func(c catalog.Choice) bool { return companyview.Matches(c.Name, typed) }) {
			found.all = append(found.all, answer{choice.Name, choice.ID != "" && choice.ID == c.pick.Chosen, func() { c.take(choice.ID, choice.Name) }})
			listed = listed || companyview.SameName(choice.Name, typed)
		}
		if len(found.all) > 0 {
			groups = append(groups, found)
		}
	}
	switch {
	case text.ID(typed) == "" || listed:
	case c.pick.Own != nil:
		groups = append(groups, answers{cmp.Or(c.pick.OwnUse, "Your own words"), []answer{{name: fmt.Sprintf("Use “%s”", typed), take: func() { c.take(c.pick.Own(typed), typed) }}}})
	case c.pick.Sought.Kind != "":
		heading := fmt.Sprintf("A new %s, with its rules to come", c.pick.Sought.Kind)
		groups = append(groups, answers{heading, []answer{{name: fmt.Sprintf("Add “%s”", text.UpperFirst(typed)), take: c.invent}}})
	}
	return groups
}

func (c *chooser) invent() {
	id, err := c.owner.Invent(c.pick.Sought, text.UpperFirst(c.typed()))
	if err != nil {
		c.problem.SetText(text.Sentence(err))
		widgets.RelayoutAround(c.field)
		return
	}
	c.take(id, text.UpperFirst(c.typed()))
}

// takeTyped takes the name that was typed in full, or else the first on show.
func (c *chooser) takeTyped() {
	var all []answer
	for _, group := range c.answers() {
		all = append(all, group.all...)
	}
	if len(all) > 0 && c.typed() != "" {
		all[max(0, slices.IndexFunc(all, func(a answer) bool { return companyview.SameName(a.name, c.typed()) }))].take()
	}
}

func (c *chooser) paint(p *paint.Pen, box paint.Box) fyne.Size {
	ink, rest, groups := theme.Colors(), paint.Box{W: box.W}, c.answers()
	if len(groups) == 0 && len(c.pick.Groups) > 0 {
		rest.Y += p.Paragraph(rest, "Nothing here has that name.", theme.Small, ink.Muted)
	}
	for _, group := range groups {
		if group.heading != "" {
			rest.Y += p.Section(rest, group.heading) + paint.Tight
		}
		flow := paint.FlowOfBoxes(rest, theme.Scaled(lineHeight))
		for _, a := range group.all {
			style, edge := theme.Body, ink.Edge
			if a.chosen {
				style, edge = theme.Strong, ink.Accent
			}
			chip := flow.Next(min(box.W, style.Width(a.name)+2*paint.Padding))
			p.Frame(chip, ink.Raised, edge, paint.Radius)
			p.Centred(chip, a.name, style, ink.Text)
			p.Spot(a.name, chip, a.take)
		}
		rest.Y += flow.Taken() + paint.Gap
	}
	return fyne.NewSize(theme.Scaled(200), rest.Y)
}
