package scenario

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// Outcome is how a test went. The Host rolls it; the runner takes the branch.
type Outcome struct {
	Passed bool
	Total  int
	Margin int  // by how much it missed
	Best   bool // the top band, whatever the total
}

// Conclude runs what follows from a test.
func (r *Runner) Conclude(s Step, o Outcome) {
	e := s.Effect
	s.Margin = o.Margin
	if !o.Passed {
		if e.Retry && r.Game != nil && r.Game.Used[s.Action] > 0 {
			r.Game.Used[s.Action]--
		}
		r.Perform(e.Fail, s.Context)
		return
	}
	var band []Effect
	for i, b := range e.Bands {
		if i == 0 || o.Best || o.Total >= b.From {
			band = b.Do
		}
	}
	r.Push(slices.Concat(r.Frames(e.Pass, s.Context), r.Frames(band, s.Context))...)
}

// askPaperTest asks how a test went in a game on paper. If all that hangs on
// it is another note, the player has listed that note already.
func (r *Runner) askPaperTest(s Step) *Prompt {
	matters := false
	for _, block := range s.Effect.Blocks("") {
		block.Walk(func(_ string, e *Effect) { matters = matters || r.lastsOnPaper(e) })
	}
	if !matters {
		return nil
	}
	prompt := &Prompt{Kind: Choose, Title: "How did the roll go?", Text: s.Effect.TestName()}
	for _, band := range s.Effect.Bands {
		prompt.Options = append(prompt.Options, Option{ID: strconv.Itoa(band.From), Label: fmt.Sprintf("%d or more", band.From)})
	}
	if len(prompt.Options) == 0 {
		prompt.Options = []Option{{ID: "0", Label: "Passed"}}
	}
	prompt.Options = append(prompt.Options, Option{ID: "failed", Label: "Failed"})
	return prompt
}

func (r *Runner) lastsOnPaper(e *Effect) bool {
	passing := []string{"say", "note", "with", "if", "test", "place"}
	return !slices.Contains(passing, e.Verb()) && !slices.Contains(tableVerbs, e.Verb()) && !r.fleeting(e)
}

func (r *Runner) doPaperTest(s Step, a Answer) error {
	if a.Choice != "" {
		total, notNumber := strconv.Atoi(a.Choice)
		r.Conclude(s, Outcome{Passed: notNumber == nil, Total: total})
	}
	return nil
}

// TestName writes a test as players say it: "Pick Lock 8+ or Strength 15+".
func (e *Effect) TestName() string {
	var ways []string
	for _, id := range slices.Sorted(maps.Keys(e.Test)) {
		ways = append(ways, fmt.Sprintf("%s %d+", TitleOf(id), e.Test[id]))
	}
	return strings.Join(ways, " or ")
}

// TitleOf turns an id such as "pick-lock" back into "Pick Lock".
func TitleOf(id string) string {
	words := strings.Split(id, "-")
	for i, word := range words {
		if word != "" {
			words[i] = strings.ToUpper(word[:1]) + word[1:]
		}
	}
	return strings.Join(words, " ")
}
