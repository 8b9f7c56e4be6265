package table_test

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"rangerbook/core/bot"
	"rangerbook/core/campaign"
	"rangerbook/core/free"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/combat"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/play"
	"rangerbook/core/table"
	"rangerbook/persistence/shelftest"
	tablescreen "rangerbook/ui/rangers/table"
	"rangerbook/ui/screen/screentest"
)

// brawl has Mira (Fight +2, Armour 10, Health 18) and the archer Tam (Shoot +2)
// against two zombies (Fight +0, Armour 12, Health 6) and an ogre.
func brawl(t *testing.T, abilities []string, more ...campaign.Command) (*screentest.Host, *screentest.Player) {
	t.Helper()
	mira := catalog.Build{Name: "Mira", Abilities: abilities, Items: []string{"hand-weapon", "two-handed-weapon", "throwing-knife"}}
	l := shelftest.Rangers(t, camp.CreateRanger{Build: mira}, camp.Recruit{Type: "archer", Name: "Tam", Option: "bow"},
		play.Begin{GameChoice: play.GameChoice{Title: "The Old Mill"}, Enemies: map[string]int{"zombie": 2, "ogre": 1}})
	shelftest.Do(t, l, more...)
	host := screentest.NewHost(t, l)
	return host, host.Show(tablescreen.New(host))
}

func TestAFightIsTwoFiguresAndTwoDiceInOneStep(t *testing.T) {
	host, player := brawl(t, nil)
	before := host.Ledger.Position()
	player.Tap("Mira", "Zombie 1")
	// Two ahead, she takes 229 of the 400 throws. 18 are ties, and 153 are the zombie's.
	player.Sees("Mira attacks", "Wins 57%", "Wins 38%", "In a tie (5%) both strike.")
	player.Shot("fight-setup")
	player.Tap("Mira rolls 12", "Zombie 1 rolls 5")
	player.Sees("12 +2 Fight 14 Score +2 Two-Handed Weapon -12 Armour 4 Damage", "Mira wins: 4 damage", "Zombie 1 has 2 Health left.")
	player.Shot("fight-result")
	shelftest.Same(t, "the zombie's Health", health(host, "Zombie 1"), 2)
	shelftest.Same(t, "steps", host.Ledger.Position(), before+1)

	shelftest.Must(host.Ledger.Undo())
	host.Refresh()
	player.SeesNo("Mira wins")
}

func TestTheHerosDieComesFirstWhoeverAttacks(t *testing.T) {
	host, player := brawl(t, nil)
	player.Tap("Zombie 1", "Mira")
	player.Type("135")
	player.Press(fyne.KeyReturn)
	player.Sees("Zombie 1 fights Mira", "Mira wins: 5 damage")

	player.Type("314") // a digit starts the same pair again
	player.Press(fyne.KeyReturn)
	shelftest.Same(t, "Mira's Health", health(host, "Mira"), 14)
	player.Tap("Again", "Zombie 1 rolls 15", "Mira rolls 13")
	player.Sees("A tie: both strike", "Zombie 1 is killed.", "Mira has 9 Health left.")
	player.SeesNo("Again")
	player.Shot("fight-tie")
}

func TestAnArcherOpensOnShootUntilHeIsInCombat(t *testing.T) {
	host, player := brawl(t, nil)
	player.Tap("Mira", "Zombie 1")
	player.Sees("both strike") // a knife makes no archer
	player.Tap("Tam", "Zombie 2")
	player.Sees("Hits 57%", "A tie (5%) is a miss.")
	player.Tap("Light cover", "Zombie 2: Terrain +", "Moved first")
	player.Shot("shot-setup")
	player.Tap("Tam rolls 15", "Zombie 2 rolls 13")
	player.Sees("A miss")
	player.Shot("shot-missed")
	player.Tap("Again", "Tam rolls 15", "Zombie 2 rolls 12")
	shelftest.Same(t, "the zombie's Health", health(host, "Zombie 2"), 1)

	player.Tap("Ogre 1", "Tam", "Tam rolls 10", "Ogre 1 rolls 1", "Tam", "Zombie 1")
	player.Sees("Tam attacks", "both strike")
}

func TestAShotIsSetUpAndRolledByKeyboard(t *testing.T) {
	host, player := brawl(t, nil)
	player.Type("hhxfxsscc++-")
	player.Sees("Tam attacks", "cover +4", "by hand +1")
	before := host.Ledger.Position()
	player.Press(fyne.KeyReturn)
	shelftest.Same(t, "steps", host.Ledger.Position(), before+1)
	player.Press(fyne.KeyEscape)
	player.Sees("XP so far")
}

func TestAPowerIsSpentOnlyWhenTheDiceFall(t *testing.T) {
	host, player := brawl(t, []string{"frenzied-attack"})
	before := host.Ledger.Position()
	player.Tap("Mira", "Zombie 1", "Frenzied Attack +5", "Hand Weapon")
	player.Sees("+7")
	player.Shot("fight-power")
	player.Tap("Close the fight")
	shelftest.Same(t, "steps", host.Ledger.Position(), before)
	player.Tap("Mira", "Zombie 1", "Mira rolls 10", "Zombie 1 rolls 14")
	player.Sees("Mira wins: 5 damage")
	player.Tap("Again")
	player.SeesNo("Frenzied Attack +5")
}

func TestReactionsAndASecondThrowStayInThePanel(t *testing.T) {
	host, player := brawl(t, []string{"roll-with-the-punch", "hand-of-fate"})
	player.Tap("Zombie 1", "Mira", "Mira rolls 3", "Zombie 1 rolls 18")
	player.Sees("Zombie 1 wins: 8 damage", "Mira would have 10 Health left.", "Let it stand")
	player.SeesNo("Change the outcome?")
	player.Shot("fight-reaction")
	player.TapNth("Hand of Fate", 1)
	player.Shot("fight-reroll")
	player.Tap("20")
	player.Sees("A natural 20", "Zombie 1 is killed.")
	player.Shot("fight-critical")
	shelftest.Same(t, "Mira's Health", health(host, "Mira"), 18)
}

func TestAnAttackThatWaitsTakesCoverInThePanel(t *testing.T) {
	host, player := brawl(t, nil, play.Attack{Target: "Mira", Shot: true, Blow: &combat.Blow{Bonus: 3}})
	player.Sees("A +3 shot at Mira", "By hand")
	player.Shot("fight-scripted")
	player.Press(fyne.KeyEscape)
	player.Tap("Tam", "Zombie 1")
	shelftest.Same(t, "the reason is told as a caution", host.Told != "" && host.Cautioned, true)
	player.Tap("Heavy cover", "Mira rolls 8", "The attack rolls 12")
	player.Sees("A hit: 5 damage", "Close")
	shelftest.Same(t, "Mira's Health", health(host, "Mira"), 13)
}

func TestHorrorIsFacedBeforeTheDiceCount(t *testing.T) {
	host, player := brawl(t, nil, table.AddEnemies{Profile: "flesh-golem", Count: 1})
	for p := host.View().Prompt(); p != nil; p = host.View().Prompt() {
		shelftest.OK(t, host.Do(bot.Plainest(p)))
	}
	player.Tap("Mira", "Flesh Golem 1", "Mira rolls 15", "Flesh Golem 1 rolls 2")
	player.Sees("Will 8+")
	player.Tap("2")
	player.SeesNo("Mira wins")
	player.Tap("Mira", "Flesh Golem 1", "Mira rolls 15", "Flesh Golem 1 rolls 2", "12")
	player.Sees("Mira wins: 9 damage")
}

func TestAThrownKnifeIsNotOfferedAgain(t *testing.T) {
	_, player := brawl(t, nil)
	player.Tap("Mira", "Ogre 1", "Shoot", "Mira rolls 2", "Ogre 1 rolls 12")
	player.SeesNo("Again") // her one knife is thrown
	player.Tap("Mira", "Ogre 1")
	player.Sees("Mira fights Ogre 1")
	player.SeesNo("Shoot")
}

func TestTheTilesStayInUseBesideAFight(t *testing.T) {
	host, player := brawl(t, nil)
	player.Tap("Mira", "Zombie 1", "Mira rolls 9", "Mira Health", "-7", "Zombie 1 rolls 16")
	shelftest.Same(t, "Mira's Health", health(host, "Mira"), 5)
	player.Tap("Again")
	shelftest.OK(t, host.Do(table.ChangeHealth{Figure: "Zombie 1", By: -6}))
	player.SeesNo("Roll for me")
}

func TestTheAppsDiceAreOneClickAndAResultGoesWithTheTurn(t *testing.T) {
	host, player := brawl(t, nil)
	player.Tap("Tam", "Ogre 1", "Tam rolls 1", "Ogre 1 rolls 9", "Again, roll for me")
	shelftest.Same(t, "attacks", host.View().Rangers().Fights().Landed(), 2)
	player.Type("e")
	player.SeesNo("Again")
}

func TestAnOptionalQuestionMakesWayForAFight(t *testing.T) {
	host, player := brawl(t, nil, table.AddEnemies{Profile: "giant-rat"}, table.ChangeHealth{Figure: "Mira", By: -1})
	player.Sees("What wounded Mira?")
	player.Tap("Mira", "Zombie 1")
	player.SeesNo("What wounded Mira?")
	player.Tap("Mira rolls 12", "Zombie 1 rolls 5")
	shelftest.Same(t, "the zombie's Health", health(host, "Zombie 1"), 2)
	player.SeesNo("What wounded Mira?")
}

func TestARollShowsItsStakesAndItsOtherWay(t *testing.T) {
	_, player := brawl(t, []string{"focus"}, table.AddEnemies{Profile: "tortured-soul"}, table.Attempt{Action: "release-soul", Figure: "Mira"})
	player.Sees("Mira: Will 20+", "Pass: The soul is laid to rest", "Tries: One each time")
	player.Tap("Roll Leadership 20+ instead", "Focus +8", "12")
	player.Sees("12+8 = 20 for Leadership 20+ and passes")
}

func TestAMagicWeaponIsActivatedInThePanel(t *testing.T) {
	mira := catalog.Build{Name: "Mira", Items: []string{"bow"}}
	host := screentest.NewHost(t, shelftest.Rangers(t, camp.CreateRanger{Build: mira},
		camp.AddItem{To: "Mira", PaperItem: company.PaperItem{Item: "hand-weapon-magic"}},
		play.Begin{GameChoice: play.GameChoice{Title: "The Old Mill"}, Enemies: map[string]int{"shadow-knight": 1}}))
	player := host.Show(tablescreen.New(host))
	player.Tap("Mira", "Shadow Knight 1", "Activate Hand Weapon, Magic")
	player.SeesNo("Activate")
	player.Tap("Mira rolls 17", "Shadow Knight 1 rolls 1")
	player.Sees("Mira wins: 8 damage") // 17 + 2 + 1 - 12, and not halved
}

func TestBothAnswersAreInViewUnderAResult(t *testing.T) {
	mira := catalog.Build{Name: "Mira", Items: []string{"hand-weapon"}}
	host := screentest.NewHost(t, shelftest.Rangers(t, camp.CreateRanger{Build: mira},
		play.Begin{GameChoice: play.GameChoice{Scenario: "tor-varden-the-upper-level", Anyway: true}}))
	player := host.Show(tablescreen.New(host))
	player.Tap("Mira", "Gnoll Fighter 1", "Mira rolls 12", "Gnoll Fighter 1 rolls 1")
	player.Sees("Mira wins", "on the walkway?")
	inView := slices.ContainsFunc(player.Letterings(), func(l screentest.Lettering) bool { return l.Name == "Acrobatics 5+, or fall." })
	shelftest.Same(t, "Yes is in view", inView, true)
}

func TestEachAttackOfAChainShowsItsSum(t *testing.T) {
	_, player := brawl(t, nil, free.RollAttack{Whom: free.Whom{All: free.Heroes}, Bonus: 3})
	player.SeesNo("Before this")
	player.Tap("Mira rolls 1", "The attack rolls 12")
	player.Sees("A +3 attack on Tam", "Mira rolled 1, Fight +2: score 3.", "rolled 12, attack +3: score 15, Armour -10: damage 5.")
	player.Tap("Tam rolls 15", "The attack rolls 2")
	player.SeesNo("Before this")
}

func TestALongWeaponIsNamedInFullAndNoChoiceMovesThePads(t *testing.T) {
	_, player := brawl(t, nil)
	player.Tap("Mira", "Zombie 1")
	player.Fits(screentest.ScreenSize)
	player.Sees("Two-Handed Weapon +2 dmg wounds")
	pad := func() screentest.Place { return player.Places()[player.Find("Mira rolls 10", 0)] }
	before := pad()
	player.Tap("Hand Weapon")
	player.SeesNo("Two-Handed Weapon +2 dmg wounds")
	shelftest.Same(t, "the pad's place", pad(), before)
}
