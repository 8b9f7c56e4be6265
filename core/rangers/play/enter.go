package play

import (
	"cmp"

	"rangerbook/core/rangers/company"
	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// EnterRoom commits the party to a room of a mission's map, and so earns its briefing.
type EnterRoom struct {
	Room string `json:"room"`
}

func (EnterRoom) Verb() string { return "enter-room" }

func (c EnterRoom) Check(s *Setup) error {
	def := s.run.Library.Scenarios[text.ID(c.Room)]
	if def == nil || !s.isRoom(def) {
		return text.Refuse("There is no room called %q.", text.Clip(c.Room))
	}
	if s.Entered() == def {
		return text.Refuse("The party is in %s already.", def.Title)
	}
	return cmp.Or(s.CanBegin(def), s.run.Missions().CanPlay(def), s.CanTurnTo(def))
}

func (c EnterRoom) Apply(s *Setup) (string, error) {
	if err := c.Check(s); err != nil {
		return "", err
	}
	def := s.run.Library.Scenarios[text.ID(c.Room)]
	s.company.Career.Entered = def.ID
	s.run.Journal.Tellf(sheet.LinePlain, "The party enters %s.", def.Title)
	return "Enter " + def.Title, nil
}

func (s *Setup) isRoom(def *script.Def) bool {
	m := s.run.Library.Mission(def.Mission)
	return m != nil && m.Room(def.ID) != nil
}

// Entered is the room that the party has entered and has yet to play, or nil.
func (s *Setup) Entered() *script.Def { return s.run.Library.Scenarios[s.company.Career.Entered] }

// Whereabouts is the room that is being played, or else the one that has been entered, or nil.
func (s *Setup) Whereabouts() *script.Def {
	if s.run.Game != nil && s.isRoom(s.run.Def()) {
		return s.run.Def()
	}
	return s.Entered()
}

// CanLeave refuses to take the party anywhere else while it is committed to a room.
func (s *Setup) CanLeave() error { return canLeave(s.run, s.company) }

func canLeave(run *scenario.Runner, c *company.Company) error {
	if room := run.Library.Scenarios[c.Career.Entered]; room != nil {
		return text.Refuse("The party has entered %s. Play that room first.", room.Title)
	}
	return nil
}

// CanTurnTo refuses the other scenarios of a mission while the party is committed to one of its rooms.
func (s *Setup) CanTurnTo(def *script.Def) error {
	if room := s.Entered(); room == nil || room == def || room.Mission != def.Mission {
		return nil
	}
	return s.CanLeave()
}
