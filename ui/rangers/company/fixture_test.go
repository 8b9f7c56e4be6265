package company_test

import (
	"testing"

	"rangerbook/core/campaign"
	"rangerbook/core/rangers"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	rangerscompany "rangerbook/core/rangers/company"
	"rangerbook/core/rangers/play"
	"rangerbook/core/rangers/transfer"
	"rangerbook/persistence/shelftest"
	"rangerbook/ui/rangers/company"
	"rangerbook/ui/screen"
	"rangerbook/ui/screen/screentest"
)

// sitting is a player in front of the Company screen.
type sitting struct {
	*screentest.Player
	t      testing.TB
	host   *screentest.Host
	screen screen.Screen
}

func sit(t testing.TB, commands ...campaign.Command) *sitting {
	t.Helper()
	host := screentest.NewHost(t, shelftest.Rangers(t, commands...))
	s := company.New(host)
	return &sitting{Player: host.Show(s), t: t, host: host, screen: s}
}

func (s *sitting) visit(item string) {
	s.host.Refresh()
	s.screen.(screen.Visitor).Visit(item)
}

func (s *sitting) undo() {
	s.t.Helper()
	if _, err := s.host.Ledger.Undo(); err != nil {
		s.t.Fatal(err)
	}
	s.host.Refresh()
}

func (s *sitting) recordFirstGame() {
	s.t.Helper()
	shelftest.Do(s.t, s.host.Ledger, play.Record{GameChoice: play.GameChoice{Scenario: "the-deserted-village"}})
	s.answerPrompts()
}

func (s *sitting) answerPrompts() {
	s.t.Helper()
	shelftest.Settle(s.t, s.host.Ledger)
	s.host.Refresh()
}

func (s *sitting) session() *rangers.Rules { return s.host.Campaign().Rangers() }

func (s *sitting) hero(name string) *rangerscompany.Hero {
	s.t.Helper()
	h, err := s.session().Company.Find(name)
	if err != nil {
		s.t.Fatal(err)
	}
	return h
}

func (s *sitting) value(name, id string) float64 {
	s.t.Helper()
	return s.session().Roster.Member(s.hero(name)).Value(id).Effective()
}

// ranger has the base 100 recruitment points and three of six slots filled.
func ranger(name string) camp.CreateRanger {
	return camp.CreateRanger{Build: catalog.Build{Name: name, Stats: []string{"fight"}, Items: []string{"hand-weapon", "shield", "rope"}}}
}

func veteran(name string, companions ...transfer.PaperCompanion) transfer.EnterVeteran {
	return transfer.EnterVeteran{PaperFigure: transfer.PaperFigure{Name: name}, Companions: companions}
}

func follower(kind, name string) transfer.PaperCompanion {
	return transfer.PaperCompanion{PaperFigure: transfer.PaperFigure{Name: name}, Type: kind}
}

func give(to, item string) camp.AddItem {
	return camp.AddItem{To: to, PaperItem: rangerscompany.PaperItem{Item: item}}
}
