package persistence_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"rangerbook/core/bot"
	"rangerbook/core/campaign"
	"rangerbook/core/fate"
	"rangerbook/core/ledger"
	"rangerbook/core/pack"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/play"
	"rangerbook/core/rangers/transfer"
	"rangerbook/core/sheet"
	"rangerbook/persistence"
	. "rangerbook/persistence/shelftest"
)

func newRanger(name string) campaign.Command {
	return camp.CreateRanger{Build: catalog.Build{Name: name}}
}

func fileOf(t *testing.T, l *ledger.Ledger, ranger string) persistence.Export {
	t.Helper()
	path := filepath.Join(t.TempDir(), "ranger")
	OK(t, persistence.ExportRanger(path, l, ranger))
	return Must(persistence.ReadExport(path))
}

func send(t *testing.T, ranger string, from, to *ledger.Ledger) sheet.Arrival {
	t.Helper()
	arrival, err := fileOf(t, from, ranger).Welcome(to, transfer.Arrive{})
	OK(t, err)
	return arrival
}

func hero(l *ledger.Ledger, name string) *company.Hero {
	return Must(l.Campaign().Rangers().Company.Find(name))
}

// playGame records a game on paper, in which a downed hero rolls a 1 to survive.
func playGame(t *testing.T, l *ledger.Ledger, title string, xp int, downed ...string) {
	t.Helper()
	Do(t, l, play.Record{GameChoice: play.GameChoice{Title: title}, XP: xp, Downed: downed, EndsMission: true})
	answerAll(t, l)
}

func answerAll(t *testing.T, l *ledger.Ledger) {
	for prompt := l.View().Prompt(); prompt != nil; prompt = l.View().Prompt() {
		answer := bot.Plainest(prompt)
		if prompt.Kind == sheet.RollDice {
			answer.Auto, answer.Dice = false, []int{1}
		}
		Do(t, l, answer)
	}
}

func chronicleOf(t *testing.T, l *ledger.Ledger) sheet.Chronicle {
	lines, reports, err := l.Story()
	OK(t, err)
	return sheet.NewChronicle(lines, reports)
}

func chapters(t *testing.T, l *ledger.Ledger) string {
	var titles []string
	for _, chapter := range chronicleOf(t, l).Chapters {
		titles = append(titles, fmt.Sprint(chapter.Number, " ", chapter.Title))
	}
	return strings.Join(titles, "; ")
}

func friend(t *testing.T, name string) *ledger.Ledger {
	return Campaign(t, Folder(t), name+"'s", pack.Rangers, newRanger(name))
}

func TestDifferentRangersNeverMatch(t *testing.T) {
	sample := func() *ledger.Ledger { return Must(Folder(t).AddSample()) }
	for name, twins := range map[string]func() (a, b *ledger.Ledger){
		"one sample": func() (a, b *ledger.Ledger) { return sample(), sample() },
		"a duplicate": func() (a, b *ledger.Ledger) {
			folder := Folder(t)
			a = Campaign(t, folder, "Home", pack.Rangers, veteran...)
			return a, Must(folder.Shelf.Duplicate(a.ID()))
		},
		"one export": func() (a, b *ledger.Ledger) {
			file := exported(t, Rangers(t, veteran...))
			return Must(importText(Folder(t), file)), Must(importText(Folder(t), file))
		},
	} {
		a, b := twins()
		Do(t, a, newRanger("Alice"))
		Do(t, b, newRanger("Alice"))
		Same(t, name, send(t, "Alice", a, b).Kind, sheet.Newcomer)
		Same(t, name+", and back", send(t, "Alice 2", b, a).Kind, sheet.Returning)
		Same(t, name+": her name at home", hero(a, "Alice").Gone(), false)
	}
	a, b := sample(), sample()
	Same(t, "the samples' own rangers", send(t, a.View().Bands()[0].Leader.Name, a, b).Kind, sheet.Newcomer)
}

func TestARangerMadeAfterAnUndoIsAnother(t *testing.T) {
	home, away := Rangers(t, newRanger("Alice")), friend(t, "Oren")
	send(t, "Alice", home, away)
	Must(home.Undo())
	Do(t, home, newRanger("Bob"))
	Same(t, "Bob", send(t, "Bob", home, away).Kind, sheet.Newcomer)
}

func TestRangersMadeIn100AreToldApartAndComeHome(t *testing.T) {
	open := func() *ledger.Ledger {
		dir := t.TempDir()
		OK(t, os.CopyFS(dir, os.DirFS("testdata/1.0.0")))
		l := Reopen(t, dir, "Fixture")
		OK(t, l.GoTo(len(veteran)))
		return l
	}
	a, b := open(), open()
	Same(t, "the other Mira", send(t, "Mira", a, b).Kind, sheet.Newcomer)
	Do(t, b, camp.SetCounts{Hero: "Mira 2", XP: new(27)})
	Do(t, a, camp.SetCounts{Hero: "Mira", XP: new(20)})
	send(t, "Mira 2", b, a)
	Same(t, "XP", hero(a, "Mira").XP, 47)
}

func TestAFileFrom100NeverOverwritesUnasked(t *testing.T) {
	old, l := Must(persistence.ReadExport("testdata/1.0.0/ranger.rangerbook")), Rangers(t)
	Must(old.Welcome(l, transfer.Arrive{}))
	Do(t, l, camp.SetCounts{Hero: "Mira", XP: new(20)})
	Same(t, "the same file again", Must(old.Welcome(l, transfer.Arrive{})).Kind, sheet.NothingNew)

	old.Ranger.Ranger.XP = 27
	Refused(t, second(old.Welcome(l, transfer.Arrive{})), "replace that ranger or add a copy")
	Must(old.Welcome(l, transfer.Arrive{Replace: true}))
	Same(t, "XP, heroes and items", [3]int{hero(l, "Mira").XP, len(l.Campaign().State.Rangers.Heroes), len(hero(l, "Mira").Items)}, [3]int{27, 2, 1})

	old.Ranger.Ranger.Name = "Alice"
	Same(t, "another ranger with the same old id", Must(old.Welcome(l, transfer.Arrive{})).Kind, sheet.Newcomer)
	Same(t, "the first one's companion", hero(l, "Tam").Ranger, hero(l, "Mira").ID)
}

func TestAHomecomingCountsBothHistoriesOnce(t *testing.T) {
	home, away := Rangers(t, append(slices.Clone(veteran), camp.Recruit{Type: "recruit", Name: "Bo", Skill: "swim"})...), friend(t, "Oren")
	playGame(t, home, "Before", 5)
	send(t, "Mira", home, away)
	older := fileOf(t, away, "Mira")
	Do(t, home, camp.MoveItem{From: "Mira", Item: "custom-moon-lamp", To: "store"})
	playGame(t, home, "The Ford", 20)
	Do(t, away, camp.SendToReserve{Hero: "Tam"})
	playGame(t, away, "The Mill", 27, "Bo")

	before, steps, file := Snapshot(t, home), home.Steps(), fileOf(t, away, "Mira")
	Must(file.Welcome(home, transfer.Arrive{}))
	Same(t, "XP", hero(home, "Mira").XP, 5+20+27)
	Same(t, "Tam and Bo", [2]company.Standing{hero(home, "Tam").Standing, hero(home, "Bo").Standing}, [2]company.Standing{company.Active, company.Dead})
	Same(t, "lamps carried and stored", [2]int{len(hero(home, "Mira").Items), len(home.View().Outlook().Store)}, [2]int{0, 1})
	Same(t, "the games", chapters(t, home), "1 Before; 2 The Ford; 3 The Mill (in Oren's)")
	story := chronicleOf(t, home)
	Same(t, "the roll", fmt.Sprint(len(story.Fallen), story.Fallen[0].Name, story.Fallen[0].Game), "1Bo3")
	Same(t, "the chart", fmt.Sprint(len(story.Careers), story.Careers[0].Milestones), "1 [{1 0 5} {2 0 25} {3 0 52}]")

	after := Snapshot(t, home)
	for _, again := range []persistence.Export{file, older} {
		Must(again.Welcome(home, transfer.Arrive{}))
		Same(t, "after a file already heard", Snapshot(t, home), after)
	}
	Same(t, "steps", home.Steps(), steps+1)
	Must(home.Undo())
	Same(t, "undone", Snapshot(t, home), before)
	Must(file.Welcome(home, transfer.Arrive{}))
	Same(t, "taken in again", Snapshot(t, home), after)

	send(t, "Mira", home, away)
	Same(t, "the host's games", chapters(t, away), "1 The Mill")
	Same(t, "XP at the host's", hero(away, "Mira").XP, 52)
}

func TestARangerComesHomeByWayOfAThirdCampaign(t *testing.T) {
	home, second, third := Rangers(t, newRanger("Mira")), friend(t, "Oren"), friend(t, "Una")
	send(t, "Mira", home, second)
	playGame(t, second, "The Mill", 10)
	send(t, "Mira", second, third)
	playGame(t, third, "The Weir", 7)
	send(t, "Mira", third, home)
	send(t, "Mira", second, home)
	Same(t, "XP", hero(home, "Mira").XP, 17)
	Same(t, "the games", chapters(t, home), "1 The Mill (in Oren's); 2 The Weir (in Una's)")
}

func TestACopyOfTheCampaignStillKnowsItsRanger(t *testing.T) {
	folder := Folder(t)
	home, away := Campaign(t, folder, "Home", pack.Rangers, veteran...), friend(t, "Oren")
	playGame(t, home, "Before", 5)
	send(t, "Mira", home, away)
	playGame(t, away, "The Mill", 27)
	moved, twin := Must(importText(Folder(t), exported(t, home))), Must(folder.Shelf.Duplicate(home.ID()))
	send(t, "Mira", away, moved)
	Same(t, "XP and items on a new computer", [2]int{hero(moved, "Mira").XP, len(hero(moved, "Mira").Items)}, [2]int{32, 1})

	playGame(t, home, "The Ford", 20)
	playGame(t, twin, "The Ford", 20)
	send(t, "Mira", twin, home)
	Same(t, "XP from a duplicate", hero(home, "Mira").XP, 45)
	Same(t, "the games", chapters(t, home), "1 Before; 2 The Ford; 3 The Ford (in "+twin.Name()+")")
}

func TestARangerWhoFallsAwayIsMournedAtHome(t *testing.T) {
	home, away := Rangers(t, newRanger("Mira")), friend(t, "Oren")
	send(t, "Mira", home, away)
	playGame(t, away, "The Mill", 27, "Mira")
	send(t, "Mira", away, home)
	Same(t, "her fate", hero(home, "Mira").Standing, company.Dead)
	Same(t, "the roll", chronicleOf(t, home).Fallen[0].Name, "Mira")
}

func TestADeathCorrectedOnEitherSideIsCorrectedOnBoth(t *testing.T) {
	for _, atHome := range []bool{true, false} {
		home, away := Rangers(t, append(slices.Clone(veteran), camp.MoveItem{From: "Mira", Item: "custom-moon-lamp", To: "Tam"})...), friend(t, "Oren")
		send(t, "Mira", home, away)
		playGame(t, away, "The Mill", 27, "Tam")
		send(t, "Mira", away, home)
		from, to := away, home
		if atHome {
			from, to = home, away
		}
		Do(t, from, fate.Revive{Hero: "Tam"})
		send(t, "Mira", from, to)
		for _, l := range []*ledger.Ledger{home, away} {
			Same(t, "Tam is gone, and his items", fmt.Sprint(hero(l, "Tam").Gone(), len(hero(l, "Tam").Items)), "false 1")
			Same(t, "the roll", roll(t, l), "")
			Same(t, "the games", len(Must(l.Reports())), 1)
		}
		Must(to.Undo())
		Same(t, "the roll after an undo", roll(t, to), "Tam in 1;")
	}
}

func roll(t *testing.T, l *ledger.Ledger) (names string) {
	for _, loss := range chronicleOf(t, l).Fallen {
		names += fmt.Sprint(loss.Name, " in ", loss.Game, ";")
	}
	return names
}

func TestACorrectedDeathLeavesANamesakeOnTheRoll(t *testing.T) {
	home, away := Rangers(t, veteran...), friend(t, "Oren")
	send(t, "Mira", home, away)
	playGame(t, away, "The Mill", 1, "Tam")
	Do(t, away, camp.Recruit{Ranger: "Mira", Type: "recruit", Name: "Tam", Skill: "swim"})
	playGame(t, away, "The Weir", 1, "Tam")
	send(t, "Mira", away, home)
	Do(t, away, fate.Revive{Entry: 1})
	send(t, "Mira", away, home)
	Same(t, "the roll", roll(t, home), "Tam in 2;")
}

func TestADeathThatWasMissedJoinsTheRollAtHome(t *testing.T) {
	home, away := Rangers(t, veteran...), friend(t, "Oren")
	send(t, "Mira", home, away)
	playGame(t, away, "The Mill", 1)
	send(t, "Mira", away, home)
	Do(t, away, fate.MarkDead{Hero: "Tam"})
	send(t, "Mira", away, home)
	Same(t, "the roll", roll(t, home), "Tam in 1;")
}

func TestADeathCorrectedOnTheWayHomeNeverJoinsTheRoll(t *testing.T) {
	home, second, third := Rangers(t, veteran...), friend(t, "Oren"), friend(t, "Una")
	send(t, "Mira", home, second)
	send(t, "Mira", home, third)
	playGame(t, second, "The Mill", 1, "Tam")
	send(t, "Mira", second, third)
	Do(t, third, fate.Revive{Hero: "Tam"})
	send(t, "Mira", third, home)
	Same(t, "the games, and the roll", chapters(t, home)+roll(t, home), "1 The Mill (in Oren's)")
}

func TestInjuriesThatAddUpToTheEndOfACareerRetireTheHero(t *testing.T) {
	for _, gameAtHome := range []bool{true, false} {
		home, away := Rangers(t, append(slices.Clone(veteran), camp.MoveItem{From: "Mira", Item: "custom-moon-lamp", To: "Tam"})...), friend(t, "Oren")
		send(t, "Mira", home, away)
		playGame(t, map[bool]*ledger.Ledger{true: home, false: away}[gameAtHome], "The Mill", 1)
		for _, l := range []*ledger.Ledger{home, away} {
			Do(t, l, camp.Amend{Hero: "Tam", Injury: "lost-eye"})
		}
		Same(t, "the news", send(t, "Mira", away, home).Changes[map[bool]int{false: 1}[gameAtHome]].Value, "suffers Lost Eye once too often, and has retired")
		Same(t, "the roll", roll(t, home), "Tam in 1;")
		Same(t, "lamps in the store", len(home.View().Outlook().Store), 1)
		send(t, "Mira", home, away)
		Same(t, "Tam at home and away", [2]company.Standing{hero(home, "Tam").Standing, hero(away, "Tam").Standing}, [2]company.Standing{company.Retired, company.Retired})
		Do(t, home, fate.Revive{Hero: "Tam"})
		Same(t, "eyes lost once that is corrected, and the roll", fmt.Sprint(len(hero(home, "Tam").Injuries), roll(t, home)), "1")
	}
}

func TestOnlyACompanionBenchedForTheVisitComesBackFromReserve(t *testing.T) {
	knight := func(name string) campaign.Command { return camp.Recruit{Type: "knight", Name: name, Skill: "swim"} }
	for why, test := range map[string]struct {
		beforeLeaving, meanwhile func(*ledger.Ledger)
		want                     company.Standing
	}{
		"for the visit":             {want: company.Active},
		"since before a mission":    {want: company.Reserve, beforeLeaving: func(l *ledger.Ledger) { playGame(t, l, "The Weir", 1) }},
		"and replaced":              {want: company.Reserve, meanwhile: func(l *ledger.Ledger) { Do(t, l, knight("Cy")) }},
		"though there was room too": {want: company.Reserve, beforeLeaving: func(l *ledger.Ledger) { Do(t, l, camp.SendToReserve{Hero: "Tam"}) }},
	} {
		home, away := Rangers(t, newRanger("Mira"), knight("Tam"), knight("Bo")), friend(t, "Oren")
		playGame(t, home, "The Ford", 1)
		if Do(t, home, camp.SendToReserve{Hero: "Bo"}); test.beforeLeaving != nil {
			test.beforeLeaving(home)
		}
		if send(t, "Mira", home, away); test.meanwhile != nil {
			test.meanwhile(home)
		}
		playGame(t, away, "The Mill", 1)
		Do(t, away, camp.Dismiss{Hero: "Mira"})
		send(t, "Mira", away, home)
		Same(t, "Bo, benched "+why, hero(home, "Bo").Standing, test.want)
		if test.want == company.Active {
			Do(t, home, camp.SendToReserve{Hero: "Bo"})
			send(t, "Mira", away, home)
			Same(t, "Bo, benched again after the homecoming", hero(home, "Bo").Standing, company.Reserve)
		}
	}
}

func TestALevelBoughtInBothPlacesLeadsToTheNext(t *testing.T) {
	home, away := Rangers(t, newRanger("Mira")), friend(t, "Oren")
	send(t, "Mira", home, away)
	playGame(t, home, "The Ford", 100)
	playGame(t, away, "The Mill", 110)
	Same(t, "levels", [2]int{hero(home, "Mira").Level, hero(away, "Mira").Level}, [2]int{1, 1})
	Must(fileOf(t, away, "Mira").Welcome(home, transfer.Arrive{Keep: []transfer.Side{transfer.Here}}))
	Same(t, "the question", home.View().Prompt().Title, "Mira can reach level 2")
	answerAll(t, home)
	Same(t, "level and XP", [2]int{hero(home, "Mira").Level, hero(home, "Mira").XP}, [2]int{2, 10})
}

func TestARangerKeepsHisRulesAbroad(t *testing.T) {
	home := Rangers(t)
	for _, line := range []string{
		`{"do":"house-rules","slow_progression":true,"progress_standing":2,"progress_downed":1}`,
		`{"do":"create-ranger","name":"Ada","items":["hand-weapon"]}`,
		`{"do":"recruit","ranger":"Ada","type":"recruit","name":"Bo","skill":"swim"}`,
		`{"do":"set-counts","hero":"Bo","progress":7}`,
	} {
		Do(t, home, Must(campaign.DecodeCommand([]byte(line))))
	}
	track := func(l *ledger.Ledger) string {
		bands := l.View().Bands()
		bo := bands[len(bands)-1].Followers[0].Track
		return fmt.Sprint(bo.Points, " of ", bo.Max)
	}
	file, away, strict := fileOf(t, home, "Ada"), friend(t, "Oren"), friend(t, "Una")
	Same(t, "in her own campaign", track(Must(Folder(t).Import(file, nil))), "7 of 100")
	Same(t, "the clash", Must(file.Welcome(away, transfer.Arrive{})).Rules[0], sheet.Clash{About: "Companion rewards run to 100 points", Here: "off", File: "on"})
	Same(t, "abroad", track(away), "7 of 100")
	Same(t, "the host's house rules", len(away.Campaign().State.Rangers.Rules), 0)
	Must(file.Welcome(strict, transfer.Arrive{HostRules: true}))
	Same(t, "by the host's rules", track(strict), "7 of 50")
	own := Rangers(t)
	Must(file.Welcome(own, transfer.Arrive{}))
	Do(t, own, camp.SetHouseRules{})
	Same(t, "in a campaign of her own whose house rules are then set", track(own), "7 of 50")
	send(t, "Oren", away, home)
	Same(t, "a plain visitor", home.Campaign().Rangers().Roster.Member(hero(home, "Oren")).Rules().Progression.End(), 50)
}

func TestRulesFromAPackTravelWithoutChangingTheHost(t *testing.T) {
	home, away := Rangers(t, newRanger("Mira")), friend(t, "Oren")
	Must(home.Install(pack.Files{"pack.toml": "format = 1\nid = \"deep\"\ngame = \"rangers\"\ntitle = \"Deep\"\n", "rules.toml": "[ruleset.slots]\nranger = 8\n"}))
	Same(t, "clashes shown", len(send(t, "Mira", home, away).Rules), 1)
	bands := away.View().Bands()
	Same(t, "the host's slots and hers", [2]int{bands[0].Leader.Slots, bands[1].Leader.Slots}, [2]int{6, 8})
}

func TestAFileThatLacksSomeRulesTakesTheBooks(t *testing.T) {
	file := fileOf(t, Rangers(t, newRanger("Mira")), "Mira")
	file.Ranger.Ranger.Passport.Rules.Text = "[ruleset.slots]\nranger = 6\n"
	Same(t, "clashes", len(Must(file.Welcome(friend(t, "Oren"), transfer.Arrive{})).Rules), 0)
}

func TestARangersFileHoldsNoWithdrawnText(t *testing.T) {
	home, away := Rangers(t, veteran...), friend(t, "Oren")
	Do(t, home, camp.SetNotes{Hero: "Mira", Text: "SECRET"}, camp.Correct{Hero: "Mira", To: "will", By: 1, Reason: "SECRET"}, camp.Rename{Hero: "Tam", Name: "SECRET"})
	send(t, "Mira", home, away)
	send(t, "Mira", away, home)
	Do(t, home, camp.SetNotes{Hero: "Mira"}, camp.RemoveCorrection{Hero: "Mira", To: "will"}, camp.Rename{Hero: "SECRET", Name: "Tam"}, campaign.Note{Text: "SECRET"})
	at := home.Position()
	playGame(t, home, "SECRET", 5)
	OK(t, home.GoTo(at))
	Same(t, "a withdrawn word is in the file", strings.Contains(string(Must(json.Marshal(fileOf(t, home, "Mira")))), "SECRET"), false)
}
