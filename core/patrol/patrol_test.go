package patrol_test

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"rangerbook/core/campaign/campaigntest"
	"rangerbook/core/geom"
	"rangerbook/core/pack"
	"rangerbook/core/patrol"
	"rangerbook/core/script"
	"rangerbook/persistence/shelftest"
	"rangerbook/resources"
)

func generator() *patrol.Generator { return shelftest.Must(resources.Patrols()) }

func generate(t testing.TB, r patrol.Request) patrol.Patrol {
	t.Helper()
	made, err := generator().Generate(r)
	if err != nil {
		t.Fatalf("%v: %v", r, err)
	}
	return made
}

// load gives a patrol's scenarios as a campaign would have them.
func load(made patrol.Patrol) (game *pack.Game, defs []*script.Def) {
	game = shelftest.Must(shelftest.Must(shelftest.Must(resources.Content()).With(made.Files)).Game(pack.Rangers))
	for _, id := range game.Library.Mission(made.Mission).Scenarios {
		defs = append(defs, game.Library.Scenarios[id])
	}
	return game, defs
}

// varied spreads seeds over levels, numbers of rangers and collections.
func varied(seed int) patrol.Request {
	r := patrol.Request{Seed: seed, Level: seed * 7 % 41, Rangers: 1 + seed%4}
	for i, c := range generator().Creatures() {
		if seed%3 == 0 && (seed/3+i)%4 == 0 {
			r.Without = append(r.Without, c.ID)
		}
	}
	return r
}

func TestAThousandSeedsPassTheCheck(t *testing.T) {
	content := shelftest.Must(resources.Content())
	// The check goes through the built-in content each time, so patrols are checked twenty to a pack.
	for first := 0; first < 1000; first += 20 {
		together := pack.Files{}
		for seed := first; seed < first+20; seed++ {
			made := generate(t, varied(seed))
			for name, text := range made.Files {
				if strings.Contains(text, "$") {
					t.Fatalf("patrol %d has a blank left in %s: %.60s", seed, name, text[strings.Index(text, "$"):])
				}
				if name != "pack.toml" {
					name = fmt.Sprint(seed, "/", name)
				}
				together[name] = text
			}
			for _, stop := range made.Stops {
				checkTable(t, seed, stop.Diagram)
			}
		}
		if _, err := content.Check(together); err != nil {
			t.Fatal(err)
		}
	}
}

func checkTable(t *testing.T, seed int, d *geom.Diagram) {
	t.Helper()
	laid := map[string]int{}
	for _, token := range d.Shapes {
		laid[token.Label]++
		if token.Kind == geom.ShapeEnemy && token.Label == "" {
			t.Errorf("patrol %d has nobody at %s", seed, token.Mark)
		}
		for _, area := range d.Shapes {
			open := area.IsToken() || area.Kind == geom.ShapePath || area.Kind == geom.ShapeDeploy
			if token.IsToken() && !open && math.Abs(token.X-area.X) < area.W/2 && math.Abs(token.Y-area.Y) < area.H/2 {
				t.Errorf("patrol %d has %s inside %s", seed, token.Mark, area.Label)
			}
		}
	}
	// Rules and cards count on these.
	if laid["Clue marker"] != 2 || laid["Mill"] != laid["Mill race"] || laid["Ruined cottage"] != 4*laid["Well"] {
		t.Errorf("patrol %d had room only for %v", seed, laid)
	}
}

func TestEveryPieceOfWritingComesUp(t *testing.T) {
	foes, seen, lengths := map[string]bool{}, [3]map[string]bool{{}, {}, {}}, map[int]bool{}
	for seed := range 200 {
		foe, legs := generator().Choices(patrol.Request{Seed: seed, Rangers: 1})
		foes[foe], lengths[len(legs)] = true, true
		for _, leg := range legs {
			for i, id := range leg {
				seen[i][id] = true
			}
		}
	}
	got := []int{len(foes), len(seen[0]), len(seen[1]), len(seen[2]), len(lengths)}
	if want := []int{8, 10, 12, 16, 3}; !slices.Equal(got, want) {
		t.Errorf("foes, places, goals, twists and lengths: %v, and the manual says %v", got, want)
	}
}

// Friends on different versions share numbers, so a number's choices must never change.
// The digest also changes with a mended word; renew it for that alone.
func TestASeedAlwaysGivesTheSameMission(t *testing.T) {
	choices, digests := pack.Files{}, pack.Files{}
	for seed := range 50 {
		choices[fmt.Sprint(seed)] = fmt.Sprint(generator().Choices(patrol.Request{Seed: seed, Rangers: 1}))
		digests[fmt.Sprint(seed)] = generate(t, varied(seed)).Files.Digest()
	}
	shelftest.Same(t, "the choices", choices.Digest(), "b3db4c2008564460be191e89f454eb0f")
	shelftest.Same(t, "the packs", digests.Digest(), "09501900c5fbbbfb0056ae57968ad026")
}

// The printed aid calls a tally by its id, but for those that only the app keeps.
func TestATallyIsNamedInTheWordsOfItsRules(t *testing.T) {
	for seed := range 40 {
		game, defs := load(generate(t, varied(seed)))
		for _, def := range defs {
			rules := strings.ToLower(fmt.Sprint(def.Rules))
			inRules := func(word string) bool { return word != "the" && len(word) > 2 && strings.Contains(rules, word) }
			game.Library.Tour(nil, func(e script.Effect) {
				set, is := e.(*script.Set)
				if is && !strings.HasPrefix(set.Counter, "patrol-") && set.Counter != "choices" && set.Counter != "sight" && !slices.ContainsFunc(strings.Split(set.Counter, "-"), inRules) {
					t.Errorf("%s has the tally %q, which its rules never mention", def.Title, set.Counter)
				}
			}).Hooks(def.Hooks)
		}
	}
}

// outline is what friends have in common, whatever their companies.
func outline(made patrol.Patrol) (shared []string) {
	for _, stop := range made.Stops {
		shapes := slices.Clone(stop.Diagram.Shapes)
		for i := range shapes {
			shapes[i].Label = ""
		}
		shared = append(shared, fmt.Sprint(stop.Place, stop.Turns, shapes))
	}
	return shared
}

func TestFriendsWithOtherCompaniesGetTheSameStoryAndTables(t *testing.T) {
	for seed := range 40 {
		mine, theirs := generate(t, patrol.Request{Seed: seed, Rangers: 1}), generate(t, patrol.Request{Seed: seed, Level: 25, Rangers: 3, Without: []string{"ghoul", "giant-fly"}})
		if mine.Title != theirs.Title || mine.Orders != theirs.Orders || !reflect.DeepEqual(outline(mine), outline(theirs)) {
			t.Errorf("patrol %d is %q for one and %q for the other", seed, mine.Orders, theirs.Orders)
		}
	}
}

func allBut(kept ...string) (without []string) {
	for _, c := range generator().Creatures() {
		if !slices.Contains(kept, c.ID) {
			without = append(without, c.ID)
		}
	}
	return without
}

func TestOneKindOfMiniatureIsEnough(t *testing.T) {
	for seed := range 30 {
		kept := []string{"zombie", "wolf", "troll"}[seed%3]
		made := generate(t, patrol.Request{Seed: seed, Level: seed, Rangers: 1, Without: allBut(kept)})
		if !slices.Equal(outline(made), outline(generate(t, patrol.Request{Seed: seed, Rangers: 1}))) {
			t.Errorf("patrol %d has other tables with another foe", seed)
		}
		game, defs := load(made)
		for _, def := range defs {
			game.Library.Tour(nil, func(e script.Effect) {
				if spawn, ok := e.(*script.Spawn); ok && spawn.Creature != kept && game.Rangers.Profile(spawn.Creature).VariantOf != kept {
					t.Errorf("patrol %d has a %s", seed, spawn.Creature)
				}
			}).Hooks(def.Hooks)
		}
	}
}

func TestABadRequestIsRefusedWithItsCause(t *testing.T) {
	for cause, r := range map[string]patrol.Request{
		"from 0 to 999999":  {Seed: -1, Rangers: 1},
		"level must be":     {Level: 101, Rangers: 1},
		"from 1 to 4":       {Rangers: 5},
		`called "dragon"`:   {Rangers: 1, Without: []string{"dragon"}},
		"Keep one of: gnol": {Rangers: 1, Without: allBut("giant-rat")},
	} {
		if _, err := generator().Generate(r); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

func TestANumberIsReadAsFriendsWriteIt(t *testing.T) {
	for _, typed := range []string{"4821", " 04821 ", "#4,821", "Patrol 4821", "4\u00a0821"} {
		shelftest.Same(t, typed, shelftest.Must(patrol.ParseSeed(typed)), 4821)
	}
	for _, typed := range []string{"", "-1", "48.21", "1000000", "ghouls"} {
		if _, err := patrol.ParseSeed(typed); err == nil {
			t.Errorf("%q was taken", typed)
		}
	}
}

// BenchmarkPatrol has a goal of 50 ms.
func BenchmarkPatrol(b *testing.B) {
	generator()
	for seed := 0; b.Loop(); seed++ {
		generate(b, patrol.Request{Seed: seed % patrol.MaxSeed, Level: 10, Rangers: 2})
	}
}

func TestNoRoutineIsCalledByThePatrolsNumber(t *testing.T) {
	routines := 0
	for seed := range 40 {
		made := generate(t, patrol.Request{Seed: seed, Rangers: 1})
		for id, routine := range campaigntest.Start(t, pack.Rangers, 1, made.Files).Game.Library.Scripts {
			if !strings.HasPrefix(id, made.Mission) {
				continue
			}
			if routines++; strings.HasPrefix(routine.Title(), "Patrol") {
				t.Errorf("%s is called %q", id, routine.Title())
			}
		}
	}
	if routines == 0 {
		t.Error("no patrol had a routine")
	}
}
