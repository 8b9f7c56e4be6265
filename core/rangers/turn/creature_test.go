package turn_test

import (
	"testing"

	"rangerbook/core/rangers/play"
	"rangerbook/core/rangers/turn"
	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/table"
)

func TestTheOrderIsFixedAsThePhaseBegins(t *testing.T) {
	p := newParty(t).face("zombie", "ogre", "ghoul") // Health 6, 14 and 10
	is(t, "the walk in the ranger phase", p.walking(), "")
	p.Do(table.NextPhase{})
	is(t, "the first", p.walking(), "Ogre 1")
	is(t, "its mark", p.piece("Ogre 1").Acting, true)
	p.press("Done")
	p.Do(table.ChangeHealth{Figure: "Ghoul 1", By: -9}, table.AddEnemies{Profile: "flesh-golem"})
	for i, name := range []string{"Ghoul 1", "Zombie 1", "Flesh Golem 1"} {
		is(t, "the next", p.walking(), name)
		is(t, "its number", p.table().Walk.Number, i+2)
		p.press("Done")
	}
	is(t, "the advice", p.table().Advice, "No creature is left to act.")
	p.Do(table.Tick{Figure: "Ogre 1", Off: true})
	is(t, "the one unticked", p.walking(), "Ogre 1")
	p.Do(table.EndTurn{}, table.NextPhase{})
	is(t, "the first of the next turn", p.walking(), "Flesh Golem 1")
}

func TestACreatureFightsItsWeakestOpponent(t *testing.T) {
	p := newParty(t).face("ghoul")
	p.engage("Mira/Ghoul 1", "Tam/Ghoul 1", "Una/Ghoul 1")
	p.Do(table.NextPhase{})
	p.says("Tam or Una", "you choose", "!Mira")
	p.Do(table.ChangeHealth{Figure: "Mira", By: -9})
	p.says("It fights Mira")
	attack, _ := p.table().Walk.Actions[0].Command.(play.Attack)
	is(t, "its target", attack.Target, p.Figure("Mira").ID)
	is(t, "Mira's support", attack.TargetSupport, 2)
}

func TestEachKindOfCreatureActsAsTheBookHasIt(t *testing.T) {
	for id, phrases := range map[string][]string{
		"zombie":            {`moves 4" towards the nearest, then fights or moves 2" more`},
		"wolf":              {`moves 8"`, `4" more`},
		"flesh-golem":       {`moves 5"`, `2.5" more`},
		"gnoll-archer":      {`Within 24" it shoots the nearest`, "!reloads"},
		"gnoll-crossbowman": {`Within 24" it shoots the nearest and reloads`},
		"ghoul-flinger":     {`Within 10" it shoots`},
		"darkroot-body":     {"rooted", "!moves"},
		"darkroot-vine":     {`moves 6"`},
		"tortured-soul":     {"never fights", "!then fights"},
		"burrow-worm":       {"through solid terrain"},
		"giant-spider":      {"Hero in sight?", "No terrain slows it"},
		"terror-wing":       {"No terrain slows it"},
		"swamp-zombie":      {"Water does not slow it"},
	} {
		p := newParty(t).face(id)
		p.Do(table.NextPhase{})
		p.says(phrases...)
	}
}

func TestAHeldCreatureLosesOneActivation(t *testing.T) {
	for _, status := range []string{"held", "stunned"} {
		p := newParty(t).face("wolf")
		p.engage("Mira/Wolf 1")
		p.Do(table.SetStatus{Figure: "Wolf 1", Status: status}, table.NextPhase{})
		p.says("misses this activation", "!fights")
		is(t, "a fight to roll", p.table().Walk.RollAll.Command, nil)
		p.Do(table.EndTurn{}, table.NextPhase{})
		p.says("It fights Mira")
	}
}

// enter plays a scenario's set-up, and leaves one new creature to act alone.
func enter(t *testing.T, scenario, creature string) party {
	t.Helper()
	p := newParty(t)
	p.Do(play.Begin{GameChoice: play.GameChoice{Scenario: scenario, Anyway: true}})
	p.Settle()
	p.Do(table.AddEnemies{Profile: creature}, table.NextPhase{})
	figures := p.table().Figures
	p.walkTo(figures[len(figures)-1].Name)
	return p
}

func (p party) walkTo(name string) {
	p.t.Helper()
	for p.walking() != name {
		p.press("Done")
	}
}

func TestEveryScenarioGivesItsOwnTargetPointAndRules(t *testing.T) {
	const random, aimless = "in a random direction", "!Target Point"
	cases := []struct {
		scenario, creature string
		says               []string
	}{
		{"the-deserted-village", "zombie", []string{"Target Point: The closest clue marker indoors"}},
		{"the-infected-trees", "giant-spider", []string{"feels every hero", "!in sight", "!random"}},
		{"the-infected-trees", "zombie", []string{random, aimless}},
		{"the-bridge-guards", "gnoll-fighter", []string{random, "never into the river", "the alarm goes up", aimless}},
		{"the-bridge-guards", "vulture", []string{`6" straight across`, "!alarm", "!nearest"}},
		{"tor-varden-the-lower-level", "gnoll-fighter", []string{random, aimless}},
		{"tor-varden-the-upper-level", "gnoll-archer", []string{"the least way", "never leaves the walkway", "!" + random}},
		{"tor-varden-the-upper-level", "shadow-knight", []string{random, "!woodpile"}},
		{"the-broken-stairs", "giant-fly", []string{"Target Point: The foot of the stairway"}},
		{"swampland", "swamp-zombie", []string{random, aimless}},
		{"the-last-stand", "gnoll-fighter", []string{"Target Point: The middle of the table", "by a door", "-2"}},
		{"the-gatehouse", "ogre", []string{"Target Point: Body B", "!chains"}},
		{"the-ruined-chapel", "ghoul", []string{"Target Point: The window, D"}},
		{"the-courtyard", "skeleton", []string{"Target Point: Shack C"}},
		{"the-library", "water-snake", []string{random, aimless}},
		{"the-herb-store", "darkroot-vine", []string{"Target Point: The door", `12"`}},
		{"the-hospital", "giant-spider", []string{"feels every hero", "!rough ground", "!random"}},
		{"the-hospital", "zombie", []string{random, "rough ground"}},
		{"the-abbess-quarters", "ghoul", []string{"Target Point: The desk, A"}},
		{"the-dormitory", "ghoul", []string{random, "hole", aimless}},
		{"the-dormitory", "giant-spider", []string{"!hole"}},
		{"the-final-showdown", "gnoll-fighter", []string{"Target Point: For each creature, the exit nearest"}},
	}
	for _, c := range cases {
		t.Run(c.scenario+"/"+c.creature, func(t *testing.T) { enter(t, c.scenario, c.creature).says(c.says...) })
	}
}

func TestTheAlarmIsRaisedFromTheGnollThatSeesAHero(t *testing.T) {
	p := enter(t, "the-bridge-guards", "gnoll-fighter")
	gnoll := p.walking()
	p.press("The alarm is raised")
	is(t, "the one acting", p.walking(), gnoll)
	p.says("!alarm")
}

func TestTheShadowKnightTurnsOnTheCaptiveAfterTurnFive(t *testing.T) {
	p := newParty(t)
	p.Do(play.Begin{GameChoice: play.GameChoice{Scenario: "tor-varden-the-upper-level", Anyway: true}})
	for p.Settle(); p.table().Turn < 5; p.Settle() {
		p.EndTurn()
	}
	p.Do(table.NextPhase{})
	p.says("!woodpile")
	p.EndTurn()
	p.Settle()
	p.Do(table.NextPhase{})
	p.says("reaching the woodpile")
	p.engage("Mira/Shadow Knight 1")
	p.says("It fights Mira", "!woodpile")
	p.Do(table.Disengage{Figure: "Mira"})
	p.press("The knight kills the captive")
	p.press("The knight lights the woodpile")
	p.Settle()
	p.says("Hero in sight?")
}

func TestCreaturesIgnoreAHeroInChains(t *testing.T) {
	p := enter(t, "the-gatehouse", "zombie")
	p.engage("Tam/"+p.walking(), "Mira/"+p.walking())
	p.Do(table.SetStatus{Figure: "Tam", Status: "chained"})
	p.says("It fights Mira")
	p.Put(sheet.Exited, "Mira")
	p.says("no heed", "!It fights")
}

func TestACreatureThatIsPlacedInCombatIsRememberedSo(t *testing.T) {
	p := enter(t, "the-herb-store", "zombie")
	is(t, "combats at the start", len(p.Runner().Game.Combats), 1)
	is(t, "the vine in it", p.Runner().Game.Combats[0].Enemy, "darkroot-vine-5")
}

func TestACreaturePhaseSavedWithNoOrderGoesOnByHealth(t *testing.T) {
	p := newParty(t).face("zombie", "ogre", "ghoul")
	p.Do(table.NextPhase{})
	p.Runner().Game.Activity = scenario.Activity{} // as 1.0.0 stored it
	is(t, "the first", p.walking(), "Ogre 1")
	p.press("Done")
	p.Do(table.ChangeHealth{Figure: "Ghoul 1", By: -9})
	is(t, "the second", p.walking(), "Ghoul 1")
}

func TestAGnollThatFightsRaisesTheAlarm(t *testing.T) {
	p := enter(t, "the-bridge-guards", "gnoll-fighter")
	p.engage("Mira/" + p.walking())
	is(t, "the alarm before", p.Told("Surprise ends"), false)
	p.Do(turn.RollCombats{})
	is(t, "the alarm after", p.Told("Surprise ends"), true)
}

func TestAQuestionAboutAHoleHoldsUpNoFight(t *testing.T) {
	p := newParty(t)
	p.Do(play.Begin{GameChoice: play.GameChoice{Scenario: "the-dormitory", Anyway: true}})
	p.Settle()
	p.Do(table.AddEnemies{Profile: "ogre", Count: 3})
	p.engage("Mira/Ogre 1", "Tam/Ogre 2", "Una/Ogre 3")
	p.Do(table.NextPhase{}, play.Attack{Attacker: "Ogre 1", Target: "Mira", Dice: []int{9, 1}})
	is(t, "the question", p.View().Prompt().Title, `Is Mira within 2" of a hole?`)
	p.Do(p.table().Walk.RollAll.Command)
	is(t, "those who have fought", p.ticked(), "Ogre 1, Ogre 2, Ogre 3")
	is(t, "what holds up play", p.table().Waiting, nil)
}
