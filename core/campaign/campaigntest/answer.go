package campaigntest

import (
	"strings"

	"rangerbook/core/bot"
)

// Answer settles one prompt with each answer, as bot.Reply reads it: "12",
// "red-2", "Mira, Tam", "auto". "Perception=12" first checks that the prompt's
// title or text has those words.
func (p *Player) Answer(answers ...string) {
	p.t.Helper()
	for _, answer := range answers {
		prompt := p.Runner().Prompt()
		if prompt == nil {
			p.t.Fatalf("nothing is being asked, so %q has no question\n%s", answer, p.lately())
		}
		if about, rest, checked := strings.Cut(answer, "="); checked {
			if !strings.Contains(prompt.Title+" "+prompt.Text, about) {
				p.t.Fatalf("%q does not answer %q (%s)\n%s", answer, prompt.Title, prompt.Text, p.lately())
			}
			answer = rest
		}
		p.Do(bot.Reply(prompt, answer))
	}
}

// Settle gives the plainest answer to whatever is still being asked.
func (p *Player) Settle() {
	p.t.Helper()
	for prompt := p.Runner().Prompt(); prompt != nil; prompt = p.Runner().Prompt() {
		p.Do(bot.Plainest(prompt))
	}
}
