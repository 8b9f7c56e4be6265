package patrol

import (
	"cmp"
	"slices"

	"rangerbook/core/script"
)

// Budget is what a scenario may spend. docs/patrols.md gives the method.
type Budget struct {
	// Threat is the XP of the enemies that one ranger of level 0 can expect to meet.
	Threat int `toml:"threat"`
	// PerTenLevels is added to it, up to LastLevel.
	PerTenLevels int `toml:"per_ten_levels"`
	LastLevel    int `toml:"last_level"`
	// Objectives is the XP on offer besides kills, in percent of the threat.
	Objectives int `toml:"objectives"`
	// Rangers scales it all for one to four of them, in percent.
	Rangers []int `toml:"rangers"`
}

// For is the threat for a company.
func (b Budget) For(level, rangers int) int {
	return (10*b.Threat + b.PerTenLevels*min(level, b.LastLevel)) * b.Rangers[rangers-1] / 1000
}

// certain is the likelihood of what happens once in every game. Whole numbers
// keep a seed's mission the same on every processor.
const certain = 10_000

// arrival is a spawn, and how often a game can be expected to come to it.
type arrival struct {
	*script.Spawn
	likelihood int
}

// forecast finds the enemies of a scenario. It takes any condition or test to be an even chance.
type forecast struct {
	library  *script.Library
	def      *script.Def
	arrivals []arrival
	depth    int
}

func arrivalsIn(library *script.Library, def *script.Def) []arrival {
	f := &forecast{library: library, def: def}
	for _, t := range def.Triggers {
		times := 1
		if t.On == script.OnTurnStart || t.On == script.OnTurnEnd {
			times = cmp.Or(len(t.Turns), def.Turns)
		}
		f.follow(t.Do, ifHolds(t.If, times*certain))
	}
	f.draw(len(def.CardTurns) * certain)
	for _, a := range def.Actions {
		f.follow(a.Do, max(a.Uses, 1)*certain)
	}
	return f.arrivals
}

func ifHolds(condition *script.Condition, likelihood int) int {
	if condition != nil {
		return likelihood / 2
	}
	return likelihood
}

func (f *forecast) draw(likelihood int) {
	for _, card := range f.def.Cards {
		f.follow(card.Do, min(likelihood/len(f.def.Cards), certain))
	}
}

// deepest ends the following of scripts that lead back to themselves.
const deepest = 8

func (f *forecast) follow(effects []script.Effect, likelihood int) {
	if f.depth++; f.depth <= deepest {
		for _, e := range effects {
			f.effect(e, likelihood)
		}
	}
	f.depth--
}

func (f *forecast) effect(e script.Effect, likelihood int) {
	switch e := e.(type) {
	case *script.Spawn:
		f.arrive(e, likelihood)
	case *script.Draw:
		f.draw(e.Cards * likelihood)
	case *script.Run:
		f.run(e.Script, max(e.Count, 1)*likelihood)
	case *script.Schedule:
		f.run(e.Script, likelihood)
	case *script.Roll:
		f.roll(f.library.Tables[e.Table], likelihood)
	case *script.With:
		f.follow(e.Do, likelihood)
	default:
		ways := script.Inner(e, "")
		for _, way := range ways {
			f.follow(way.Effects, likelihood/max(len(ways), 2))
		}
	}
}

func (f *forecast) arrive(spawn *script.Spawn, likelihood int) {
	if i := slices.IndexFunc(f.arrivals, func(a arrival) bool { return a.Spawn == spawn }); i >= 0 {
		f.arrivals[i].likelihood += likelihood
	} else {
		f.arrivals = append(f.arrivals, arrival{spawn, likelihood})
	}
}

func (f *forecast) run(id string, likelihood int) {
	if named := f.library.Scripts[id]; named != nil {
		f.follow(named.Do, likelihood)
	}
}

func (f *forecast) roll(table *script.Table, likelihood int) {
	if table == nil {
		return
	}
	faces := table.Dice.Max() - table.Dice.Min() + 1
	for _, row := range table.Rows {
		f.follow(row.Do, likelihood*(max(row.To, row.From)-row.From+1)/faces)
	}
}

// onOffer is the XP of a list if every line is earned as often as it can be.
func onOffer(awards []script.Award) (xp int) {
	for _, a := range awards {
		xp += max(a.XP, 0) * a.Limit()
	}
	return xp
}

// price scales a list, whose XP are only weights, to a total.
func price(awards []script.Award, total int) {
	weights := onOffer(awards)
	for i, a := range awards {
		if a.XP > 0 {
			awards[i].XP = max(rounded(a.XP*total, weights), 1)
		}
	}
}

func rounded(n, over int) int { return (n + over/2) / over }
