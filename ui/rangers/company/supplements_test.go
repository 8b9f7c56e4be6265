package company_test

import (
	"os"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rangerbook/core/campaign"
	"rangerbook/core/pack"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/persistence/shelftest"
	"rangerbook/ui/widgets"
)

func sitWithExamplePack(t *testing.T, commands ...campaign.Command) *sitting {
	s := sit(t)
	shelftest.Must(s.host.Ledger.Install(shelftest.Pack(os.DirFS("../../../docs/example-pack"))))
	shelftest.Do(t, s.host.Ledger, commands...)
	s.host.Refresh()
	return s
}

func TestAReadyMadeArchetypeRecruitsForAMission(t *testing.T) {
	s := sitWithExamplePack(t)
	s.Sees("Dash ×2, Steady Aim")
	s.Tap("Sexton", "Create the ranger")
	s.Sees("Bell Keeper", "Marsh Cough", "Passing Bell")
	s.Tap("Recruit companions")
	s.Sees("131 left") // three build points, and Leadership +1
	s.Tap("Recruit for a mission…", "The Miller's Bell")
	s.Sees("157 left", "For The Miller's Bell")
}

func TestACompanionIsLentAndGivenBackByClicks(t *testing.T) {
	s := sit(t, ranger("Mira"), ranger("Oren"), camp.Recruit{Ranger: "Mira", Type: "archer", Name: "Tam", Option: "bow", Skill: "swim"})
	s.TapNth("More", 1)
	s.Tap("Lend to Oren")
	s.Sees("Tam is lent to Oren.")
	s.Tap("Oren")
	s.Sees("Lent by Mira")
	s.Tap("Give back")
	shelftest.Same(t, "his ranger", s.hero("Tam").Ranger, s.hero("Mira").ID)
}

func TestALongMissionTitleDoesNotWidenTheRecruitPage(t *testing.T) {
	s := sit(t, ranger("Mira"))
	files := shelftest.Must(pack.Read(os.DirFS("../../../docs/example-pack")))
	files["mission.toml"] = strings.Replace(files["mission.toml"], "The Miller's Bell", strings.Repeat("W", 200), 1)
	shelftest.Must(s.host.Ledger.Install(files))
	shelftest.Do(t, s.host.Ledger, camp.RecruitFor{Mission: "the-millers-bell"})
	s.host.Refresh()
	s.Tap("Recruit")
	s.Sees("120 left")
	s.Fits(fyne.NewSize(1100, 600))
}

func TestAnArchetypeIsBuiltWithinItsOwnLimits(t *testing.T) {
	s := sitWithExamplePack(t)
	s.Fill(0, "Sedge")
	s.Tap("Spells", "Heal", "Archetype and traits")
	s.Sees("You would give up Heal.")
	s.Tap("Fen Warden", "Poacher's Coat")
	s.Sees("8½ points left")
	s.Tap("Fen Warden")
	s.Sees("9½ points left")
	s.Tap("Fen Warden")
	s.Tap("Abilities", "Dash", "Dash +")
	s.Sees("6½ points left", "Fen Warden rules out Frenzied Attack.")
	s.Tap("Gear")
	s.Sees("Fen Warden rules out Heavy Armour.")
	s.Tap("Create the ranger")
	shelftest.Same(t, "Swim", s.value("Sedge", "swim"), 3)
	shelftest.Same(t, "the abilities", len(s.hero("Sedge").Abilities), 2)
}

func TestALimitationStaysWhileItsPointIsSpent(t *testing.T) {
	s := sitWithExamplePack(t)
	s.Tap("Sexton", "Archetype and traits", "Marsh Cough")
	s.Sees("Give something else up first.")
	s.Press(fyne.KeyEscape)
	s.Tap("Stats and skills", "Will", "Archetype and traits", "Marsh Cough")
	s.Sees("0 points left")
	s.SeesNo("1 back")
}

func TestAnotherRangersCardOpensAtItsTop(t *testing.T) {
	keeper := func(name string) campaign.Command {
		return camp.CreateRanger{Build: catalog.Build{
			Name: name, Archetype: "bell-keeper", Spells: []string{"heal", "passing-bell", "smoke"}, Items: []string{"staff", "rope", "light-armour"},
		}}
	}
	s := sitWithExamplePack(t, keeper("Tenor"), keeper("Treble"))
	s.Tap("Cancel", "Tenor")
	s.Fits(fyne.NewSize(1100, 600))
	sheet, _ := widgets.Find[*container.Scroll](s.Window().Content())
	sheet.ScrollToBottom()
	shelftest.Same(t, "it scrolls", sheet.Offset.Y > 0, true)
	s.Tap("Treble")
	shelftest.Same(t, "the offset", sheet.Offset.Y, 0)
}
