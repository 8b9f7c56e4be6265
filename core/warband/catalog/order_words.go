package catalog

import (
	"fmt"
	"strings"

	"rangerbook/core/sheet"
)

// Facts lists the ways in which an order scores.
func (o *Order) Facts() []sheet.Fact {
	var facts []sheet.Fact
	add := func(label, format string, n int) {
		if n > 0 {
			facts = append(facts, sheet.Fact{Label: label, Value: fmt.Sprintf(format, n)})
		}
	}
	for _, r := range o.results() {
		if r.Worth() != "" {
			facts = append(facts, sheet.Fact{Label: r.Label, Value: r.Worth()})
		}
	}
	add("Each warband that survives", "%d VP", o.PerBand)
	add("Enemies killed", "1 VP for %d points", o.PerKilled)
	add("Enemies captured", "1 VP for %d points", o.PerCaptured)
	add("Enemies driven off", "1 VP for %d points", o.PerFled)
	for _, bounty := range o.Bounties {
		add(bounty.Label+" killed", "%d VP each", bounty.VP)
	}
	for _, feat := range o.Feats {
		facts = append(facts, sheet.Fact{Label: feat.Label, Value: feat.Worth()})
	}
	add("Survivors", "%d experience each", o.SurvivorXP)
	add("Survivors still on the table", "%d experience each", o.StandingXP)
	return facts
}

// Summary is an order's aim and its scoring, in one paragraph.
func (o *Order) Summary() string {
	text := o.Text
	for _, fact := range o.Facts() {
		text += " " + fact.Label + ": " + fact.Value + "."
	}
	return text
}

// results lists those that an order can have if it is seen through.
func (o *Order) results() []*Result {
	var results []*Result
	if o.Cleared != nil {
		results = append(results, o.Cleared)
	}
	for _, q := range o.Questions {
		for i := range q.Answers {
			results = append(results, &q.Answers[i])
		}
	}
	return results
}

// Worth is what the feat earns, in words.
func (f Feat) Worth() string {
	var parts []string
	if f.VP > 0 {
		parts = append(parts, fmt.Sprintf("%d VP", f.VP))
	}
	if f.XP > 0 {
		parts = append(parts, fmt.Sprintf("%d experience", f.XP))
	}
	return strings.Join(parts, " and ") + " each"
}

// Worth is what the result scores, in words.
func (r Result) Worth() string {
	switch {
	case r.VP > 0:
		return fmt.Sprintf("%d VP", r.VP)
	case r.EnemyVP > 0:
		return fmt.Sprintf("%d VP to the enemy", r.EnemyVP)
	}
	return ""
}
