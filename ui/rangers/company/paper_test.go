package company_test

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/companyview"
	"rangerbook/persistence/shelftest"
)

// The fields of a ranger's paper form, in order.
const (
	nameField = iota
	levelField
	xpField
	recruitmentField
	moveField
	fightField
)

func TestVeteranIsEnteredWithGearScarsAndCompanion(t *testing.T) {
	s := sit(t)
	s.Tap("Bring one from paper")
	for field, text := range map[int]string{nameField: "Old Tom", levelField: "6", xpField: "40", recruitmentField: "120", fightField: "+4"} {
		s.Fill(field, text)
	}
	s.Tap("Add abilities", "Dash", "Parry", "Close", "Add injuries", "Crushed Arm", "Close")
	s.Tap("Add items", "Weapons", "Hand Weapon, Magic", "Close", "Uses -", "Uses -")
	s.Sees("+4/+3")
	s.Shot("paper")
	s.Tap("Add a companion", "Archer", "Crossbow", "In reserve")
	s.Fill(0, "Tam")
	s.Fill(1, "3")
	s.Shot("paper-companion")
	s.Tap("Enter the ranger")
	s.Sees("Level 6", "XP 40", "Base RP 120", "+4/+3", "Parry", "IN RESERVE", "Progression 3", "Crossbow")
	shelftest.Same(t, "the charges spent", s.hero("Old Tom").Item("hand-weapon-magic").Spent, 2)
}

func TestImpossibleVeteranIsRemarkedOnAndAccepted(t *testing.T) {
	s := sit(t)
	s.Tap("Bring one from paper")
	s.Fill(nameField, "Old Tom")
	s.Fill(fightField, "9")
	s.Sees("accepted as written")
	s.Tap("Enter the ranger")
	shelftest.Same(t, "Fight", s.value("Old Tom", catalog.Fight), 9)
}

func TestBadNumberOnPaperIsNamedAndLosesNothing(t *testing.T) {
	s := sit(t)
	s.Tap("Bring one from paper")
	s.Fill(nameField, "Old Tom")
	s.Fill(moveField, "five")
	s.Sees("Move needs a number")
	s.Tap("Enter the ranger")
	s.Press(fyne.KeyEscape)
	s.Fill(moveField, "5.5")
	s.Tap("Enter the ranger")
	shelftest.Same(t, "Move", s.value("Old Tom", catalog.Move), 5.5)
}

func TestCustomAbilityIsMadeWithoutLeavingThePaperForm(t *testing.T) {
	s := sit(t)
	s.Tap("Bring one from paper", "Add abilities")
	s.Type("Second Wind")
	s.Tap("Add it with its rules", "Keep", "Close")
	s.Fill(nameField, "Old Tom")
	s.Tap("Enter the ranger")
	s.Sees("Second Wind")
}

func TestAVeteransRemarksAreInSightWithoutScrolling(t *testing.T) {
	s := sit(t)
	s.Tap("Bring one from paper")
	s.Fill(nameField, "Old Tom")
	s.Fill(fightField, "9")
	s.Shot("veteran-remarks")
	heightOf := func(words string) int {
		for _, line := range s.Letterings() {
			if strings.HasPrefix(line.Name, words) {
				return line.Area.Min.Y
			}
		}
		t.Fatalf("%q is out of sight among %v", words, s.Letterings())
		return 0
	}
	shelftest.Same(t, "the remark is above the card, which can grow", heightOf("Fight +9 is outside") < heightOf("+9"), true)
}

func TestAnOverloadedVeteranIsWarnedOfUnderItems(t *testing.T) {
	tom := veteran("Old Tom")
	tom.Items = slices.Repeat([]companyview.PaperItem{{Item: "rope"}}, 8)
	s := sit(t, tom)
	s.Tap("Items")
	s.Sees("8/6", "Overloaded by 2 slots.")
}

func TestTypingInNotesGoesOnFromTheirEnd(t *testing.T) {
	tom := veteran("Old Tom")
	tom.Notes = strings.Repeat("He has walked a long way. ", 8)
	s := sit(t, tom)
	s.Tap("More", "Notes")
	s.Type("Far enough.")
	shelftest.Same(t, "the notes", s.Fields()[0].Text, tom.Notes+"Far enough.")
}

func TestACustomItemIsOfferedWithItsModifiers(t *testing.T) {
	s := sit(t, veteran("Old Tom"))
	s.Tap("Beyond the book", "New item")
	s.Fill(0, "Lucky Tooth")
	s.Tap("A modifier", "Fight", "Keep", "Items", "Add to Old Tom")
	s.Type("Lucky")
	s.Sees("+1 Fight")
}

func TestACounterCutsNoItemsName(t *testing.T) {
	s := sit(t)
	s.Tap("Bring one from paper", "Add items")
	s.Type("handed")
	s.Tap("Two-Handed Weapon, Magic")
	for _, line := range s.Letterings() {
		if strings.HasPrefix(line.Name, "Two-Handed") && strings.HasSuffix(line.Name, "…") {
			t.Errorf("%q is cut", line.Name)
		}
	}
}
