// Package patrol makes missions for Rangers: a seed in, an ordinary pack out.
// All that it says is data, which docs/patrols.md describes.
package patrol

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strconv"
	"strings"

	"rangerbook/core/geom"
	"rangerbook/core/pack"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/script"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// The limits of a Request.
const (
	MaxSeed    = 999_999
	MaxLevel   = 100
	MaxRangers = 4
)

// PackID is that of every patrol, so that a new one takes the place of the last.
const PackID = "patrol"

// Request says which patrol is wanted, and for whom. The seed alone decides the
// story, the tables and the twists; the rest decides the enemies and the XP.
type Request struct {
	Seed, Level, Rangers int
	// Without lists the ids of creatures to leave out.
	Without []string
}

// Patrol is a pack, with what players may know of it before they set out.
type Patrol struct {
	Files                  pack.Files
	Mission, Title, Orders string
	// Miniatures are enough for any one of its scenarios.
	Miniatures []string
	Stops      []Stop
}

// Stop is one scenario of a Patrol.
type Stop struct {
	Title, Place string
	Turns        int
	Diagram      *geom.Diagram
}

// Generator makes patrols.
type Generator struct {
	writing  *writing
	bestiary map[string]Creature
}

// Open reads the writing, whose creatures are those of a catalog.
func Open(fsys fs.FS, rules *catalog.Catalog) (*Generator, error) {
	w, err := readWriting(fsys)
	if err != nil {
		return nil, err
	}
	g := &Generator{w, map[string]Creature{}}
	for _, f := range w.Foes {
		for _, id := range slices.Concat(f.Rank, f.Support, f.Leaders) {
			p, found := rules.Creatures.Get(id)
			if !found {
				return nil, fmt.Errorf("patrols call for %q, which is not in the bestiary", id)
			}
			name := strings.ToLower(p.Name)
			g.bestiary[id] = Creature{id, p.Name, max(p.XP, leastThreat), cmp.Or(w.Plurals[name], name+"s"), p}
		}
	}
	return g, nil
}

// Creatures lists those that a patrol can call for, by name.
func (g *Generator) Creatures() []Creature {
	return slices.SortedFunc(maps.Values(g.bestiary), func(a, b Creature) int { return cmp.Compare(a.Name, b.Name) })
}

// mainstays names a creature of each foe that is enough by itself.
func (g *Generator) mainstays() []string {
	return slice.Map(g.writing.Foes, func(f foe) string { return g.bestiary[f.Rank[0]].plural })
}

func (g *Generator) check(r Request) error {
	for _, id := range r.Without {
		if _, known := g.bestiary[id]; !known {
			return text.Refuse("No patrol has a creature called %q. They have: %s.", text.Clip(id), strings.Join(slices.Sorted(maps.Keys(g.bestiary)), ", "))
		}
	}
	return cmp.Or(
		text.Within("a patrol's number", r.Seed, 0, MaxSeed), text.Within("the level", r.Level, 0, MaxLevel),
		text.Within("the number of rangers", r.Rangers, 1, MaxRangers))
}

// Generate makes a patrol. The same request always gives the same files.
func (g *Generator) Generate(r Request) (Patrol, error) {
	legs, err := g.plan(r)
	if err != nil {
		return Patrol{}, err
	}
	last := legs[len(legs)-1]
	words := last.words
	p := Patrol{Mission: words["id"], Title: words.fill("$Mission"), Orders: words.fill("$trouble $orders")}
	if len(legs) > 1 {
		p.Orders += words.fill(" $route")
	}
	mission := &script.Mission{ID: p.Mission, Title: p.Title, Briefing: p.Orders, Advice: r.String() + ". It has not been play-tested."}
	source := pack.Source{
		Manifest: pack.Manifest{Format: pack.Format, ID: PackID, Game: pack.Rangers, Title: p.Title, Summary: r.String() + "."},
		Parts:    []*pack.Part{{Name: "mission.toml", Play: pack.Play{Mission: mission}, Definitions: pack.Definitions{Creatures: []catalog.Profile{last.leader()}}}},
	}
	var before *leg
	var needs []need
	var extras []string
	for i, l := range legs {
		l.write(before)
		before, l.PartOf = l, p.Mission
		needs, extras = joinNeeds(needs, l.needs), append(extras, l.Miniatures...)
		mission.Scenarios = append(mission.Scenarios, l.Scenario.ID)
		source.Parts = append(source.Parts, &pack.Part{Name: fmt.Sprintf("scenario-%d.toml", i+1), Play: l.Section})
		p.Stops = append(p.Stops, Stop{l.Scenario.Title, l.words["place"], l.Scenario.Turns, l.Scenario.Diagram})
	}
	mission.Miniatures = append(inWords(needs), extras...)
	p.Miniatures, p.Files = mission.Miniatures, source.Files()
	return p, nil
}

func (r Request) String() string {
	return fmt.Sprintf("Patrol %d, for %s of level %d", r.Seed, text.Count(r.Rangers, "ranger"), r.Level)
}

var decoration = strings.NewReplacer(PackID, "", "#", "", ",", "")

// ParseSeed reads a number as friends pass it on: "4821", "#4,821", "Patrol 4821".
func ParseSeed(typed string) (int, error) {
	seed, err := strconv.Atoi(strings.Join(strings.Fields(decoration.Replace(strings.ToLower(typed))), ""))
	if err != nil || seed < 0 || seed > MaxSeed {
		return 0, text.Refuse("A patrol's number is a whole number from 0 to %d.", MaxSeed)
	}
	return seed, nil
}

// SeedOf finds the seed in the id of a patrol's mission.
func SeedOf(mission string) (seed int, ok bool) {
	digits, ok := strings.CutPrefix(mission, PackID+"-")
	seed, err := strconv.Atoi(digits)
	return seed, ok && err == nil
}

// lengths makes two scenarios the likeliest.
var lengths = []int{1, 2, 2, 3}

// plan chooses each scenario's place, goal and twist, none of them twice, and the words of the story.
func (g *Generator) plan(r Request) ([]*leg, error) {
	if err := g.check(r); err != nil {
		return nil, err
	}
	l, w, budget := luck{seed: uint32(r.Seed)}, g.writing, g.writing.Budget.For(r.Level, r.Rangers)
	enemy, err := g.muster(l.about("foe"), r.Without, budget)
	if err != nil {
		return nil, err
	}
	goals := shuffled(l.about("goals"), slice.Filter(w.goals, func(g goal) bool { return !g.Finale }))[:oneOf(l.about("length"), lengths)-1]
	goals = append(goals, oneOf(l.about("finale"), slice.Filter(w.goals, func(g goal) bool { return g.Finale })))
	places, twists := shuffled(l.about("places"), w.Places), shuffled(l.about("twists"), w.Twists)
	story := blanks{"id": fmt.Sprint(PackID, "-", r.Seed), "leader_figure": enemy.leader.withArticle()}.with(l, w.Words, enemy.Words)
	var legs []*leg
	var way []string
	for i, aim := range goals {
		at := slices.IndexFunc(twists, func(t twist) bool {
			return !slices.Contains(t.NotWith, aim.ID) && !slices.Contains(t.NotWith, places[i].ID)
		})
		next := &leg{Generator: g, luck: l.about(strconv.Itoa(i + 1)), force: enemy, budget: budget, place: places[i], goal: aim, twist: twists[at]}
		next.words = story.with(next.luck, next.place.Words, aim.Words, next.twist.Words)
		next.words["leg"], next.words["last"], next.words["way"] = fmt.Sprint(story["id"], "-", i+1), next.words["place"], text.List(way, "and")
		legs, way, twists = append(legs, next), append(way, next.words["place"]), slices.Delete(twists, at, at+1)
	}
	return legs, nil
}
