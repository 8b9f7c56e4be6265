package bot_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"rangerbook/core/bot"
	"rangerbook/core/campaign"
	"rangerbook/core/campaign/campaigntest"
	"rangerbook/core/pack"
	"rangerbook/core/patrol"
	"rangerbook/core/rangers/play"
	"rangerbook/core/rangers/view"
	"rangerbook/core/sheet"
	"rangerbook/core/table"
	"rangerbook/resources"
)

// tableGame is a game that the bot played in the app, with what a player would have pencilled on its aid.
type tableGame struct {
	before   *campaign.Campaign
	scenario string
	notes    []string
	downed   map[string]view.Ending
	report   sheet.Report
}

// playGames plays a mission at the table. Nobody dies, and everything is handed in, so the steps after a game can be made to match.
func playGames(t *testing.T, mission string, seed uint32, each func(tableGame), packs ...pack.Files) {
	b, c := bot.New(seed, 1+int(seed%2)), campaigntest.Start(t, pack.Rangers, seed, packs...).Campaign
	b.Mission = mission
	var g tableGame
	for len(c.Rangers().Company.Career.Missions) == 0 && c.Rangers().Company.Career.Games < 10 {
		move, err := b.Next(c)
		if answer, fixed := afterTheGame(c); fixed {
			move.Next, move.Step, err = c.Apply(answer)
		}
		if err != nil {
			t.Fatal(err)
		}
		if begin, ok := move.Command.(play.Begin); ok {
			g = tableGame{before: c, scenario: begin.Scenario}
		}
		for _, line := range move.Step.Lines {
			if number, isNote := strings.CutPrefix(line.Text, "Note "); isNote && line.Kind == sheet.LineHeading {
				g.notes = append(g.notes, number)
			}
		}
		if c = move.Next; c.Runner().Game != nil && c.Runner().Game.Over && g.downed == nil {
			g.downed = map[string]view.Ending{}
			for _, f := range c.Runner().Query().HeroesAt(sheet.Down, sheet.Dead) {
				g.downed[f.ID] = view.Ending{Downed: true}
			}
		}
		if len(move.Step.Reports) > 0 {
			g.report = move.Step.Reports[0]
			each(g)
		}
	}
}

func afterTheGame(c *campaign.Campaign) (table.Answer, bool) {
	prompt := c.Runner().Prompt()
	switch {
	case prompt == nil || c.Runner().Game == nil || !c.Runner().Game.Over:
	case prompt.Kind == sheet.RollDice && strings.Contains(prompt.Title, "survive"):
		return table.Answer{Frame: prompt.Frame, Dice: []int{20}}, true
	case prompt.Kind == sheet.Choose && (strings.Contains(prompt.Title, "hand in") || strings.HasSuffix(prompt.Title, " take?")):
		return bot.Plainest(prompt), true
	}
	return table.Answer{}, false
}

// earned is a report's experience by its lines. Treasure is rolled afresh, so its gold is left out.
func earned(r sheet.Report) (lines map[string]int, total int) {
	lines = map[string]int{}
	for _, award := range r.Awards {
		if points, _ := strconv.Atoi(award.Value); !strings.Contains(award.Label, "Gold for the war") {
			lines[award.Label], total = lines[award.Label]+points, total+points
		}
	}
	return lines, total
}

// entry fills in the form from the lines that the aid has. A kill that it lacks can only have come from a note.
func (g tableGame) entry(t *testing.T, form view.PaperForm) view.PaperEntry {
	brief, _ := g.before.View().Brief(g.scenario)
	book, err := g.before.View().Playbook(brief)
	if err != nil {
		t.Fatal(err)
	}
	onAid := func(label string) bool {
		return slices.ContainsFunc(slices.Concat(book.Awards, book.Secrets.Awards), func(f sheet.Fact) bool { return f.Label == label })
	}
	lines, _ := earned(g.report)
	e := view.PaperEntry{Kills: map[string]int{}, Objectives: map[string]int{}, Notes: strings.Join(g.notes, ", "), Endings: g.downed}
	creatures := slices.Concat(form.Expected, form.Surprises, form.Others)
	for _, c := range creatures {
		for _, label := range []string{c.Name + " killed", c.Name + " released"} {
			if points := lines[label]; points > 0 {
				if e.Kills[c.ID] = points / c.XP; !onAid(label) && len(g.notes) == 0 {
					t.Errorf("%s: the aid has no %s", g.scenario, label)
				}
			}
		}
	}
	other := 0
	for label, points := range lines {
		if name, killed := strings.CutSuffix(label, " killed"); killed && !slices.ContainsFunc(creatures, func(c sheet.Creature) bool { return c.Name == name }) {
			other += points
		}
	}
	if e.XP = strconv.Itoa(other); other > 0 && len(g.notes) == 0 {
		t.Errorf("%s: the form has no line for %d XP of kills", g.scenario, other)
	}
	for _, o := range form.Objectives {
		if points := lines[o.Label]; points != 0 && onAid(o.Label) {
			e.Objectives[o.ID] = points / o.XP
		}
	}
	return e
}

// truthfully gives the answer that tells of the most experience, but of none that the table did not see.
func (g tableGame) truthfully(c *campaign.Campaign) table.Answer {
	if answer, fixed := afterTheGame(c); fixed {
		return answer
	}
	prompt, most := c.Runner().Prompt(), -1
	best := bot.Plainest(prompt)
	if strings.HasPrefix(prompt.Title, "Who carries") {
		return table.Answer{Frame: prompt.Frame, ByHand: true}
	}
	truth, _ := earned(g.report)
	for _, option := range prompt.Open() {
		answer := table.Answer{Frame: prompt.Frame, Choice: option.ID}
		next, step, err := c.Apply(answer)
		if err != nil || prompt.Kind != sheet.Choose || c.Runner().Game.Over {
			break
		}
		if len(step.Reports) == 0 {
			step.Reports = append(step.Reports, next.Rangers().Aftermath.Steps.Report())
		}
		lines, total := earned(step.Reports[0])
		for label, points := range lines {
			if points > truth[label] {
				total = -1
			}
		}
		if total > most {
			best, most = answer, total
		}
	}
	return best
}

func TestAGameRecordedFromItsAidPaysWhatItPaidAtTheTable(t *testing.T) {
	seen := map[string]bool{}
	start := campaigntest.Start(t, pack.Rangers, 1)
	for _, mission := range start.View().Missions() {
		for seed := range uint32(seedsOnPaper) {
			playGames(t, mission, seed+1, func(g tableGame) {
				seen[g.scenario] = true
				g.compare(t, fmt.Sprintf("%s, seed %d", g.scenario, seed+1))
			})
		}
	}
	if all := len(start.Game.Library.Scenarios); len(seen) != all {
		t.Errorf("only %d of %d scenarios were played", len(seen), all)
	}
}

func TestAPatrolRecordedFromItsAidPaysWhatItPaidAtTheTable(t *testing.T) {
	generator, err := resources.Patrols()
	if err != nil {
		t.Fatal(err)
	}
	for seed := 1; seed <= 8*seedsOnPaper; seed++ {
		made, err := generator.Generate(patrol.Request{Seed: seed, Level: seed % 12, Rangers: 1 + seed%2})
		if err != nil {
			t.Fatal(err)
		}
		playGames(t, made.Mission, uint32(seed), func(g tableGame) { g.compare(t, g.scenario) }, made.Files)
	}
}

const seedsOnPaper = 5

func (g tableGame) compare(t *testing.T, name string) {
	form := g.before.View().Rangers().PaperForm(g.scenario)
	record, err := form.Record(g.entry(t, form))
	forecast, refusal := g.before.View().Forecast(record)
	if err != nil || refusal != nil {
		t.Errorf("%s, with notes %v: %v %v", name, g.notes, err, refusal)
		return
	}
	c, step, err := g.before.Apply(record)
	for asked := 0; err == nil && len(step.Reports) == 0; asked++ {
		if asked > 200 {
			t.Fatalf("%s: stuck at %q", name, c.Runner().Prompt().Title)
		}
		c, step, err = c.Apply(g.truthfully(c))
	}
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	atTable, want := earned(g.report)
	onPaper, got := earned(step.Reports[0])
	if got != want || step.Reports[0].XP != g.report.XP {
		t.Errorf("%s, with notes %v: %d XP on paper, %v\nbut %d at the table, %v", name, g.notes, got, onPaper, want, atTable)
	}
	if got < forecast.Least.Total() || got > forecast.Most.Total() {
		t.Errorf("%s: the form showed %s, and paid %d", name, forecast.Worth(), got)
	}
}
