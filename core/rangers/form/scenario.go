package form

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/ruleset"
	"rangerbook/core/script"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

const (
	maxTurns = 99
	// openEnded is how many turns are counted in a game with no limit.
	openEnded = 30
)

// turnPattern is a usual choice of turns: every so many, from a first, up to so many before the last.
type turnPattern struct {
	name                string
	first, step, spares int
}

var turnPatterns = []turnPattern{{"every turn", 1, 1, 0}, {"every turn but the last", 1, 1, 1}, {"odd turns", 1, 2, 0}, {"even turns", 2, 2, 0}}

func (p turnPattern) upTo(limit int) (turns []int) {
	for turn := p.first; turn <= cmp.Or(limit, openEnded)-p.spares; turn += p.step {
		turns = append(turns, turn)
	}
	return turns
}

// EveryTurn lists the turns of a game with a limit, or with 0 of one without.
func EveryTurn(limit int) []int { return turnPatterns[0].upTo(limit) }

func patternOf(turns []int, limit int) int {
	return slices.IndexFunc(turnPatterns, func(p turnPattern) bool { return turns != nil && slices.Equal(p.upTo(limit), turns) })
}

func turnsText(turns []int) string {
	return plural(len(turns), "turn") + " " + text.List(text.Numerals(turns), "and")
}

var turnSpan = regexp.MustCompile(`(\d+)(?:\s*(?:-|–|to)\s*(\d+))?`)

// readTurns reads "2, 4 and 6" or "1-3, 8".
func readTurns(typed string) (turns []int, err error) {
	for _, span := range turnSpan.FindAllStringSubmatch(typed, -1) {
		from, to := atoi(span[1]), atoi(cmp.Or(span[2], span[1]))
		if err := cmp.Or(text.Within("a turn", from, 1, maxTurns), text.Within("the end of a run of turns", to, from, maxTurns)); err != nil {
			return nil, err
		}
		for turn := from; turn <= to; turn++ {
			turns = append(turns, turn)
		}
	}
	if turns == nil {
		return nil, text.Refuse("Give the turns in figures, such as 2, 4, 6 or 1-5.")
	}
	slices.Sort(turns)
	return slices.Compact(turns), nil
}

// turns is a blank for some turns. None says what it means to name none.
func (w *Script) turns(turns *[]int, limit int, none string) phrase {
	usual, single := named("", none), []catalog.Choice{}
	for _, p := range turnPatterns {
		if p.name != none && p.upTo(limit) != nil {
			usual = append(usual, catalog.Choice{ID: turnsText(p.upTo(limit)), Name: p.name})
		}
	}
	for _, turn := range EveryTurn(limit) {
		single = append(single, named(turnsText([]int{turn}), turnsText([]int{turn}))...)
	}
	pick := Pick{Groups: []Group{{"Or type them, as 2, 4, 6", usual}, {"One turn", single}}, Own: text.Tidy, OwnUse: "These turns"}
	var chosen string
	if len(*turns) > 0 {
		chosen = turnsText(*turns)
	}
	return pick.blank(chosen, func(typed string) {
		read, err := readTurns(typed)
		if *turns = read; err != nil && typed != "" {
			w.pack.Refuse(err)
		}
	})
}

// Course words how long a scenario lasts, and what follows it.
func (w *Script) Course(def *script.Def) *Section {
	s := &Section{Name: "Turns"}
	pattern := patternOf(def.CardTurns, def.Turns)
	follow := func() {
		if pattern >= 0 {
			def.CardTurns = turnPatterns[pattern].upTo(def.Turns)
		}
	}
	limit := numberClause(upTo("A turn limit", 1, maxTurns), &def.Turns, 8, "It lasts _ "+plural(def.Turns, "turn"))
	s.clauses("scenario/turns", clause{limit.label, limit.on, func() { limit.add(); follow() }, func() { limit.drop(); follow() }, func() phrase {
		return limit.words().after(follow)
	}})
	s.Lines = append(s.Lines, w.CardTurns(def), Line{Pieces: say("Afterwards _", healing(&def.Recovery)), At: "scenario/recovery"})
	s.clauses("", flagClause("Must be won", &def.MustWin, "After a wipe-out, giving up the mission is the first choice"),
		flagClause("Its own cards only", &def.OwnCardsOnly, "The mission's cards are left out of its deck"), pageClause(&def.Page))
	return s
}

// CardTurns words when cards are drawn.
func (w *Script) CardTurns(def *script.Def) Line {
	return Line{Pieces: say("A card is drawn after _", w.turns(&def.CardTurns, def.Turns, "no turn")), At: "scenario/card_turns"}
}

// Healing words how heroes heal after a scenario.
func Healing(def *script.Def) *Section {
	return &Section{Lines: []Line{{Pieces: say("Afterwards _", healing(&def.Recovery))}}}
}

func healing(limit **script.Recovery) phrase {
	const usualGain = 3
	r, chosen := *limit, "full"
	if r != nil {
		chosen = map[bool]string{true: "none", false: "some"}[*r == script.Recovery{}]
	}
	blank := among(named("full", "everybody heals fully", "some", "each hero regains", "none", "nobody heals")).blank(chosen, func(to string) {
		*limit = map[string]*script.Recovery{"some": {Gain: usualGain}, "none": {}}[to]
	})
	if chosen != "some" {
		return blank
	}
	return say("_ _ Health _ _", blank, upTo("Health regained", 0, catalog.MaxModifier).of(&r.Gain),
		either(&r.OrHalf, "and no more", "or is raised to half"), either(&r.FirstAid, "with no first aid", "and then gets first aid"))
}

// Opening words the enemies that a scenario starts with, and whatever else its set-up does.
// Keep is called after any change, since the effects may have no trigger yet.
func (w *Script) Opening(def *script.Def, h Happenings, keep func()) *Section {
	s := w.Effects(h)
	s.Name, s.More[0].Text = "Starting enemies", "Anything else at set-up"
	enemy := w.ref(script.RefCreature).adds("An enemy", func(id string) {
		*h.Effects = append(*h.Effects, &script.Spawn{Creature: id})
		def.Enemies = append(slice.Without(def.Enemies, id), id)
	})
	treasure := Piece{Text: "Treasure", Do: func() { *h.Effects = append(*h.Effects, &script.Tokens{Count: 1}) }}
	s.More = phrase(append([]Piece{enemy, treasure}, s.More...)).after(keep)
	for i, line := range s.Lines {
		if line.Remove != nil {
			s.Lines[i].Remove = func() { line.Remove(); keep() }
		}
	}
	if s.list("Named in the briefing", &def.Enemies, w.ref(script.RefCreature), "The briefing lists _", "and"); len(def.Enemies) > 0 {
		s.Lines[len(s.Lines)-1].At = "scenario/enemies"
	}
	return s
}

// Mission words what holds throughout a mission. Rules is its file's changes to the ruleset.
func (w *Script) Mission(m *script.Mission, rules *ruleset.Patch) *Section {
	s := &Section{Name: "Throughout"}
	s.clauses("", flagClause("Outlives a ranger", &m.OutlivesLeader, "It goes on while any ranger lives"),
		flagClause("Potions before turn 1", &m.EarlyItems, "Potions and herbs can be used before the first turn"),
		numberClause(upTo("Its place in the list", 1, script.MaxAmount), &m.Order, 1, "Among your own missions it is number _"), pageClause(&m.Page))
	recruitment := slices.DeleteFunc(bandNumbers(), func(c catalog.Choice) bool {
		return !strings.HasPrefix(c.ID, "recruitment.") || strings.Count(c.ID, ".") == 1
	})
	overlay{rules, ruleset.PatchIn(w.catalog.Rules.Text())}.numbers(s, "Recruitment", append(bandNumbers()[:1], recruitment...))
	return s
}
