package freerolls

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/core/free"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/play"
	"rangerbook/ui/widgets"
)

// buildStat ends on who rolls, so that one click both chooses him and calls for the die.
func buildStat(pg *page) {
	roll := free.RollStat{Stat: pg.view.Rollable[0].ID}
	pg.keep("stat", draft.OneOf(&roll.Stat, func(id string) bool {
		return slices.ContainsFunc(pg.view.Rollable, func(n free.Number) bool { return n.ID == id })
	}))
	stats, skills, rollers := widgets.NewChips(), widgets.NewChips(), newNames()
	target, bonus := pg.field("target", "12, or 2d6"), pg.stepper("Bonus", 0, -free.MaxNumber)
	target.Width, pg.first = 104, target
	target.OnChanged = pg.targetTyped
	target.OnSubmitted = func(string) { widgets.FocusInto(rollers) }
	pad := play.NewPad(func(n int) {
		target.Set(strconv.Itoa(n))
		pg.refresh()
	})
	pad.Name = "Target"
	choose := func(chip *widgets.Chip, n free.Number) {
		chip.Set(widgets.Choice{Title: n.Name, Selected: n.ID == roll.Stat}, func() {
			roll.Stat = n.ID
			pg.refresh()
		})
	}
	pg.show = func() {
		roll.Target, _ = text.WholeNumber("", target.Text) // the command asks for what is missing
		roll.Bonus = bonus.Value()
		pad.Choose(roll.Target)
		widgets.Fill(stats, numbers(pg.view.Rollable, false), choose)
		widgets.Fill(skills, numbers(pg.view.Rollable, true), choose)
		offer(rollers, pg.view.Rollers(roll), pg.submitAndLeave)
	}
	beside := paint.Spaced(6, paint.Row(target, paint.Grow(), pg.toggle(free.LabelAgainstSpell, &roll.Magic)), paint.Row(paint.Grow(widgets.Body(free.LabelPlusOrMinus)), bonus))
	pg.content = sections(section("Roll", stats, skills), section(free.LabelToReach, paint.Sides(pad, beside, 0.37, 0)), section(free.LabelWhoRolls, rollers))
}

// targetTyped takes dice to their own page, so that they can be typed as soon as the panel opens.
func (pg *page) targetTyped(typed string) {
	if !strings.ContainsAny(typed, "dD") {
		pg.refresh()
		return
	}
	pg.first.Set("")
	dice := pg.turnTo(free.DicePage).first
	dice.SetText(typed)
	dice.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEnd})
}

func numbers(all []free.Number, skills bool) []free.Number {
	return slice.Filter(all, func(n free.Number) bool { return n.Skill == skills })
}

func buildDice(pg *page) {
	notation, reason, reach := pg.field("dice", "2d6+1"), pg.field("for", free.LabelDiceHint), widgets.Muted("")
	roll := func() free.RollDice { return free.RollDice{Dice: notation.Text, For: reason.Text} }
	button := widgets.NewButton("Roll", func() { pg.submitAndLeave(roll()) }).Primary()
	notation.Width, pg.first = 150, notation
	notation.OnSubmitted = func(string) { button.Press() }
	reason.OnSubmitted = notation.OnSubmitted
	usual := newBigKeys(5, func(c sheet.Command) {
		pg.submitAndLeave(free.RollDice{Dice: c.(free.RollDice).Dice, For: reason.Text})
	})
	usual.set(pg.view.Dice)
	pg.show = func() {
		words, err := roll().Range()
		if err != nil {
			words = text.Sentence(err)
		}
		reach.SetText(words)
	}
	pg.content = sections(section("Any dice", paint.Row(notation, paint.Grow(reason), button), reach), section("Or click", usual))
}

func buildAttack(pg *page) {
	var attack free.RollAttack
	bonus, damage, targets := pg.stepper("Attack", 0, -free.MaxNumber), pg.stepper("Damage", 0, -free.MaxNumber), newNames()
	pad := play.NewPad(bonus.StepTo)
	pad.Name = "Bonus"
	pad.Set(0, 9)
	pg.digit = bonus.StepTo
	pg.show = func() {
		attack.Bonus, attack.Damage = bonus.Value(), damage.Value()
		pad.Choose(attack.Bonus)
		offer(targets, pg.view.Targets(attack), pg.submitAndLeave)
	}
	manner := paint.Row(pg.toggle("Shooting", &attack.Shooting), pg.toggle("Magic", &attack.Magic), pg.toggle("Poison", &attack.Poison),
		paint.Grow(), labelled(free.LabelExtraDamage, damage))
	pg.content = sections(section(free.LabelAttackBonus, paint.Row(paint.Grow(pad), bonus)), section("Its kind", manner),
		section("Against", targets, widgets.Muted("Each is attacked in turn, and defends with Fight. A win for the defender does no harm.")))
}

func buildChance(pg *page) {
	figures, places := newBigKeys(3, pg.doAndLeave), newBigKeys(3, pg.doAndLeave)
	pg.show = func() {
		figures.set(pg.view.Chances)
		places.set(pg.view.Places)
	}
	pg.content = sections(section("A figure", figures),
		section("A place", places, widgets.Muted(free.LabelBearings)))
}

func buildTreasure(pg *page) {
	var finder string
	finders, tables := widgets.NewChips(), newBigKeys(4, pg.doAndLeave)
	whose := section(free.LabelFoundBy, finders)
	pg.show = func() {
		paint.SetVisible(whose, len(pg.view.Leaders) > 1)
		finders.Set(len(pg.view.Leaders), func(i int, chip *widgets.Chip) {
			leader := pg.view.Leaders[i]
			chip.Set(widgets.Choice{Title: leader.Name, Selected: leader.ID == finder || finder == "" && i == 0}, func() {
				finder = leader.ID
				pg.refresh()
			})
		})
		tables.set(pg.view.Treasure(finder))
	}
	pg.content = sections(whose, section("Roll on", tables, widgets.Muted("You then choose who carries the find, or leave it behind.")))
}
