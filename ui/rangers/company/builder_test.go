package company_test

import (
	"testing"

	"fyne.io/fyne/v2"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/edition"
	"rangerbook/core/slice"
	"rangerbook/persistence/shelftest"
	"rangerbook/ui/screen"
)

func TestReadyMadeRangerIsPrintedInThreeClicks(t *testing.T) {
	s := sit(t)
	s.Tap("The Huntress", "Create the ranger", "Print the sheets")
	shelftest.Same(t, "Move", s.value("The Huntress", catalog.Move), 7)
	shelftest.Same(t, "the printout", s.host.Printed, "sheet")
}

func TestPublishedBuildIsEnteredByClicks(t *testing.T) {
	s := sit(t)
	s.Fill(0, "Mira")
	s.Tap("Stats and skills", "Fight", "Health", "More companions", "More companions +", "More companions")
	s.Tap("Abilities", "Dash", "Parry", "Focus", "Evade")
	s.Tap("Stats and skills", "Track", "Stealth", "Perception", "Survival", "Climb", "Swim", "Traps", "Pick Lock")
	s.Tap("Gear", "Hand Weapon", "Bow", "Light Armour", "Rope")
	s.Sees("0 points left", "Base RP 130", "Armour 10/11 is the ranger's own 10, and 11 with Light Armour.", "Items 5/6")
	s.SeesNo("unspent", "still to place")
	s.Tap("Create the ranger", "Recruit companions")
	s.Sees("130 left")
	shelftest.Same(t, "Fight", s.value("Mira", catalog.Fight), 3)
	shelftest.Same(t, "Health", s.value("Mira", catalog.Health), 19)
	shelftest.Same(t, "the abilities", len(s.hero("Mira").Abilities), 4)
}

func TestGoingBackAndForwardGivesNoFreePoints(t *testing.T) {
	s := sit(t, ranger("Mira"))
	s.visit(screen.ItemBuilder)
	s.Tap("Stats and skills", "Move", "Fight", "Will", "Ready-made", "Spells", "Cancel")
	s.visit(screen.ItemBuilder)
	s.Sees("7 points left")
}

func TestChoiceThatIsNotAllowedSaysWhyBeforeItIsClicked(t *testing.T) {
	s := sit(t)
	s.Tap("Stats and skills")
	s.Sees("cannot raise Armour")
	before := s.Places()[s.Find("Track", 0)]
	s.Tap("Move", "Fight", "Will")
	shelftest.Same(t, "a skill's place", s.Places()[s.Find("Track", 0)], before)
	s.Sees("At most 3 build points can go into stats.")
	s.Tap("Shoot")
	s.Press(fyne.KeyEscape)
	s.Sees("7 points left")
	s.Tap("Gear", "Shield")
	s.Sees("cannot carry both Shield and Staff")
}

func TestSpellsRepeatAndAbilitiesDoNot(t *testing.T) {
	s := sit(t)
	s.Tap("Spells", "Heal", "Heal +", "Heal +", "Heal -")
	s.Sees("8 points left")
	s.Tap("Abilities", "Dash", "Dash")
	s.Sees("8 points left")
}

func TestSkillsBuyAndReturnTheirBuildPoints(t *testing.T) {
	s := sit(t)
	s.Tap("Stats and skills", "Track")
	s.Sees("9 points left", "1 of 8 ranks")
	s.Tap("Track +")
	s.Sees("8 points left", "2 of 16 ranks")
	s.Tap("Track -", "Stealth", "Perception", "Survival", "Climb", "Swim", "Traps", "Pick Lock")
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
	s.Tap("The Warden", "Stats and skills")
	s.Sees("That rank needs a build point. A ranger has only 10 build points to spend.")
}

func TestQuiverComesAndGoesWithTheBow(t *testing.T) {
	s := sit(t)
	s.Tap("Gear", "Bow")
	s.Sees("2 of 5 items")
	s.Tap("Bow")
	s.Sees("0 of 5 items")
}

func TestLargeWindowShowsSeveralTabsAtOnceAndKeepsThePlace(t *testing.T) {
	s := sit(t)
	s.Tap("Spells", "Heal")
	s.Window().Resize(fyne.NewSize(1800, 1000))
	s.Tap("Dash", "Heal +", "Stats, skills and gear", "Fight", "Track", "Rope")
	s.Sees("5 points left", "1 of 5 items")
}

func TestReadyMadeBuildLosesNeitherNameNorDraft(t *testing.T) {
	s := sit(t)
	s.Fill(0, "Mira")
	s.Tap("Abilities", "Dash", "Ready-made", "The Warden", "The Delver")
	shelftest.Same(t, "the name", s.Fields()[0].Text, "Mira")
	s.Sees("0 points left")
	s.Tap("Back to my own")
	s.Sees("9 points left")
}

func TestTypingReplacesAReadyMadeName(t *testing.T) {
	s := sit(t)
	s.visit(screen.ItemBuilder)
	s.Tap("The Warden", "The Lantern-Bearer")
	s.Press(fyne.KeyEnd) // as a click in the field would, it drops any selection
	s.Type("Mira")
	shelftest.Same(t, "the name", s.Fields()[0].Text, "Mira")
}

func TestRangerNeedsAFreeName(t *testing.T) {
	s := sit(t, ranger("Mira"))
	s.Tap("Add a ranger", "Build a ranger", "Create the ranger")
	s.Sees("A name is needed.")
	s.Press(fyne.KeyEscape)
	s.Fill(0, "mira")
	s.Tap("Create the ranger")
	s.Sees("already called")
	shelftest.Same(t, "the rangers", len(s.session().Company.Rangers()), 1)
}

func TestBuildReopensUntilItsRangerHasPlayed(t *testing.T) {
	s := sit(t, ranger("Mira"), veteran("Old Tom"))
	s.Tap("More", "Reopen the build")
	s.Sees("9 points left")
	s.Tap("Fight", "Shoot", "Keep the changes")
	shelftest.Same(t, "Fight", s.value("Mira", catalog.Fight), 2)
	shelftest.Same(t, "Shoot", s.value("Mira", catalog.Shoot), 2)
	s.Tap("Old Tom", "More")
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
	shelftest.Same(t, "the rangers made with points unspent", len(s.session().Company.Rangers()), 0)
	s.Press(fyne.KeyTab, fyne.KeyRight, fyne.KeySpace) // The Huntress
	s.Press(fyne.KeyReturn)
	shelftest.Same(t, "Shoot", s.value("Mira", catalog.Shoot), 2)
}

func TestNamesThatTheBuilderLacksAreAddedOnTheSpot(t *testing.T) {
	s := sit(t)
	s.Fill(0, "Mira")
	for _, typed := range [][2]string{{"Abilities", "Parry"}, {"Spells", "fireball"}, {"Spells", "Wall of Thorns"}, {"Gear", "torch"}} {
		s.Tap(typed[0])
		s.Fill(0, typed[1])
		s.Press(fyne.KeyReturn)
	}
	s.Tap("Spells", "Fireball +", "Create the ranger")
	s.Sees("Parry", "Wall of Thorns", "Torch")
	shelftest.Same(t, "castings of the later edition's Fireball", slice.Count(s.hero("Mira").Spells, "fireball"), 2)
	shelftest.Same(t, "custom spells", len(s.session().Company.Custom.Spells), 1)
}

func TestAddedNameIsNotTakenWithoutAPointForIt(t *testing.T) {
	s := sit(t)
	s.Tap("The Huntress", "Spells")
	s.Fill(0, "Fireball")
	s.Press(fyne.KeyReturn)
	s.Sees("0 points left", "A ranger has only 10 build points to spend.")
}

func TestLaterEditionsGearSaysWhatFillsTwoSlots(t *testing.T) {
	s := sit(t, edition.Change{To: "later"})
	s.Tap("Gear")
	s.Sees("Two-Handed Weapon Fills 2 slots.")
}
