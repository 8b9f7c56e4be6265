package sample_test

import (
	"testing"

	"rangerbook/core/campaign"
	"rangerbook/core/campaign/campaigntest"
	"rangerbook/core/pack"
	"rangerbook/core/sample"
)

func TestTheSampleIsACompanyThreeGamesIntoItsCareer(t *testing.T) {
	p := campaigntest.Start(t, pack.Rangers, sample.Seed)
	err := sample.Play(func(command campaign.Command) (*campaign.Campaign, error) {
		p.Do(command)
		return p.Campaign, nil
	})
	if err != nil {
		t.Fatal(err)
	}
	s := p.Rangers()
	mira, _ := s.Company.Find("Mira")
	tam, _ := s.Company.Find("Tam")
	if len(p.Reports) != 3 || mira.Level != 2 || len(tam.Injuries) != 1 || len(s.Roster.Kit(mira).NonBasicItems()) == 0 {
		t.Errorf("after %d games, Mira is %+v and Tam is %+v", len(p.Reports), mira, tam)
	}
	if next := s.Guide.NextStep(); next.Item != "tor-varden-the-lower-level" || len(s.Camp.OpenChoices.All()) > 0 {
		t.Errorf("the next step is %+v, and %v is owed", next, s.Camp.OpenChoices.All())
	}
}
