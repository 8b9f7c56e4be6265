package ui

import (
	"testing"

	"fyne.io/fyne/v2"

	"rangerbook/persistence/shelftest"
	"rangerbook/ui/screen/screentest"
)

// job is something that players do often, with the most inputs that it may take.
type job struct {
	name string
	goal int
	// in is the campaign, or none for a first start. Before is clicks that are not counted.
	in     setting
	before string
	do     func(*screentest.Journey)
	// sees proves that the job was done.
	sees []string
	// lands, if set, is how many attacks the game has had by then, for dice that cannot be foretold.
	lands int
	// leaves, if set, checks what the screen does not show.
	leaves func(*sitting)
}

func clicking(labels ...string) func(*screentest.Journey) {
	return func(j *screentest.Journey) { j.Click(labels...) }
}

// village is the first turn of The Deserted Village, with its set-up done: four zombies and two giant rats.
var village = inCamp.and(`{"do":"recruit","type":"man-at-arms","name":"Osric"}`, `{"do":"recruit","type":"tracker","name":"Wren"}`,
	`{"do":"begin","scenario":"the-deserted-village"}`, "answer")

// harmlessFight is won by Mira with a score of 12, which does not pierce a zombie's Armour.
const harmlessFight = "Table|Mira|Zombie 1|Mira rolls 10|Zombie 1 rolls 2"

var jobs = append(otherGamesJobs, []job{
	{
		name: "a fight", goal: 4, in: village, before: "Table", sees: []string{"Mira wins: 3 damage"},
		do: clicking("Mira", "Zombie 1", "Mira rolls 13", "Zombie 1 rolls 5"),
	},
	{
		name: "a shot", goal: 4, in: village, before: "Table", sees: []string{"A hit: 3 damage"},
		do: clicking("Tam", "Zombie 1", "Tam rolls 13", "Zombie 1 rolls 5"),
	},
	{
		name: "a shot into cover", goal: 5, in: village, before: "Table", sees: []string{"A miss"},
		do: clicking("Tam", "Zombie 1", "Light cover", "Tam rolls 13", "Zombie 1 rolls 13"),
	},
	{
		name: "the same pair again", goal: 3, in: village, before: harmlessFight, sees: []string{"Zombie 1 wins: 6 damage"},
		do: clicking("Again", "Mira rolls 4", "Zombie 1 rolls 16"),
	},
	{
		name: "the same pair with the app's dice", goal: 1, in: village, before: harmlessFight,
		do: clicking("Again, roll for me"), lands: 2,
	},
	{
		name: "the acting creature's fight", goal: 3, in: village, before: harmlessFight + "|Next phase", sees: []string{"Zombie 1 wins: 6 damage", "2 of 6"},
		do: clicking("Fight Mira", "Mira rolls 4", "Zombie 1 rolls 16"),
	},
	{
		name: "the acting creature's charge", goal: 3, in: village, before: "Table|Next phase", sees: []string{"Zombie 1 wins: 6 damage", "2 of 6"},
		do: clicking("Mira", "Mira rolls 4", "Zombie 1 rolls 16"),
	},
	{
		name: "the acting creature's fight with the app's dice", goal: 1, in: village, before: harmlessFight + "|Next phase",
		do: clicking("Roll it"), lands: 2,
	},
	{
		name: "the first turn of The Deserted Village", goal: 24, in: village, lands: 5, before: "Table", sees: []string{"Turn 2 of 8"},
		do: clicking(
			"Tam", "Zombie 1", "Tam rolls 17", "Zombie 1 rolls 6",
			"Mira", "Zombie 2", "Mira rolls 13", "Zombie 2 rolls 5",
			"Giant Rat 1", "Osric", "Osric rolls 11", "Giant Rat 1 rolls 8",
			"Zombie 3", "Mira", "Mira rolls 4", "Zombie 3 rolls 16",
			"Wren", "Zombie 4", "Wren rolls 7", "Zombie 4 rolls 12",
			"End turn", "Red 7", "2", "None"),
	},
	{
		name: "Will 12 for one hero", goal: 4, in: village, before: "Table", sees: []string{"= 12", "passes"},
		do: clicking("Free rolls", "Target 12", "Mira", "8"),
	},
	{
		name: "first start to a printed company", goal: 40, sees: []string{"Ready to print"},
		do: func(j *screentest.Journey) {
			j.Click("New campaign", "Begin", "Build a ranger")
			j.Type("Mira")
			j.Click(
				"Stats and skills", "Fight", "Shoot", "Health", "More companions",
				"Track", "Stealth", "Perception", "Survival", "Climb", "Swim", "Traps", "Pick Lock",
				"Abilities", "Dash", "Deadly Shot", "Evade", "Focus", "Frenzied Attack",
				"Gear", "Hand Weapon", "Bow", "Light Armour", "Rope",
				"Create the ranger", "Recruit companions",
				"Barbarian", "Strength", "Hire for", "Knight", "Armoury", "Hire for", "Archer", "Stealth", "Hire for",
				"Print the sheets")
		},
		leaves: aWholeCompany,
	},
}...)

// aWholeCompany has nothing left to spend on its ranger, and no choice owed.
func aWholeCompany(s *sitting) {
	view := s.View().Company()
	id := view.Bands.Newest()
	build, band := view.Heroes.Menu(id).Ranger.Build, view.Bands.Band(id)
	shelftest.Same(s.t, "warnings of points, ranks or gear", len(view.Builder.Preview(build, id).Warnings), 0)
	shelftest.Same(s.t, "items", len(build.Items), 5)
	shelftest.Same(s.t, "the band", band.Summary, "Companions 3 of 7 · Recruitment 90 of 110")
	for _, card := range band.Followers {
		shelftest.Same(s.t, "choices owed", len(card.Owed), 0)
	}
}

// inputs does the job in a window of 1366x768, less its menu bar.
func (job job) inputs(t testing.TB) []string {
	t.Helper()
	folder := shelftest.Folder(t)
	if job.in.game != "" {
		folder = job.in.folder(t)
	}
	s := sit(t, folder)
	s.window.window.Resize(fyne.NewSize(1366, 738))
	s.clicks(job.before)
	s.Shot("before " + job.name)
	journey := s.Journey()
	job.do(journey)
	if s.Sees(job.sees...); job.lands > 0 {
		shelftest.Same(t, "attacks", s.View().Rangers().Fights().Landed(), job.lands)
	}
	if job.leaves != nil {
		job.leaves(s)
	}
	return journey.Inputs
}

func TestEveryJobIsWithinItsCountOfInputs(t *testing.T) {
	for _, job := range jobs {
		t.Run(job.name, func(t *testing.T) {
			if inputs := job.inputs(t); len(inputs) > job.goal {
				t.Errorf("took %d inputs, with a goal of %d: %q", len(inputs), job.goal, inputs)
			}
		})
	}
}

// BenchmarkInputs reports the counts. It times nothing.
func BenchmarkInputs(b *testing.B) {
	for _, job := range jobs {
		b.Run(job.name, func(b *testing.B) {
			b.ReportMetric(float64(len(job.inputs(b))), "inputs")
			b.ReportMetric(float64(job.goal), "goal")
			b.ReportMetric(0, "ns/op")
		})
	}
}
