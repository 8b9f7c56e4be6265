package screentest

import "fyne.io/fyne/v2"

// Journey counts the inputs that a job takes. A click is one, and so is a key, a typed
// number or a typed name. Scrolling to something that is out of view is one more.
type Journey struct {
	player *Player
	// Inputs names each in turn.
	Inputs []string
}

// Journey starts a count. What the player does by himself is not in it.
func (p *Player) Journey() *Journey { return &Journey{player: p} }

// Click clicks each label in turn, as Tap does.
func (j *Journey) Click(labels ...string) {
	j.player.t.Helper()
	for _, label := range labels {
		j.ClickNth(label, 0)
	}
}

// ClickNth is Click for one of several with the same label, counted from 0.
func (j *Journey) ClickNth(label string, n int) {
	j.player.t.Helper()
	if j.player.Places()[j.player.Find(label, n)].Area.Empty() {
		j.Inputs = append(j.Inputs, "scroll to "+label)
	}
	j.player.TapNth(label, n)
	j.Inputs = append(j.Inputs, label)
}

// Press presses each key in turn.
func (j *Journey) Press(keys ...fyne.KeyName) {
	for _, key := range keys {
		j.player.Press(key)
		j.Inputs = append(j.Inputs, string(key))
	}
}

// Type types one letter, number or name to whatever has the keyboard.
func (j *Journey) Type(text string) {
	j.player.Type(text)
	j.Inputs = append(j.Inputs, text)
}
