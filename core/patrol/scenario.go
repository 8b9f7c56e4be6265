package patrol

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"rangerbook/core/dice"
	"rangerbook/core/geom"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/script"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// leg is one scenario of a patrol, as it is put together.
type leg struct {
	*Generator
	luck   luck
	words  blanks
	force  force
	budget int
	place  place
	goal   goal
	twist  twist

	fragment
	needs []need
}

// write makes the scenario, which follows another unless before is nil.
func (l *leg) write(before *leg) {
	l.goal = filled(l.words, l.goal)
	l.Scenario = &script.Def{
		ID: l.words["leg"], Title: l.words.fill("$title"), Briefing: l.words.fill("$scene $omen\n\n$task"),
		Turns: l.goal.Turns, CardTurns: l.goal.CardTurns, Recovery: l.goal.Recovery,
	}
	every := filled(l.words, l.writing.Every)
	l.Setup, every.Setup = every.Setup, nil
	l.add(l.goal.fragment)
	if l.goal.Finale {
		l.add(filled(l.words, l.writing.Finale))
	}
	l.add(filled(l.words, l.twist.fragment))
	l.add(fragment{Rules: l.place.Rules})
	l.add(every)
	l.deal()
	l.hideClues()
	l.layOut()
	l.field()
	l.conclude()
	if before != nil {
		l.follow(before)
	}
	price(l.Awards, rounded(l.budget*l.writing.Budget.Objectives, 100))
	def := l.Scenario
	def.Setup, def.Rules, def.Terrain, def.Miniatures = l.Setup, l.Rules, l.Terrain, append(inWords(l.needs), l.Miniatures...)
}

func (l *leg) add(f fragment) {
	l.Hooks = l.Join(f.Hooks)
	l.Tables, l.Statuses = append(l.Tables, f.Tables...), append(l.Statuses, f.Statuses...)
	for _, s := range f.Scripts {
		// Without a name, the aid and the Workshop would show its id, with the patrol's number in it.
		s.Name = cmp.Or(s.Name, text.Label(strings.TrimPrefix(s.ID, l.words["id"]+"-")))
		l.Scripts = append(l.Scripts, s)
	}
	l.Setup, l.Rules, l.Pieces = append(l.Setup, f.Setup...), append(l.Rules, f.Rules...), append(l.Pieces, f.Pieces...)
	l.Terrain, l.Miniatures = append(l.Terrain, f.Terrain...), append(l.Miniatures, f.Miniatures...)
}

// deal shuffles the goal's cards with waves of enemies, and some of the place's, the foe's and mere luck.
func (l *leg) deal() {
	deck := append(shuffled(l.luck.about("place cards"), l.place.Cards)[:2], oneOf(l.luck.about("luck card"), l.writing.Luck.Cards))
	arrivals := l.goal.Arrivals
	if arrivals == nil {
		arrivals, deck = l.force.Arrivals, append(deck, oneOf(l.luck.about("foe card"), l.force.Cards))
	}
	for _, wave := range shuffled(l.luck.about("waves"), arrivals)[:min(len(l.goal.CardTurns)-1, len(arrivals))] {
		wave.Do = l.goal.Wave
		deck = append(deck, wave)
	}
	l.Cards = shuffled(l.luck.about("deck"), append(filled(l.words, deck), l.Cards...))
	for i := range l.Cards {
		l.Cards[i].ID = "red-" + script.Ranks[i]
	}
}

func (l *leg) hideClues() {
	clues := slices.Concat(l.place.Clues, l.force.Clues, []clue{oneOf(l.luck.about("luck clue"), l.writing.Luck.Clues)})
	table := script.Table{ID: l.Scenario.ID + "-clues", Title: "Clue marker", Dice: dice.D20, Once: true}
	for i, c := range filled(l.words, shuffled(l.luck.about("clues"), clues)) {
		c.From, c.To = i*dice.D20.Sides/len(clues)+1, (i+1)*dice.D20.Sides/len(clues)
		table.Rows, l.Awards = append(table.Rows, c.Row), append(l.Awards, c.Awards...)
	}
	l.Tables = append(l.Tables, table)
}

// layOut lays strips first, for they are the hardest to fit, and markers before the terrain that might crowd them out.
func (l *leg) layOut() {
	t := newTable(l.luck.about("table"), l.goal.Shapes)
	strips, scattered := slice.Filter(l.place.Pieces, func(p piece) bool { return p.Spans }), slice.Filter(l.place.Pieces, func(p piece) bool { return !p.Spans })
	var terrain, markers []string
	for _, p := range slices.Concat(strips, l.Pieces, scattered) {
		name := strings.ToLower(p.Label)
		switch laid := t.lay(p); {
		case p.IsToken():
			markers = append(markers, text.Count(laid, name))
		case p.Crossing != "" && laid > 0:
			terrain = append(terrain, text.Count(laid, name)+" with a "+strings.ToLower(p.Crossing))
		case laid > 0:
			terrain = append(terrain, text.Count(laid, name))
		}
	}
	l.Scenario.Diagram = &geom.Diagram{Width: side, Height: side, Shapes: t.shapes}
	l.Terrain = slices.Concat([]string{"A table " + l.Scenario.Diagram.Size()}, terrain, l.Terrain, markers)
}

// field spends the budget on the scenario's spawns, and says what it bought.
func (l *leg) field() {
	library, _ := script.NewLibrary(script.Section{Scenario: l.Scenario, Hooks: l.Hooks, Tables: l.Tables, Scripts: l.Scripts}) // a clash of ids is for the pack's check
	groups := l.force.spend(l.luck.about("enemies"), arrivalsIn(library, library.Scenarios[l.Scenario.ID]), l.budget)
	hardened := filled(l.words, l.writing.Hardened)
	hardened.ID = l.Scenario.ID + "-" + hardened.ID
	var posts []string
	for _, g := range groups {
		name := g.String()
		if g.leader {
			name, g.Spawn.Creature = l.words.fill("$leader"), l.leaderID()
		} else if g.hardened {
			g.Do = []script.Effect{&script.Status{ID: hardened.ID}}
		}
		if g.mark != "" {
			l.label(g.mark, text.UpperFirst(name))
			posts = append(posts, name+" at "+g.mark)
		}
		l.retitle(g)
	}
	if slices.ContainsFunc(groups, func(g group) bool { return g.hardened }) {
		l.Statuses, l.Rules = append(l.Statuses, hardened), append(l.Rules, script.Rule{Title: hardened.Name, Text: "Some enemies are marked so, and have " + hardened.Text})
	}
	l.Setup, l.needs = append(l.Setup, "Stand "+text.List(posts, "and")+"."), needsOf(slice.Filter(groups, func(g group) bool { return !g.leader }))
	for _, n := range l.needs {
		l.Scenario.Enemies = append(l.Scenario.Enemies, n.ID)
	}
	if l.goal.Finale {
		l.Scenario.Enemies = append(l.Scenario.Enemies, l.leaderID())
		l.Miniatures = slices.Insert(l.Miniatures, 0, l.force.leader.counted(1)+l.words.fill(" as $leader"))
	}
}

func (l *leg) leaderID() string { return l.words["id"] + "-" + leaderSlot }

// leader is a creature of its own, so that it has its name and its numbers on the table and in print.
func (l *leg) leader() catalog.Profile {
	p := *l.force.leader.profile
	p.About = catalog.About{ID: l.leaderID(), Name: l.words.fill("$Leader"), Summary: p.Summary}
	p.VariantOf, p.Tags, p.Stats = l.force.leader.ID, append(slices.Clip(p.Tags), script.Named), maps.Clone(p.Stats)
	p.Stats[catalog.Fight] += float64(l.writing.Leader.Fight)
	p.Stats[catalog.Health] += float64(l.writing.Leader.Health)
	return p
}

func (l *leg) label(mark, label string) {
	for i, s := range l.Scenario.Diagram.Shapes {
		if s.Kind == geom.ShapeEnemy && s.Mark == mark {
			l.Scenario.Diagram.Shapes[i].Label = label
		}
	}
}

// retitle names a card for the creatures that it brings, where its words were written for the foe's rank and file.
func (l *leg) retitle(g group) {
	for i, card := range l.Cards {
		if slices.Contains(card.Do, script.Effect(g.Spawn)) && !slices.Contains(l.force.Rank, g.ID) {
			l.Cards[i].Title, l.Cards[i].Text = text.UpperFirst(g.plural), ""
			if g.Count == 1 {
				l.Cards[i].Title = text.UpperFirst(g.withArticle())
			}
		}
	}
}

func (l *leg) boonCounter() string { return l.Scenario.ID + "-won" }

// conclude ends the story, or carries a success into the next scenario.
func (l *leg) conclude() {
	outcome := script.If{Condition: &script.Condition{Awarded: cmp.Or(l.goal.Success, "success")}}
	if boon := l.goal.Boon; l.goal.Finale {
		outcome.Then = []script.Effect{&script.Finish{How: l.words.fill("$won")}}
		outcome.Else = []script.Effect{&script.Finish{How: l.words.fill("$lost")}}
	} else {
		outcome.Then = []script.Effect{&script.Set{Counter: l.boonCounter(), Until: script.UntilNextScenario, Text: boon.Title}}
	}
	for _, event := range []script.Event{script.OnWrapUp, script.OnPaper} {
		l.Triggers = append(l.Triggers, script.Trigger{On: event, Do: []script.Effect{&outcome}})
	}
}

func (l *leg) follow(before *leg) {
	boon := before.goal.Boon
	l.Scenario.Briefing = before.words.fill("$onward\n\n") + l.Scenario.Briefing
	l.Setup = append(l.Setup, "If you succeeded at "+before.words["place"]+", "+text.LowerFirst(boon.Text))
	l.Triggers = append(l.Triggers, script.Trigger{
		On: script.OnSetup, If: &script.Condition{Counter: before.boonCounter()},
		Do: append([]script.Effect{&script.Say{Text: boon.Title + ". " + boon.Text, Pause: boon.Do == nil}}, boon.Do...),
	})
}

func inWords(needs []need) []string {
	return slice.Map(needs, need.String)
}
