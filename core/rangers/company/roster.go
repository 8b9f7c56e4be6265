package company

import (
	"cmp"
	"slices"
	"strings"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/ruleset"
	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// Roster binds a company's heroes to the catalog, and enrols new ones.
type Roster struct {
	Figures *Figures

	run     *scenario.Runner
	catalog *catalog.Catalog
	company *Company
}

// NewRoster binds a company to its catalog and to the game in hand.
func NewRoster(c *Company, cat *catalog.Catalog, run *scenario.Runner) *Roster {
	r := &Roster{run: run, catalog: cat, company: c}
	r.Figures = &Figures{run, cat, c, &c.Career.Current, r}
	return r
}

// Member is a hero with his numbers, under the rules that his ranger plays by.
func (r *Roster) Member(h *Hero) Member {
	return Member{h, r.CampaignOf(h).As(r.company.OwnerOf(h).Archetype), r.company, r.Figures}
}

// CampaignOf is the catalog as a hero's own campaign plays it, archetypes and missions aside.
func (r *Roster) CampaignOf(h *Hero) *catalog.Catalog {
	if papers := r.company.OwnerOf(h).Passport; papers != nil && papers.Rules != nil {
		return r.catalog.Under(*papers.Rules)
	}
	return r.catalog
}

// Kit is what a hero carries.
func (r *Roster) Kit(h *Hero) Kit { return r.Member(h).Kit() }

// Advancement is a hero's levels or rewards.
func (r *Roster) Advancement(h *Hero) Advancement {
	hero := r.Member(h)
	return Advancement{hero, hero.catalog, &hero.Rules().Levels, &hero.Rules().Progression}
}

// Powers is what a hero can use up.
func (r *Roster) Powers(h *Hero) Powers {
	cat := r.catalog
	if h != nil {
		cat = r.Member(h).catalog
	}
	return Powers{h, r.run, cat, &r.company.Career.Current, r, nil}
}

// Band is a ranger's band and its budget.
func (r *Roster) Band(ranger *Hero) Band {
	band := Band{r.Member(ranger), r.catalog, r.company, r, r.company.RecruitingFor}
	if r.run.Mission != nil {
		band.mission = r.run.Mission.ID
	}
	return band
}

// AddGuest brings a free follower to a ranger, ForScenario or ForMission.
// With no name it takes its profile's.
func (r *Roster) AddGuest(ranger *Hero, profile, name, stay string) (*Hero, error) {
	h := r.newCompanion(ranger, profile, name)
	h.Guest = stay
	if options := r.Member(h).BaseProfile().Options; len(options) > 0 {
		h.Option = options[0]
	}
	return h, r.company.Enrol(h)
}

func (r *Roster) newCompanion(ranger *Hero, profile, name string) *Hero {
	name = r.company.FreeName(cmp.Or(name, r.catalog.Profile(profile).Name))
	return &Hero{Name: name, Ranger: ranger.ID, Profile: profile, Standing: Active}
}

// FreezeBudgets starts a mission: totals are fixed, and there is no recruiting,
// resupply or store until ReleaseBudgets.
func (r *Roster) FreezeBudgets() {
	r.company.OnMission, r.company.RecruitingFor = true, ""
	for _, ranger := range r.company.Rangers() {
		if ranger.Standing != Absent {
			r.Band(ranger).SetOut()
		}
	}
}

// Report writes a line in the journal and in the game's report.
func (r *Roster) Report(kind sheet.LineKind, text string) {
	r.run.Journal.Tell(kind, text)
	if r.run.Game != nil {
		r.company.Career.Current.Report.Events = append(r.company.Career.Current.Report.Events, text)
	}
}

// CanAddRanger says why the campaign cannot take another ranger just now.
func (r *Roster) CanAddRanger() error {
	if len(r.company.Rangers()) >= ruleset.MaxRangers {
		return text.Refuse("A campaign holds at most %d rangers.", ruleset.MaxRangers)
	}
	return r.BetweenGames()
}

// NewRanger enrols a bare ranger. One who comes mid-mission waits for the next.
func (r *Roster) NewRanger(typed string) (*Hero, error) {
	name, err := r.AvailableName(typed, nil)
	if err := cmp.Or(r.CanAddRanger(), err); err != nil {
		return nil, err
	}
	ranger := &Hero{Name: name, Standing: Active}
	if r.company.OnMission && len(r.company.Rangers()) > 0 {
		ranger.Standing = Absent
	}
	return ranger, r.company.Enrol(ranger)
}

// CheckName says why a hero cannot have a name. The hero is nil if new.
func (r *Roster) CheckName(name string, h *Hero) error {
	_, err := r.AvailableName(name, h)
	return err
}

// AvailableName cleans a name, and refuses one that another hero has. H is nil if new.
func (r *Roster) AvailableName(typed string, h *Hero) (string, error) {
	name, err := text.Name("a name", typed, catalog.MaxName)
	if text.ID(name) == StoreID {
		return "", text.Refuse("The store is where spare items are kept, so a hero needs another name.")
	}
	if err == nil && (h == nil || h.Name != name) && r.company.nameTaken(name, h) {
		return "", text.Refuse("Someone in the company is already called %s.", name)
	}
	return name, err
}

// ReturnBorrowedItems removes what was lent for one mission, and names it.
func (r *Roster) ReturnBorrowedItems() []string {
	var names []string
	borrowed := func(item Item) bool {
		def := r.catalog.Item(item.Def)
		if def.Until != "" {
			names = append(names, def.Name)
		}
		return def.Until != ""
	}
	for _, h := range r.company.Heroes {
		h.Items = slices.DeleteFunc(h.Items, borrowed)
	}
	r.company.Store = slices.DeleteFunc(r.company.Store, borrowed)
	return names
}

// StoreFinds moves all but a hero's basic gear to the store.
func (r *Roster) StoreFinds(h *Hero) {
	for _, item := range h.Items {
		if r.catalog.Item(item.Def).Kind != catalog.KindBasic {
			r.company.Store = append(r.company.Store, item)
		}
	}
	if names := r.Kit(h).LoseNonBasicItems(); len(names) > 0 {
		r.run.Journal.Tellf(sheet.LinePlain, "%s leaves %s in the store.", h.Name, strings.Join(names, "; "))
	}
}

// SeeOff lets a hero depart, and names in the journal any finds that go too.
func (r *Roster) SeeOff(h *Hero) {
	if names := r.Kit(h).NonBasicItems(); len(names) > 0 {
		r.run.Journal.Tellf(sheet.LinePlain, "%s leaves with %s.", h.Name, strings.Join(names, "; "))
	}
	r.company.Depart(h)
}

// NamedCompanion makes a companion, not yet enrolled, from what a player typed.
func (r *Roster) NamedCompanion(ranger *Hero, kind, name string) (*Hero, error) {
	profile, err := r.catalog.Companions.Find(kind)
	if err != nil {
		return nil, err
	}
	if name != "" {
		if name, err = r.AvailableName(name, nil); err != nil {
			return nil, err
		}
	}
	return r.newCompanion(ranger, profile.ID, name), nil
}

// PaperItem is an item as a player describes it.
type PaperItem struct {
	Item   string   `json:"item"`
	Left   int      `json:"left,omitempty"` // uses; all of them if left out
	Spells []string `json:"spells,omitempty"`
}

func (r *Roster) ItemFromPaper(p PaperItem) (Item, error) {
	def, err := r.catalog.Items.Find(p.Item)
	if err != nil {
		return Item{}, err
	}
	if p.Left < 0 || p.Left > def.Uses {
		return Item{}, text.Refuse("%s has %s when new, so it cannot have %d left.", def.Name, text.Count(def.Uses, "use"), p.Left)
	}
	item := r.company.NewItem(def.ID)
	if p.Left > 0 && !def.Refreshes {
		item.Spent = def.Uses - p.Left
	}
	if room := max(def.Spells-item.Spent, def.Keeps); len(p.Spells) > room {
		return Item{}, text.Refuse("%s has room for %s.", def.Name, text.Count(room, "spell"))
	}
	item.Spells, err = catalog.ExactIDs(r.catalog.Spells, p.Spells)
	return item, err
}

// BetweenGames says why the company cannot be rearranged just now.
func (r *Roster) BetweenGames() error {
	if r.run.Game != nil {
		return text.Refuse("Finish %s first.", r.run.Def().Title)
	}
	return nil
}
