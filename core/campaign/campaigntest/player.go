// Package campaigntest plays scripted games for tests, on the built-in content.
package campaigntest

import (
	"slices"
	"strings"
	"testing"

	"rangerbook/core/campaign"
	"rangerbook/core/pack"
	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/table"
	"rangerbook/resources" //nolint:depguard // only tests import this package
)

// Player holds a campaign and its journal, and fails its test at any refusal.
type Player struct {
	*campaign.Campaign
	Lines   []sheet.Line
	Reports []sheet.Report

	t testing.TB
}

// Start makes an empty campaign of a game, with any players' packs laid over it.
func Start(t testing.TB, game string, seed uint32, packs ...pack.Files) *Player {
	t.Helper()
	content, err := resources.Content()
	if err == nil {
		content, err = content.With(packs...)
	}
	if err != nil {
		t.Fatal(err)
	}
	c, err := campaign.Bind(campaign.New(game, seed), content)
	if err != nil {
		t.Fatal(err)
	}
	return &Player{Campaign: c, t: t}
}

// Do carries out commands.
func (p *Player) Do(commands ...campaign.Command) {
	p.t.Helper()
	for _, command := range commands {
		next, step, err := p.Apply(command)
		if err != nil {
			p.t.Fatalf("%s %+v: %v\n%s", command.Verb(), command, err, p.lately())
		}
		p.Record(next, step)
	}
}

// Record takes on a step that was made elsewhere.
func (p *Player) Record(next *campaign.Campaign, step campaign.Result) {
	p.Campaign, p.Lines, p.Reports = next, append(p.Lines, step.Lines...), append(p.Reports, step.Reports...)
}

// Refused fails unless a command is refused for a reason that contains the given words.
func (p *Player) Refused(command campaign.Command, reason string) {
	p.t.Helper()
	if _, _, err := p.Apply(command); err == nil || !strings.Contains(err.Error(), reason) {
		p.t.Errorf("%s %+v: got %v, want a refusal about %q", command.Verb(), command, err, reason)
	}
}

// Try has a figure attempt an action, then gives the answers.
func (p *Player) Try(action, figure string, answers ...string) {
	p.t.Helper()
	p.Do(table.Attempt{Action: action, Figure: figure})
	p.Answer(answers...)
}

// EndTurn ends the turn, then gives the answers.
func (p *Player) EndTurn(answers ...string) {
	p.t.Helper()
	p.Do(table.EndTurn{})
	p.Answer(answers...)
}

// Put moves figures: to Down to kill or down them, to Exited to walk them off.
func (p *Player) Put(to sheet.Place, figures ...string) {
	p.t.Helper()
	for _, figure := range figures {
		p.Do(table.MoveFigure{Figure: figure, To: to})
	}
}

// Figure finds a figure in the game by its id or name.
func (p *Player) Figure(key string) *scenario.Figure {
	p.t.Helper()
	f, err := p.Runner().Game.Figure(key)
	if err != nil {
		p.t.Fatalf("%v\n%s", err, p.lately())
	}
	return f
}

// Told reports whether any journal line so far contains the given words.
func (p *Player) Told(words string) bool {
	return slices.ContainsFunc(p.Lines, func(line sheet.Line) bool { return strings.Contains(line.Text, words) })
}

// lately is the end of the journal, which shows where a script went astray.
func (p *Player) lately() string {
	var text strings.Builder
	for _, line := range p.Lines[max(len(p.Lines)-10, 0):] {
		text.WriteString("  | " + line.Text + "\n")
	}
	return text.String()
}
