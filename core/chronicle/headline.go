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
	"rangerbook/core/text"
)

// angle is a kind of news.
type angle int

const (
	plain angle = iota
	ended
	lost
	routed
	downed
	injured
	slew
	achieved
	levelled
	improved
	found
	bodyCount
	unscathed
	honoured
)

// news is one true thing to say of a game. About is the hero that it names, if any.
type news struct {
	angle  angle
	weight int
	words  string
	about  string
}

// mighty is the least XP of a foe whose killing is news by itself.
const mighty = 5

// headline picks the weightiest news, and two other kinds to follow it. Lesser news
// gives way if it is of the last headline's kind, or has been a headline already.
func (g game) headline(last angle, used map[string]bool) (top news, lead string) {
	const stale, grave = 25, 80
	all := slices.Concat(g.ending(), g.losses(), g.killing(), g.gains(), g.standing())
	for i, n := range all {
		if (n.angle == last || used[n.words]) && n.weight < grave {
			all[i].weight -= stale
		}
	}
	slices.SortStableFunc(all, func(a, b news) int { return cmp.Compare(b.weight, a.weight) })
	if len(all) == 0 {
		return news{words: cmp.Or(strings.TrimSuffix(strings.TrimSpace(g.Outcome), "."), g.Title)}, ""
	}
	angles := []angle{all[0].angle}
	for _, n := range all {
		if len(angles) < 3 && !slices.Contains(angles, n.angle) {
			angles, lead = append(angles, n.angle), text.Spaced(lead, text.Stopped(n.words))
		}
	}
	return all[0], lead
}

// These outcomes say only that play stopped, or give each side's victory points.
var (
	mereEnd = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(Played on paper|The last turn has been played|The game was called|No hero is left|The battle is over\. Both|\d+ turns? fought)`)
	})
	scoreLine = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(.+) (-?\d+) VP, (.+) (-?\d+) VP\.$`) })
)

func (g game) ending() []news {
	outcome, over := strings.CutSuffix(g.Outcome, " The mission is over.")
	if score := scoreLine().FindStringSubmatch(outcome); score != nil {
		return []news{{angle: ended, weight: 110, words: victory(score[1], score[2], score[3], score[4])}}
	}
	if outcome != "" && !mereEnd().MatchString(outcome) {
		return []news{{angle: ended, weight: 95, words: strings.TrimSuffix(outcome, ".")}}
	}
	if over && g.Mission != "" {
		return []news{{angle: ended, weight: 28, words: g.Mission + " is over"}}
	}
	return nil
}

func victory(first, firstVP, second, secondVP string) string {
	a, _ := strconv.Atoi(firstVP)
	b, _ := strconv.Atoi(secondVP)
	if b > a {
		first, a, b = second, b, a
	}
	switch {
	case a == b:
		return fmt.Sprintf("Honours even, at %d VP each", a)
	case a-b <= 2:
		return fmt.Sprintf("A narrow day for %s, %d VP to %d", first, a, b)
	case a >= 2*b:
		return fmt.Sprintf("A triumph for %s, %d VP to %d", first, a, b)
	}
	return fmt.Sprintf("The day goes to %s, %d VP to %d", first, a, b)
}

func (g game) losses() (all []news) {
	var dead []string
	for _, f := range g.Fallen {
		if retired(f) {
			all = append(all, news{lost, 85, f.Name + "'s last fight", f.Name})
		} else if strings.HasPrefix(f.Kind, "Ranger") {
			dead = slices.Insert(dead, 0, f.Name)
		} else {
			dead = append(dead, f.Name)
		}
	}
	switch {
	case len(dead) == 1 && g.part(dead[0]).By != "":
		all = append(all, news{lost, 90, dead[0] + " falls to " + g.foe(g.part(dead[0]).By), dead[0]})
	case len(dead) == 1:
		all = append(all, news{lost, 90, "The last stand of " + dead[0], dead[0]})
	case len(dead) == 2:
		all = append(all, news{lost, 90, text.List(dead, "and") + " fall", dead[0]})
	case len(dead) > 2:
		all = append(all, news{lost, 90, fmt.Sprintf("%s falls, and %s more", dead[0], text.Spelled(len(dead)-1)), dead[0]})
	}
	for _, e := range g.events {
		if e.angle == injured && !g.fell(e.hero) {
			all = append(all, news{injured, 52, e.hero + " lives, but is marked for life", e.hero})
		}
	}
	return all
}

func (g game) killing() (all []news) {
	for _, p := range g.Cast {
		if kind, worth := g.greatest(p); worth >= mighty {
			all = append(all, news{slew, 55 + min(worth, 24), p.Name + " brings down " + g.foe(kind), p.Name})
		}
		if count := len(p.Slew); count >= 3 {
			all = append(all, news{slew, 30 + min(5*count, 45), fmt.Sprintf("%s accounts for %s foes", p.Name, text.Spelled(count)), p.Name})
		}
	}
	if g.slain > 1 {
		all = append(all, news{angle: bodyCount, weight: 20 + min(g.slain, 40), words: text.UpperFirst(text.Spelled(g.slain)) + " foes lie slain"})
	}
	return all
}

func (g game) gains() (all []news) {
	for _, f := range g.feats {
		if f.count == 1 {
			all = append(all, news{angle: achieved, weight: 35 + min(f.xp, 40), words: f.label})
		} else {
			all = append(all, news{angle: achieved, weight: 25 + min(f.xp/f.count, 40), words: f.label + ", " + times(f.count) + " over"})
		}
	}
	for _, e := range slices.Backward(g.events) {
		if e.angle == levelled {
			all = append(all, news{levelled, 40, e.hero + " rises to level " + e.what, e.hero})
		}
	}
	if len(g.Finds) > 0 {
		all = append(all, news{angle: found, weight: 26, words: "The spoils: " + strings.Join(counted(g.Finds[:min(len(g.Finds), 2)]), "; ")})
	}
	if earners := g.earners(); len(earners) == 1 || len(earners) > 1 && earners[0].XP > earners[1].XP {
		all = append(all, news{honoured, 50, fmt.Sprintf("%s takes the honours, with %d XP", earners[0].Name, earners[0].XP), earners[0].Name})
	}
	return all
}

// standing is who was still on their feet. A report with no cast does not say.
func (g game) standing() []news {
	up := slices.DeleteFunc(slices.Clone(g.Cast), func(p sheet.Part) bool { return p.Down || g.fell(p.Name) })
	switch down := len(g.Cast) - len(up); {
	case len(g.Cast) < 2 || g.From != "": // a game played elsewhere has only one band of its cast
		return nil
	case len(up) == 0:
		return []news{{angle: routed, weight: 82, words: "Not one is left standing"}}
	case len(up) == 1 && down > 2:
		return []news{{routed, 78, "Only " + up[0].Name + " is left standing", up[0].Name}}
	case down == 0 && !g.shared: // the other games need not be told of casualties
		return nil
	case down == 0:
		return []news{{angle: unscathed, weight: 30, words: "Everybody comes through on their feet"}}
	default:
		return []news{{angle: downed, weight: 20 + 40*down/len(g.Cast), words: fmt.Sprintf("%s of the %s struck down", text.UpperFirst(text.Spelled(down)), text.Spelled(len(g.Cast)))}}
	}
}
