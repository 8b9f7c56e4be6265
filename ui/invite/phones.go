// Package invite is the window's side of phones at the table: the invitation, and the sign that it listens.
package invite

import (
	"errors"
	"time"

	"fyne.io/fyne/v2"

	"rangerbook/core/campaign"
	"rangerbook/core/ledger"
	"rangerbook/core/text"
	"rangerbook/ui/paint"
	"rangerbook/ui/phone"
	"rangerbook/ui/screen"
	"rangerbook/ui/widgets"
)

// Network is where the window may listen. The zero value is nowhere.
type Network struct {
	// Listen, if set, is the only address.
	Listen    string
	Addresses func() []phone.Address
	// Now is time.Now unless given.
	Now func() time.Time
}

func (n Network) addresses() []phone.Address {
	switch {
	case n.Listen != "":
		return []phone.Address{{Host: n.Listen}}
	case n.Addresses != nil:
		return n.Addresses()
	}
	return nil
}

// Window is what phones need of the window.
type Window interface {
	Window() fyne.Window
	Caution(message string)
	// Follow shows a step that was made elsewhere.
	Follow()
}

// Phones keeps the invitation to the campaign that is open. The window's thread owns
// the ledger, so it does the phones' work on its own tick.
type Phones struct {
	window  Window
	network Network
	options phone.Options
	sign    *sign

	ledger *ledger.Ledger
	host   *phone.Host // nil while nothing listens
	dialog *dialog     // nil while it is closed
	// lag counts down the frames until the window shows a phone's step.
	lag int
}

// headStart is how many frames the window holds back after a tap. A repaint would keep
// the new pages from going out, and the tapper from fetching the one that his tap leads to.
const headStart = 3

// New listens for nothing yet.
func New(window Window, dataDir string, network Network) *Phones {
	p := &Phones{window: window, network: network, options: phone.Options{Dir: dataDir, Attended: true, Now: network.Now}}
	if network.Now == nil {
		p.options.Now = time.Now
	}
	p.sign = newSign(p.Invite)
	return p
}

// Sign is the strip that shows for as long as the window listens.
func (p *Phones) Sign() fyne.CanvasObject { return p.sign }

// Enter leaves one campaign's invitation standing, and takes up another's if it has one. It takes nil for none.
func (p *Phones) Enter(l *ledger.Ledger) error {
	p.Leave()
	var host *phone.Host
	var err error
	if p.ledger = l; l != nil {
		host, err = phone.Resume(l, p.network.Listen, p.options)
	}
	p.attend(host)
	return err
}

// Leave stops listening. The phones come back when the campaign is next opened, if that is this evening.
func (p *Phones) Leave() {
	if p.host != nil {
		p.host.Close()
		p.host, p.lag = nil, 0
	}
}

var errNoNetwork = errors.New("this computer is on no home network. Join the Wi-Fi that the phones are on, or a phone’s hotspot, and invite them again")

// Invite starts to listen, unless it does already, and shows the code.
func (p *Phones) Invite() {
	if p.host == nil {
		host, err := p.listen()
		if err != nil {
			widgets.Inform(p.window.Window(), "Phones cannot join", text.Sentence(err))
			return
		}
		p.attend(host)
	}
	p.dialog = newDialog(p)
	p.dialog.OnClosed(func() { p.dialog = nil })
	p.dialog.Open()
}

func (p *Phones) listen() (*phone.Host, error) {
	addresses := p.network.addresses()
	if len(addresses) == 0 {
		return nil, errNoNetwork
	}
	return phone.Invite(p.ledger, addresses[0].Host, p.options)
}

func (p *Phones) end() {
	err := p.host.End()
	if p.attend(nil); p.lag > 0 {
		p.catchUp()
	}
	if err != nil {
		p.window.Caution(text.Sentence(err))
	}
}

func (p *Phones) attend(host *phone.Host) {
	p.host = host
	if p.dialog != nil {
		p.dialog.Close()
	}
	if p.show(); host != nil {
		p.everyFrame(host)
	}
}

// everyFrame rides on an animation, because a goroutine that reached the toolkit while that is shutting down would panic.
func (p *Phones) everyFrame(host *phone.Host) {
	frames := &fyne.Animation{Duration: time.Second, Curve: fyne.AnimationLinear}
	over := false
	frames.Tick = func(done float32) {
		if over || p.host != host {
			return
		}
		p.work()
		if over = done >= 1; over && p.host == host {
			p.everySecond()
			p.everyFrame(host)
		}
	}
	frames.Start()
}

func (p *Phones) work() {
	news := p.host.Work()
	if news.Undone != "" {
		p.window.Caution(news.Undone)
	}
	switch {
	case p.lag > 1:
		p.lag--
	case p.lag == 1:
		p.catchUp()
	case news.Moved:
		p.lag = headStart
	case news.Changed:
		p.show()
	}
}

func (p *Phones) catchUp() {
	p.lag = 0
	p.window.Follow()
	if dialog := widgets.TopDialog(p.window.Window()); dialog != nil {
		dialog.Follow()
	}
	p.show()
}

func (p *Phones) everySecond() {
	if p.host.Lapsed() {
		p.end()
	} else if p.dialog != nil {
		p.dialog.offerHelp()
	}
}

func (p *Phones) show() {
	if paint.SetVisible(p.sign, p.host != nil); p.host != nil {
		p.sign.set(p.host.Guests(), p.host.Latest())
	}
	if p.dialog != nil {
		p.dialog.update()
	}
	screen.Settle(p.window.Window().Canvas())
}

// Author names whoever made the last step on a phone, if anybody did.
func (p *Phones) Author() string {
	if p.host == nil {
		return ""
	}
	return p.host.Author()
}

// Guard carries out a command of the host's, or with nil his undo, unless a phone
// has changed its meaning so lately that he cannot have seen that.
func (p *Phones) Guard(c campaign.Command, do func() error) error {
	host := p.host
	if host == nil {
		return do()
	}
	err := host.Crossed(c)
	if err == nil {
		err = do()
	}
	if err == nil {
		host.Note(c)
	}
	return err
}
