package turn_test

import (
	"slices"
	"strings"
	"testing"

	"rangerbook/core/rangers/play"
	"rangerbook/core/rangers/turn"
	"rangerbook/core/sheet"
	"rangerbook/core/table"
)

// fight rolls an attack with the attacker's die first, and leaves any question waiting.
func (p party) fight(attacker, target string, faces ...int) {
	p.t.Helper()
	p.Do(play.Attack{Attacker: attacker, Target: target, Dice: faces})
}

// rolledFor lists which of some creatures the journal has rolls for, in the order of the first roll of each.
func (p party) rolledFor(creatures ...string) string {
	var rolled []string
	for _, line := range p.Lines {
		for _, name := range creatures {
			if line.Kind == sheet.LineRoll && strings.Contains(line.Text, name) && !slices.Contains(rolled, name) {
				rolled = append(rolled, name)
			}
		}
	}
	return strings.Join(rolled, ", ")
}

func TestSupportIsCountedAsInTheBooksDiagrams(t *testing.T) {
	for _, c := range []struct {
		name           string
		combats        []string
		hero           string
		heroes, theirs int
	}{
		{"two on one", []string{"Mira/Zombie 1", "Tam/Zombie 1"}, "Mira", 1, 0},
		{"two apart", []string{"Mira/Zombie 1", "Tam/Zombie 2"}, "Mira", 0, 0},
		{"the end of a chain", []string{"Mira/Zombie 1", "Tam/Zombie 1", "Tam/Zombie 2"}, "Mira", 0, 0},
		{"the middle of a chain", []string{"Mira/Zombie 1", "Tam/Zombie 1", "Tam/Zombie 2"}, "Tam", 1, 1},
		{"a square", []string{"Mira/Zombie 1", "Tam/Zombie 1", "Tam/Zombie 2", "Mira/Zombie 2"}, "Mira", 0, 0},
		{"coming to help", []string{"Tam/Zombie 1", "Una/Zombie 1"}, "Mira", 2, 0},
	} {
		p := newParty(t).face("zombie", "zombie")
		p.engage(c.combats...)
		hero := p.Figure(c.hero).ID
		is(t, c.name+": the hero's support", p.Runner().Game.Combats.Support(hero, "zombie-1"), c.heroes)
		is(t, c.name+": the zombie's", p.Runner().Game.Combats.Support("zombie-1", hero), c.theirs)
	}
}

func TestCountedSupportAddsTwoAndGivenSupportOverrulesIt(t *testing.T) {
	// Mira's 12 and Fight +2 against Armour 10 deal 4, and each supporter adds 2.
	for want, attack := range map[int]play.Attack{4: {}, 6: {Counted: true}, 8: {Support: 2}} {
		p := newParty(t).face("ghoul")
		p.engage("Tam/Ghoul 1")
		attack.Attacker, attack.Target, attack.Dice = "Mira", "Ghoul 1", []int{12, 1}
		p.Do(attack)
		is(t, "the damage", 10-p.Figure("Ghoul 1").Health, want)
	}
}

func TestAFightIsRememberedUntilSomebodyLeavesIt(t *testing.T) {
	p := newParty(t).face("ogre", "zombie")
	p.fight("Mira", "Ogre 1", 2, 5)
	p.fight("Zombie 1", "Mira", 9, 2)
	p.EndTurn()
	is(t, "Mira's opponents", p.opponents("Mira"), "Ogre 1, Zombie 1")
	is(t, "the ogre's", p.opponents("Ogre 1"), "Mira")
	p.Put(sheet.Down, "Zombie 1")
	is(t, "after a kill", p.opponents("Mira"), "Ogre 1")
	p.Do(play.Attack{Attacker: "Mira", Target: "Ogre 1", Shot: true, Dice: []int{2, 19}})
	is(t, "once she has shot", p.opponents("Ogre 1"), "")
}

func TestCombatsByHandAreRefusedWithTheirReason(t *testing.T) {
	p := newParty(t).face("zombie", "tortured-soul")
	p.Refused(table.Contact{Figure: "Mira", With: "Tam"}, "a hero and an enemy")
	p.Refused(table.Contact{Figure: "Mira", With: "Tortured Soul 1"}, "never in combat")
	p.Refused(table.Disengage{Figure: "Mira"}, "not in combat")
	p.engage("Zombie 1/Mira")
	p.Refused(table.Contact{Figure: "Mira", With: "Zombie 1"}, "already")
	p.Refused(table.Disengage{Figure: "Tam", From: "Zombie 1"}, "not in combat with")
}

func TestOnlyAHeroWhoWinsOutrightMayBreakOff(t *testing.T) {
	for _, c := range []struct {
		name        string
		mira, ghoul int
		offered     bool
	}{{"a win without a wound", 5, 1, true}, {"a tie", 5, 5, false}, {"a loss", 1, 5, false}, {"a kill", 19, 1, false}} {
		p := newParty(t).face("ghoul") // Fight +2, as hers is
		p.fight("Ghoul 1", "Mira", c.ghoul, c.mira)
		is(t, c.name+" brings the offer", p.table().Won != nil, c.offered)
		is(t, c.name+" holds play up", p.table().Waiting, nil)
	}
}

func TestWhoeverMovesLeavesAllHisCombats(t *testing.T) {
	for how, want := range map[turn.Parting][2]string{
		turn.Push: {"Zombie 1", ""}, turn.Step: {"", "Tam"}, turn.Stay: {"Zombie 1, Ogre 1", "Tam, Mira"},
	} {
		p := newParty(t).face("ogre", "zombie")
		p.engage("Mira/Zombie 1", "Tam/Ogre 1")
		p.fight("Mira", "Ogre 1", 9, 1)
		p.Do(turn.PushBack{How: how})
		is(t, string(how), [2]string{p.opponents("Mira"), p.opponents("Ogre 1")}, want)
		p.Refused(turn.PushBack{}, "just won")
	}
}

func TestTheOfferLapsesAndTheCombatStands(t *testing.T) {
	p := newParty(t).face("darkroot-body", "zombie")
	p.fight("Mira", "Darkroot Body 1", 9, 1)
	p.Refused(turn.PushBack{}, "cannot be moved")
	p.fight("Tam", "Zombie 1", 1, 9)
	is(t, "the offer", p.table().Won, nil)
	is(t, "Mira's opponent", p.opponents("Mira"), "Darkroot Body 1")
}

func TestRollingThemAllFightsEveryCombatInOrderAndNoOther(t *testing.T) {
	p := newParty(t).face("giant-rat", "wolf", "ogre", "ghoul")
	p.engage("Mira/Ogre 1", "Tam/Giant Rat 1", "Una/Ghoul 1")
	p.Refused(turn.RollCombats{}, "in the creature phase")
	p.Do(table.NextPhase{})
	p.Lines = nil
	p.Do(turn.RollCombats{})
	is(t, "the question", p.Runner().Prompt(), nil)
	is(t, "the fights", p.rolledFor("Ogre 1", "Ghoul 1", "Wolf 1", "Giant Rat 1"), "Ogre 1, Ghoul 1, Giant Rat 1")
	is(t, "the one left to act", p.walking(), "Wolf 1")
	is(t, "Mira's tick", p.piece("Mira").Acted, false)
	p.Refused(turn.RollCombats{}, "No creature")
}

func TestRollingThemAllStopsOnlyForAChoice(t *testing.T) {
	seen := map[string]bool{}
	for seed := range uint32(25) {
		p := seededParty(t, seed, "hand-of-fate")
		p.face("ghoul", "giant-fly", "zombie", "ghoul-rotter")
		p.engage("Mira/Ghoul 1", "Mira/Giant Fly 1", "Tam/Zombie 1", "Una/Zombie 1", "Wil/Ghoul Rotter 1")
		p.Do(table.NextPhase{})
		for p.table().Walk != nil && p.table().Walk.RollAll.Command != nil {
			p.Do(turn.RollCombats{})
			for prompt := p.Runner().Prompt(); prompt != nil; prompt = p.Runner().Prompt() {
				is(t, prompt.Title+" is of a kind that", prompt.Kind, sheet.Choose)
				seen[prompt.Title] = true
				p.Do(table.Answer{Frame: prompt.Frame, Choice: prompt.Options[len(prompt.Options)-1].ID})
			}
			if p.table().Walk != nil && p.table().Walk.RollAll.Command != nil {
				seen["push back"] = true
				is(t, "an offer explains the halt", p.table().Won != nil, true)
			}
		}
	}
	for _, stop := range []string{"Whom does Zombie 1 fight?", "Change the outcome?", "push back"} {
		is(t, "a stop for "+stop, seen[stop], true)
	}
}
