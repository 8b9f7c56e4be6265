package page

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"

	"rangerbook/core/rangers/fightview"
	"rangerbook/core/rangers/play"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// fight is the two sides of an attack, with their odds or their sums.
type fight struct {
	fightview.Fight
	Rolled bool
	// Plus has each side's own plus or minus, before the dice.
	Plus [2]*stepper
	// Ways are Fight and Shoot, which stand beside the title.
	Ways []control
}

// SecondFrom is where the second side's share of the bar of odds starts.
func (f *fight) SecondFrom() int { return 100 - f.Sides[1].Percent }

func (p *page) hasFights() bool { return p.rangers && p.playing }

func (p *page) fights() fightview.View { return p.View.Rangers().Fights() }

func withAttack(at address, a play.Attack) address {
	encoded, _ := json.Marshal(a) // plain data
	return at.with("attack", string(encoded))
}

// amended is an attack with the choices that the address has made. Who fights, and with what blow, is not for it to say.
func amended(base play.Attack, at address) play.Attack {
	var a play.Attack
	if json.Unmarshal([]byte(at.get("attack")), &a) != nil {
		return base
	}
	a.Attacker, a.Target, a.Blow, a.Frame, a.Dice, a.Auto = base.Attacker, base.Target, base.Blow, base.Frame, nil, false
	return a
}

// attacking leads to the set-up of an attack. The address notes how things stood, in case somebody else rolls it first.
func (p *page) attacking(label string, a play.Attack) control {
	to := withAttack(p.at.opening(fightCard, a.Attacker).with("target", a.Target), a).withNumber("since", p.fights().Landed())
	if attacker := p.table.Piece(a.Attacker); attacker != nil && !attacker.Acted {
		to = to.with("due", "1")
	}
	return link(label, to).unless(text.Sentence(cmp.Or(p.Player.May(p.View, a), p.table.Waiting)))
}

// offer is the button for one of a creature's actions, which may be an attack to set up.
func (p *page) offer(a sheet.Action) control {
	if attack, is := a.Command.(play.Attack); is && a.Form {
		return p.attacking(a.Label, attack).unless(text.Sentence(a.Barred))
	}
	return p.send(a, p.told())
}

// setUp is an attack of his own choosing. Nothing is saved of it until its dice fall.
func (p *page) setUp(id string) *card {
	if !p.hasFights() || p.table.Waiting != nil && p.awaited == "" {
		return nil
	}
	landed := p.fights().Landed()
	overtaken := p.at.number("since", landed, 0, landed) < landed
	if overtaken && p.fights().LastWas(id, p.at.get("target")) {
		last, _ := p.fights().Last()
		return p.resultCard(last)
	}
	attacker, target := p.table.Piece(id), p.table.Piece(p.at.get("target"))
	if attacker == nil || target == nil || !attacker.Opposes(target) || overtaken && attacker.Acted && p.at.has("due") {
		return nil
	}
	c := p.fightPanel(p.fights().Weigh(amended(p.fights().Opening(id, target.ID), p.at)), p.at)
	if c.ID = target.ID; p.table.Waiting != nil {
		c.Blocks = []block{{Text: "Your attack is kept until " + p.awaited + " has answered."}}
	}
	return c
}

// askedFight is the attack that the prompt is about, if it is about one.
func (p *page) askedFight() *card {
	if !p.hasFights() {
		return nil
	}
	here := p.at.about(p.questionKey())
	f, rolled := p.fights().Rolled()
	if !rolled {
		waiting, waits := p.fights().Waiting()
		if !waits {
			return nil
		}
		f = p.fights().Weigh(amended(waiting, here))
	}
	c := p.fightPanel(f, here)
	if c.ID = p.questionKey(); here.has("hand") {
		return p.byHand(c, here)
	}
	c.Buttons = append(c.Buttons, byHandLink(here))
	return c
}

// fightResult is the attack that his last tap settled, for as long as it is the latest.
func (p *page) fightResult() *card {
	if !p.hasFights() || p.at.get("landed") != strconv.Itoa(p.fights().Landed()) {
		return nil
	}
	f, found := p.fights().Last()
	if !found || p.at.get("pair") != pairOf(f) {
		return nil
	}
	return p.resultCard(f)
}

func (p *page) resultCard(f fightview.Fight) *card {
	c := p.fightPanel(f, p.at)
	c.ID, c.Close, c.Blocks = "landed"+strconv.Itoa(p.fights().Landed()), p.back().String(), append(c.Blocks, p.won()...)
	c.Buttons = []control{link("Done", p.back()).as(primary)}
	if f.Again != nil {
		c.Buttons = append(c.Buttons, p.attacking("Again", *f.Again), p.send(f.RollAgain(), p.afterFight(f)))
	}
	return c
}

func pairOf(f fightview.Fight) string { return f.Sides[0].ID + "/" + f.Sides[1].ID }

func (p *page) afterFight(f fightview.Fight) address {
	return p.told().withNumber("landed", p.fights().Landed()+1).with("pair", pairOf(f))
}

func (p *page) fightPanel(f fightview.Fight, here address) *card {
	then := p.afterFight(f)
	c := &card{Title: f.Title, Fight: &fight{Fight: f, Rolled: f.Stage != fightview.Unrolled}}
	c.Blocks = []block{{Aside: f.Text, Warning: cmp.Or(text.Sentence(f.Barred), f.Caution)}}
	if f.Stage == fightview.Unrolled {
		c.Blocks = append(c.Blocks, c.Fight.choices(here)...)
	}
	if len(f.Dice) > 0 {
		c.Blocks = append(c.Blocks, p.dice(here, f.Dice, func(faces []int) control { return p.do("", f.Roll(faces), then) }))
	}
	c.Blocks = append(c.Blocks, section("", rows, slice.Map(f.Reactions, func(a sheet.Action) control { return p.send(a, then).noted("", a.Note) }))...)
	if f.RollForMe.Command != nil {
		c.Buttons = leading(append([]control{p.send(f.RollForMe, then)}, p.sendEach(f.Instead, p.told())...))
	}
	return c
}

// choices are all that can be changed before the dice.
func (f *fight) choices(here address) []block {
	chip := func(c fightview.Choice) control {
		return choice(c.Label, c.Chosen, withAttack(here, c.Gives)).unless(reason(c.Blocked))
	}
	count := func(c *fightview.Count) stepper {
		return stepping(c.Label, c.Value, c.Least, c.Most, func(n int) address { return withAttack(here, c.Gives(n)) })
	}
	var counts []stepper
	var manner []control
	f.Ways = slice.Map(f.Kinds, chip)
	for i, side := range f.Sides {
		if side.Plus != nil {
			f.Plus[i] = new(count(side.Plus))
			f.Plus[i].Label, f.Plus[i].Value = side.Name+"'s bonus", side.Bonus
		}
		if side.Count != nil {
			counts = append(counts, count(side.Count))
		}
		if side.Switch != nil {
			manner = append(manner, chip(*side.Switch))
		}
	}
	powers := slice.Map(f.Powers, func(c fightview.Choice) control { return chip(c).pictured("star") })
	return []block{{Steppers: counts, Look: chips, Controls: slices.Concat(slice.Map(f.Covers, chip), manner, powers, slice.Map(f.Arms, chip))}}
}
