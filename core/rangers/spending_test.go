package rangers_test

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"rangerbook/core/bot"
	"rangerbook/core/campaign"
	"rangerbook/core/rangers/play"
	"rangerbook/core/sheet"
	"rangerbook/core/table"
)

// spender plays at random, and watches every use that Mira spends.
type spender struct {
	party
	r *rapid.T
}

func (s spender) left() (uses map[string]int, declared int) {
	uses, powers := map[string]int{}, s.Rangers().Roster.Powers(s.hero("Mira"))
	for _, m := range powers.All() {
		uses[m.Def] += m.Left()
	}
	return uses, len(powers.Declared())
}

// tabletop is all that a power could change, its own use aside.
func (s spender) tabletop() string {
	data, err := json.Marshal([]any{s.Runner().Game.Figures, s.Runner().Game.Statuses, s.Runner().Counters})
	if err != nil {
		s.r.Fatal(err)
	}
	return string(data)
}

// rolls is how the dice are told to have fallen, once whatever is waiting has been settled.
func (n party) rolls() (told string) {
	n.Settle()
	for _, line := range n.Lines {
		if line.Kind == sheet.LineRoll {
			told += line.Text
		}
	}
	return told
}

func (s spender) anyAnswer(p *sheet.Prompt) table.Answer {
	a, ids := table.Answer{Frame: p.Frame}, func(options []sheet.Option) (chosen []string) {
		for _, o := range options {
			if rapid.Bool().Draw(s.r, o.ID) {
				chosen = append(chosen, o.ID)
			}
		}
		return chosen
	}
	switch open := p.Open(); {
	case p.Kind == sheet.Pick:
		a.Picks = ids(open)
	case p.Kind == sheet.Choose || len(open) > 0 && rapid.Bool().Draw(s.r, "no roll"):
		a.Choice = rapid.SampledFrom(open).Draw(s.r, p.Title).ID
	default:
		a.Dice, a.Extras = rapid.SliceOfN(rapid.IntRange(1, 20), len(p.Dice), len(p.Dice)).Draw(s.r, p.Title), ids(p.Extras)
	}
	if _, _, err := s.Apply(a); err != nil {
		return bot.Plainest(p)
	}
	return a
}

var shelters = []string{"light-cover", "heavy-cover", "terrain-1", "terrain-2"}

// answer holds a use that is spent on a roll to changing that roll.
func (s spender) answer(p *sheet.Prompt) {
	a, with, without := s.anyAnswer(p), s.fork(), s.fork()
	before, _ := s.left()
	s.do(a)
	if after, _ := s.left(); !spent(before, after) || len(a.Extras) == 0 && a.Choice == "" {
		return
	}
	with.Do(a)
	switch {
	case p.Kind == sheet.Choose:
		a.Choice = p.Options[0].ID
	case a.Choice != "":
		a = table.Answer{Frame: p.Frame, Dice: []int{1}}
	default:
		a.Extras = slices.DeleteFunc(a.Extras, func(id string) bool { return !slices.Contains(shelters, id) })
	}
	again := with.Runner().Prompt()
	without.Do(a)
	if rerolled := again != nil && again.Kind == sheet.RollDice && p.Kind == sheet.Choose; !rerolled && with.Told(" uses ") && with.rolls() == without.rolls() {
		s.r.Fatalf("a use was spent, and the roll is the same without it: %v", with.Lines)
	}
}

func spent(before, after map[string]int) bool {
	return slices.ContainsFunc(slices.Collect(maps.Keys(before)), func(id string) bool { return after[id] < before[id] })
}

// do holds a declared use to waiting until it takes effect.
func (s spender) do(command campaign.Command) {
	_, before := s.left()
	told := len(s.Lines)
	s.Do(command)
	effects := 0
	for _, line := range s.Lines[told:] {
		effects += strings.Count(line.Text, "takes effect")
	}
	if _, after := s.left(); after < before-effects {
		s.r.Fatalf("a declared use has gone without its effect: %v", s.Lines[told:])
	}
}

func (s spender) play(command campaign.Command) {
	if _, _, err := s.Apply(command); err != nil {
		return
	}
	s.Lines = nil
	before := s.tabletop()
	s.do(command)
	for p := s.Runner().Prompt(); p != nil && p.Title != "End the game?"; p = s.Runner().Prompt() {
		s.answer(p)
	}
	rolled := slices.ContainsFunc(s.Lines, func(line sheet.Line) bool { return line.Kind == sheet.LineRoll })
	relaid := s.Told("Mira: ") // a condition that was there already, and now runs afresh
	if _, isUse := command.(play.Use); isUse && s.tabletop() == before && !rolled && !relaid && !s.Told("yours to apply") && !s.Told(" again.") {
		s.r.Fatalf("%+v did nothing, and did not say so: %v", command, s.Lines)
	}
}

func TestNoUseIsSpentWithoutItsEffectOrANoteThatItIsThePlayers(t *testing.T) {
	ground := provingGround(t)
	book := ground.Rangers().Catalog
	var known, carried []string
	for _, id := range everyPower(book) {
		if def, isItem := book.Items.Get(id); !isItem {
			known = append(known, id)
		} else if !def.CastersOnly {
			carried = append(carried, id)
		}
	}
	kindOf := func(id string) string {
		if base := book.BaseOf(book.Item(id)); base.ID != id || base.Knife {
			return "gear" // some pairs cannot be carried together
		}
		return id
	}
	rapid.Check(t, func(r *rapid.T) {
		powers := slices.Concat(
			rapid.SliceOfNDistinct(rapid.SampledFrom(known), 3, 5, rapid.ID).Draw(r, "known"),
			rapid.SliceOfNDistinct(rapid.SampledFrom(carried), 2, 3, kindOf).Draw(r, "carried"))
		s, foe := spender{ground.with(powers...), r}, rapid.SampledFrom([]string{ghoul, gnoll}).Draw(r, "foe")
		s.face(foe)
		foe += "-1"
		commands := []campaign.Command{fight("Mira", foe), fight(foe, "Mira"), shot("Mira", foe), shot(foe, "Mira"), table.EndTurn{}, table.EndTurn{}}
		for _, kind := range append([]string{"trap", "rocks"}, checkKinds...) {
			commands = append(commands, table.Attempt{Action: kind, Figure: "Mira"})
		}
		for _, id := range powers {
			commands = append(commands, play.Use{Hero: "Mira", What: id})
		}
		for _, command := range rapid.SliceOfN(rapid.SampledFrom(commands), 15, 30).Draw(r, "commands") {
			if s.play(command); s.Figure("Mira").Health < 9 && s.Runner().Idle() == nil {
				s.Do(table.ChangeHealth{Figure: "Mira", By: 8})
			}
		}
	})
}
