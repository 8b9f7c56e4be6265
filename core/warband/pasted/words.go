package pasted

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"rangerbook/core/warband/command"
)

const separators = " \t,;|:/"

var (
	word     = regexp.MustCompile(`[^` + separators + `]+`)
	labelled = regexp.MustCompile(`^(\pL+)=?([+-]?\d+[+"”″]?)$`)
	bullet   = regexp.MustCompile(`^\s*(?:[-*•]|\d+[.)])\s+`)
	// A count is "3 x Lads" or "Lads x3", and in a player's own words "3 Lads".
	counted     = regexp.MustCompile(`^(?i)(\d+) ?[x×] +(.+)$|^(.+) \(?[x×] ?(\d+)\)?$`)
	bareCount   = regexp.MustCompile(`^(\d+)[` + separators + `]+(.+)$`)
	experience  = regexp.MustCompile(`(?i)\b(?:(\d+) ?(?:xp|exp)\b|(?:xp|exp):? ?(\d+))[,;]?`)
	partsOfName = regexp.MustCompile(`[\t,;|:()]| [-–—] `)
)

// run is a stretch of a line that is all stats. Numbers has those that no name stands before.
type run struct {
	from, to int
	named    map[string]string
	numbers  []string
}

func (s run) length() int { return len(s.named) + len(s.numbers) }

// isAside reports, by what stands around a number, that it is a count or experience.
func isAside(before, after string) bool {
	const near = 4
	before, after = strings.ToLower(before[max(len(before)-near, 0):]), strings.ToLower(after[:min(len(after), near)])
	return strings.HasSuffix(before, " x ") || strings.HasSuffix(before, "× ") || strings.HasPrefix(after, " xp")
}

// term is a word of a line, or a stat's name together with its value.
type term struct {
	from, to     int
	label, value string
}

func (r reader) terms(line string) (terms []term) {
	for _, span := range word.FindAllStringIndex(line, -1) {
		t, last := term{from: span[0], to: span[1], value: strings.Trim(line[span[0]:span[1]], "()[]")}, len(terms)-1
		if parts := labelled.FindStringSubmatch(t.value); parts != nil && r.stat(parts[1]) != nil {
			t.label, t.value = parts[1], parts[2]
		} else if last >= 0 && terms[last].label == "" && r.stat(terms[last].value) != nil && isValue(t.value) {
			t.from, t.label, terms = terms[last].from, terms[last].value, terms[:last]
		}
		terms = append(terms, t)
	}
	return terms
}

func isValue(word string) bool { return number.MatchString(word) || isBlank(word) }

// longestRun finds the stat line.
func (r reader) longestRun(line string) (best run) {
	var now run
	for _, t := range r.terms(line) {
		switch bare := t.label == ""; {
		case bare && isBlank(t.value) && len(now.numbers) == 0:
			continue // a dash before or between the stats
		case !isValue(t.value), bare && len(now.named) > 0, isAside(line[:t.from], line[t.to:]):
			now = run{}
			continue
		case now.length() == 0 || !bare && len(now.numbers) > 0:
			now = run{from: t.from, named: map[string]string{}}
		}
		if now.to = t.to; t.label == "" {
			now.numbers = append(now.numbers, t.value)
		} else {
			now.named[r.stat(t.label).ID] = t.value
		}
		if now.length() >= best.length() {
			best = now
		}
	}
	return best
}

// fromWords reads a name, perhaps with a count and a role; then the stats, if any; then notes.
func (r reader) fromWords(cells []string) (m command.EnterModel, err error) {
	line := bullet.ReplaceAllString(cells[0], "")
	stats := r.longestRun(line)
	if len(stats.named) == 0 && len(stats.numbers) < 2 { // a name's own number, or a count
		stats = run{from: len(line), to: len(line)}
	}
	for len(stats.numbers) > len(r.stats) && isBlank(stats.numbers[len(stats.numbers)-1]) {
		stats.numbers = stats.numbers[:len(stats.numbers)-1]
	}
	if m.Stats, err = r.statsOf(stats); err != nil {
		return m, err
	}
	notes := r.takeName(&m, line[:stats.from])
	m.Notes = strings.Join(append(notes, strings.Trim(line[stats.to:], separators+"-–—")), ", ")
	if found := experience.FindStringSubmatch(m.Notes); found != nil {
		m.Notes = strings.Replace(m.Notes, found[0], "", 1)
		if m.XP, err = whole("experience", found[1]+found[2]); err != nil {
			return m, err
		}
	}
	m.Notes = strings.Trim(m.Notes, separators)
	return m, takeCount(&m, true)
}

func (r reader) statsOf(s run) (stats map[string]int, err error) {
	var names []string
	for i, def := range r.stats {
		if names = append(names, def.Name); i < len(s.numbers) {
			s.named[def.ID] = s.numbers[i]
		}
	}
	if len(s.numbers) > 0 && len(s.numbers) != len(r.stats) {
		return nil, fmt.Errorf("it has %d numbers in a row, and a model has %d: %s. Name each, as “%s 4”, or put a heading over the list",
			len(s.numbers), len(names), strings.Join(names, " "), names[0])
	}
	stats = map[string]int{}
	for id, value := range s.named {
		if !isBlank(value) && err == nil {
			stats[id], err = whole(r.Stat(id).Name, value)
		}
	}
	return stats, err
}

// takeName reads what stands before the stats, and returns all but the name and the role.
func (r reader) takeName(m *command.EnterModel, head string) (rest []string) {
	parts := slices.DeleteFunc(partsOfName.Split(head, -1), func(part string) bool { return strings.Trim(part, separators+"-–—\"") == "" })
	for i, part := range parts {
		part = strings.Trim(part, separators)
		switch role := r.role(part); {
		case role != nil && m.Role == "" && (m.Name != "" || i+1 < len(parts) && r.role(parts[i+1]) == nil):
			m.Role = role.ID
		case m.Name == "" || number.MatchString(m.Name) || counted.MatchString("a "+part) && !strings.Contains(part, " "):
			m.Name = strings.TrimSpace(m.Name + " " + part)
		default:
			rest = append(rest, part)
		}
	}
	if m.Role == "" {
		r.takeLastWord(m)
	}
	return rest
}

// takeLastWord reads "Otto leader", but leaves "3 Henchmen" and "Bo the Warden" their names.
func (r reader) takeLastWord(m *command.EnterModel) {
	at := max(strings.LastIndex(m.Name, " "), 0)
	name, role := m.Name[:at], r.role(m.Name[at:])
	if role != nil && name != "" && !number.MatchString(name) && !counted.MatchString(name+" a") && !strings.HasSuffix(strings.ToLower(name), " the") {
		m.Name, m.Role = name, role.ID
	}
}

func takeCount(m *command.EnterModel, bare bool) (err error) {
	if found := counted.FindStringSubmatch(m.Name); found != nil {
		m.Name = found[2] + found[3]
		m.Count, err = count(found[1] + found[4])
	} else if found := bareCount.FindStringSubmatch(m.Name); found != nil && bare {
		m.Name = found[2]
		m.Count, err = count(found[1])
	}
	return err
}
