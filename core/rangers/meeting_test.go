package rangers_test

import (
	"slices"
	"strings"
	"testing"

	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/combat"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/play"
	"rangerbook/core/sheet"
	"rangerbook/core/table"
)

// Where one rule meets another. Mira has Fight +2, Shoot +1, Armour 10 and Will +4.

func use(what string) play.Use { return play.Use{Hero: "Mira", What: what} }

func thrown(a play.Attack, faces ...int) play.Attack {
	a.Dice = faces
	return a
}

// enter begins a scenario, and gives the plainest answers to its set-up.
func (n party) enter(scenario string) {
	n.t.Helper()
	n.Do(play.Begin{GameChoice: play.GameChoice{Scenario: scenario, Anyway: true}})
	n.Settle()
}

func (n party) draw(card string, answers ...string) {
	n.t.Helper()
	n.Do(table.ExtraCard{})
	n.Answer(append([]string{card}, answers...)...)
}

func (n party) wantRow(label, want string) {
	n.t.Helper()
	rows := n.Runner().Prompt().Rows
	if i := slices.IndexFunc(rows, func(row sheet.Fact) bool { return row.Label == label }); i < 0 || rows[i].Value != want {
		n.t.Errorf("the prompt shows %v, want %s: %s", rows, label, want)
	}
}

func (n party) extra(label string) string {
	for _, o := range n.Runner().Prompt().Extras {
		if o.Label == label {
			return o.ID
		}
	}
	return ""
}

func TestAPowerDeclaredFirstCountsInItsRollAndInNoOther(t *testing.T) {
	n := provingGround(t).with("frenzied-attack")
	n.face("zombie")
	n.Do(use("frenzied-attack"))
	n.Refused(use("frenzied-attack"), "declared already")
	n.Do(thrown(fight("Mira", "zombie-1"), 10, 14))
	n.wantHealth("zombie-1", 6-5)
	n.Do(thrown(fight("Mira", "zombie-1"), 10, 14))
	n.wantHealth("Mira", 18-4)
}

func TestAUseThatCouldDoNothingIsRefused(t *testing.T) {
	n := provingGround(t).with("nightnock", "anthalas", "potion-of-healing")
	n.face()
	n.Refused(use("nightnock"), "only before a game")
	n.Refused(use("anthalas"), "only on a survival roll")
	n.Refused(use("potion-of-healing"), "would do nothing")
	n = provingGround(t).with("bow-magic", "hand-weapon-magic")
	n.face()
	for _, weapon := range []string{"bow-magic", "hand-weapon-magic"} {
		n.Do(use(weapon))
		n.Refused(use(weapon), "would do nothing")
	}
}

func TestAnAttackTakesItsDicePowersCoverAndPlusInOneStep(t *testing.T) {
	n := provingGround(t).with("steady-aim", "focus")
	n.face(gnoll)
	a := thrown(shot("Mira", gnoll+"-1"), 10, 10)
	a.Cover, a.Plus, a.EnemyPlus, a.Powers = combat.HeavyCover, 2, 2, []string{"focus"}
	n.Refused(a, "can be used before the dice")
	n.Refused(thrown(a, 10), "takes 2 dice")
	n.Refused(thrown(a, 10, 21), "d20")
	a.Powers = []string{"steady-aim"}
	n.Do(a) // 10 + 1 + 5 + 2 against 10 + 1 + 4 + 2
	n.wantHealth(gnoll+"-1", 90-8)
	n.Refused(use("steady-aim"), "already")
}

func TestEitherSkillOfARollCanBeTakenWithItsOwnBonuses(t *testing.T) {
	n := provingGround(t).with("gauntlets-of-strength")
	n.Do(camp.Correct{Hero: "Mira", To: "pick-lock", By: 2, Reason: "practice"})
	n.enter("the-deserted-village")
	n.Try("door", "Mira", "Pick Lock 8+=roll-strength")
	n.roll(3, n.extra("Gauntlets of Strength +5"))
	is(t, "the door opened", n.Told("3+5 = 8 for Strength 8+ and passes"), true)
	n.Do(use("gauntlets-of-strength"))
	n.Try("door", "Mira", "Strength 8+=2")
}

func TestTheWeaponIsFixedWhenTheDiceFall(t *testing.T) {
	n := provingGround(t).with("two-handed-weapon")
	n.Do(camp.AddItem{To: "Mira", PaperItem: company.PaperItem{Item: "hand-weapon-elemental-strike", Left: 1}})
	n.face("troll")
	n.Answer("1")
	n.attack(with("hand-weapon-elemental-strike", fight("Mira", "troll-1")), 15, 2)
	n.Answer("Hand Weapon, Elemental")
	n.wantHealth("troll-1", 16-8)
}

func TestAWeaponsMagicStaysOnThatWeapon(t *testing.T) {
	knife := thrown(with("throwing-knife", shot("Mira", "shadow-knight-1")), 18, 2) // 19 - 1 - 12, halved
	arrow := thrown(with("bow", shot("Mira", "shadow-knight-1")), 18, 2)            // 19 - 12
	for name, c := range map[string]struct {
		power   string
		answers []string
		attack  play.Attack
		want    int
	}{
		"a knife beside a woken bow":      {"bow-magic", nil, knife, 3},
		"a plain bow beside a woken one":  {"bow-magic", nil, arrow, 3},
		"a dusted bow":                    {"philtre-of-fairy-dust", []string{"A weapon", "Bow"}, arrow, 7},
		"a dusted knife":                  {"philtre-of-fairy-dust", []string{"A weapon", "Throwing"}, knife, 6},
		"a sword beside a dusted bow":     {"philtre-of-fairy-dust", []string{"A weapon", "Bow"}, thrown(with("hand-weapon", fight("Mira", "shadow-knight-1")), 18, 2), 4},
		"a dusted arrow":                  {"philtre-of-fairy-dust", []string{"An arrow"}, arrow, 7},
		"a knife beside a dusted arrow":   {"philtre-of-fairy-dust", []string{"An arrow"}, knife, 3},
		"a sword beside enchanted dagger": {"enchanted-steel", []string{"Dagger"}, thrown(with("hand-weapon", fight("Mira", "shadow-knight-1")), 18, 2), 4},
	} {
		n := provingGround(t).with("throwing-knife", "dagger", c.power)
		n.face("shadow-knight")
		n.Do(use(c.power))
		n.Answer(c.answers...)
		n.Do(c.attack)
		is(t, "the damage of "+name, 14-n.Figure("shadow-knight-1").Health, c.want)
	}
}

func TestSlowFallSavesFromEveryScenariosFall(t *testing.T) {
	for scenario, try := range map[string][2]string{
		"the-broken-stairs": {"hurry", "2"}, "tor-varden-the-upper-level": {"walkway", "2"}, "the-abbess-quarters": {"top-shelf", "2"},
	} {
		n := provingGround(t).with("potion-of-slow-fall")
		n.enter(scenario)
		n.Do(use("potion-of-slow-fall"))
		n.Try(try[0], "Mira", try[1])
		n.wantHealth("Mira", 18)
	}
}

func TestARuneAndAnOrbMeetSurpriseAndCover(t *testing.T) {
	n := provingGround(t).with("burning-mark", "fireball-orb")
	n.enter("the-bridge-guards")
	n.Do(use("burning-mark"))
	n.Try("burning-mark", "", "gnoll-fighter-1")
	n.wantRow("Mira", "+9")
	n.Do(table.Answer{Frame: n.Runner().Prompt().Frame, Dice: []int{6, 10}, Extras: []string{"light-cover", "terrain-1"}})
	is(t, "a tie, and so a miss", n.Told("Mira scores 15 and Gnoll Fighter 1 scores 15: a miss"), true)
	n.Do(use("fireball-orb"))
	n.Answer("gnoll-fighter-1")
	n.Do(play.Attack{Frame: n.Runner().Prompt().Frame, Cover: combat.HeavyCover, Dice: []int{6, 8}})
	n.wantHealth("gnoll-fighter-1", 10-(15-11))
}

func TestAMagicBoltIgnoresCover(t *testing.T) {
	n := provingGround(t).with("magic-bolt")
	n.face(gnoll)
	n.Do(use("magic-bolt"))
	is(t, "cover on offer", n.extra("Light cover +2"), "")
	n.Do(play.Attack{Frame: n.Runner().Prompt().Frame, Cover: combat.HeavyCover, Dice: []int{7, 10}})
	n.wantHealth(gnoll+"-1", 90-2)
}

func TestArmourAgainstUndeadCountsOnlyInCombat(t *testing.T) {
	for _, item := range []string{"holy-text", "golden-figurine"} {
		n := provingGround(t).with()
		n.face("ghoul-flinger")
		n.hero("Mira").Items = append(n.hero("Mira").Items, company.Item{ID: "find", Def: item})
		n.Do(thrown(shot("ghoul-flinger-1", "Mira"), 14, 2))
		n.wantHealth("Mira", 18-5)
		n.Do(thrown(fight("ghoul-flinger-1", "Mira"), 14, 2))
		n.wantHealth("Mira", 13-4)
	}
}

func TestABonusOnWillRollsLeavesTheStatAsItIs(t *testing.T) {
	n := newParty(t) // Tam has Will +1
	n.give("Tam", "dremlocke-weed")
	n.enter("the-deserted-village")
	n.Do(play.Use{Hero: "Tam", What: "dremlocke-weed"})
	n.draw("red-8")
	n.wantRow("Adds", "+6")
	n.Answer("Tam: Will 16+=10")
}

func TestEnemiesRollWithTheirOwnModifiers(t *testing.T) {
	n := provingGround(t).with("hold-creature")
	n.face("gnoll-shaman", "gnoll-fighter")
	n.Do(use("hold-creature"))
	n.Answer("gnoll-fighter-1")
	n.roll(14, n.extra(`Gnoll Shaman within 6" +2`))
	is(t, "held", n.Figure("gnoll-fighter-1").Has("held"), false)

	n = provingGround(t).with()
	n.enter("the-bridge-guards")
	n.Do(play.Feat{Figure: "gnoll-fighter-1", Kind: play.FeatSwim})
	n.wantRow("Adds", "-5")
}

func TestAnEnemyFightsThroughAWindowAtMinusTwo(t *testing.T) {
	n := provingGround(t).with()
	n.enter("the-last-stand")
	n.Do(table.AddEnemies{Profile: gnoll}, fight(gnoll+"-1", "Mira"))
	n.Do(table.Answer{Frame: n.Runner().Prompt().Frame, Dice: []int{15, 1}, Extras: []string{n.extra("Enemy through a window -2")}})
	is(t, "its score", n.Told("Straw Gnoll 1 scores 14"), true)
}

func TestRestorationLiftsAHerbsPriceAndLeavesItsGift(t *testing.T) {
	n := provingGround(t).with("ironbark-powder", "potion-of-restoration")
	n.face()
	n.Do(use("ironbark-powder"), use("potion-of-restoration"))
	mira := n.Rangers().Roster.Member(n.hero("Mira"))
	is(t, "Will and Armour", [2]float64{mira.Value(catalog.Will).Effective(), mira.Value(catalog.Armour).Effective()}, [2]float64{4, 11})
}

func TestHoldCreatureLastsThroughTheCreaturesNextActivation(t *testing.T) {
	for name, c := range map[string]struct {
		caster        string
		before, after int // presses of Next phase
		held          bool
	}{
		"a companion, by End turn alone":       {"Bo", 0, 0, true},
		"a companion in the companion phase":   {"Bo", 2, 0, true},
		"a companion before the creatures act": {"Bo", 0, 1, false},
		"the ranger, who always acts first":    {"Mira", 0, 0, false},
	} {
		n := provingGround(t).with("hold-creature")
		n.Do(camp.Recruit{Type: "conjuror", Name: "Bo", Option: "staff", Skill: "swim", Spells: []string{"hold-creature", "heal"}})
		n.face("giant-rat")
		for range c.before {
			n.Do(table.NextPhase{})
		}
		n.Do(play.Use{Hero: c.caster, What: "hold-creature"})
		n.Answer("2")
		for range c.after {
			n.Do(table.NextPhase{})
		}
		n.EndTurn()
		is(t, "held next turn by "+name, n.Figure("giant-rat-1").Has("held"), c.held)
		n.EndTurn()
		is(t, "held the turn after by "+name, n.Figure("giant-rat-1").Has("held"), false)
	}
}

func TestClosingWithAHorrorTakesAWillRollFirst(t *testing.T) {
	n := provingGround(t).with("frenzied-attack")
	n.face("flesh-golem")
	charge := thrown(fight("Mira", "flesh-golem-1"), 10, 2)
	charge.Powers = []string{"frenzied-attack"}
	n.Do(charge)
	n.Answer("Will 8+=3")
	n.wantIdle()
	n.wantHealth("flesh-golem-1", 16)
	for _, answer := range []string{"4", "Already in combat"} {
		n := n.fork()
		n.Do(charge) // the ability was not spent on the charge that failed
		n.Answer(answer)
		n.wantHealth("flesh-golem-1", 16-7)
		n.Do(thrown(fight("Mira", "flesh-golem-1"), 10, 2))
		n.wantHealth("flesh-golem-1", 9-2)
	}
}

func TestAWoundByHandOffersPoisonAndDiseaseAndHoldsNothingUp(t *testing.T) {
	n := provingGround(t).with()
	n.face("giant-spider", "giant-rat")
	n.Do(table.ChangeHealth{Figure: "Mira", By: -13}, table.ChangeHealth{Figure: "Mira", By: -1})
	bitten, ignored := n.fork(), n.fork()
	n.Answer("Giant Spider")
	n.wantIdle()
	is(t, "poisoned", n.Figure("Mira").Has("poisoned"), true)
	bitten.Answer("Giant Rat", "Health 8+=3")
	is(t, "sickening", bitten.Figure("Mira").Has("infected"), true)
	ignored.EndTurn()
	ignored.wantIdle()
	is(t, "conditions", len(ignored.Figure("Mira").Statuses), 0)
}

func TestALostFightOnTheStairsCallsForItsRoll(t *testing.T) {
	n := provingGround(t).with("parry")
	n.enter("the-broken-stairs")
	n.Do(thrown(fight("giant-fly-1", "Mira"), 9, 2)) // lost, though unhurt
	parried := n.fork()
	n.Answer("accept", "10+=7")
	n.wantHealth("Mira", 18-3)
	parried.Answer("parry")
	parried.wantIdle()
}

func TestAWoundOnTheTowerAsksAboutTheWalkway(t *testing.T) {
	n := newParty(t)
	n.enter("tor-varden-the-upper-level")
	n.Do(thrown(fight("gnoll-fighter-1", "Tam"), 12, 1))
	is(t, "play may go on", n.Runner().Ready(), nil)
	n.Answer("walkway=Yes", "Acrobatics 5+=4")
	is(t, "Tam's place", n.Figure("Tam").Place, sheet.Down)
}

func TestANaturalRollIsNamed(t *testing.T) {
	n := provingGround(t).with("focus")
	n.face(gnoll)
	n.Try("climb", "Mira")
	n.Do(table.Answer{Frame: n.Runner().Prompt().Frame, Dice: []int{1}, Extras: []string{"focus"}, Number: 1})
	n.Try("flame", "Mira", "20")
	n.Do(thrown(fight("Mira", gnoll+"-1"), 20, 20), thrown(shot(gnoll+"-1", "Mira"), 20, 20))
	for _, words := range []string{"1+9 = 10 for Climb 10+ and misses, on a natural 1", "passes, on a natural 20", "a natural 20, and a critical hit", "a natural 20 saves Mira"} {
		is(t, words, n.Told(words), true)
	}
}

func TestModifiersImmunitiesAndCapsOfAPacksOwn(t *testing.T) {
	for name, c := range map[string]struct {
		item, foe string
		attack    func(foe string) play.Attack
		want      int
	}{
		"a bane on its kind":    {"gnoll-bane", gnoll, func(foe string) play.Attack { return with("gnoll-bane", fight("Mira", foe)) }, 7 - 1 + 3},
		"a bane on another":     {"gnoll-bane", ghoul, func(foe string) play.Attack { return with("gnoll-bane", fight("Mira", foe)) }, 7 - 1},
		"a bane in its sheath":  {"gnoll-bane", gnoll, func(foe string) play.Attack { return with("hand-weapon", fight("Mira", foe)) }, 7},
		"a charm on a shot":     {"ghoul-charm", ghoul, func(foe string) play.Attack { return shot("Mira", foe) }, 6 + 2},
		"a charm in a fight":    {"ghoul-charm", ghoul, func(foe string) play.Attack { return fight("Mira", foe) }, 7},
		"a cap on damage dealt": {"oath-of-mercy", ghoul, func(foe string) play.Attack { return fight("Mira", foe) }, 3},
		"a cap on damage taken": {"oath-of-mercy", ghoul, func(foe string) play.Attack { return fight(foe, "Mira") }, 2},
		"immunity to a shot":    {"salamander-skin", ghoul, func(foe string) play.Attack { return shot(foe, "Mira") }, 0},
		"but not to a blow":     {"salamander-skin", ghoul, func(foe string) play.Attack { return fight(foe, "Mira") }, 6},
	} {
		n := provingGround(t).with(c.item)
		n.face(c.foe)
		n.Do(thrown(c.attack(c.foe+"-1"), 15, 1))
		is(t, name, 18-n.Figure("Mira").Health+90-n.Figure(c.foe+"-1").Health, c.want)
	}
	n := provingGround(t).with("salamander-skin")
	n.face()
	n.Try("fire", "Mira")
	n.Try("venom", "Mira")
	n.Try("drop", "Mira")
	n.wantHealth("Mira", 18-4)
	is(t, "poisoned", n.Figure("Mira").Has("poisoned"), false)
}

func TestEachBurningMarkIsItsOwnCasters(t *testing.T) {
	n := newParty(t, "burning-mark")
	n.Do(camp.CreateRanger{Build: catalog.Build{Name: "Bo", Spells: []string{"burning-mark", "burning-mark"}}})
	n.face("gnoll-fighter")
	n.Settle()
	marks := func() (labels []string) {
		for _, thing := range n.Runner().Actions().Things() {
			labels = append(labels, thing.Label)
		}
		return labels
	}
	n.Do(use("burning-mark"), play.Use{Hero: "Bo", What: "burning-mark"})
	is(t, "the marks", strings.Join(marks(), "; "), "Mira: The burning mark explodes; Bo: The burning mark explodes")
	n.Refused(table.Attempt{Action: "burning-mark/" + n.Figure("Tam").ID}, "has not used")
	n.Try(n.Runner().Actions().Things()[0].ID, "", "gnoll-fighter-1", "2 20")
	is(t, "the earlier caster's attack", n.Told("Mira scores 7"), true)
	n.Try("burning-mark", "", "gnoll-fighter-1", "2 20")
	is(t, "the latest caster's, unless named", n.Told("Bo scores 7"), true)
	n.EndTurn()
	n.Settle()
	n.Do(play.Use{Hero: "Bo", What: "burning-mark"})
	is(t, "the one mark left", strings.Join(marks(), "; "), "The burning mark explodes")
}

func TestARerollIsOfferedWhileAnotherFaceWouldDoBetter(t *testing.T) {
	for name, c := range map[string]struct {
		attack  play.Attack
		offered bool
	}{
		"a wound":         {play.Attack{Attacker: "Mira", Target: "Ogre 1", Dice: []int{12, 1}}, true},
		"a wounding shot": {play.Attack{Attacker: "Mira", Target: "Ogre 1", Shot: true, Dice: []int{13, 1}}, true},
		"a natural 20":    {play.Attack{Attacker: "Mira", Target: "Ogre 1", Shot: true, Dice: []int{20, 1}}, false},
		"a kill":          {play.Attack{Attacker: "Mira", Target: "Zombie 1", Dice: []int{16, 1}}, false},
		"a shot dodged":   {play.Attack{Attacker: "Gnoll Archer 1", Target: "Mira", Shot: true, Dice: []int{1, 5}}, false},
	} {
		n := newParty(t, "hand-of-fate")
		n.face("ogre", "zombie", "gnoll-archer")
		n.Do(c.attack)
		is(t, "the offer after "+name, n.Runner().Prompt() != nil, c.offered)
	}
}
