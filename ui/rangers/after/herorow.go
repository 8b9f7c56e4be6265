package after

import (
	"cmp"

	"fyne.io/fyne/v2"

	"rangerbook/core/rangers/play"
	"rangerbook/ui/paint"
	"rangerbook/ui/widgets"
)

// The things that can be ticked for a hero.
const (
	downed = iota
	treasure
	diseased
	hungry
)

var tickNames = [...]string{downed: "Downed", treasure: "Treasure", diseased: "Diseased", hungry: "Hungry"}

// heroRow is how one hero ended a game played on paper.
type heroRow struct {
	paint.Composite
	id      string
	name    *widgets.Text
	health  *widgets.Stepper
	left    fyne.CanvasObject
	chips   [len(tickNames)]*widgets.Chip
	ticked  [len(tickNames)]bool
	limited bool
	started int // Health
}

// ending is what has been entered in a row, as a draft keeps it.
type ending struct {
	Ticked [len(tickNames)]bool `json:"ticked"`
	Health int                  `json:"health,omitempty"` // none if it is as at the start
}

func newHeroRow() *heroRow {
	// Drafted by the record.
	r := &heroRow{name: widgets.Strong("").OneLine(), health: widgets.NewStepper(nil)}
	r.left = paint.Row(widgets.Muted("Health left"), r.health)
	flow := paint.Flow()
	for i := range r.chips {
		r.chips[i] = widgets.NewChip()
		flow.Add(r.chips[i])
	}
	r.Init(r, widgets.NewPanel(paint.Row(paint.Grow(r.name), r.left), flow))
	return r
}

// set shows a hero, and keeps what has been ticked unless it is another one.
func (r *heroRow) set(st play.Starter, carries, limited bool) {
	if r.id != st.Hero.ID {
		r.id, r.ticked = st.Hero.ID, [len(tickNames)]bool{}
		r.started = int(st.Health.Effective())
		r.health.Set(r.started, 1, st.Max)
	}
	r.name.SetText(st.Hero.Name)
	r.health.Name, r.limited = st.Hero.Name, limited
	paint.SetVisible(r.chips[treasure], carries)
	r.show()
}

func (r *heroRow) key() string { return r.id + "/" + r.name.Text() }

func (r *heroRow) ending() ending {
	e := ending{Ticked: r.ticked}
	if r.health.Value() != r.started {
		e.Health = r.health.Value()
	}
	return e
}

func (r *heroRow) setEnding(e ending) {
	r.ticked = e.Ticked
	r.health.StepTo(cmp.Or(e.Health, r.started))
}

func (r *heroRow) show() {
	paint.SetVisible(r.left, r.limited && !r.ticked[downed])
	for i, chip := range r.chips {
		choice := widgets.Choice{Title: tickNames[i], Selected: r.ticked[i]}
		if i == treasure && r.ticked[downed] {
			choice.Selected, choice.Blocked = false, "A hero who goes down drops the token."
		}
		chip.Set(choice, func() {
			r.ticked[i] = !r.ticked[i]
			r.show()
		})
	}
}

func (r *heroRow) addTo(c *play.Record) {
	for tick, list := range map[int]*[]string{downed: &c.Downed, diseased: &c.Diseased, hungry: &c.Hungry} {
		if r.ticked[tick] {
			*list = append(*list, r.id)
		}
	}
	if r.ticked[downed] {
		return
	}
	if r.ticked[treasure] {
		c.Tokens[r.id] = 1
	}
	if r.limited {
		c.Health[r.id] = r.health.Value()
	}
}
