package play

import (
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/internal/task"
	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
)

// Wounds adds poison and disease to the harm that the runner deals.
type Wounds struct {
	run     *scenario.Runner
	catalog *catalog.Catalog
	figures *company.Figures
}

// Taint is what comes with a wound. Disease is the target number of the roll against it.
type Taint struct {
	Poison  bool
	Disease int
}

// TaintOf is what comes with the wounds that a figure deals.
func (ws *Wounds) TaintOf(f *scenario.Figure) Taint {
	return Taint{ws.run.Query().Is(f, catalog.TagPoison), ws.figures.Profile(f).Disease}
}

// Deal wounds a figure.
func (ws *Wounds) Deal(f *scenario.Figure, damage int, t Taint) error {
	if damage <= 0 {
		return nil
	}
	ws.run.Figures().Hurt(f, damage)
	return ws.infect(f, t)
}

// catching is as much of a taint as could take hold of a figure.
func (ws *Wounds) catching(f *scenario.Figure, t Taint) Taint {
	statuses := ws.catalog.Rules.Statuses
	proof := func(ids ...string) bool { return slices.ContainsFunc(ids, f.Has) || ws.run.Query().Immune(f, ids...) }
	t.Poison = t.Poison && f.Place == sheet.OnTable && !proof(statuses.Poison)
	if t.Disease > 0 && (!f.Hero || proof(statuses.Disease, statuses.Sickening)) {
		t.Disease = 0
	}
	return t
}

func (ws *Wounds) infect(f *scenario.Figure, t Taint) error {
	if t = ws.catching(f, t); t.Poison {
		if err := ws.run.Statuses().Impose(f, ws.catalog.Rules.Statuses.Poison); err != nil {
			return err
		}
	}
	if t.Disease > 0 {
		return hazard(ws.run, ws.catalog.Rules.Scripts.Disease, f, t.Disease)
	}
	return nil
}

// ByHand offers to say what dealt a wound that the player has entered, if that could matter.
func (ws *Wounds) ByHand(f *scenario.Figure) {
	if len(ws.culprits(f)) > 0 {
		ws.run.Offer(task.About(taskWoundedBy, f.ID))
	}
}

// culprits lists one enemy of each kind on the table whose wounds would do a hero more harm.
func (ws *Wounds) culprits(f *scenario.Figure) []*scenario.Figure {
	if f == nil || !f.Hero || ws.run.Game.Playing() != nil {
		return nil
	}
	var culprits []*scenario.Figure
	for _, enemy := range ws.figures.ActivationOrder() {
		alike := func(other *scenario.Figure) bool { return other.Profile == enemy.Profile }
		if !slices.ContainsFunc(culprits, alike) && ws.catching(f, ws.TaintOf(enemy)) != (Taint{}) {
			culprits = append(culprits, enemy)
		}
	}
	return culprits
}

func (ws *Wounds) askWoundedBy(st scenario.ScriptStep) *sheet.Prompt {
	options := []sheet.Option{{ID: "other", Label: "Something else"}}
	for _, enemy := range ws.culprits(st.Subject) {
		t := ws.catching(st.Subject, ws.TaintOf(enemy))
		var follows []string
		if t.Poison {
			follows = append(follows, "Its wounds poison.")
		}
		if t.Disease > 0 {
			follows = append(follows, fmt.Sprintf("Roll Health %d+ against disease.", t.Disease))
		}
		options = append(options, sheet.Option{ID: enemy.Profile, Label: ws.figures.Profile(enemy).Name, Detail: strings.Join(follows, " ")})
	}
	if len(options) == 1 {
		return nil
	}
	return &sheet.Prompt{Kind: sheet.Choose, Title: "What wounded " + st.Subject.Name + "?", Text: "If it was none of these, just play on.", Options: options}
}

func (ws *Wounds) doWoundedBy(st scenario.ScriptStep, a scenario.Answer) error {
	for _, enemy := range ws.culprits(st.Subject) {
		if enemy.Profile == a.Choice {
			return ws.infect(st.Subject, ws.TaintOf(enemy))
		}
	}
	return nil
}
