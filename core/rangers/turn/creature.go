package turn

import (
	"fmt"
	"strings"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// creature is an enemy with all that decides what it does.
type creature struct {
	*scenario.Figure
	conducts []script.Conduct
	// targets are the heroes that it could fight: of its opponents, those with the least Health.
	targets []*scenario.Figure
}

func (t *Turn) creature(f *scenario.Figure) creature {
	c, query, about := creature{Figure: f}, t.run.Query(), scenario.Context{Figure: f.ID}
	for _, conduct := range t.run.Hooks().Conducts {
		if query.Holds(&script.Condition{Subject: conduct.Among}, about) && query.Holds(conduct.If, about) {
			c.conducts = append(c.conducts, conduct)
		}
	}
	if len(c.part(script.Idle)) == 0 {
		c.targets = t.weakest(t.run.Game.Combats.Opponents(f.ID))
	}
	return c
}

func (t *Turn) weakest(ids []string) []*scenario.Figure {
	var weakest []*scenario.Figure
	for _, id := range ids {
		switch f := t.run.Game.FigureByID(id); {
		case f == nil || t.run.Query().Is(f, catalog.TagUnheeded):
		case len(weakest) == 0 || f.TotalHealth() < weakest[0].TotalHealth():
			weakest = []*scenario.Figure{f}
		case f.TotalHealth() == weakest[0].TotalHealth():
			weakest = append(weakest, f)
		}
	}
	return weakest
}

func (c creature) part(part script.ConductPart) []script.Conduct {
	return slice.Filter(c.conducts, func(conduct script.Conduct) bool { return conduct.Part == part })
}

// plan is what a creature does, and the things to try that go with it.
type plan struct {
	lines   []string
	actions []string
}

func (p *plan) follow(conducts ...script.Conduct) {
	for _, conduct := range conducts {
		p.lines, p.actions = append(p.lines, strings.TrimSpace(conduct.Text)), append(p.actions, conduct.Actions...)
	}
}

// replace follows the first of some conducts, and reports whether there was one.
func (p *plan) replace(conducts []script.Conduct) bool {
	p.follow(conducts[:min(len(conducts), 1)]...)
	return len(conducts) > 0
}

// plan goes down the book's questions for as far as the answers are known.
func (t *Turn) plan(c creature) (p plan) {
	switch {
	case p.replace(c.part(script.Idle)):
	case len(c.targets) > 0:
		p.lines = []string{t.fighting(c)}
		p.follow(c.part(script.WhileFighting)...)
	case p.replace(c.part(script.Moving)):
	default:
		sees := c.part(script.AlwaysSees)
		if p.replace(sees) {
			p.lines = append(p.lines, t.closing(c))
		} else if p.lines = []string{"Hero in sight? " + t.closing(c)}; !p.replace(c.part(script.Wandering)) {
			p.lines = append(p.lines, wandering(t.run.Game.Custom != nil, t.run.Missions().Brief(t.run.Def()).Rules)...)
		}
		p.follow(c.part(script.WhileFree)...)
	}
	return p
}

func (t *Turn) fighting(c creature) string {
	whom := strings.Join(scenario.Names(c.targets), " or ")
	switch {
	case len(c.targets) > 1:
		return "It fights " + whom + ". They are level on Health, so you choose."
	case len(t.run.Game.Combats.Opponents(c.ID)) > 1:
		return "It fights " + whom + ", who has the least Health of its opponents."
	}
	return "It fights " + whom + "."
}

// missile is what a creature shoots with, if anything.
func (t *Turn) missile(f *scenario.Figure) (catalog.Weapon, bool) {
	if weapons := t.catalog.CreatureMissiles(t.roster.Figures.Profile(f)); len(weapons) > 0 {
		return weapons[0], true
	}
	return catalog.Weapon{}, false
}

// closing is what a creature does about a hero that it can see.
func (t *Turn) closing(c creature) string {
	if own := c.part(script.Closing); len(own) > 0 {
		return strings.TrimSpace(own[0].Text)
	}
	move := max(t.roster.Figures.Value(c.Figure, catalog.Move).Effective(), 0)
	weapon, shoots := t.missile(c.Figure)
	if !shoots {
		return fmt.Sprintf("It moves %g\" towards the nearest, then fights or moves %g\" more.", move, move/2)
	}
	reload := ""
	if weapon.Reloads {
		reload = " and reloads"
	}
	return fmt.Sprintf("Within %d\" it shoots the nearest%s; further off, it moves %g\" closer.", weapon.Range, reload, move)
}

// targetPointRule is the title of the rule in which a scenario gives its Target Point.
const targetPointRule = "Target Point"

// Procedure is how any creature acts under a scenario's special rules, for players who have no app to ask.
func Procedure(own bool, rules []sheet.Entry) []sheet.Entry {
	return []sheet.Entry{
		{Name: "In combat?", Text: "It fights whichever opponent has the least Health, and stays in contact if it wins."},
		{Name: "Hero in sight?", Text: "It shoots the nearest if it has a missile in range, and reloads. Otherwise it moves towards the nearest, then fights or moves half as far again."},
		{Name: "None in sight?", Text: text.UpperFirst(strings.TrimPrefix(strings.Join(wandering(own, rules), " "), "If not, "))},
	}
}

// wandering is what a creature does with no hero in sight, in a scenario of the player's own or under a pack's rules.
func wandering(own bool, rules []sheet.Entry) []string {
	if own {
		return []string{"If not, it moves once towards the Target Point, or at random if there is none, and looks again."}
	}
	for _, rule := range rules {
		if strings.EqualFold(rule.Name, targetPointRule) && !strings.HasPrefix(strings.ToLower(rule.Text), "none") {
			return []string{"If not, it moves once towards the Target Point and looks again.", targetPointRule + ": " + rule.Text}
		}
	}
	return []string{"If not, it moves once in a random direction and looks again."}
}
