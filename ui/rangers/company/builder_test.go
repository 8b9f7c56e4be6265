package company_test

import (
	"testing"

	"fyne.io/fyne/v2"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/edition"
	"rangerbook/ui/screen"
)

func TestReadyMadeRangerIsPrintedInThreeClicks(t *testing.T) {
	s := sit(t)
	s.taps("The Huntress", "Create the ranger", "Print the sheets")
	expect(t, "Move", s.value("The Huntress", catalog.Move), 7)
	expect(t, "the printout", s.host.Printed, "sheet")
}

func TestPublishedBuildIsEnteredByClicks(t *testing.T) {
	s := sit(t)
	s.Fill(0, "Mira")
	s.taps("Stats and skills", "Fight", "Health", "More companions", "More companions +", "More companions")
	s.taps("Abilities", "Dash", "Parry", "Focus", "Evade")
	s.taps("Stats and skills", "Track", "Stealth", "Perception", "Survival", "Climb", "Swim", "Traps", "Pick Lock")
	s.taps("Gear", "Hand Weapon", "Bow", "Light Armour", "Rope")
	s.Sees("0 points left", "Base RP 130", "Armour 10/11 is the ranger's own 10, and 11 with Light Armour.", "Items 5/6")
	s.SeesNo("unspent", "still to place")
	s.taps("Create the ranger", "Recruit companions")
	s.Sees("130 left")
	expect(t, "Fight", s.value("Mira", catalog.Fight), 3)
	expect(t, "Health", s.value("Mira", catalog.Health), 19)
	expect(t, "the abilities", len(s.hero("Mira").Abilities), 4)
}

func TestGoingBackAndForwardGivesNoFreePoints(t *testing.T) {
	s := sit(t, ranger("Mira"))
	s.visit(screen.ItemBuilder)
	s.taps("Stats and skills", "Move", "Fight", "Will", "Ready-made", "Spells", "Cancel")
	s.visit(screen.ItemBuilder)
	s.Sees("7 points left")
}

func TestChoiceThatIsNotAllowedSaysWhyBeforeItIsClicked(t *testing.T) {
	s := sit(t)
	s.Tap("Stats and skills")
	s.Sees("cannot raise Armour")
	s.taps("Move", "Fight", "Will")
	s.Sees("At most 3 build points can go into stats.")
	s.Tap("Shoot")
	s.Press(fyne.KeyEscape)
	s.Sees("7 points left")
	s.taps("Gear", "Shield")
	s.Sees("cannot carry both Shield and Staff")
}

func TestSpellsRepeatAndAbilitiesDoNot(t *testing.T) {
	s := sit(t)
	s.taps("Spells", "Heal", "Heal +", "Heal +", "Heal -")
	s.Sees("8 points left")
	s.taps("Abilities", "Dash", "Dash")
	s.Sees("8 points left")
}

func TestSkillsBuyAndReturnTheirBuildPoints(t *testing.T) {
	s := sit(t)
	s.taps("Stats and skills", "Track")
	s.Sees("9 points left", "1 of 8 ranks")
	s.Tap("Track +")
	s.Sees("8 points left", "2 of 16 ranks")
	s.taps("Track -", "Stealth", "Perception", "Survival", "Climb", "Swim", "Traps", "Pick Lock")
	s.Sees("9 points left", "8 of 8 ranks")
	s.Tap("Strength")
	s.Sees("8 points left", "9 of 16 ranks")
	s.Tap("Strength")
	s.Sees("9 points left")
	s.Tap("Clear skills")
	s.Sees("10 points left")
}

func TestSkillThatNeedsAPointSaysSoWhenNoneIsLeft(t *testing.T) {
	s := sit(t)
	s.taps("The Warden", "Stats and skills")
	s.Sees("That rank needs a build point. A ranger has only 10 build points to spend.")
}

func TestQuiverComesAndGoesWithTheBow(t *testing.T) {
	s := sit(t)
	s.taps("Gear", "Bow")
	s.Sees("2 of 5 items")
	s.Tap("Bow")
	s.Sees("0 of 5 items")
}

func TestLargeWindowShowsSeveralTabsAtOnceAndKeepsThePlace(t *testing.T) {
	s := sit(t)
	s.taps("Spells", "Heal")
	s.Window().Resize(fyne.NewSize(1800, 1000))
	s.taps("Dash", "Heal +", "Stats, skills and gear", "Fight", "Track", "Rope")
	s.Sees("5 points left", "1 of 5 items")
}

func TestReadyMadeBuildLosesNeitherNameNorDraft(t *testing.T) {
	s := sit(t)
	s.Fill(0, "Mira")
	s.taps("Abilities", "Dash", "Ready-made", "The Warden", "The Delver")
	expect(t, "the name", s.Fields()[0].Text, "Mira")
	s.Sees("0 points left")
	s.Tap("Back to my own")
	s.Sees("9 points left")
}

func TestTypingReplacesAReadyMadeName(t *testing.T) {
	s := sit(t)
	s.visit(screen.ItemBuilder)
	s.taps("The Warden", "The Lantern-Bearer")
	s.Press(fyne.KeyEnd) // as a click in the field would, it drops any selection
	s.Type("Mira")
	expect(t, "the name", s.Fields()[0].Text, "Mira")
}

func TestRangerNeedsAFreeName(t *testing.T) {
	s := sit(t, ranger("Mira"))
	s.taps("Add a ranger", "Build a ranger", "Create the ranger")
	s.Sees("A name is needed.")
	s.Press(fyne.KeyEscape)
	s.Fill(0, "mira")
	s.Tap("Create the ranger")
	s.Sees("already called")
	expect(t, "the rangers", len(s.session().Company.Rangers()), 1)
}

func TestBuildReopensUntilItsRangerHasPlayed(t *testing.T) {
	s := sit(t, ranger("Mira"), veteran("Old Tom"))
	s.taps("More", "Reopen the build")
	s.Sees("9 points left")
	s.taps("Fight", "Shoot", "Keep the changes")
	expect(t, "Fight", s.value("Mira", catalog.Fight), 2)
	expect(t, "Shoot", s.value("Mira", catalog.Shoot), 2)
	s.taps("Old Tom", "More")
	s.Sees("Use a correction instead.")
}

func TestUndoingTheOnlyRangerReturnsToTheBuilder(t *testing.T) {
	s := sit(t, ranger("Mira"))
	s.Tap("Recruit")
	s.undo()
	s.Sees("Build a ranger", "10 points left")
}

func TestRangerIsBuiltByKeyboardAlone(t *testing.T) {
	s := sit(t)
	s.visit(screen.ItemBuilder)
	s.Type("Mira")
	s.Press(fyne.KeyReturn)
	expect(t, "the rangers made with points unspent", len(s.session().Company.Rangers()), 0)
	s.Press(fyne.KeyTab, fyne.KeyRight, fyne.KeySpace) // The Huntress
	s.Press(fyne.KeyReturn)
	expect(t, "Shoot", s.value("Mira", catalog.Shoot), 2)
}

func TestNamesThatTheBuilderLacksAreAddedOnTheSpot(t *testing.T) {
	s := sit(t)
	s.Fill(0, "Mira")
	for _, typed := range [][2]string{{"Abilities", "Parry"}, {"Spells", "fireball"}, {"Spells", "Wall of Thorns"}, {"Gear", "torch"}} {
		s.Tap(typed[0])
		s.Fill(0, typed[1])
		s.Press(fyne.KeyReturn)
	}
	s.taps("Spells", "Fireball +", "Create the ranger")
	s.Sees("Parry", "Wall of Thorns", "Torch")
	expect(t, "castings of the later edition's Fireball", catalog.Occurrences(s.hero("Mira").Spells, "fireball"), 2)
	expect(t, "custom spells", len(s.session().Company.Custom.Spells), 1)
}

func TestAddedNameIsNotTakenWithoutAPointForIt(t *testing.T) {
	s := sit(t)
	s.taps("The Huntress", "Spells")
	s.Fill(0, "Fireball")
	s.Press(fyne.KeyReturn)
	s.Sees("0 points left", "A ranger has only 10 build points to spend.")
}

func TestLaterEditionsGearSaysWhatFillsTwoSlots(t *testing.T) {
	s := sit(t, edition.Change{To: "later"})
	s.Tap("Gear")
	s.Sees("Two-Handed Weapon Fills 2 slots.")
}
