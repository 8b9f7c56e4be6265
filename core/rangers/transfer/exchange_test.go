package transfer_test

import (
	"fmt"
	"maps"
	"slices"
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
	// earned is XP or progression by hero, and spent the charges by item.
	earned, spent map[string]int
	hurt, lost    map[string]bool
}

const charges = 4

var (
	travellers = []string{"Mira", "Oren"}
	heroes     = []string{"Mira", "Oren", "Tam", "Bo"}
)

func newWorld(t *rapid.T, campaigns int) *world {
	w := &world{earned: map[string]int{}, spent: map[string]int{}, hurt: map[string]bool{}, lost: map[string]bool{}}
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
func (w *world) find(c *rangerstest.Camp, hero string) {
	name := fmt.Sprint("Find ", len(w.spent))
	c.Must(camp.Define{Item: &catalog.ItemDef{About: catalog.About{Name: name}, Uses: charges}})
	if c.Try(rangerstest.HandOver(c.Named(hero), name)) != nil {
		c.Must(camp.AddItem{To: company.StoreID, PaperItem: company.PaperItem{Item: name}})
	}
	w.spent[name] = 0
}

func (w *world) exchangeAll(side transfer.Side) {
	for _, ranger := range travellers {
		for _, from := range w.camps {
			for _, to := range w.camps {
				if _, err := from.Company.Find(ranger); err == nil && from != to {
					tick(to)
					to.Must(transfer.Arrive{Traveller: pack(from, ranger), Keep: []transfer.Side{side}})
				}
			}
		}
	}
}

func (w *world) play(t *rapid.T) {
	c := w.camps[rapid.IntRange(0, len(w.camps)-1).Draw(t, "campaign")]
	tick(c)
	h := c.Named(rapid.SampledFrom(heroes).Draw(t, "hero"))
	switch rapid.IntRange(0, 9).Draw(t, "deed") {
	case 0:
		w.earned[h.Name] += 2
		if !h.IsRanger() {
			h.Progress += 2
			return
		}
		h.EarnXP(2 * 30)
		if c.Roster.Advancement(h).BuyLevel() == nil {
			h.AddGain(fmt.Sprint("level ", h.Level), rapid.SampledFrom([]string{"swim", "climb"}).Draw(t, "bonus"), 1)
		}
	case 1:
		w.find(c, h.Name)
	case 2:
		w.hurt[h.Name] = true
		c.Roster.Member(h).Injure(c.Catalog.InjuryAt(1))
	case 3, 4, 5:
		w.handle(t, c, h)
	case 6, 7:
		w.post = append(w.post, pack(c, c.Company.RangerOf(h).Name))
	default: // a file may come late, twice, or to the campaign that wrote it
		if len(w.post) > 0 {
			side := rapid.SampledFrom([]transfer.Side{transfer.Here, transfer.File}).Draw(t, "side")
			c.Must(transfer.Arrive{Traveller: w.post[len(w.post)-1-rapid.IntRange(0, len(w.post)-1).Draw(t, "age")], Keep: []transfer.Side{side}})
		}
	}
}

func (w *world) handle(t *rapid.T, c *rangerstest.Camp, h *company.Hero) {
	if len(h.Items) == 0 {
		_ = len(c.Company.Store) > 0 && c.Try(camp.MoveItem{From: company.StoreID, Item: c.Company.Store[0].ID, To: h.ID}) == nil
		return
	}
	item := h.Items[rapid.IntRange(0, len(h.Items)-1).Draw(t, "item")]
	name := c.Catalog.Item(item.Def).Name
	switch to := rapid.SampledFrom([]string{"use", "drop", "store", "kin"}).Draw(t, "what"); to {
	case "use":
		w.spent[name]++
		c.Must(camp.SetUses{Hero: h.ID, Item: item.ID, Left: charges - item.Spent - 1})
	case "drop":
		w.lost[name] = true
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
			h, rules := c.Named(name), c.Catalog.Rules
			rangerstest.Same(t, name+" is injured", len(h.Injuries) > 0, w.hurt[name])
			if !h.IsRanger() {
				rangerstest.Same(t, name+"'s progression", h.Progress, min(w.earned[name], 50))
				continue
			}
			worth := h.XP
			for level := range h.Level {
				worth += rules.Levels.Price(level + 1)
			}
			rangerstest.Same(t, name+"'s XP earned, XP held or spent, and bonuses",
				[3]int{h.LifetimeXP, worth, int(c.Roster.Member(h).Value("swim").Actual() + c.Roster.Member(h).Value("climb").Actual())}, [3]int{30 * w.earned[name], 30 * w.earned[name], h.Level})
		}
	}
}

func (w *world) checkItems(t *rapid.T) {
	var everywhere []string
	for i, c := range w.camps {
		everywhere = append(everywhere, items(c, fmt.Sprint("store ", i))...)
	}
	everywhere = slices.Compact(slices.Sorted(slices.Values(everywhere)))
	for _, name := range slices.Sorted(maps.Keys(w.spent)) {
		places := slices.DeleteFunc(slices.Clone(everywhere), func(at string) bool { return at[:min(len(name)+1, len(at))] != name+"@" })
		want := 1
		if w.lost[name] || w.spent[name] >= charges {
			want = 0
		}
		rangerstest.Same(t, fmt.Sprint("the number of ", name, " in ", everywhere), len(places), want)
	}
	for _, c := range w.camps {
		for _, h := range c.Company.Heroes {
			for _, item := range h.Items {
				name := c.Catalog.Item(item.Def).Name
				rangerstest.Same(t, "charges spent of "+name, item.Spent, w.spent[name])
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
