package play

import (
	"slices"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/combat"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/internal/task"
	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
)

// Attacks is the one path of every attack, whether a figure, a card, an item or a spell makes it.
type Attacks struct {
	run        *scenario.Runner
	catalog    *catalog.Catalog
	current    *company.GameState
	roster     *company.Roster
	figures    *company.Figures
	combatants *combatants
	wounds     *Wounds
}

// MaxSupport bounds each count in an attack: of friends in support, and of terrain in the way.
const MaxSupport = 9

// Attack opens a fight or a shot. Unless it brings its dice, they follow as a prompt.
type Attack combat.Attack

func (Attack) Verb() string { return "attack" }

func (c Attack) Apply(at *Attacks) (string, error) {
	if err := at.ready(c); err != nil {
		return "", err
	}
	return at.Open(c)
}

func (at *Attacks) ready(c Attack) error {
	if c.Frame != 0 {
		return nil
	}
	return at.run.Ready()
}

// Open begins an attack, or amends the one that waits. A task may call it while other steps are pending.
func (at *Attacks) Open(c Attack) (label string, err error) {
	x, err := at.vet(c)
	if err != nil {
		return "", err
	}
	at.current.Attack, x.Frame = x, 0
	label = at.Title(x.Attack, at.combatants.matchup(x))
	if c.Frame != 0 {
		return label, nil
	}
	at.run.Push(scenario.Frame{Kind: taskAttackDice})
	at.activate(x)
	if !x.Melee() {
		return label, nil
	}
	attacker, target := at.run.Game.FigureByID(x.Attacker), at.run.Game.FigureByID(x.Target)
	engaged := x.Engaged || slices.Contains(at.run.Game.Combats, scenario.Between(attacker, target))
	if attacker.Hero && !engaged && at.figures.Profile(target).Horrific > 0 {
		return label, at.FaceHorror(attacker, target)
	}
	at.engage(attacker, target)
	return label, nil
}

// Title names an attack, by its spell if it has one.
func (at *Attacks) Title(a combat.Attack, m combat.Matchup) string {
	if a.Blow != nil && a.Blow.Spell != "" {
		return at.catalog.Spells.Name(a.Blow.Spell) + " at " + m.Target.Name
	}
	return a.Title(m)
}

func (at *Attacks) engage(a, b *scenario.Figure) {
	pair := scenario.Between(a, b)
	at.run.Game.Engage(pair)
	at.run.Fire(script.OnContact, scenario.Context{Figure: pair.Enemy})
}

// FaceHorror has a figure test its nerve, to close with a horrific creature.
func (at *Attacks) FaceHorror(f, horror *scenario.Figure) error {
	at.run.Push(scenario.Frame{Kind: taskCloseIn, Ref: horror.ID, Context: scenario.Context{Figure: f.ID}})
	return hazard(at.run, at.catalog.Rules.Scripts.Nerve, f, at.figures.Profile(horror).Horrific)
}

// doCloseIn follows a test of nerve. One who has balked makes no attack, and spends nothing on it.
func (at *Attacks) doCloseIn(st scenario.ScriptStep, _ scenario.Answer) error {
	horror := at.run.Game.FigureByID(st.Ref)
	switch {
	case at.run.Query().Count(catalog.Balked, st.Context) > 0:
		at.current.Attack = nil
	case st.Subject != nil && horror != nil && st.Subject.Hero != horror.Hero && st.Subject.Place == sheet.OnTable && horror.Place == sheet.OnTable:
		at.engage(st.Subject, horror)
	}
	delete(at.run.Counters, catalog.Balked)
	return nil
}

// Waiting is the attack whose dice are being asked for, or nil. Sent back as a command, it amends itself.
func (at *Attacks) Waiting() *combat.PendingAttack {
	x, top := at.pending(), at.run.Top()
	if x == nil || x.Faces != [2]int{} || top.Kind != taskAttackDice {
		return nil
	}
	waiting := *x
	waiting.Frame = top.ID
	return &waiting
}

// Rolled is the attack whose dice have fallen, as it would land, while a reaction or a die rolled again is asked for. Otherwise it is nil.
func (at *Attacks) Rolled() *combat.Landed {
	x, kind := at.pending(), at.run.Top().Kind
	if x == nil || x.Faces == [2]int{} || kind != taskAttackDice && kind != taskReaction {
		return nil
	}
	return &combat.Landed{Attack: x.Attack, Matchup: at.combatants.matchup(x), Faces: x.Faces, Thrown: x.Thrown}
}

// Landed counts the attacks that have been settled in this game.
func (at *Attacks) Landed() int {
	if at.current.Last == nil {
		return 0
	}
	return at.current.Last.Number
}

// Weighed is an attack as it would be made.
type Weighed struct {
	Matchup combat.Matchup
	Offers  []Offer
}

// Weigh works out an attack and changes nothing, or says why it cannot be made.
func (at *Attacks) Weigh(c Attack) (Weighed, error) {
	if err := at.ready(c); err != nil {
		return Weighed{}, err
	}
	x, err := at.vet(c)
	if err != nil {
		return Weighed{}, err
	}
	matchup, offers := at.combatants.weigh(x)
	return Weighed{matchup, offers}, nil
}

func (at *Attacks) doAttackEffect(st scenario.ScriptStep, _ scenario.Answer) error {
	e := st.Effect.(*script.Attack)
	x := &combat.PendingAttack{Attack: combat.Attack{Target: st.Figure, Shot: e.Shooting, Blow: &combat.Blow{
		Bonus: *e.Bonus, Damage: e.Damage, Magic: e.Magic, Poison: e.Poison, Kind: e.Kind, NoCover: e.NoCover, Spell: at.catalog.SpellID(st.Power),
	}}}
	if e.Shooting {
		x.Blow.BestOf = st.BestOf
	}
	// Whoever springs a trap does not make its attack. 1.0.0 marked a spell in place of an action.
	ownGo := st.Action == "" || st.Action == task.MarkHeroic
	if ownGo || st.Power != "" {
		x.Attacker = st.Actor
	}
	if ownGo && st.Actor != "" && (!st.Subject.Hero || st.Figure == st.Actor) {
		x.Boosts.Heroic = at.catalog.Abilities.Has(st.Power)
		x.Boosts.Cast = x.Blow.Spell != "" || st.Action == task.MarkHeroic
	}
	at.current.Attack = x
	at.run.Push(task.Then(st, taskAttackDice))
	return nil
}

// IsArcher reports whether a figure has more than a knife to throw, and shoots at least as well as it fights.
func (at *Attacks) IsArcher(f *scenario.Figure) bool {
	return at.figures.Value(f, catalog.Shoot).Actual() >= at.figures.Value(f, catalog.Fight).Actual() &&
		slices.ContainsFunc(at.combatants.weapons(f, true), func(w catalog.Weapon) bool { return !at.catalog.Item(w.Def).Refreshes })
}

// Arms lists a figure's weapons for a fight or a shot, and its magic ammunition.
func (at *Attacks) Arms(f *scenario.Figure, shot bool) (weapons, ammunition []catalog.Choice) {
	weapons = slice.Map(at.combatants.weapons(f, shot), func(w catalog.Weapon) catalog.Choice { return catalog.Choice{ID: w.Key(), Name: w.Name} })
	if h := at.figures.HeroOf(f); h != nil && shot {
		for _, item := range h.Items {
			if def := at.catalog.Item(item.Def); def.Ammo != nil {
				ammunition = append(ammunition, catalog.Choice{ID: item.ID, Name: def.Name, Detail: def.Summary})
			}
		}
	}
	return weapons, ammunition
}

// InHand is the weapon that Armed takes.
func (at *Attacks) InHand(f *scenario.Figure, shot bool) catalog.Weapon {
	return at.combatants.weaponFor(&combat.PendingAttack{Attack: combat.Attack{Attacker: f.ID, Shot: shot}}, f, nil)
}

// Armed is a figure as it would fight or shoot with its best weapon, at no foe
// in particular. It reports false for one that has nothing to shoot with.
func (at *Attacks) Armed(f *scenario.Figure, shot bool) (combat.Combatant, bool) {
	if len(at.combatants.weapons(f, shot)) == 0 {
		return combat.Combatant{}, false
	}
	x := &combat.PendingAttack{Attack: combat.Attack{Attacker: f.ID, Shot: shot}}
	return at.combatants.stance(x, f, nil, at.InHand(f, shot)).armed(), true
}
