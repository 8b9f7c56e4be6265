package warband

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"rangerbook/core/campaign"
	"rangerbook/core/sheet"
	"rangerbook/core/table"
	"rangerbook/core/warband/command"
	"rangerbook/core/warband/view"
	"rangerbook/persistence/shelftest"
	"rangerbook/ui/screen"
	"rangerbook/ui/screen/screentest"
)

func start(t *testing.T, game string, commands ...campaign.Command) *screentest.Host {
	t.Helper()
	return screentest.NewHost(t, shelftest.Campaign(t, shelftest.Folder(t), "Test", game, commands...))
}

func show(h *screentest.Host, page screen.Page) *screentest.Player { return h.Show(New(page, h)) }

func entered(band string, figures ...[2]string) []campaign.Command {
	commands := []campaign.Command{command.FoundBand{Name: band}}
	for _, f := range figures {
		commands = append(commands, command.EnterModel{Band: band, Name: f[0], Role: f[1]})
	}
	return commands
}

var revolt = []campaign.Command{
	command.ChooseCampaign{Campaign: "kobold-revolt"},
	command.FoundBand{Name: "Marsh Rebels", Side: "kobolds"},
	command.Enlist{Band: "marsh-rebels", Profile: "kobold-agitator"},
	command.Enlist{Band: "marsh-rebels", Profile: "kobold-spearman", Count: 8},
	command.FoundBand{Name: "Night Patrol", Side: "moonglade"},
	command.Enlist{Band: "night-patrol", Profile: "goblin-leader"},
	command.Enlist{Band: "night-patrol", Profile: "werewolf", Count: 5},
}

func TestChoosingACampaignShowsItsGoalsAndBands(t *testing.T) {
	h := start(t, "splintered-lands")
	p := show(h, screen.Camp)
	p.Shot("choice")
	p.Tap("The Flowering and the Faithful")
	p.Sees("Leaders of the Flowering slain", "0 of 3", "Riix's Band", "Valeria's Band has 300 points still to spend.")
	p.Fits(screentest.ScreenSize)
	p.Shot("flowering")
	p.Tap("Riix's Band")
	if want := (screen.Route{Page: screen.Company, Item: "riixs-band"}); h.Route != want {
		t.Errorf("went to %v, want %v", h.Route, want)
	}
}

func TestTheBuilderKeepsThePointsInViewAndSaysWhyNot(t *testing.T) {
	h := start(t, "splintered-lands", command.ChooseCampaign{Campaign: "the-flowering"})
	p := show(h, screen.Company)
	p.Tap("Riix's Band")
	for range 5 {
		p.Tap("Fox Archer")
	}
	p.Sees("35 points left", "That takes 36 points, with 35 left.", "The Flowering may not recruit a Personality.")
	p.Fits(screentest.ScreenSize)
	p.Shot("builder")
	p.Tap("Fox Archer × 5")
	p.Tap("Discharge")
	p.Sees("88 points left")
}

func TestSecretsShowOnlyInPrivateUntilTheyAreRevealed(t *testing.T) {
	h := start(t, "splintered-lands", append(revolt, command.BeginBattle{}, table.Answer{Frame: 1, Dice: []int{6}})...)
	p := show(h, screen.Table)
	p.SeesNo("enlists")
	p.Shot("planning")
	p.Press(fyne.KeyReturn)
	p.Shot("curtain")
	p.Tap("Only I am looking")
	p.Tap("4")
	p.Shot("strength")
	p.Tap("Roll for strength")
	p.Sees("80% of 300 points: 240", "These models come to 292 points, and you may field 240.")
	p.Tap("Guard")
	p.Tap("Kobold Spearman 1")
	p.Shot("orders")
	p.Tap("Kobold Spearman 2")
	p.Tap("Seal the orders")
	p.Sees("dummy", "Kobold Spearman 3")
	p.Shot("key")
	p.Tap("Close")
	_ = h.Do(command.SizeUp{Side: "moonglade", Dice: []int{1}})
	_ = h.Do(command.GiveOrders{Side: "moonglade"})
	p.SeesNo("80%", "Sealed Guard", "Kobold Spearman")
	p.Shot("sealed")
	p.Tap("Look at my orders")
	p.Tap("Only I am looking")
	p.Sees("The Kobolds: Guard")
	p.Shot("peek")
	p.Tap("Close")
	p.Tap("Reveal force")
	p.Sees("80%", "8 Kobold Spearman")
	p.SeesNo("(rolled 4) Guard")
	p.Tap("Reveal mission")
	p.Sees("(rolled 4) Guard")
	p.Shot("revealed")
	p.Tap("The battle is over")
	p.Tap("End the game")
	p.Sees("The Kobolds: who was killed?")
	p.Shot("reckoning")
}

func TestAPlayerEntersAFigureFromHisOwnRoster(t *testing.T) {
	h := start(t, "terrors-in-the-mists")
	p := show(h, screen.Company)
	p.Shot("no-bands")
	p.Tap("New warband")
	p.Fill(0, "Reikland Reds")
	p.Tap("Create")
	p.Tap("Add a figure")
	p.Fill(0, "Otto")
	p.Fill(2, "four")
	p.Tap("Save")
	p.Sees("M must be a whole number.")
	p.Fill(2, "4")
	p.Fill(10, "8")
	p.Shot("figure-form")
	p.Tap("Save")
	p.Sees("Otto", "Leader", "Ld")
	p.Shot("entered")
}

func TestAMonsterComesOutOfTheMistAndTheGameIsReported(t *testing.T) {
	h := start(t, "terrors-in-the-mists", append(entered("Reds", [2]string{"Otto", "leader"}, [2]string{"Pia", "hero"}), entered("Blues", [2]string{"Ulla", "leader"})...)...)
	show(h, screen.Camp).Press(fyne.KeyReturn)
	p := show(h, screen.Table)
	answer := func(a table.Answer) {
		a.Frame = h.Campaign().Runner().Prompt().Frame
		if err := h.Do(a); err != nil {
			t.Fatal(err)
		}
	}
	for _, a := range []table.Answer{{Auto: true, Rest: true}, {}, {Dice: []int{1, 2, 3}}} {
		answer(a)
	}
	p.Tap("Pia")
	p.Shot("figure-menu-pia")
	p.Tap("Spot a marker")
	answer(table.Answer{Dice: []int{6, 6}})
	p.Tap("Nothing to be afraid of")
	p.Tap("Giant 1")
	p.Shot("figure-menu-giant")
	p.Tap("-1")
	answer(table.Answer{Picks: []string{"pia"}})
	p.Sees(`Visibility 8"`, "Giant", "Wounds the giant +1")
	p.Fits(screentest.ScreenSize)
	p.Shot("mists")
	p.Tap("A warband fails its Rout test")
	answer(table.Answer{Choice: sheet.EndNow})
	answer(table.Answer{Choice: "blues"})
	p = show(h, screen.Camp)
	p.Sees("Blues routed. Victory goes to Reds.", "Winning leader +1")
	p.Shot("report")
}

func TestTheRouteMapOpensAScenariosBriefing(t *testing.T) {
	h := start(t, "lost-colossus", entered("Gulls", [2]string{"Ada", "heritor"})...)
	p := show(h, screen.Camp)
	p.Sees("This game needs at least 2 crews.", "Muster the crews")
	p.Shot("route")
	p.Tap("Five: Rolling Thunder")
	p.Sees("The slope")
	p.Shot("briefing")
}

func TestVictoryPointsAndExperienceAreSpentFromTheRoster(t *testing.T) {
	h := start(t, "splintered-lands", append(revolt, command.EditBand{Band: "marsh-rebels", VP: new(20)}, command.EditModel{Model: "kobold-agitator-1", XP: new(3)})...)
	p := show(h, screen.Company)
	p.Tap("Spend 20 VP")
	p.Sees("from 300 to 340 points")
	p.Tap("Spend")
	p.Tap("Kobold Agitator 1")
	p.Tap("Advance…")
	p.Tap("Better Combat")
	p.Fill(0, "4")
	p.Tap("Advance")
	p.Sees("That takes 4 experience, and Kobold Agitator 1 has 3.")
	p.Fill(0, "3")
	p.Fill(2, "10")
	p.Shot("advance")
	p.Tap("Advance")
	p.Sees("302 of 350")
}

func TestAProfileOfThePlayersOwnCanBeEnlisted(t *testing.T) {
	p := show(start(t, "splintered-lands", revolt...), screen.Company)
	p.Tap("Your own profile")
	for i, text := range []string{"Bog Toad", "5+", "1", "8", "Amphibious, Terror"} {
		p.Fill(i, text)
	}
	p.Shot("profile")
	p.Tap("Add")
	p.Tap("Bog Toad")
	p.Sees("Bog Toad 1", "Amphibious, Terror", "300 of 300")
}

func TestALongNameNeverWidensAScreen(t *testing.T) {
	long := strings.Repeat("Wolfgang ", 22)
	h := start(t, "lost-in-the-fog", append(entered(long, [2]string{long, "leader"}), command.BeginBattle{})...)
	for _, page := range []screen.Page{screen.Camp, screen.Company, screen.Table} {
		show(h, page).Fits(screentest.ScreenSize)
	}
}

func TestTheRostersLeadToTheChoiceOfCampaignUntilItIsMade(t *testing.T) {
	h := start(t, "splintered-lands")
	h.Route = screen.Route{Page: screen.Company}
	show(h, screen.Company).Tap("To the campaigns")
	if h.Route.Page != screen.Camp {
		t.Errorf("went to %v", h.Route)
	}
}

func TestFullRostersLeadStraightToTheTable(t *testing.T) {
	h := start(t, "splintered-lands", revolt...)
	show(h, screen.Company).Tap("On to the game")
	if h.Route.Page != screen.Table || h.Campaign().State.Warband.Battle == nil {
		t.Errorf("went to %v, with the battle %v", h.Route, h.Campaign().State.Warband.Battle)
	}
}

func TestOneFigureAfterAnotherIsEnteredInOneSitting(t *testing.T) {
	p := show(start(t, "lost-colossus", entered("Gulls")...), screen.Company)
	p.Tap("Add a figure")
	p.Fill(0, "Ada")
	p.Tap("Save and add another")
	p.Fill(0, "Wren")
	p.Tap("Save")
	p.Sees("2 models", "Heritor", "Warden")
}

func TestManyListsAreChosenFromAMenu(t *testing.T) {
	p := show(start(t, "splintered-lands", command.ChooseCampaign{Campaign: "open-war"}, command.FoundBand{Name: "Brutes", Side: "west"}), screen.Company)
	p.Tap("List: Bat Clan Goblins")
	p.Tap("Bugbears and Ogres")
	p.Tap("Ogre")
	p.Sees("51 of 300")
}

func TestAStatThatIsADieIsTypedAsOnTheRoster(t *testing.T) {
	p := show(start(t, "lost-in-the-fog"), screen.Company)
	p.Tap("New band")
	p.Fill(0, "Castaways")
	p.Tap("Create")
	p.Tap("Add a figure")
	p.Fill(0, "Erenthal")
	p.Fill(3, "D12")
	p.Tap("Save")
	p.SeesNo("whole number")
	p.Sees("1 model", "Fortitude", "12")
}

func TestAKeyIsSetByHandAndALossMarkedInPrivate(t *testing.T) {
	h := start(t, "splintered-lands", append(revolt, command.BeginBattle{}, table.Answer{Frame: 1, Dice: []int{6}},
		command.SizeUp{Side: "moonglade", Dice: []int{1}}, command.GiveOrders{Side: "moonglade"},
		command.SizeUp{Side: "kobolds", Dice: []int{4}}, command.GiveOrders{Side: "kobolds", Order: "raid", Bench: []string{"kobold-spearman-1", "kobold-spearman-2"}})...)
	agitator := func() int {
		return 1 + slices.IndexFunc(h.View().Warband().Battle.Secrets("kobolds").Key.Markers, func(m sheet.Marker) bool { return m.Name == "Kobold Agitator 1" })
	}
	p, to := show(h, screen.Table), agitator()%25+1
	for _, label := range []string{"Look at my orders", "Only I am looking", fmt.Sprint("Key ", agitator()), fmt.Sprint("Key ", to), "Mark a loss", fmt.Sprint("Key ", to), "Killed", "Close"} {
		p.Tap(label)
	}
	p.Sees("1 Kobold Agitator", "Killed", "Sealed")
	p.SeesNo("Kobold Spearman", "80%", "Werewolf")
}

func TestAPastedListIsShownAsItIsReadAndItsFaultsAreNamed(t *testing.T) {
	p := show(start(t, "terrors-in-the-mists", entered("Reds")...), screen.Company)
	p.Tap("Paste a list")
	p.Fill(0, "Otto 4 4 4 3 3 1 4 1 8\n3 Lads 4 3 3")
	p.Sees("Line 2: it has 3 numbers in a row")
	p.Fill(0, "Otto 4 4 4 3 3 1 4 1 8, 20 xp, sword\n3 Lads 4 3 3 3 3 1 3 1 7")
	p.Sees("It reads as", "Henchman, group of 3", "20 XP · sword")
	p.Shot("paste")
	p.Tap("Add them all")
	p.Sees("4 models")
}

func TestEachTableOfStrengthAsksForItsOwnDice(t *testing.T) {
	h := start(t, "splintered-lands", revolt...)
	player := show(h, screen.Table)
	host{h}.askStrength(view.Party{}, view.Secrets{Sizings: []view.Sizing{{Name: "Even", Dice: 1}, {Name: "Wild", Dice: 2}}})
	player.SeesNo("Second die")
	player.Tap("Wild")
	player.Sees("Second die")
}

func TestPrintFollowsTheChoiceOfTheNextGame(t *testing.T) {
	h := start(t, "lost-colossus")
	page := newOverview(host{h})
	p := h.Show(page)
	shelftest.Same(t, "the scenario on show", page.Showing(), "deaths-garden")
	p.Tap("Scenario Three")
	shelftest.Same(t, "the scenario on show", h.View().Warband().Brief(page.Showing()).Title, "Scenario Three")
}

func TestAFinishedCampaignOffersNoGame(t *testing.T) {
	h := start(t, "splintered-lands", append(revolt, command.Conclude{Ending: "A truce."})...)
	show(h, screen.Company).SeesNo("On to the game")
}

func TestThereAreNoEarlierTurnsWhileTheSidesPlan(t *testing.T) {
	p := show(start(t, "splintered-lands", append(revolt, command.BeginBattle{})...), screen.Table)
	p.Sees("Before the battle")
	p.SeesNo("Earlier turns")
}

func TestATileKeepsANamesakesBandAndItsNotesWhole(t *testing.T) {
	h := start(t, "splintered-lands", command.ChooseCampaign{Campaign: "dark-and-bloody-ground"})
	for _, band := range []string{"Weasels of the Marsh", "Wolves"} {
		shelftest.Do(t, h.Ledger, command.FoundBand{Name: band, Side: "moonglade"}, command.Enlist{Band: band, Profile: "goblin-warrior"})
	}
	shelftest.Do(t, h.Ledger, command.BeginBattle{})
	player := show(h, screen.Table)
	player.Window().Resize(fyne.NewSize(1270, 3000))
	for _, words := range []string{"Goblin Warrior", "Weasels of the Marsh", "Wolves"} {
		shelftest.Same(t, words, player.Reads(words), true)
	}
	shelftest.Same(t, "the end of the moles' note", slices.ContainsFunc(player.Letterings(), func(line screentest.Lettering) bool {
		return strings.HasSuffix(line.Name, "tunnel.")
	}), true)
}
