package burninglight_test

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"rangerbook/core/bot"
	"rangerbook/core/campaign"
	"rangerbook/core/printout"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/play"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
)

// explore has a bot play from one entrance to the mission's end, and calls watch after each move.
func explore(p party, entrance string, seed uint32, watch func(bot.Move)) {
	p.t.Helper()
	p.Runner().Dice.Seed = seed
	for _, name := range []string{"Mira", "Tam", "Bran"} {
		p.Do(camp.Correct{Hero: name, To: "survival", By: float64(1 + seed%8)}) // the best herbs need some skill
	}
	p.Do(play.Begin{GameChoice: play.GameChoice{Scenario: entrance}})
	_, err := bot.New(seed, 1).PlayUntil(p.Campaign, func(move bot.Move) bool {
		p.Record(move.Next, move.Step)
		watch(move)
		return p.Runner().Mission == nil
	})
	if err != nil {
		p.t.Fatalf("seed %d from %s: %v", seed, entrance, err)
	}
}

// unseen holds the notes and cards that play has yet to reach.
type unseen map[string]bool

func (u unseen) watch(move bot.Move) {
	for _, line := range move.Step.Lines {
		delete(u, line.Text)
	}
	switch run := move.Next.Runner(); {
	case run.Game != nil:
		for _, card := range run.Game.Drawn {
			delete(u, card)
			delete(u, run.Game.Scenario+" "+card)
		}
	case run.Mission != nil && len(move.Step.Reports) > 0:
		u.searchAside(move.Next, move.Step.Reports[0].Scenario)
	}
}

// searchAside tries the search in a copy of the campaign, which has only one.
// Bots seldom guess the right room, so from there the finale is played too.
func (u unseen) searchAside(c *campaign.Campaign, room string) {
	next, step, err := c.Apply(play.Search{Room: room})
	if err != nil {
		return
	}
	u.watch(bot.Move{Next: next, Step: step})
	if room == herbStore && u["Note 851"] {
		// A dead end here leaves the ending unseen, which fails the test.
		_, _ = bot.New(next.Runner().Dice.Seed, 1).PlayUntil(next, func(move bot.Move) bool {
			u.watch(move)
			return move.Next.Runner().Mission == nil
		})
	}
}

func everything(content *script.Library) unseen {
	all := unseen{}
	for _, note := range content.Mission(mission).Notes {
		all["Note "+strconv.Itoa(note.Number)] = true
	}
	for _, card := range content.Mission(mission).Cards {
		all[card.ID] = true
	}
	for _, id := range append(rooms, showdown) {
		for _, card := range content.Scenarios[id].Cards {
			all[id+" "+card.ID] = true
		}
	}
	return all
}

func TestTheBotReachesEveryNoteCardAndEndingFromEachEntrance(t *testing.T) {
	for _, entrance := range []string{gatehouse, chapel, courtyard} {
		t.Run(entrance, func(t *testing.T) {
			t.Parallel()
			left := everything(newParty(t).Game.Library)
			seed := uint32(0)
			for ; len(left) > 0 && seed < 300; seed++ {
				explore(newParty(t), entrance, seed, left.watch)
			}
			t.Log(seed, "campaigns")
			if len(left) > 0 {
				t.Errorf("never reached: %q", slices.Sorted(maps.Keys(left)))
			}
		})
	}
}

// open is the party's campaign as a printout's source.
type open struct{ party }

func (open) Name() string                                   { return "Test" }
func (o open) Campaign() *campaign.Campaign                 { return o.Player.Campaign }
func (o open) Story() ([]sheet.Line, []sheet.Report, error) { return o.Lines, o.Reports, nil }
func (open) Photos() sheet.Photos                           { return nil }
func (o open) MissionLogs() ([]sheet.MissionLog, error)     { return o.Logs(nil, o.Reports), nil }

// onShow is all that the screens, the reference, the printouts and the command line draw on.
func (p party) onShow() string {
	run := p.Runner()
	views := []any{run.State, run.Prompt(), run.Actions().Things(), run.Missions().Clues(), run.Lasting(), p.View().Bands(), p.View().Articles(), p.Lines}
	for _, id := range append(rooms, showdown) {
		views = append(views, p.Rangers().Guide.Brief(p.Game.Library.Scenarios[id]))
	}
	for _, what := range printout.Whats {
		document, _ := printout.Build(open{p}, what.WithTables()) // with nothing to print, nothing leaks
		views = append(views, document)
	}
	text, err := json.Marshal(views)
	if err != nil {
		p.t.Fatal(err)
	}
	return string(text)
}

// secrets lists what only a note may reveal: its first and last words, and what it brings.
func (p party) secrets(note script.Note) []string {
	words := strings.Fields(note.Text)
	secrets := []string{strings.Join(words[:min(len(words), 9)], " "), strings.Join(words[max(len(words)-9, 0):], " ")}
	catalog := p.Rangers().Catalog
	script.Block{Effects: note.Do}.Walk(func(_ string, e script.Effect) {
		if item, ok := e.(*script.Item); ok && catalog.Item(item.ID).Hidden() {
			secrets = append(secrets, catalog.Item(item.ID).Name)
		}
		if profile := strings.Join(append(script.Refs(e, script.RefCompanion), script.Refs(e, script.RefCreature)...), ""); profile != "" && catalog.Profile(profile).Guest {
			secrets = append(secrets, catalog.Profile(profile).Name)
		}
	})
	return secrets
}

func (p party) wantNoSpoilers() {
	p.t.Helper()
	shown, known := p.onShow(), ""
	for _, clue := range p.Runner().Missions().Clues() {
		known += strings.Join(strings.Fields(clue.Text), " ") + strings.Join(p.secrets(*p.Runner().Missions().Current().Note(clue.Note)), " ")
	}
	for _, note := range p.Game.Library.Mission(mission).Notes {
		for _, secret := range p.secrets(note) {
			if !strings.Contains(known, secret) && strings.Contains(shown, secret) {
				p.t.Fatalf("note %d is unread, yet %q is on show", note.Number, secret)
			}
		}
	}
}

func TestNoUnreadNoteIsOnShow(t *testing.T) {
	newParty(t).wantNoSpoilers()
	for seed := range uint32(3) {
		p, moves := newParty(t), 0
		explore(p, courtyard, seed, func(bot.Move) {
			if moves++; moves%40 == 0 && p.Runner().Mission != nil {
				p.wantNoSpoilers()
			}
		})
	}
}
