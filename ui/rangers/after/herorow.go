package after

import (
	"cmp"
	"fmt"

	"fyne.io/fyne/v2"

	"rangerbook/core/rangers/view"
	"rangerbook/core/text"
	"rangerbook/ui/paint"
	"rangerbook/ui/play"
	"rangerbook/ui/widgets"
)

// heroRow is how one hero ended a game played on paper.
type heroRow struct {
	paint.Composite
	hero       view.PaperHero
	ending     view.Ending
	asksHealth bool
	changed    func()

	name                               *widgets.Text
	health                             *widgets.Stepper
	left                               fyne.CanvasObject
	downed, treasure, diseased, hungry *widgets.Chip
	spent                              *play.Counts
	spending                           fyne.CanvasObject
}

func newHeroRow(changed func()) *heroRow {
	r := &heroRow{changed: changed, spent: play.NewCounts(190), name: widgets.Strong("").OneLine(), downed: widgets.NewChip(), treasure: widgets.NewChip(), diseased: widgets.NewChip(), hungry: widgets.NewChip()}
	// Drafted by the record.
	r.health = widgets.NewStepper(func(health int) {
		if r.ending.Health = health; health == r.hero.Health {
			r.ending.Health = 0
		}
	})
	r.left = paint.Row(widgets.Muted("Health left"), r.health)
	r.spent.OnChanged, r.spending = changed, widgets.Labelled("Spent", r.spent)
	r.Init(r, widgets.NewPanel(paint.Row(paint.Grow(r.name), r.left), paint.Flow(r.downed, r.treasure, r.diseased, r.hungry), r.spending))
	return r
}

// set shows a hero, and keeps what has been ticked unless it is another one.
func (r *heroRow) set(hero view.PaperHero, asksHealth bool) {
	if r.hero.ID != hero.ID {
		r.clear()
	}
	r.hero, r.asksHealth, r.health.Name = hero, asksHealth, hero.Name
	r.ending.Health = min(r.ending.Health, hero.MaxHealth) // a draft may be older than an injury
	r.name.SetText(hero.Name)
	r.health.Set(cmp.Or(r.ending.Health, hero.Health), 1, hero.MaxHealth)
	paint.SetVisible(r.treasure, hero.CarriesTreasure)
	paint.SetVisible(r.left, asksHealth && !r.ending.Downed)
	var spendable []play.Countable
	for _, e := range hero.Spendable {
		line := play.Countable{ID: e.ID, Label: e.Name, Max: e.Uses}
		if e.Uses > 1 {
			line.Note = fmt.Sprintf("of %d", e.Uses)
		}
		spendable = append(spendable, line)
	}
	r.spent.Set(spendable)
	paint.SetVisible(r.spending, len(spendable) > 0)
	r.tick(r.downed, "Downed", &r.ending.Downed, nil)
	r.tick(r.treasure, "Treasure", &r.ending.Treasure, r.ending.TreasureBarred())
	r.tick(r.diseased, "Diseased", &r.ending.Diseased, nil)
	r.tick(r.hungry, "Hungry", &r.ending.Hungry, nil)
}

func (r *heroRow) clear() {
	r.ending = view.Ending{}
	r.spent.Clear()
}

func (r *heroRow) tick(chip *widgets.Chip, title string, ticked *bool, barred error) {
	chip.Set(widgets.Choice{Title: title, Selected: *ticked && barred == nil, Blocked: text.Sentence(barred)}, func() {
		*ticked = !*ticked
		r.set(r.hero, r.asksHealth)
		r.changed()
	})
}

// draftKey has the name too, since after an undo an id can pass to another hero.
func (r *heroRow) draftKey() string { return r.hero.ID + "/" + r.hero.Name }
