package page_test

import (
	"bytes"
	"io"
	"math/rand/v2"
	"net/url"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"rangerbook/core/ledger"
	"rangerbook/core/seat"
	. "rangerbook/persistence/shelftest"
	"rangerbook/ui/phone/page"
)

// phone has a page, and does with its controls what the script would.
type phone struct {
	t      testing.TB
	l      *ledger.Ledger
	player seat.Player
	at     string
}

// control is a link or a button. Within is the class of the pane or card that holds it.
type control struct{ label, within, to, post, why string }

func (p *phone) scene() page.Scene {
	view := p.l.View()
	return page.Scene{View: view, Record: p.l, Player: p.player, Choices: p.player.Choices(view, nil)}
}

func (p *phone) html() string {
	p.t.Helper()
	var out bytes.Buffer
	if err := page.Document(&out, p.scene(), Must(url.Parse(p.at))); err != nil {
		p.t.Fatalf("%s: %v", p.at, err)
	}
	return out.String()
}

func attribute(n *html.Node, name string) string {
	if i := slices.IndexFunc(n.Attr, func(a html.Attribute) bool { return a.Key == name }); i >= 0 {
		return n.Attr[i].Val
	}
	return ""
}

func labelOf(n *html.Node) string {
	for inner := range n.Descendants() {
		if inner.Type == html.TextNode && attribute(n, "aria-label") == "" {
			return inner.Data
		}
	}
	return attribute(n, "aria-label")
}

func (p *phone) controls() (all []control) {
	for n := range Must(html.Parse(strings.NewReader(p.html()))).Descendants() {
		c := control{to: attribute(n, "data-go") + attribute(n, "href"), post: attribute(n, "data-post"), why: attribute(n, "data-why")}
		if n.Data != "a" && n.Data != "button" || c.to+c.why == "" || attribute(n, "data-route") != "" {
			continue
		}
		for outer := range n.Ancestors() {
			if outer.Data == "section" {
				c.within, _, _ = strings.Cut(attribute(outer, "class"), " ")
			}
		}
		c.label = labelOf(n)
		all = append(all, c)
	}
	return all
}

// press gives the rules' refusal. It fails if a button is on offer that the seat may not send.
func (p *phone) press(c control, typed url.Values) (err error) {
	p.t.Helper()
	form := Must(url.ParseQuery(c.post + "&" + typed.Encode()))
	if form.Has("undo") {
		_, err = p.l.Undo()
	} else if c.post != "" {
		command, unread := page.Command(form)
		if unread != nil {
			return unread
		}
		OK(p.t, p.player.May(p.l.View(), command))
		_, err = p.l.Do(command)
	}
	if err == nil {
		p.at = c.to
	}
	return err
}

func (p *phone) find(label string) control {
	p.t.Helper()
	all := p.controls()
	for _, within := range []string{"card", "pane", ""} {
		if i := slices.IndexFunc(all, func(c control) bool { return c.label == label && c.within == within }); i >= 0 {
			return all[i]
		}
	}
	p.t.Fatalf("%s has nothing called %q", p.at, label)
	return control{}
}

func (p *phone) tap(labels ...string) {
	p.t.Helper()
	for _, label := range labels {
		c := p.find(label)
		Same(p.t, "what bars "+label, c.why, "")
		OK(p.t, p.press(c, nil))
	}
}

func (p *phone) shows(words string) bool {
	return strings.Contains(html.UnescapeString(p.html()), words)
}

// wander taps at random, and mostly on the card. It gives the labels that were saved.
func (p *phone) wander(chance *rand.Rand) (saved string) {
	open := slices.DeleteFunc(p.controls(), func(c control) bool { return c.why != "" || c.label == "Resolve by hand" })
	inCard := slices.DeleteFunc(slices.Clone(open), func(c control) bool { return c.within != "card" })
	if len(inCard) > 0 && chance.IntN(8) > 0 {
		open = inCard
	}
	if c := open[chance.IntN(len(open))]; p.press(c, nil) == nil && c.post != "" {
		return c.label
	}
	return ""
}

// mangled is the address with one of its values changed, as an old or a mistyped link might have it.
func (p *phone) mangled(chance *rand.Rand) {
	at := Must(url.Parse(p.at))
	query, odd := at.Query(), []string{"", "-1", "99999", "nobody", "{}", `{"cover":7,"powers":["x"],"weapon":"y","support":-3}`}
	for key := range query {
		changed := Must(url.ParseQuery(at.RawQuery))
		changed.Set(key, odd[chance.IntN(len(odd))])
		OK(p.t, page.Body(io.Discard, p.scene(), &url.URL{Path: at.Path, RawQuery: changed.Encode()}))
	}
}
