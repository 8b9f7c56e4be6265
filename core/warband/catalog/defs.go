package catalog

import (
	"fmt"

	"rangerbook/core/sheet"
)

// Section is what one pack file may hold beside its scenario content.
type Section struct {
	Ruleset  *Ruleset  `toml:"ruleset"`
	Campaign *Campaign `toml:"campaign"`
	Stages   []Stage   `toml:"stage"`
	Lists    []List    `toml:"list"`
	Traits   []Trait   `toml:"trait"`
	Items    []Item    `toml:"item"`
	Topics   []Topic   `toml:"topic"`
	Checks   []Check   `toml:"check"`
	Orders   []Order   `toml:"order"`
	Sizings  []Sizing  `toml:"sizing"`
}

// Ruleset is the little that the app knows of a base game.
type Ruleset struct {
	Name string `toml:"name"`
	// Band is the game's word for a player's figures: "warband", "crew".
	Band  string `toml:"band"`
	Stats []Stat `toml:"stats"`
	// Health names the stat that damage counts down, if there is one.
	Health string `toml:"health"`
	Roles  []Role `toml:"roles"`
	// A game whose bands have a usual strength in Points is one of armies, and any other a skirmish.
	Points Points `toml:"points"`
}

// Stat is one number of a profile. A hidden one is content's own bookkeeping.
type Stat struct {
	ID            string `toml:"id"`
	Name          string `toml:"name"`
	Suffix        string `toml:"suffix"`
	Signed        bool   `toml:"signed"`
	Die           bool   `toml:"die"` // it is the size of a die, and may be typed as "d8"
	Min           int    `toml:"min"`
	Max           int    `toml:"max"`
	LowerIsBetter bool   `toml:"lower_is_better"`
	Hidden        bool   `toml:"hidden"`
}

// Step is the change that makes a stat better by one.
func (d *Stat) Step() int {
	if d.LowerIsBetter {
		return -1
	}
	return 1
}

// Role is what an entered model is to its band. Its id is also a tag.
type Role struct {
	ID   string   `toml:"id"`
	Name string   `toml:"name"`
	Text string   `toml:"text"`
	Tags []string `toml:"tags"`
	// Also has its other names in a pasted list.
	Also []string `toml:"also"`
	Min  int      `toml:"min"`
	Max  int      `toml:"max"` // 0 means any number
	// A Group is several models that share their stats and experience.
	Group bool `toml:"group"`
}

// Points is the arithmetic of buying models.
type Points struct {
	PerVP    int `toml:"per_vp"`
	RareStep int `toml:"rare_step"` // percent
	Usual    int `toml:"usual"`     // a band's strength where the campaign sets none
	// Adjustments scale victory points by the size of the force, both in percent.
	Adjustments []struct {
		Size int `toml:"size"`
		VP   int `toml:"vp"`
	} `toml:"adjustments"`
	// Markers is how many a side that plans in secret hides behind, from each strength up.
	Markers []struct {
		From  int `toml:"from"`
		Count int `toml:"count"`
	} `toml:"markers"`
}

// MarkersFor is how many markers suit a strength.
func (p *Points) MarkersFor(strength int) (count int) {
	for _, m := range p.Markers {
		if strength >= m.From {
			count = max(count, m.Count)
		}
	}
	return count
}

// Adjustment is the percentage of its victory points that a force of this size keeps.
func (p *Points) Adjustment(size int) int {
	for _, a := range p.Adjustments {
		if a.Size == size {
			return a.VP
		}
	}
	return 100
}

// Percent rounds to the nearest whole number.
func Percent(n, part int) int { return (n*part + 50) / 100 }

// List is a group of profiles.
type List struct {
	ID       string    `toml:"id"`
	Name     string    `toml:"name"`
	Page     int       `toml:"page"`
	Profiles []Profile `toml:"profiles"`
}

// Profile is a kind of model or creature. Players' own are saved with the campaign.
type Profile struct {
	ID   string `toml:"id" json:"id"`
	Name string `toml:"name" json:"name"`
	Cost int    `toml:"cost" json:"cost"`
	// Stats are in the ruleset's order. Rolled replaces some with dice, such as "D3".
	Stats  []int             `toml:"stats" json:"stats"`
	Rolled map[string]string `toml:"rolled" json:"-"`
	Traits []string          `toml:"traits" json:"traits,omitempty"`
	Tags   []string          `toml:"tags" json:"-"`
	Text   string            `toml:"text" json:"-"`
	// Never is a family of traits that it cannot gain.
	Never     string `toml:"never" json:"-"`
	ComesWith string `toml:"comes_with" json:"-"`
	// Roams lets it move between the bands of its side.
	Roams bool `toml:"roams" json:"-"`
	// Grace is how many replacements of a rare model come at the usual cost.
	Grace int `toml:"grace" json:"-"`

	// List is the id of the list that holds it, and is empty if none does.
	List string `toml:"-" json:"-"`
}

// Trait is a special rule. One without text belongs to the base game.
type Trait struct {
	ID     string `toml:"id"`
	Name   string `toml:"name"`
	Text   string `toml:"text"`
	Page   int    `toml:"page"`
	Family string `toml:"family"`
	Rare   bool   `toml:"rare"`
	Unique bool   `toml:"unique"`
	// Needs is a trait that another model in the force must have.
	Needs string `toml:"needs"`
	// Survival is a reminder for the survival roll.
	Survival string `toml:"survival"`
	// An Optional trait is free to take and to drop, for a model that qualifies.
	Optional    bool           `toml:"optional"`
	NoWorseThan map[string]int `toml:"no_worse_than"`
	NotWith     string         `toml:"not_with"` // a family
}

// Item is something found in play.
type Item struct {
	ID   string `toml:"id"`
	Name string `toml:"name"`
	Text string `toml:"text"`
	Uses int    `toml:"uses"`
	// A Pooled item belongs to the band, and a Sole one to only one band at a time.
	Pooled bool `toml:"pooled"`
	Sole   bool `toml:"sole"`
	// Amount names the counter that says how much of it is found.
	Amount string `toml:"amount"`
	// Secret keeps it out of the reference until somebody holds it.
	Secret bool `toml:"secret"`
	// Leaves is a status that falls on whoever gives it up.
	Leaves string `toml:"leaves"`
}

// Topic is a rule in brief, for the reference.
type Topic struct {
	ID    string       `toml:"id"`
	Title string       `toml:"title"`
	Text  string       `toml:"text"`
	Page  int          `toml:"page"`
	Rows  []sheet.Fact `toml:"rows"`
	// A Secret one is left out of the reference, and printed last on an aid.
	Secret bool `toml:"secret"`
}

// Check is a test that players roll by their own rulebook. The app adds up the
// modifiers and asks for the outcome, whose number picks the test's band.
type Check struct {
	ID   string `toml:"id"`
	Name string `toml:"name"`
	// Harder names a counter that is added to the difficulty.
	Harder    string     `toml:"harder"`
	Modifiers []Modifier `toml:"modifiers"`
	// With Margin the player gives a number: the first outcome is for 0, and the last for all beyond.
	Margin   bool `toml:"margin"`
	Outcomes []struct {
		Label string `toml:"label"`
		Text  string `toml:"text"`
	} `toml:"outcomes"`
}

// Modifier changes a Check. With no Status or Item to go by, the player is asked.
type Modifier struct {
	Label  string `toml:"label"`
	By     int    `toml:"by"`
	Status string `toml:"status"`
	Item   string `toml:"item"`
}

// Asked reports one that only the player can judge.
func (m Modifier) Asked() bool { return m.Status == "" && m.Item == "" }

// Term is "Inside a ruin +1".
func (m Modifier) Term() string { return fmt.Sprintf("%s %+d", m.Label, m.By) }
