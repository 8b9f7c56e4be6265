package play

import (
	"fmt"
	"strings"

	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// Treasure is the tokens that lie on the table or are being carried off it.
type Treasure struct{ run *scenario.Runner }

// Moved leaves behind the token of a figure that has fallen or been removed.
func (t *Treasure) Moved(f *scenario.Figure) {
	if f.Token && (f.Place == sheet.Down || f.Place == sheet.Gone) {
		f.Token = false
		t.run.Game.Tokens++
		t.run.Journal.Tellf(sheet.LinePlain, "%s drops a treasure token.", f.Name)
	}
}

// AtStake warns of the tokens that ending the game would lose.
func (t *Treasure) AtStake() string {
	if lying := t.run.Game.Tokens; lying > 0 {
		return "Treasure that nobody carries is lost: " + text.CountOf(lying, "token lies", "tokens lie") + " on the table."
	}
	return ""
}

// CarryToken has a hero pick up a treasure token or drop it.
type CarryToken struct {
	Figure string `json:"figure"`
	Drop   bool   `json:"drop,omitempty"`
}

func (CarryToken) Verb() string { return "token" }

// Check implements sheet.Checked.
func (c CarryToken) Check(t *Treasure) error {
	f, err := t.run.Game.FigureInPlay(c.Figure)
	switch {
	case err != nil:
		return err
	case !c.Drop:
		return CanCarryToken(f)
	case !f.Token:
		return fmt.Errorf("%s carries no token", f.Name)
	}
	return nil
}

func (c CarryToken) Apply(t *Treasure) (string, error) {
	if err := c.Check(t); err != nil {
		return "", err
	}
	r := t.run
	f, _ := r.Game.Figure(c.Figure)
	label := f.Name + " picks up a treasure token"
	if c.Drop {
		label = f.Name + " drops a treasure token"
		r.Game.Tokens++
	} else {
		// The tabletop is the authority: it may hold a token that the app knows nothing of.
		r.Game.Tokens = max(r.Game.Tokens-1, 0)
		r.Activations().Act(f, "")
	}
	f.Token = !c.Drop
	r.Journal.Tell(sheet.LinePlain, label+".")
	return label, nil
}

// CanCarryToken says why a figure cannot pick up a treasure token.
func CanCarryToken(f *scenario.Figure) error {
	switch {
	case f.Handless:
		return fmt.Errorf("%s cannot carry treasure", f.Name)
	case f.Token:
		return fmt.Errorf("%s has a token already, and may carry only one", f.Name)
	case f.Place != sheet.OnTable:
		return fmt.Errorf("%s is not on the table", f.Name)
	}
	return nil
}

func (t *Treasure) doTokens(s scenario.ScriptStep, _ scenario.Answer) error {
	e := s.Effect.(*script.Tokens)
	tokens := e.Count
	if e.Carried && s.Subject != nil && CanCarryToken(s.Subject) == nil {
		s.Subject.Token = true
		tokens--
		t.run.Journal.Tellf(sheet.LinePlain, "%s now carries a treasure token.", s.Subject.Name)
	}
	t.run.Game.Tokens = max(t.run.Game.Tokens+tokens, 0)
	if tokens > 0 {
		t.run.Journal.Tell(sheet.LinePlain, strings.TrimSpace("Place "+text.Count(tokens, "treasure token")+". "+s.Fill(e.Text)))
	}
	return nil
}
