package chronicle

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// game is a report, with what its awards and events say made out.
type game struct {
	sheet.Report
	shared bool
	slain  int
	// worth is the XP of one of each kind that was slain.
	worth  map[string]int
	feats  []feat
	events []event
}

// feat is an award for anything but killing.
type feat struct {
	label     string
	xp, count int
}

// event is one of a report's, in a chronicle's words. It is about a hero if it names one.
type event struct {
	angle       angle
	hero, words string
	// what is the level, the injury or the gain.
	what string
}

func newGame(report sheet.Report, shared bool) game {
	g := game{Report: report, shared: shared, worth: map[string]int{}}
	for _, award := range report.Awards {
		if shared {
			g.addAward(award)
		}
	}
	g.slain = max(g.slain, report.Slain) // a game on paper has only its awards
	for _, line := range report.Events {
		if e := retold(line); e.words != "" {
			g.events = append(g.events, e)
		}
	}
	return g
}

func (g *game) addAward(award sheet.Fact) {
	xp, _ := strconv.Atoi(award.Value)
	written, _, _ := strings.Cut(award.Detail, " × ")
	count, _ := strconv.Atoi(written)
	count = max(count, 1)
	if kind, killed := strings.CutSuffix(award.Label, " killed"); killed {
		g.slain, g.worth[kind] = g.slain+count, xp/count
	} else if xp > 0 {
		g.feats = append(g.feats, feat{award.Label, xp, count})
	}
}

// retelling turns a line that was stored for the journal into one for a chronicle. With no words it is dropped.
type retelling struct {
	line  *regexp.Regexp
	angle angle
	words string
}

var retellings = sync.OnceValue(func() []retelling {
	tell := func(line string, as angle, words string) retelling {
		return retelling{regexp.MustCompile("^" + line), as, words}
	}
	return []retelling{
		tell(`(Progression: |Lost for good: |.+'s progression rises|.+ can adventure no more)`, plain, ""),
		tell(`(.+)'s survival(?: roll, -?\d+|, (?:corrected )?by hand): (.+)\.$`, downed, "$1 went down: $2."),
		tell(`(.+)'s injury, [^:]+: ([^.]+)\.`, injured, "$1 came away with a lasting injury: $2."),
		tell(`(.+) reaches level (\d+): (.+)`, levelled, "$1 reached level $2: $3"),
		tell(`(.+)'s reward at \d+ points: (.+)\.$`, improved, "$1 earned a reward: $2."),
		tell(`(.+, at \d+% strength): ([^.]+)\.`, plain, "$1, had its orders: $2."),
		tell(`(.+) learns (.+)\.$`, improved, "$1 learnt $2."),
	}
})

func retold(line string) event {
	for _, r := range retellings() {
		if parts := r.line.FindStringSubmatch(line); parts != nil && r.words != "" {
			return event{r.angle, parts[1], r.line.ReplaceAllString(parts[0], r.words), parts[2]}
		} else if parts != nil {
			return event{}
		}
	}
	return event{words: line}
}

func (g game) fell(name string) bool {
	return slices.ContainsFunc(g.Fallen, func(f sheet.Fallen) bool { return f.Name == name })
}

func (g game) part(name string) sheet.Part {
	return slice.Find(g.Cast, func(p sheet.Part) bool { return p.Name == name })
}

func retired(f sheet.Fallen) bool { return strings.HasPrefix(f.Fate, "Retired") }

// aftermath is who was lost, and what became of the rest.
func (g game) aftermath() (told []string) {
	var dead []string
	for _, f := range g.Fallen {
		if retired(f) {
			told = append(told, f.Name+" could adventure no more, and retired.")
		} else {
			dead = append(dead, f.Name)
		}
	}
	if len(dead) > 0 {
		told = slices.Insert(told, 0, text.List(dead, "and")+" did not come home.")
	}
	for _, e := range g.events {
		hurt := slices.ContainsFunc(g.events, func(other event) bool { return other.angle == injured && other.hero == e.hero })
		if e.angle != downed || !hurt && !g.fell(e.hero) {
			told = append(told, e.words)
		}
	}
	if earners := g.earners(); len(earners) > 0 {
		honours := slice.Map(earners[:min(len(earners), 5)], func(p sheet.Part) string { return fmt.Sprintf("%d XP to %s", p.XP, p.Name) })
		told = append(told, "Most experience: "+strings.Join(honours, ", ")+".")
	}
	return told
}

// earners are the models that earned any experience, the most first.
func (g game) earners() []sheet.Part {
	earners := slice.Filter(g.Cast, func(p sheet.Part) bool { return !g.shared && p.XP > 0 })
	slices.SortStableFunc(earners, func(a, b sheet.Part) int { return cmp.Compare(b.XP, a.XP) })
	return earners
}

// greatest is the kind that is worth most of those that a hero slew.
func (g game) greatest(p sheet.Part) (kind string, worth int) {
	for _, slain := range p.Slew {
		if g.worth[slain] > worth {
			kind, worth = slain, g.worth[slain]
		}
	}
	return kind, worth
}

// foe writes "a Troll", or the name of somebody in particular.
func (g game) foe(kind string) string {
	if slices.Contains(g.Named, kind) {
		return kind
	}
	return text.WithArticle(kind)
}
