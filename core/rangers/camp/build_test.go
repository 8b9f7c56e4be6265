package camp_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/internal/rangerstest"
	"rangerbook/core/text"
)

func TestPublishedBuildGivesItsSheet(t *testing.T) {
	var create camp.CreateRanger
	c := rangerstest.NewCamp(t, 1)
	c.OK(json.Unmarshal([]byte(`{"name":"Mira","stats":["fight","health"],"abilities":["dash","parry","focus"],"spells":["heal"],
		"points":{"skills":1,"recruitment":3},
		"skills":{"track":1,"stealth":1,"perception":1,"survival":1,"climb":1,"swim":1,"leadership":1,"pick-lock":1},
		"items":["hand-weapon","bow","quiver","light-armour","rope"]}`), &create))
	c.Must(create)
	mira := c.Named("mira")
	for id, want := range map[string]string{catalog.Move: "6", catalog.Fight: "+3", catalog.Shoot: "+1", catalog.Armour: "10/11", catalog.Will: "+4", catalog.Health: "19", "track": "+1", "traps": "+0", catalog.BaseRecruitment: "130"} {
		c.Shows(mira, id, want)
	}
	rangerstest.Same(t, "the recruitment total", c.Roster.Band(mira).Budget().Total, 131)
	rangerstest.Same(t, "warnings", len(c.Camp.Builder.Warnings(create.Build)), 0)
}

func TestBuildIgnoresLetterCase(t *testing.T) {
	c := rangerstest.NewCamp(t, 1)
	mira := c.Ranger(catalog.Build{Name: "Mira", Stats: []string{"FIGHT"}, Abilities: []string{"Hand of Fate"}, Points: catalog.Points{Skills: 1}, Skills: map[string]int{"Pick Lock": 1}, Items: []string{"Two-Handed Weapon"}})
	rangerstest.Same(t, "ids", mira.Abilities[0]+" "+mira.Items[0].Def, "hand-of-fate two-handed-weapon")
	c.Shows(mira, catalog.Fight, "+3")
	c.Shows(mira, "pick-lock", "+1")
}

func TestIllegalBuildIsRefusedWithItsReason(t *testing.T) {
	ids := strings.Fields
	nine := map[string]int{}
	for _, skill := range ids("track stealth perception survival climb swim leadership traps armoury") {
		nine[skill] = 1
	}
	for words, build := range map[string]catalog.Build{
		"At most 3 build points can go into stats": {Stats: ids("move fight shoot will")},
		"cannot raise Armour":                      {Stats: ids("armour")},
		"Fight only once":                          {Stats: ids("fight Fight")},
		"abilities and spells together":            {Abilities: ids("dash parry focus"), Spells: ids("heal heal heal")},
		"Dash can be taken only once":              {Abilities: ids("dash DASH")},
		"At most 5 build points can go into skill": {Points: catalog.Points{Skills: 6}},
		"can go into recruitment":                  {Points: catalog.Points{Recruitment: 4}},
		"cannot be negative":                       {Points: catalog.Points{Recruitment: -1}},
		"only 10 build points":                     {Stats: ids("move fight will"), Points: catalog.Points{Skills: 5, Recruitment: 3}},
		"Track cannot pass +1":                     {Points: catalog.Points{Skills: 1}, Skills: map[string]int{"track": 1, "Track": 1}},
		"only 8 ranks":                             {Points: catalog.Points{Skills: 1}, Skills: nine},
		"need a build point":                       {Skills: map[string]int{"track": 1}},
		"at most 5 items":                          {Items: ids("rope rope rope rope rope rope")},
		"only one suit of armour":                  {Items: ids("light-armour heavy-armour")},
		"only one shield":                          {Items: ids("shield shield")},
		"both Staff and Shield":                    {Items: ids("staff shield")},
		"both Shield and Two-Handed Weapon":        {Items: ids("shield two-handed-weapon")},
		"basic equipment only":                     {Items: ids("fate-stone")},
		`no spell called "wish"`:                   {Spells: ids("wish")},
	} {
		build.Name = "Mira"
		rangerstest.NewCamp(t, 1).Refuses(camp.CreateRanger{Build: build}, words)
	}
}

func TestOddBuildIsAllowedWithWarnings(t *testing.T) {
	c := rangerstest.NewCamp(t, 1)
	build := catalog.Build{Name: "Mira", Points: catalog.Points{Skills: 1}, Items: []string{"bow", "shield"}}
	c.Must(camp.CreateRanger{Build: build})
	warnings := strings.Join(c.Camp.Builder.Warnings(build), " ")
	for _, words := range []string{"9 build points unspent", "8 skill ranks", "without a Quiver", "No hand-to-hand weapon"} {
		if !strings.Contains(warnings, words) {
			t.Errorf("%q is missing from %q", words, warnings)
		}
	}
}

func TestReadyMadeRangersAreCompleteAndLegal(t *testing.T) {
	c := rangerstest.NewCamp(t, 1)
	for _, ready := range c.Catalog.Builds.All() {
		rangerstest.Same(t, ready.Name+"'s warnings", strings.Join(c.Camp.Builder.Warnings(ready.Build), " "), "")
		c.Must(camp.CreateRanger{Build: ready.Build})
	}
	c.Refuses(camp.CreateRanger{Build: catalog.Build{Name: "Fifth"}}, "at most 4 rangers")
}

func TestRebuildReplacesTheBuildAndKeepsTheRest(t *testing.T) {
	c := rangerstest.NewCamp(t, 1)
	mira := c.Ranger(catalog.Build{Name: "Mira", Stats: []string{catalog.Fight}, Abilities: []string{"dash"}, Items: []string{"staff"}})
	c.Hand(mira, "tool-kit")
	c.Must(camp.Correct{Hero: "Mira", To: catalog.Will, By: 1})
	build, err := c.Camp.Builder.Reopen(mira)
	c.OK(err)
	rangerstest.Same(t, "points left on reopening", c.Catalog.PointsLeft(build), 8)
	c.Must(camp.RebuildRanger{Build: build.Without(catalog.PartStat, catalog.Fight).With(catalog.PartStat, catalog.Move).Without(catalog.PartAbility, "dash")})
	for id, want := range map[string]string{catalog.Fight: "+2", catalog.Move: "7", catalog.Will: "+4/+5", "traps": "+0/+2"} {
		c.Shows(mira, id, want)
	}
	rangerstest.Same(t, "abilities and items", [2]int{len(mira.Abilities), len(mira.Items)}, [2]int{0, 2})
}

func TestBuildClosesOnceTheRangerHasPlayed(t *testing.T) {
	c, mira := rangerstest.WithMira(t)
	mira.Played = true
	c.Refuses(camp.RebuildRanger{}, "has played")
}

func TestNamesAreLimitedAndDistinct(t *testing.T) {
	c, _ := rangerstest.WithMira(t)
	c.Must(camp.CreateRanger{Build: catalog.Build{Name: strings.Repeat("Ж", catalog.MaxName)}})
	c.Refuses(camp.CreateRanger{Build: catalog.Build{Name: strings.Repeat("Ж", catalog.MaxName+1)}}, "250 characters at most")
	c.Refuses(camp.CreateRanger{Build: catalog.Build{Name: " \n"}}, "name is needed")
	c.Refuses(camp.CreateRanger{Build: catalog.Build{Name: "MIRA"}}, "already called")
	c.Refuses(camp.SetNotes{Hero: "Mira", Text: strings.Repeat("x", catalog.MaxNotes+1)}, "at most")
	c.Must(camp.Rename{Hero: "mira", Name: " 100%  Mira\r\n"})
	rangerstest.Same(t, "the name", c.Company.Rangers()[0].Name, "100% Mira")
}

func TestNamesThatLookAlikeAreOneName(t *testing.T) {
	c, _ := rangerstest.WithMira(t)
	c.Must(camp.Rename{Hero: "Mira", Name: "Zoe\u0308"})
	c.Refuses(camp.CreateRanger{Build: catalog.Build{Name: "Zo\u00eb"}}, "already called")
	c.Refuses(camp.Rename{Hero: "Zoe\u0308", Name: "\u200b \u200b"}, "name is needed")
	c.Refuses(camp.Rename{Hero: "Zo\u00eb", Name: "Store"}, "spare items")
}

func TestAnyBuildMadeOfAllowedChoicesIsLegalAndMatchesItsPreview(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c, build := rangerstest.NewCamp(t, 1), catalog.Build{Name: "Mira"}
		for _, n := range rapid.SliceOfN(rapid.IntRange(0, 6), 10, 40).Draw(t, "parts") {
			part := catalog.BuildPart(n)
			if part == catalog.PartSkillPoint {
				part = catalog.PartSkill // whose ranks buy the points
			}
			choices := c.Camp.Builder.Choices(build, part)
			if part == catalog.PartRecruitmentPoint {
				choices = []catalog.Choice{{Why: text.Reason(c.Camp.Builder.Check(build.With(part, "")))}}
			}
			if choice := rapid.SampledFrom(choices).Draw(t, "choice"); choice.Why == "" {
				next := c.Camp.Builder.Choose(build, part, choice.ID)
				back := c.Camp.Builder.GiveUp(next, part, choice.ID)
				rangerstest.Same(t, "points after going back", c.Catalog.PointsLeft(back), c.Catalog.PointsLeft(build))
				build = next
			}
		}
		preview := c.Sheets.PreviewBuild(build, "").Leader
		rangerstest.Same(t, "the company after a preview", c.Saved(), "{}")
		mira := c.Ranger(build)
		card := c.Sheets.Hero(mira)
		for i, v := range slices.Concat(card.Stats, card.Skills) {
			rangerstest.Same(t, v.Name, v.Explain(), slices.Concat(preview.Stats, preview.Skills)[i].Explain())
		}
		rangerstest.Same(t, "remarks on a legal ranger", strings.Join(c.Veterans.Remarks(mira), " "), "")
	})
}

func BenchmarkBuilderRefresh(b *testing.B) {
	c := rangerstest.NewCamp(b, 1)
	build := c.Catalog.Builds.All()[0].Build.Without(catalog.PartStat, catalog.Fight)
	for b.Loop() {
		for part := range catalog.PartSkillPoint {
			c.Camp.Builder.Choices(build, part)
		}
		c.Sheets.PreviewBuild(build, "")
	}
}
