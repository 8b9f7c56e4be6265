package fightview

import (
	"fmt"
	"slices"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/combat"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/play"
	"rangerbook/core/scenario"
)

// View shows the attacks of the game in hand.
type View struct {
	run     *scenario.Runner
	current *company.GameState
	attacks *play.Attacks
	actions *play.Actions
}

// New makes the view of a company that has a game on the table.
func New(c *company.Company, cat *catalog.Catalog, run *scenario.Runner) View {
	rules := play.New(c, cat, run)
	return View{run, &c.Career.Current, rules.Attacks, rules.Actions}
}

// Opening is the likeliest attack of one figure on another, with the support that their combats give.
// It is a shot if the attacker is an archer, and no combat rules one out.
func (v View) Opening(attacker, target string) play.Attack {
	game := v.run.Game
	shot := v.againstShot(attacker, target) == "" && v.attacks.IsArcher(game.FigureByID(attacker))
	return play.Attack{Attacker: attacker, Target: target, Shot: shot}.WithSupport(game.Combats)
}

// againstShot words the combat that rules a shot out, if one does. Nobody shoots
// from a combat, or into one, except at the only large figure in it.
func (v View) againstShot(shooter, target string) string {
	game := v.run.Game
	large := func(id string) bool { return v.run.Query().Is(game.FigureByID(id), catalog.TagLarge) }
	engaged := func(id, rule string) string {
		return fmt.Sprintf("%s is in combat, and %s. Roll only if that combat is over.", game.FigureByID(id).Name, rule)
	}
	switch foes := game.Combats.Opponents(target); {
	case len(game.Combats.Opponents(shooter)) > 0:
		return engaged(shooter, "may not shoot")
	case len(foes) > 0 && (!large(target) || slices.ContainsFunc(foes, large)):
		return engaged(target, "may not be shot at")
	}
	return ""
}

// Waiting is the attack whose dice are being asked for. Weigh it, with any changes.
func (v View) Waiting() (play.Attack, bool) {
	x := v.attacks.Waiting()
	if x == nil {
		return play.Attack{}, false
	}
	return play.Attack(x.Attack), true
}

// seating has, for each side of the panel, which side of the matchup sits there: 0 for the attacker, 1 for the target.
type seating [2]int

// frame is what every stage shows: the two figures in their seats, and the title.
func (v View) frame(a combat.Attack, m combat.Matchup) (Fight, seating) {
	var f Fight
	ids, seats := [2]string{a.Attacker, a.Target}, seating{0, 1}
	if v.isHero(a.Target) || !v.isHero(a.Attacker) {
		seats = seating{1, 0}
	}
	for i, die := range seats {
		side := m.Side(die)
		if figure := v.run.Game.FigureByID(ids[die]); figure != nil {
			side.Name = figure.Name
			f.Sides[i] = Side{ID: figure.ID, Mark: figure.Colour.With(figure.Label), Health: figure.TotalHealth(), MaxHealth: figure.Max}
		}
		f.Sides[i].Name = side.Name
	}
	f.Title = v.attacks.Title(a, m)
	return f, seats
}

func (v View) isHero(id string) bool {
	f := v.run.Game.FigureByID(id)
	return f != nil && f.Hero
}

func signed(n int) string { return fmt.Sprintf("%+d", n) }
