package rangers

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestPublishedBuildGivesItsSheet(t *testing.T) {
	var create CreateRanger
	c := newCamp(t, 1)
	c.ok(json.Unmarshal([]byte(`{"name":"Mira","stats":["fight","health"],"abilities":["dash","parry","focus"],"spells":["heal"],
		"points":{"skills":1,"recruitment":3},
		"skills":{"track":1,"stealth":1,"perception":1,"survival":1,"climb":1,"swim":1,"leadership":1,"pick-lock":1},
		"items":["hand-weapon","bow","quiver","light-armour","rope"]}`), &create))
	c.must(create)
	mira := c.named("mira")
	for id, want := range map[string]string{Move: "6", Fight: "+3", Shoot: "+1", Armour: "10/11", Will: "+4", Health: "19", "track": "+1", "traps": "+0", BaseRecruitment: "130"} {
		c.shows(mira, id, want)
	}
	same(t, "the recruitment total", c.Budget(mira).Total, 131)
	same(t, "warnings", len(c.BuildWarnings(create.Build)), 0)
}

func TestBuildIgnoresLetterCase(t *testing.T) {
	c := newCamp(t, 1)
	mira := c.ranger(Build{Name: "Mira", Stats: []string{"FIGHT"}, Abilities: []string{"Hand of Fate"}, Points: Points{Skills: 1}, Skills: map[string]int{"Pick Lock": 1}, Items: []string{"Two-Handed Weapon"}})
	same(t, "ids", mira.Abilities[0]+" "+mira.Items[0].Def, "hand-of-fate two-handed-weapon")
	c.shows(mira, Fight, "+3")
	c.shows(mira, "pick-lock", "+1")
}

func TestIllegalBuildIsRefusedWithItsReason(t *testing.T) {
	ids := strings.Fields
	nine := map[string]int{}
	for _, skill := range ids("track stealth perception survival climb swim leadership traps armoury") {
		nine[skill] = 1
	}
	for words, build := range map[string]Build{
		"At most 3 build points can go into stats": {Stats: ids("move fight shoot will")},
		"cannot raise Armour":                      {Stats: ids("armour")},
		"Fight only once":                          {Stats: ids("fight Fight")},
		"abilities and spells together":            {Abilities: ids("dash parry focus"), Spells: ids("heal heal heal")},
		"Dash can be taken only once":              {Abilities: ids("dash DASH")},
		"At most 5 build points can go into skill": {Points: Points{Skills: 6}},
		"can go into recruitment":                  {Points: Points{Recruitment: 4}},
		"cannot be negative":                       {Points: Points{Recruitment: -1}},
		"only 10 build points":                     {Stats: ids("move fight will"), Points: Points{Skills: 5, Recruitment: 3}},
		"Track cannot pass +1":                     {Points: Points{Skills: 1}, Skills: map[string]int{"track": 1, "Track": 1}},
		"only 8 ranks":                             {Points: Points{Skills: 1}, Skills: nine},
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
		newCamp(t, 1).refuses(CreateRanger{build}, words)
	}
}

func TestOddBuildIsAllowedWithWarnings(t *testing.T) {
	c := newCamp(t, 1)
	build := Build{Name: "Mira", Points: Points{Skills: 1}, Items: []string{"bow", "shield"}}
	c.must(CreateRanger{build})
	warnings := strings.Join(c.BuildWarnings(build), " ")
	for _, words := range []string{"9 build points unspent", "8 skill ranks", "without a Quiver", "No hand-to-hand weapon"} {
		if !strings.Contains(warnings, words) {
			t.Errorf("%q is missing from %q", words, warnings)
		}
	}
}

func TestReadyMadeRangersAreCompleteAndLegal(t *testing.T) {
	c := newCamp(t, 1)
	for _, ready := range c.Catalog.Builds.All() {
		same(t, ready.Name+"'s warnings", strings.Join(c.BuildWarnings(ready.Build), " "), "")
		c.must(CreateRanger{ready.Build})
	}
	c.refuses(CreateRanger{Build{Name: "Fifth"}}, "at most 4 rangers")
}

func TestRebuildReplacesTheBuildAndKeepsTheRest(t *testing.T) {
	c := newCamp(t, 1)
	mira := c.ranger(Build{Name: "Mira", Stats: []string{Fight}, Abilities: []string{"dash"}, Items: []string{"staff"}})
	c.hand(mira, "tool-kit")
	c.must(Correct{Hero: "Mira", To: Will, By: 1})
	build, err := c.BuildOf(mira)
	c.ok(err)
	same(t, "points left on reopening", build.PointsLeft(), 8)
	c.must(RebuildRanger{Build: build.Without(PartStat, Fight).With(PartStat, Move).Without(PartAbility, "dash")})
	for id, want := range map[string]string{Fight: "+2", Move: "7", Will: "+4/+5", "traps": "+0/+2"} {
		c.shows(mira, id, want)
	}
	same(t, "abilities and items", [2]int{len(mira.Abilities), len(mira.Items)}, [2]int{0, 2})
}

func TestBuildClosesOnceTheRangerHasPlayed(t *testing.T) {
	c, mira := campWithMira(t)
	mira.Played = true
	c.refuses(RebuildRanger{}, "has played")
}

func TestNamesAreLimitedAndDistinct(t *testing.T) {
	c, _ := campWithMira(t)
	c.must(CreateRanger{Build{Name: strings.Repeat("Ж", MaxName)}})
	c.refuses(CreateRanger{Build{Name: strings.Repeat("Ж", MaxName+1)}}, "250 characters at most")
	c.refuses(CreateRanger{Build{Name: " \n"}}, "name is needed")
	c.refuses(CreateRanger{Build{Name: "MIRA"}}, "already called")
	c.refuses(SetNotes{Hero: "Mira", Text: strings.Repeat("x", MaxNotes+1)}, "at most")
	c.must(Rename{Hero: "mira", Name: " 100%  Mira\r\n"})
	same(t, "the name", c.Company.Rangers()[0].Name, "100% Mira")
}

func TestNamesThatLookAlikeAreOneName(t *testing.T) {
	c, _ := campWithMira(t)
	c.must(Rename{Hero: "Mira", Name: "Zoe\u0308"})
	c.refuses(CreateRanger{Build{Name: "Zo\u00eb"}}, "already called")
	c.refuses(Rename{Hero: "Zoe\u0308", Name: "\u200b \u200b"}, "name is needed")
	c.refuses(Rename{Hero: "Zo\u00eb", Name: "Store"}, "spare items")
}

func TestAnyBuildMadeOfAllowedChoicesIsLegalAndMatchesItsPreview(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c, build := newCamp(t, 1), Build{Name: "Mira"}
		for _, n := range rapid.SliceOfN(rapid.IntRange(0, 6), 10, 40).Draw(t, "parts") {
			part := BuildPart(n)
			choices := c.BuildChoices(build, part)
			if part >= PartSkillPoint {
				choices = []Choice{{Why: reason(c.CheckBuild(build.With(part, "")))}}
			}
			if choice := rapid.SampledFrom(choices).Draw(t, "choice"); choice.Why == "" {
				next := build.With(part, choice.ID)
				same(t, "points after going back", next.Without(part, choice.ID).PointsLeft(), build.PointsLeft())
				build = next
			}
		}
		preview := c.PreviewBuild(build, "").Leader
		same(t, "the company after a preview", c.saved(), "{}")
		mira := c.ranger(build)
		card := c.FigureSheet(mira)
		for i, v := range slices.Concat(card.Stats, card.Skills) {
			same(t, v.Name, v.Explain(), slices.Concat(preview.Stats, preview.Skills)[i].Explain())
		}
		same(t, "remarks on a legal ranger", strings.Join(c.remarks(mira), " "), "")
	})
}

func BenchmarkBuilderRefresh(b *testing.B) {
	c := newCamp(b, 1)
	build := c.Catalog.Builds.All()[0].Build.Without(PartStat, Fight)
	for b.Loop() {
		for part := range PartSkillPoint {
			c.BuildChoices(build, part)
		}
		c.PreviewBuild(build, "")
	}
}
