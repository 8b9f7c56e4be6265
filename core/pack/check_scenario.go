package pack

import (
	"cmp"
	"slices"
	"strconv"

	"rangerbook/core/geom"
	"rangerbook/core/script"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

const (
	maxTurns = 99
	maxRooms = 100
)

func (k *checker) mission(s spot, m *script.Mission) {
	s.at("id").id(m.ID)
	s.at("title").given(m.Title)
	ids := listed(m)
	s.at("scenarios").need(len(ids) > 0, "a mission needs scenarios or rooms")
	if !s.ifNew().at("rooms").need(len(m.Rooms) <= maxRooms, "a mission can have %d rooms at most", maxRooms) {
		return
	}
	for i, id := range ids {
		def := k.Library.Scenarios[id]
		if s.at("scenarios").need(def != nil, "there is no scenario %q", id) {
			s.at("scenarios").need(def.Mission == m.ID, "the file of %q needs part_of = %q", id, m.ID)
			s.at("scenarios").need(!slices.Contains(ids[:i], id), "%q is listed twice", id)
		}
	}
	reached := entered(m)
	for _, room := range m.Rooms {
		k.room(s.at("rooms", room.Scenario), m, room)
		s.at("rooms", room.Scenario).need(slices.Contains(reached, room.Scenario), "no entrance leads to this room")
	}
	s.at("plan").need(m.Plan != nil || len(m.Rooms) == 0, "a mission with rooms needs a plan, on which players choose the way and make the search")
	if m.Plan != nil {
		checkPlan(s.at("plan"), m)
	}
}

func (k *checker) room(s spot, m *script.Mission, room script.Room) {
	for _, id := range room.Links {
		if other := m.Room(id); s.at("links").need(other != nil, "there is no room %q", id) {
			s.at("links").need(slices.Contains(other.Links, room.Scenario), "%q does not link back", id)
		}
	}
	s.at("search").need(m.Note(room.Search) != nil, "this mission has no note %d", room.Search)
}

// entered lists the rooms that can be walked to from an entrance.
func entered(m *script.Mission) []string {
	var rooms []string
	for _, room := range m.Rooms {
		if room.Entrance {
			rooms = append(rooms, room.Scenario)
		}
	}
	for i := 0; i < len(rooms); i++ {
		for _, id := range m.Room(rooms[i]).Links {
			if m.Room(id) != nil {
				rooms = slice.AppendNew(rooms, id)
			}
		}
	}
	return rooms
}

func (k *checker) scenario(s spot, def *script.Def) {
	s.at("id").id(def.ID)
	s.at("title").given(def.Title)
	s.at("turns").within(def.Turns, 0, maxTurns)
	for _, turn := range def.CardTurns {
		s.at("card_turns").within(turn, 1, cmp.Or(def.Turns, maxTurns))
	}
	hooks := k.Library.HooksFor(def)
	s.at("card_turns").need(len(def.CardTurns) == 0 || len(hooks.Cards) > 0, "there are no cards to draw")
	for _, id := range def.Enemies {
		s.at("enemies").known("creature", id, k.words.enemy(id))
	}
	if m := k.Library.Mission(def.Mission); m != nil {
		s.need(slices.Contains(listed(m), def.ID) || k.uses.next[def.ID], "its mission does not list it, and no next leads to it")
	}
	if def.Recovery != nil {
		s.at("recovery", "gain").within(def.Recovery.Gain, 0, maxAmount)
	}
	if def.Diagram != nil {
		checkDiagram(s.at("diagram"), def.Diagram)
	}
	cards := hooks.Cards
	if def.OwnCardsOnly {
		cards = def.Cards
	}
	// One with a condition can be followed by another of its id, for when that does not hold.
	always := map[string]bool{}
	cards = slices.DeleteFunc(slices.Clone(cards), func(c script.Card) bool {
		always[c.ID] = always[c.ID] || c.If == nil
		return !always[c.ID]
	})
	distinct(s, "card", cards, func(c script.Card) string { return c.ID })
	distinct(s, "action", hooks.Actions, func(a script.Action) string { return a.ID })
	distinct(s, "award", hooks.Awards, func(a script.Award) string { return a.ID })
}

// checkTurns finds a trigger of a scenario's file that waits for a turn past its last.
func checkTurns(s spot, f *file) {
	for i, trigger := range f.Triggers {
		for _, turn := range trigger.Turns {
			s.trigger(i, trigger).at("turns").within(turn, 0, cmp.Or(f.Scenario.Turns, maxTurns))
		}
	}
}

func (s spot) trigger(i int, t script.Trigger) spot {
	return s.at("trigger", string(t.On)+"-"+strconv.Itoa(i+1))
}

func distinct[T any](s spot, kind string, all []T, id func(T) string) {
	seen := map[string]bool{}
	for _, one := range all {
		s.need(!seen[id(one)], "%s %q is defined twice", kind, id(one))
		seen[id(one)] = true
	}
}

func checkDiagram(s spot, d *geom.Diagram) {
	if !s.need(d.Width > 0 && d.Width <= geom.MaxInches && d.Height > 0 && d.Height <= geom.MaxInches,
		"it needs a width and a height, each up to %d inches", geom.MaxInches) {
		return
	}
	// The slack forgives the rounding of a centre.
	const slack = 0.05
	fits := func(centre, size, side float64) bool { return centre-size/2 >= -slack && centre+size/2 <= side+slack }
	for i, shape := range d.Shapes {
		at := s.at("shapes", strconv.Itoa(i+1))
		at.at("kind").given(string(shape.Kind))
		oneOf(at.at("kind"), shape.Kind, slices.Concat(geom.AreaKinds, geom.PointKinds))
		at.need(!slices.Contains(geom.AreaKinds, shape.Kind) || shape.W > 0 && shape.H > 0, "a %s needs w and h", shape.Kind)
		at.need(fits(shape.X, shape.W, d.Width) && fits(shape.Y, shape.H, d.Height),
			"it reaches off the %g by %g table; x and y are its centre", d.Width, d.Height)
	}
}

func (k *checker) hooks(s spot, h script.Hooks) {
	for _, card := range h.Cards {
		s.at("card", card.ID, "id").id(card.ID)
		s.at("card", card.ID, "title").given(card.Title + card.Text)
		k.condition(s.at("card", card.ID, "if"), card.If)
		s.ifNew().at("card", card.ID).counts("game", card.Game)
	}
	for _, action := range h.Actions {
		at := s.at("action", action.ID)
		at.at("id").id(action.ID)
		at.at("label").given(action.Label)
		at.ifNew().counts("uses", action.Uses)
		at.need(action.Uses == 0 || !action.Repeat, "give uses or repeat, not both")
		at.need(action.By == nil || !action.Party, "give by or party, not both")
		k.condition(at.at("if"), action.If)
		k.filter(at.at("by"), action.By)
		at.at("power").known("ability, spell or item", action.Power, k.hasPower(action.Power))
	}
	for i, trigger := range h.Triggers {
		at := s.trigger(i, trigger)
		at.at("on").given(string(trigger.On))
		oneOf(at.at("on"), trigger.On, script.Events)
		k.condition(at.at("if"), trigger.If)
		k.filter(at.at("among"), trigger.Among)
	}
	for i, conduct := range h.Conducts {
		k.conduct(s.at("conduct", strconv.Itoa(i+1)), conduct, h.Actions)
	}
	for _, award := range h.Awards {
		at := s.at("award", award.ID)
		at.at("id").id(award.ID)
		at.at("label").given(award.Label)
		at.at("xp").within(award.XP, -maxAmount, maxAmount)
		at.at("max").within(award.Max, 0, maxAmount)
	}
}

func (k *checker) conduct(s spot, c script.Conduct, actions []script.Action) {
	s.at("text").given(c.Text)
	oneOf(s.at("part"), c.Part, script.ConductParts)
	k.condition(s.at("if"), c.If)
	k.filter(s.at("among"), c.Among)
	s.at("among").need(c.Among == nil || c.Among.Who == script.Enemies, `it needs who = "enemies"`)
	for _, id := range c.Actions {
		s.at("actions").need(slices.ContainsFunc(actions, func(a script.Action) bool { return a.ID == id }), "this file has no action %q", id)
	}
}

func (k *checker) note(s spot, note script.Note, m *script.Mission) {
	s.at("number").within(note.Number, 1, maxAmount)
	s.at("text").given(note.Text)
	if s.need(m != nil, "a note needs part_of, to name its mission") && !k.faults.full() {
		s.need(slice.CountFunc(m.Notes, func(n script.Note) bool { return n.Number == note.Number }) <= 1, "note %d is defined twice", note.Number)
		s.at("after").need(note.After == 0 || m.Note(note.After) != nil, "there is no note %d", note.After)
	}
	for i, need := range note.Needs {
		at := s.at("needs", strconv.Itoa(i+1))
		k.condition(at.at("if"), &need.If)
		at.at("else").given(need.Else)
	}
}

func (k *checker) table(s spot, t script.Table) {
	s.at("id").id(t.ID)
	s.at("title").given(t.Title)
	k.counter(s.at("add"), t.Add)
	if !s.at("dice").need(t.Dice.Count > 0, "it is missing") || !s.at("rows").need(len(t.Rows) > 0, "it is missing") {
		return
	}
	// Rows beyond the dice are in reach of a table that adds a counter.
	next := t.Dice.Min()
	if t.Add != "" {
		next = t.Rows[0].From
	}
	for i, row := range t.Rows {
		at, to := s.at("rows", strconv.Itoa(i+1)), max(row.From, row.To)
		at.at("title").given(row.Title + row.Text)
		at.need(row.To == 0 || row.To >= row.From, "to is below from")
		at.need(row.From <= next, "no row covers %s", text.Span(next, row.From-1))
		at.need(row.From >= next || i == 0, "it overlaps the row before at %d", row.From)
		at.need(t.Add != "" || row.From >= t.Dice.Min() && to <= t.Dice.Max(),
			"%s rolls only %s", t.Dice, text.Span(t.Dice.Min(), t.Dice.Max()))
		next = to + 1
	}
	s.at("rows").need(t.Add != "" || next > t.Dice.Max(), "no row covers %s", text.Span(next, t.Dice.Max()))
}

func (k *checker) replacement(s spot, t script.Table, m *script.Mission) {
	// A table that an update has kept belongs to no mission any more.
	if t.Replaces == "" || !s.ifNew().need(m != nil, "it replaces a table for one mission, so its file needs part_of") {
		return
	}
	s.known("table", t.Replaces, k.Library.Tables[t.Replaces] != nil)
	s.need(t.Replaces != t.ID, "a table cannot replace itself")
	s.need(m.Replacements[t.Replaces] == t.ID, "%q replaces that table too", m.Replacements[t.Replaces])
}
