package form

import (
	"slices"
	"strconv"
	"strings"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/script"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// Card words what an event card does.
func (w *Script) Card(at string, c *script.Card) *Section {
	s := w.Effects(Happenings{At: at, Effects: &c.Do, Words: c.Text})
	s.options(
		w.ifClause("In the deck only if", &c.If, "It is in the deck only while _"),
		flagClause("Not before turn 1", &c.NotInSetup, "If it is drawn before turn 1, it goes back"),
		numberClause(upTo("In one game only", 1, maxTurns), &c.Game, 1, "It is in the deck of the mission's game number _"))
	return s
}

// Action words a thing to try.
func (w *Script) Action(at string, a *script.Action) *Section {
	s := w.Effects(Happenings{At: at, Effects: &a.Do, Subject: !a.Party, Words: a.Text})
	uses := numberClause(upTo("Several times", 1, script.MaxAmount), &a.Uses, 2, "It can be done _ times")
	repeat := flagClause("Any number of times", &a.Repeat, "It can be done any number of times")
	by, party := w.filterClause("Who may try", &a.By, "It is for _"), flagClause("Nobody in particular", &a.Party, "It is done by nobody in particular")
	s.options(uses.excluding(repeat), repeat.excluding(uses), by.excluding(party), party.excluding(by),
		w.ifClause("Only if", &a.If, "It is offered while _"),
		proseClause("A mark", &a.Mark, "On the diagram it is marked _"),
		pickClause("Follows from a power", &a.Power, w.powered(), "It is a later effect of _"))
	return s
}

func (w *Script) powered() Pick {
	return Pick{Groups: slices.Concat(w.spells().Groups, w.abilities().Groups, w.ref(script.RefItem).Groups)}
}

var (
	timedEvents = named(
		string(script.OnTurnEnd), "A turn ends", string(script.OnTurnStart), "A turn begins", string(script.OnSetup), "The table is set up",
		string(script.OnScenarioEnd), "The game ends", string(script.OnWrapUp), "Survival has been rolled", string(script.OnPaper), "It is played on paper",
		string(script.OnMissionStart), "The mission begins", string(script.OnMissionEnd), "The mission ends")
	figureEvents = named(
		string(script.OnFigureOut), "A figure leaves the table", string(script.OnFigureHurt), "A figure is hurt", string(script.OnFigureIn), "An enemy arrives",
		string(script.OnContact), "An enemy is engaged", string(script.OnAttacks), "A figure attacks", string(script.OnFightLost), "A figure loses a fight")
)

// Trigger words when a timed event comes, and what it does.
func (w *Script) Trigger(at string, t *script.Trigger, turns int) (when, happens *Section) {
	ofFigure := slices.ContainsFunc(figureEvents, func(c catalog.Choice) bool { return c.ID == string(t.On) })
	when = &Section{}
	when.line(pickOf(Pick{Groups: []Group{{"A moment", timedEvents}, {"Something happens to a figure", figureEvents}}}, &t.On).after(func() {
		if t.On != script.OnTurnStart && t.On != script.OnTurnEnd {
			t.Turns = nil
		}
	}), nil)
	onTurns := clause{"On certain turns", t.Turns != nil, func() { t.Turns = []int{1} }, func() { t.Turns = nil }, func() phrase {
		return say("On _", w.turns(&t.Turns, turns, "every turn"))
	}}
	when.options(onTurns, w.filterClause("For certain figures", &t.Among, "For _"), w.ifClause("Only if", &t.If, "If _"))
	h := Happenings{At: at, Effects: &t.Do, Subject: ofFigure}
	for _, e := range t.Do {
		if said, says := e.(*script.Say); says {
			h.Words += said.Text + " "
		}
	}
	return when, w.Effects(h)
}

// Award words what a line of the XP list pays.
func (w *Script) Award(at string, a *script.Award) *Section {
	s := &Section{}
	times := upTo("How often", 1, script.MaxAmount).blank(float64(a.Limit()), func(n float64) { a.Max = int(n) })
	s.line(say("_ XP, earned _ "+plural(a.Limit(), "time")+" at most", upTo("XP", -script.MaxAmount, script.MaxAmount).of(&a.XP), times), nil)
	onPaper := clause{label: "For a game on paper", on: a.Paper != nil, add: func() { a.Paper = []script.Effect{&script.Say{}} }}
	if s.options(flagClause("A secret", &a.Secret, "It is left out of the briefing"), onPaper); onPaper.on {
		w.under(s, Happenings{At: at, Effects: &a.Paper}, say("If it is ticked for a game on paper:"), nil)
	}
	return s
}

// Note words what a hidden note does.
func (w *Script) Note(at string, n *script.Note) *Section {
	s := w.Effects(Happenings{At: at, Effects: &n.Do, Subject: true, Words: n.Text})
	for i := range n.Needs {
		need := &n.Needs[i]
		s.line(say("On paper it needs _ or is refused with _", w.condition(&need.If), prose(&need.Else, "The refusal")), func() { slice.RemoveAt(&n.Needs, i) })
	}
	others := w.ref(script.RefNote).without([]string{strconv.Itoa(n.Number)})
	s.options(keyed("On paper, follows a note", &n.After, atoi(others.first()), func() phrase { return say("On paper it follows _", w.note(&n.After)) }),
		keyed("A great moment", &n.Moment, "A discovery", func() phrase { return say("It is announced as _", prose(&n.Moment, "The title")) }),
		clause{label: "On paper, needs something", add: func() { n.Needs = append(n.Needs, script.Need{If: *firstCondition()}) }})
	return s
}

// Routine words what a script does.
func (w *Script) Routine(at string, routine *script.Script) *Section {
	s := w.Effects(Happenings{At: at, Effects: &routine.Do, Subject: true})
	s.options(proseClause("Its wording in print", &routine.InWords, "In print it reads _"))
	return s
}

// Table words how a table is rolled on, after a sentence about its dice.
func (w *Script) Table(at string, t *script.Table, dice Piece) *Section {
	s := &Section{Lines: []Line{{Pieces: say("It is called _ and takes a _", prose(&t.Title, "Its title"), phrase{dice}), At: at + "/title"}}}
	tables := w.ref(script.RefTable).without([]string{t.ID})
	tables.Own = nil
	s.options(
		flagClause("Each row only once", &t.Once, "A row that has come up is rolled again"),
		flagClause("Open to read", &t.Public, "Players can read it beforehand"),
		pickClause("Add a tally", &t.Add, w.ref(script.RefCounter), "Add _ to the roll"),
		pickClause("In place of another table", &t.Replaces, tables, "In this mission it stands in for _"),
		pageClause(&t.Page))
	return s
}

func pageClause(page *int) clause {
	return numberClause(upTo("A page", 1, script.MaxAmount), page, 1, "It is on page _")
}

// Status words a condition.
func (w *Script) Status(def *script.StatusDef) *Section {
	s := &Section{}
	w.modifiers(s, "A modifier", "", &def.Modifiers)
	s.list("Tags", &def.Tags, w.ref(refTag), "Its bearer counts as _", "and")
	s.options(
		pickClause("How long", &def.Until, wordChoices(script.Expiries), "It lasts until the end of _"),
		w.filterClause("On the whole table", &def.Affects, "It lies on the table, for all _"),
		flagClause("An ailment", &def.Ailment, "It is bad for its bearer"),
		flagClause("Stacks", &def.Stacks, "A figure can have it several times"),
		flagClause("Heals away", &def.HealsAway, "It ends at full Health"),
		flagClause("Set by hand", &def.Common, "Players can set it by hand"),
		flagClause("Hidden", &def.Hidden, "Players never see it"))
	return s
}

var conductParts = among(named(
	string(script.WhileFree), "is added while they are out of combat", string(script.WhileFighting), "is added while they fight",
	string(script.AlwaysSees), "says why they see every hero", string(script.Closing), "is what they do with a hero in sight",
	string(script.Wandering), "is what they do with no hero in sight", string(script.Moving), "is all that they do out of combat",
	string(script.Idle), "says why they do nothing"))

// Conduct words which enemies act in a way of their own, and when.
func (w *Script) Conduct(c *script.Conduct, actions []script.Action) *Section {
	s := &Section{}
	s.line(say("For _ this _", w.standingFilter(&c.Among, *enemies), pickOf(conductParts, &c.Part)), nil)
	things := slice.Map(actions, func(a script.Action) catalog.Choice { return catalog.Choice{ID: a.ID, Name: a.Label} })
	s.options(w.ifClause("Only if", &c.If, "Only while _"), listClause("A thing to try", &c.Actions, among(things), "Beside it, offer _"))
	return s
}

func labelled[ID ~string](ids []ID) Pick {
	var choices []catalog.Choice
	for _, id := range ids {
		if id != "" {
			choices = append(choices, catalog.Choice{ID: string(id), Name: strings.ToLower(text.Label(string(id)))})
		}
	}
	return among(choices)
}

// Power words what using an ability, a spell or an item does.
func (w *Script) Power(p *catalog.Power) *Section {
	const mostDice = 5
	s, routines := &Section{}, w.ref(script.RefScript)
	s.line(say("For _", listOf(w.powered(), &p.Of)), nil)
	if p.Run == "" {
		s.More = append(s.More, routines.adds("A routine", func(id string) { p.Run = id }))
	} else {
		s.line(say("Using it carries out _", pickOf(routines, &p.Run)), func() { p.Run = "" })
	}
	s.options(
		listClause("When it is offered", &p.When, labelled(catalog.Moments), "It is offered at _"),
		numberClause(bonus("A bonus"), &p.Bonus, 1, "It adds _"),
		listClause("For certain rolls", &p.Rolls, w.rolls().and("skills", "any skill"), "It works on _"),
		flagClause("Magic damage", &p.Magic, "The damage that it adds is magic"),
		keyed("Only when", &p.If, w.conditions().first(), func() phrase {
			return say("It is offered only _", w.conditions().each(strings.Fields(p.If), "", "and", func(all []string) { p.If = strings.Join(all, " ") }))
		}),
		flagClause("A bare pass", &p.Plain, "It gives a bare pass, and not the best result"),
		pickClause("Beyond the limit", &p.Exempt, labelled(catalog.Exemptions), "It can share an activation: _"),
		flagClause("Out of turn", &p.OutOfTurn, "It is used as a creature acts"),
		flagClause("Leaves combat", &p.Disengages, "It takes its user out of combat"),
		numberClause(count("Costs Health", 1), &p.Costs, 1, "Each use costs _ Health"),
		numberClause(upTo("More dice", 1, mostDice), &p.Dice, 2, "A spell keeps the best of _ dice"),
		numberClause(upTo("More targets", 1, mostDice), &p.Targets, 2, "A spell takes _ targets"),
		listClause("For certain spells", &p.Spells, w.spells(), "It works on _"),
		numberClause(count("First aid", 1), &p.Heals, 1, "As first aid it heals _"),
		flagClause("Restores stats", &p.Restores, "It lifts whatever lowers its user's stats"),
		pickClause("Cures", &p.Cures, w.ref(script.RefStatus), "Before a game it ends _"))
	return s
}
