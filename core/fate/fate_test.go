package fate_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"rangerbook/core/bot"
	"rangerbook/core/campaign"
	"rangerbook/core/fate"
	"rangerbook/core/ledger"
	"rangerbook/core/pack"
	"rangerbook/core/rangers/company"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/table"
	"rangerbook/core/warband/catalog"
	. "rangerbook/persistence/shelftest"
)

type story struct {
	*ledger.Ledger
	t *testing.T
}

// play sends commands. Everyone who rolls to survive rolls a 1, and all else gets the plainest answer.
func (s story) play(lines ...string) (told string) {
	s.t.Helper()
	for _, line := range lines {
		done, err := s.Do(Must(campaign.DecodeCommand([]byte(line))))
		OK(s.t, err)
		told += fmt.Sprint(done.Lines)
		for p := s.View().Prompt(); p != nil; p = s.View().Prompt() {
			if strings.HasSuffix(p.Title, "survive?") {
				Do(s.t, s.Ledger, table.Answer{Frame: p.Frame, Dice: []int{1}})
			} else {
				Do(s.t, s.Ledger, bot.Plainest(p))
			}
		}
	}
	return told
}

func (s story) tells(line string, phrases ...string) {
	s.t.Helper()
	told := s.play(line)
	for _, phrase := range phrases {
		if !strings.Contains(told, phrase) {
			s.t.Fatalf("%q is not in %s", phrase, told)
		}
	}
}

func (s story) refuses(line, words string) {
	s.t.Helper()
	_, err := s.Do(Must(campaign.DecodeCommand([]byte(line))))
	Refused(s.t, err, words)
}

func (s story) hero(name string) *company.Hero { return Must(s.Campaign().State.Rangers.Find(name)) }

func (s story) chronicle() sheet.Chronicle {
	lines, reports, err := s.Story()
	OK(s.t, err)
	return sheet.NewChronicle(lines, reports)
}

func (s story) roll() string {
	var names []string
	for _, loss := range s.chronicle().Fallen {
		names = append(names, fmt.Sprint(loss.Name, " ", loss.Game))
	}
	return strings.Join(names, ", ")
}

func (s story) stands(name string, want company.Standing) {
	s.t.Helper()
	Same(s.t, name, s.hero(name).Standing, want)
}

func ada(t *testing.T, then ...string) story {
	s := story{Rangers(t), t}
	s.play(`{"do":"create-ranger","name":"Ada","items":["hand-weapon","rope"]}`,
		`{"do":"recruit","type":"archer","name":"Bo","option":"bow","skill":"stealth"}`,
		`{"do":"recruit","type":"recruit","name":"Kit","skill":"swim"}`,
		`{"do":"add-item","to":"Bo","item":"sunfire-pendant"}`)
	s.play(then...)
	return s
}

const (
	boDies     = `{"do":"record","title":"The Ford","downed":["Bo"],"xp":10,"ends_mission":true}`
	boDiesOnIt = `{"do":"record","title":"The Ford","downed":["Bo"],"xp":10}`
	adaDies    = `{"do":"record","title":"The Ford","downed":["Ada"],"xp":10}`
	nextGame   = `{"do":"record","title":"The Mill","xp":10,"ends_mission":true}`
	goesOn     = `{"do":"record","title":"The Mill","xp":10}`
	reviveBo   = `{"do":"revive","hero":"bo"}`
	reviveAda  = `{"do":"revive","hero":"Ada"}`
	heir       = `{"do":"create-ranger","name":"Cy"}`
)

func TestADeathNoticedAGameLaterIsCorrectedInOneStep(t *testing.T) {
	s := ada(t, boDies, nextGame)
	Same(t, "the dead carry nothing", len(s.hero("Bo").Items), 0)
	before, steps := Snapshot(t, s.Ledger), s.Position()
	foretold := fmt.Sprint(Must(s.Foretell(fate.Revive{Hero: "bo"})))
	s.tells(reviveBo, foretold, "{by-hand By hand: Bo came through game 1, The Ford: Full Recovery.}", "Bo still has Sunfire Pendant.")
	s.stands("Bo", company.Active)
	Same(t, "one who was downed earns no progression", s.hero("Bo").Progress, 0)
	Same(t, "the roll, and the steps", fmt.Sprint(s.roll(), s.View().Outlook().Fallen, s.Position()-steps), "[] 1")
	events := strings.Join(s.chronicle().Chapters[0].Report.Events, " ")
	Same(t, events, strings.Contains(events, "corrected by hand: Full Recovery") && !strings.Contains(events, "Dead") && !strings.Contains(events, "Lost with"), true)
	Same(t, "games", fmt.Sprint(len(Must(s.Reports())), len(Must(s.Games()))), "2 2")
	s.refuses(reviveBo, "Bo has not fallen")

	for _, archive := range []ledger.Archive{Must(s.Archive()), Must(s.WithoutHistory())} {
		Same(t, "an export", Snapshot(t, Must(Folder(t).Shelf.Add(archive))), Snapshot(t, s.Ledger))
	}
	Must(s.Undo())
	Same(t, "undone", Snapshot(t, s.Ledger), before)
	story{Must(Folder(t).Shelf.Add(Must(s.WithoutHistory()))), t}.tells(reviveBo, "Bo still has Sunfire Pendant.")
}

func TestTheGamePaysWhatTheHouseRulesGiveADownedCompanion(t *testing.T) {
	s := ada(t, `{"do":"house-rules","slow_progression":true,"progress_standing":2,"progress_downed":1}`, boDies)
	s.tells(reviveBo, "Bo gains 1 progression point for that game: 1 in all.")
}

func TestTheTrueResultIsApplied(t *testing.T) {
	s := ada(t, boDiesOnIt)
	for result, want := range map[string]string{"unharmed": "1 [] []", "Close Call": "0 [] []", "bad-wound": "1 [badly-wounded] []", "lost toes": "1 [] [lost-toes]"} {
		s.play(`{"do":"revive","entry":1,"result":"` + result + `"}`)
		bo := s.hero("Bo")
		Same(t, result, fmt.Sprint(len(bo.Items), bo.Conditions, bo.Injuries), want)
		Same(t, "the camp's report has no dead", len(s.Campaign().State.Rangers.Career.Last.Fallen), 0)
		Must(s.Undo())
	}
	s.refuses(`{"do":"revive","hero":"Bo","result":"fine"}`, "Give one of: unharmed, ")
	s.refuses(`{"do":"revive","entry":2}`, "no entry 2")
	s.refuses(`{"do":"revive","entry":1,"hero":"Kit"}`, "is Bo, not")
	s.refuses(`{"do":"revive","hero":"Zed"}`, "Nobody called")
	s.play(nextGame)
	s.tells(`{"do":"revive","hero":"Bo","result":"bad-wound"}`, "slept the wound off")
}

func TestNamesakesAreToldApart(t *testing.T) {
	s := ada(t, boDies, `{"do":"recruit","type":"recruit","name":"Bo","skill":"swim"}`, boDies)
	s.refuses(reviveBo, "Give the entry: 1 (Bo, game 1) or 2 (Bo, game 2)")
	s.play(`{"do":"revive","entry":2}`)
	s.tells(reviveBo, "goes by Bo 2")
	Same(t, "who is who", s.hero("Bo").Profile+" "+s.hero("Bo 2").Profile, "recruit archer")

	s = ada(t, boDies, `{"do":"rename","hero":"Bo","name":"Old Bo"}`, `{"do":"revive","hero":"Old Bo"}`)
	Same(t, "the roll", s.roll(), "")
}

func TestACompanionReturnsToTheBandOnlyWhereThereIsAPlace(t *testing.T) {
	s := ada(t, boDiesOnIt, goesOn, reviveBo)
	s.stands("Bo", company.Active) // his place on this mission was paid for

	s = ada(t, boDies, goesOn)
	s.tells(reviveBo, "until Ada's mission is over")
	s.stands("Bo", company.Reserve)

	s = ada(t, boDies, `{"do":"recruit","type":"knight"}`, `{"do":"recruit","type":"knight"}`, `{"do":"recruit","type":"recruit"}`)
	s.tells(reviveBo, "no points to spare")
	s.stands("Bo", company.Reserve)
}

func TestAGameInHandIsFinishedFirst(t *testing.T) {
	s := ada(t, boDies, `{"do":"begin","title":"The Mill"}`)
	s.refuses(reviveBo, "Finish The Mill first")
	s.refuses(`{"do":"mark-dead","hero":"Kit"}`, "Finish The Mill first")
}

func TestARangerReturnsWithHisBandAndHisExperience(t *testing.T) {
	s := ada(t, adaDies, `{"do":"disband-company","ranger":"Ada"}`)
	s.tells(reviveAda, "Ada still has Hand Weapon; Rope.")
	s.stands("Bo", company.Active)
	s.stands("Kit", company.Active)
	Same(t, "XP, and the chart", fmt.Sprint(s.hero("Ada").XP, s.chronicle().Careers[0].Milestones), "10 [{1 0 10}]")
	s.play(nextGame)
}

func TestAnHeirKeepsOnlyACompanionThatHeHasPlayedWith(t *testing.T) {
	inherit := `{"do":"inherit","ranger":"Cy","companion":"Bo"}`
	s := ada(t, adaDies, heir, inherit, reviveAda)
	Same(t, "Bo's ranger", s.hero("Bo").Ranger, s.hero("Ada").ID)

	s = ada(t, adaDies, heir, inherit, goesOn)
	s.tells(reviveAda, "Bo stays with Cy", "Ada sits out")
	s.stands("Ada", company.Absent)
	Same(t, "Kit's ranger", s.hero("Kit").Ranger, s.hero("Ada").ID)
}

func TestACompanionWhoseRangerHasFallenWaitsOrFollowsTheHeir(t *testing.T) {
	s := ada(t, boDies, adaDies)
	s.tells(reviveBo, "waits for Ada's heir")
	s.play(heir, `{"do":"inherit","ranger":"Cy","companion":"Bo"}`)

	s = ada(t, boDies, adaDies, heir, `{"do":"inherit","ranger":"Cy","companion":"Kit"}`)
	s.tells(reviveBo, "Bo joins Cy's band")
}

func TestAFifthRangerIsRefused(t *testing.T) {
	s := ada(t, adaDies)
	for n := range 4 {
		s.play(`{"do":"create-ranger","name":"R` + strconv.Itoa(n) + `"}`)
	}
	s.refuses(reviveAda, "at most 4 rangers")
}

func TestTheRetiredReturnWithoutDoublingWhatTheyLeft(t *testing.T) {
	s := ada(t, nextGame, `{"do":"add-item","to":"Ada","item":"sunfire-pendant"}`, `{"do":"dismiss","hero":"Ada"}`, `{"do":"disband-company","ranger":"Ada"}`)
	s.tells(reviveAda, "Ada returns to the company", "stays where it is")
	s.stands("Kit", company.Active)
	Same(t, "her items, the store's, and her XP", fmt.Sprint(len(s.hero("Ada").Items), len(s.Campaign().State.Rangers.Store), s.hero("Ada").XP), "2 1 10")

	s = ada(t, `{"do":"amend","hero":"Kit","injury":"lost-eye"}`)
	Do(t, s.Ledger, Must(campaign.DecodeCommand([]byte(`{"do":"record","title":"The Ford","downed":["Kit"]}`))))
	for _, die := range []int{3, 20} { // a permanent injury, and the other eye
		Do(t, s.Ledger, table.Answer{Frame: s.View().Prompt().Frame, Dice: []int{die}})
	}
	s.play(`{"do":"note","text":"Blind."}`)
	s.stands("Kit", company.Retired)
	s.refuses(`{"do":"revive","hero":"Kit","result":"lost-eye"}`, "would end Kit's career")
	s.play(`{"do":"revive","hero":"Kit"}`)
	Same(t, "his injuries, and the roll", fmt.Sprint(s.hero("Kit").Injuries)+s.roll(), "[lost-eye]")
}

func TestAGuestReturnsOnlyWhileHisMissionLasts(t *testing.T) {
	s := ada(t, goesOn)
	archive := Must(s.WithoutHistory())
	state := Must(campaign.Decode(archive.State))
	Must(state.Rangers.Find("Bo")).Guest = company.ForMission
	archive.State = Must(campaign.Encode(state))
	s.Ledger = Must(Folder(t).Shelf.Add(archive))

	s.play(boDiesOnIt)
	s.tells(reviveBo, "Bo joins Ada's band", "Sunfire Pendant")
	s.play(boDies)
	s.tells(reviveBo, "Nobody joins the company")
	Same(t, "the roll, and the heroes", fmt.Sprint(s.roll(), len(s.Campaign().State.Rangers.Heroes)), "2")
}

func TestAMissedDeathIsEnteredInItsGame(t *testing.T) {
	s := ada(t)
	s.refuses(`{"do":"mark-dead","hero":"Bo"}`, "No game has been finished")
	s.play(nextGame, goesOn)
	s.refuses(`{"do":"mark-dead","hero":"Bo","game":3}`, "no finished game 3")
	s.tells(`{"do":"mark-dead","hero":"Bo","game":1}`, "{by-hand By hand: Bo died in game 1, The Mill.}")
	s.tells(`{"do":"mark-dead","hero":"Ada"}`, "the mission is over")
	Same(t, "the roll", s.roll(), "Bo 1, Ada 2")
	s.play(reviveAda, reviveBo)
	Same(t, "nobody is paid twice", fmt.Sprint(s.hero("Ada").XP, s.hero("Bo").Progress, len(s.hero("Bo").Items)), "20 2 1")
}

// played is a bot's campaign, between games, once somebody is on the roll.
func played(t *testing.T, game, mission string) story {
	s, player := story{Campaign(t, Folder(t), "Test", game), t}, bot.New(5, 2)
	player.Mission, player.PaperOneIn = mission, 1
	for s.View().Stage() != sheet.Between || s.View().Prompt() != nil || len(Must(s.Reports())) == 0 {
		Do(t, s.Ledger, Must(player.Next(s.Campaign())).Command)
	}
	return s
}

func TestTheFloweringGoesOnIfItsThirdLeaderDidNotDie(t *testing.T) {
	s := played(t, "splintered-lands", "the-flowering")
	for s.roll() != "" {
		s.play(`{"do":"revive","entry":1}`)
	}
	slain := func() string { return s.View().Outlook().Goals[0].Value }
	Same(t, "leaders slain", slain(), "0 of 3")
	var leaders []string
	for _, band := range s.Campaign().State.Warband.Bands {
		for _, m := range band.Models {
			if slices.Contains(s.Campaign().Game.Warband.Profile(m.Profile, &catalog.Campaign{}).Tags, "ringleader") {
				leaders = append(leaders, m.ID)
			}
		}
	}
	for _, id := range leaders[:3] {
		s.play(`{"do":"mark-dead","hero":"` + id + `"}`)
	}
	Same(t, "the Faithful win", strings.Contains(s.View().Outlook().Ending, "The Faithful win"), true)
	s.tells(`{"do":"revive","entry":3,"result":"wounded"}`, "not over after all")
	Same(t, "leaders slain, and the ending", slain()+s.View().Outlook().Ending, "2 of 3")
	Same(t, "a game is offered", s.View().Outlook().Next != "", true)
}

func TestADisbandedBandsDeadOnlyLeaveTheRoll(t *testing.T) {
	s := played(t, "terrors-in-the-mists", "the-mists")
	band := s.Campaign().State.Warband.Bands[0]
	model := band.Models[0]
	s.play(`{"do":"edit-model","model":"`+model.ID+`","notes":"ERASED"}`, `{"do":"mark-dead","hero":"`+model.ID+`"}`, `{"do":"disband","band":"`+band.ID+`"}`)
	Same(t, "the model's notes are kept", strings.Contains(Snapshot(t, s.Ledger), "ERASED"), false)
	s.tells(fmt.Sprintf(`{"do":"revive","entry":%d}`, len(s.chronicle().Fallen)), "has been disbanded")
}

// living is everyone's sheet, in no particular order, with the ids by which commands know them.
func living(s story) (sheets string, ids []string) {
	var all []string
	if c := s.Campaign().State.Rangers; c != nil {
		for _, h := range slice.Filter(c.Heroes, func(h *company.Hero) bool { return !h.Gone() && h.Played }) {
			all, ids = append(all, fmt.Sprint(h.ID, h.Name, h.Ranger, h.Items, h.Injuries, h.XP, h.Progress)), append(ids, h.ID)
		}
	} else {
		for _, b := range s.Campaign().State.Warband.Bands {
			all = append(all, fmt.Sprint(b.ID, b.Growth, b.Broken, len(b.Gaps)))
			for _, m := range b.Models {
				all, ids = append(all, fmt.Sprint(b.ID, m)), append(ids, m.ID)
			}
		}
	}
	slices.Sort(all)
	return strings.Join(all, "\n") + s.roll(), ids
}

func TestDeathsEnteredAndTakenBackInAnyOrderChangeNobody(t *testing.T) {
	for game, mission := range map[string]string{pack.Rangers: "", "splintered-lands": "dark-and-bloody-ground", "lost-colossus": "the-lost-colossus", "terrors-in-the-mists": "the-mists"} {
		t.Run(game, func(t *testing.T) {
			t.Parallel()
			s := played(t, game, mission)
			start, dead := s.Position(), len(s.chronicle().Fallen)
			before, ids := living(s)
			rapid.Check(t, func(r *rapid.T) {
				OK(t, s.GoTo(start))
				victims := rapid.SliceOfNDistinct(rapid.SampledFrom(ids[1:]), 1, 3, rapid.ID).Draw(r, "victims") // the first ranger keeps the mission going
				for _, id := range victims {
					Do(t, s.Ledger, fate.MarkDead{Hero: id})
				}
				for left := len(victims); left > 0; left-- {
					Do(t, s.Ledger, fate.Revive{Entry: dead + rapid.IntRange(1, left).Draw(r, "entry")})
				}
				after, _ := living(s)
				Same(t, "the living and the roll", after, before)
			})
		})
	}
}

func TestAGroupsDeadComeBackIntoIt(t *testing.T) {
	s := played(t, "terrors-in-the-mists", "the-mists")
	band, dead := s.Campaign().State.Warband.Bands[0].ID, len(s.chronicle().Fallen)
	counts := func() (all []int) {
		for _, m := range s.Campaign().State.Warband.Bands[0].Models {
			if m.Name == "Lads" {
				all = append(all, m.Heads())
			}
		}
		return all
	}
	const die = `{"do":"mark-dead","hero":"lads"}`
	s.play(`{"do":"paste-models","band":"`+band+`","text":"2 Lads"}`, die)
	Same(t, "after one death", fmt.Sprint(counts()), "[1]")
	s.play(die)
	Same(t, "after two", fmt.Sprint(counts()), "[]")
	Do(t, s.Ledger, fate.Revive{Entry: dead + 1}, fate.Revive{Entry: dead + 1})
	Same(t, "with both back", fmt.Sprint(counts()), "[2]")
}
