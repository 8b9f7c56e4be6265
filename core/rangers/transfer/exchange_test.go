package transfer_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/internal/rangerstest"
	"rangerbook/core/rangers/transfer"
)

// world is some campaigns that post two rangers to one another, with a plain account of what each has done.
type world struct {
	camps []*rangerstest.Camp
	post  []transfer.Traveller
	// steps is what each campaign can undo.
	steps map[*rangerstest.Camp][]step
	finds []string // every item's name
	// inDoubt has the keys of undone steps. If the news had spread, a loss or a death may then stand
	// or not, since it can be taken for the same one made in another campaign.
	inDoubt map[string]bool
	undone  bool
}

// step is the company before it, and what it adds to the account under keys such as "spent Find 3".
type step struct {
	before string
	adds   map[string]int
}

const charges = 4

var (
	travellers = []string{"Mira", "Oren"}
	heroes     = []string{"Mira", "Oren", "Tam", "Bo"}
)

func newWorld(t *rapid.T, campaigns int) *world {
	w := &world{steps: map[*rangerstest.Camp][]step{}, inDoubt: map[string]bool{}}
	for seed := range campaigns {
		w.camps = append(w.camps, rangerstest.NewCamp(t, uint32(seed)))
	}
	for i, ranger := range travellers {
		w.camps[i].Must(camp.CreateRanger{Build: catalog.Build{Name: ranger}}, camp.Recruit{Type: "recruit", Name: heroes[2+i]})
		w.find(w.camps[i], ranger)
	}
	w.exchangeAll(transfer.Here)
	return w
}

// find gives a hero an item whose name is its own.
func (w *world) find(c *rangerstest.Camp, hero string) string {
	name := fmt.Sprint("Find ", len(w.finds))
	c.Must(camp.Define{Item: &catalog.ItemDef{About: catalog.About{Name: name}, Uses: charges}})
	if c.Try(rangerstest.HandOver(c.Named(hero), name)) != nil {
		c.Must(camp.AddItem{To: company.StoreID, PaperItem: company.PaperItem{Item: name}})
	}
	w.finds = append(w.finds, name)
	return name
}

func (w *world) exchangeAll(side transfer.Side) {
	for _, ranger := range travellers {
		for _, from := range w.camps {
			for _, to := range w.camps {
				if _, err := from.Company.Find(ranger); err == nil && from != to {
					tick(to)
					w.take(to, pack(from, ranger), side)
				}
			}
		}
	}
}

// take gives every clash to one side. Only an undo can leave it unclear who has died.
func (w *world) take(c *rangerstest.Camp, file transfer.Traveller, side transfer.Side) {
	asked := c.Try(transfer.Arrive{Traveller: file})
	if asked == nil {
		return
	}
	for _, name := range heroes {
		if w.undone && strings.Contains(asked.Error(), name+"'s fate") {
			w.inDoubt["dead "+name] = true
		}
	}
	c.Must(transfer.Arrive{Traveller: file, Keep: []transfer.Side{side}})
}

// total adds up the steps that stand.
func (w *world) total(key string) (total int) {
	for _, steps := range w.steps {
		for _, s := range steps {
			total += s.adds[key]
		}
	}
	return total
}

func (w *world) isLost(item string) bool {
	return w.total("lost "+item) > 0 || w.total("spent "+item) >= charges
}

func (w *world) play(t *rapid.T) {
	c := w.camps[rapid.IntRange(0, len(w.camps)-1).Draw(t, "campaign")]
	tick(c)
	h, s := c.Named(rapid.SampledFrom(heroes).Draw(t, "hero")), step{c.Saved(), map[string]int{}}
	switch deed := rapid.SampledFrom(deeds).Draw(t, "deed"); {
	case deed == "send":
		w.post = append(w.post, pack(c, c.Company.RangerOf(h).Name))
		return
	case deed == "undo":
		w.undo(c)
		return
	case deed == "take" && len(w.post) > 0: // a file may come late, twice, or to the campaign that wrote it
		side := rapid.SampledFrom([]transfer.Side{transfer.Here, transfer.File}).Draw(t, "side")
		w.take(c, w.post[len(w.post)-1-rapid.IntRange(0, len(w.post)-1).Draw(t, "age")], side)
	case !h.Gone():
		w.act(t, c, h, deed, s.adds)
	}
	if c.Saved() != s.before {
		w.steps[c] = append(w.steps[c], s)
	}
}

var deeds = []string{"handle", "send", "take", "find", "earn", "undo", "handle", "send", "take", "hurt", "die", "handle"}

func (w *world) act(t *rapid.T, c *rangerstest.Camp, h *company.Hero, deed string, adds map[string]int) {
	switch deed {
	case "earn":
		if adds["earned "+h.Name] = 2; !h.IsRanger() {
			h.Progress += 2
			return
		}
		h.EarnXP(2 * 30)
		if c.Roster.Advancement(h).BuyLevel() == nil {
			h.AddGain(fmt.Sprint("level ", h.Level), rapid.SampledFrom([]string{"swim", "climb"}).Draw(t, "bonus"), 1)
		}
	case "find":
		name := w.find(c, h.Name)
		w.steps[nil] = append(w.steps[nil], step{adds: map[string]int{"lost " + name: 1}}) // but for the step that finds it
		adds["lost "+name] = -1
	case "hurt":
		if c.Roster.Member(h).Injure(c.Catalog.InjuryAt(1)) {
			adds["hurt "+h.Name] = 1
		}
	case "die":
		adds["dead "+h.Name] = 1
		for _, item := range h.Items {
			adds["lost "+c.Catalog.Item(item.Def).Name] = 1
		}
		c.Company.Bury(h, company.Dead, 0)
	case "handle":
		w.handle(t, c, h, adds)
	}
}

func (w *world) undo(c *rangerstest.Camp) {
	steps := w.steps[c]
	if len(steps) == 0 {
		return
	}
	last := steps[len(steps)-1]
	for key, count := range last.adds {
		if item, spent := strings.CutPrefix(key, "spent "); spent && w.isLost(item) {
			key = "lost " + item
		}
		w.inDoubt[key] = w.inDoubt[key] || count > 0
	}
	c.Restore(last.before)
	w.steps[c], w.undone = steps[:len(steps)-1], true
}

func (*world) handle(t *rapid.T, c *rangerstest.Camp, h *company.Hero, adds map[string]int) {
	if len(h.Items) == 0 {
		_ = len(c.Company.Store) > 0 && c.Try(camp.MoveItem{From: company.StoreID, Item: c.Company.Store[0].ID, To: h.ID}) == nil
		return
	}
	item := h.Items[rapid.IntRange(0, len(h.Items)-1).Draw(t, "item")]
	name := c.Catalog.Item(item.Def).Name
	switch to := rapid.SampledFrom([]string{"store", "kin", "use", "drop"}).Draw(t, "what"); to {
	case "use":
		adds["spent "+name] = 1
		c.Must(camp.SetUses{Hero: h.ID, Item: item.ID, Left: charges - item.Spent - 1})
	case "drop":
		adds["lost "+name] = 1
		c.Must(camp.DropItem{From: h.ID, Item: item.ID})
	case "kin":
		to = heroes[(slices.Index(heroes, h.Name)+rapid.IntRange(1, 3).Draw(t, "to"))%len(heroes)]
		fallthrough
	default:
		_ = c.Try(camp.MoveItem{From: h.ID, Item: item.ID, To: to}) // there may be no room
	}
}

// items says where each item is, as far as one campaign knows.
func items(c *rangerstest.Camp, store string) (where []string) {
	for _, h := range append([]*company.Hero{{Name: store, Items: c.Company.Store}}, c.Company.Heroes...) {
		for _, item := range h.Items {
			where = append(where, c.Catalog.Item(item.Def).Name+"@"+h.Name)
		}
	}
	return where
}

func (w *world) checkTotals(t *rapid.T) {
	for _, c := range w.camps {
		rangerstest.Same(t, "heroes", len(c.Company.Heroes), len(heroes))
		for _, name := range heroes {
			h, rules, earned := c.Named(name), c.Catalog.Rules, w.total("earned "+name)
			rangerstest.Same(t, name+" is injured", len(h.Injuries) > 0, w.total("hurt "+name) > 0)
			if !w.inDoubt["dead "+name] {
				rangerstest.Same(t, name+" is dead", h.Gone(), w.total("dead "+name) > 0)
			}
			if !h.IsRanger() {
				rangerstest.Same(t, name+"'s progression", h.Progress, min(earned, 50))
				continue
			}
			worth := h.XP
			for level := range h.Level {
				worth += rules.Levels.Price(level + 1)
			}
			if w.inDoubt["earned "+name] { // a level stays bought, though its XP was undone elsewhere
				worth = min(worth, 30*earned)
			}
			rangerstest.Same(t, name+"'s XP earned, XP held or spent, and bonuses",
				[3]int{h.LifetimeXP, worth, int(c.Roster.Member(h).Value("swim").Actual() + c.Roster.Member(h).Value("climb").Actual())}, [3]int{30 * earned, 30 * earned, h.Level})
		}
	}
}

func (w *world) checkItems(t *rapid.T) {
	var everywhere []string
	for i, c := range w.camps {
		everywhere = append(everywhere, items(c, fmt.Sprint("store ", i))...)
	}
	everywhere = slices.Compact(slices.Sorted(slices.Values(everywhere)))
	for _, name := range w.finds {
		places := slices.DeleteFunc(slices.Clone(everywhere), func(at string) bool { return at[:min(len(name)+1, len(at))] != name+"@" })
		want := 1
		if w.inDoubt["lost "+name] {
			want = min(len(places), 1)
		} else if w.isLost(name) {
			want = 0
		}
		rangerstest.Same(t, fmt.Sprint("the number of ", name, " in ", everywhere), len(places), want)
	}
	for _, c := range w.camps {
		for _, h := range c.Company.Heroes {
			for _, item := range h.Items {
				if name := c.Catalog.Item(item.Def).Name; !w.inDoubt["lost "+name] {
					rangerstest.Same(t, "charges spent of "+name, item.Spent, w.total("spent "+name))
				}
			}
		}
	}
}

func TestCampaignsThatExchangeRangersConserveTotalsAndItems(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := newWorld(t, rapid.IntRange(2, 3).Draw(t, "campaigns"))
		for range rapid.IntRange(10, 40).Draw(t, "deeds") {
			w.play(t)
			for _, c := range w.camps {
				names := items(c, "store")
				for i, at := range names {
					names[i] = at[:slices.Index([]byte(at), '@')]
				}
				if slices.Sort(names); len(slices.Compact(slices.Clone(names))) < len(names) {
					t.Fatalf("one campaign has an item twice: %s", names)
				}
			}
		}
		w.exchangeAll(transfer.Here)
		w.exchangeAll(transfer.Here)
		w.checkTotals(t)
		w.checkItems(t)
	})
}
