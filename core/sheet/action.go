package sheet

// Action is something that a player is offered.
type Action struct {
	Label   string
	Note    string // its odds or its worth
	On      bool   // a switch that is set
	Command Command
	// Barred is the refusal that Command would meet.
	Barred error
	// Ask, if set, is a number to ask for first. Command then has the least.
	Ask *Amount
	// Form marks a command that the player has yet to fill in.
	Form bool
	// Article is for one that has no command, and only opens the reference.
	Article string
}

// Checked is a command that can say, without acting, why a part of the rules would refuse it.
type Checked[Part any] interface {
	Command
	Check(Part) error
}

// Offer makes an action that is barred by its command's own refusal.
func Offer[Part any](part Part, label string, command Checked[Part]) Action {
	return Action{Label: label, Command: command, Barred: command.Check(part)}
}

// Amount is a whole number that a command needs. With a Most below its Least there is none to give.
type Amount struct {
	Title, Label       string
	Least, Usual, Most int
	// Also, if set, labels a yes or no that goes with it.
	Also    string
	Command func(n int, also bool) Command
}
