package company

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"time"

	"rangerbook/core/rangers/ruleset"
	"rangerbook/core/sheet"
)

// Passport is what a campaign knows of a hero's travels. All but the first five
// fields are for a ranger alone.
type Passport struct {
	// ID is how 1.0.0 knew a hero who had travelled. Different heroes can share one.
	ID string `json:"id,omitempty"`
	// Name is his own, while he goes by Alias because another hero here has it.
	Name  string `json:"name,omitempty"`
	Alias string `json:"alias,omitempty"`
	// SentHome is his standing when he left with his band, to take up again.
	SentHome Standing `json:"sent_home,omitempty"`
	Visitor  bool     `json:"visitor,omitempty"`

	// Foreign is set if he was made in another campaign, and Rules if he plays by its rules.
	Foreign bool         `json:"foreign,omitempty"`
	Rules   *ruleset.Own `json:"rules,omitempty"`
	// Seen has the latest crossing heard of from each place.
	Seen map[string]Crossing `json:"seen,omitempty"`
	// Excess has what a limit cut off a sum of several places' tallies.
	Excess map[string]Excess `json:"excess,omitempty"`
	// Earlier lists the games that he had played when he first came, and Tidings
	// holds those that his own campaign has yet to hear of.
	Earlier []string `json:"earlier,omitempty"`
	Tidings []Game   `json:"tidings,omitempty"`
}

// Crossing is how a ranger's band stood when one place wrote his file. It holds
// digests and numbers, and so no word that is later erased.
type Crossing struct {
	At time.Time `json:"at"`
	// Knew has the time of each other place's crossing that this one took in.
	Knew map[string]time.Time `json:"knew,omitempty"`
	// Tally is this place's own share of each thing that adds up, such as XP.
	Tally map[string]int `json:"tally,omitempty"`
	// Parts has a digest of each thing that does not, such as a name.
	Parts map[string]string `json:"parts,omitempty"`
	// Items says where each item known there was, and Carried lists those that have been in the band.
	Items   map[string]string `json:"items,omitempty"`
	Carried []string          `json:"carried,omitempty"`
	// Reserves is the marks of the companions who were in reserve.
	Reserves []string `json:"reserves,omitempty"`
}

// Excess counts for as long as the number on the sheet is still Shown.
type Excess struct {
	Shown int `json:"shown"`
	Over  int `json:"over"`
}

// Game is a game's report on its way to another campaign. Its rangers go by their marks.
type Game struct {
	ID string `json:"id"`
	// Told is set once the ranger's own campaign has it.
	Told   bool         `json:"told,omitempty"`
	Report sheet.Report `json:"report"`
}

// Travel is what the whole campaign knows of other campaigns.
type Travel struct {
	// Place tells this campaign from every other, its own copies included.
	Place string `json:"place,omitempty"`
	// Former lists the places that it was copied from, oldest first.
	Former []FormerPlace `json:"former,omitempty"`
	// Elsewhere says where each item that has crossed with a ranger is, whenever the campaign does not hold it.
	Elsewhere map[string]string `json:"elsewhere,omitempty"`
	// Charges is for the items that have travelled.
	Charges map[string]Charges `json:"charges,omitempty"`
	// Games lists the games played elsewhere that are in the journal.
	Games []string `json:"games,omitempty"`
}

// Charges is what each place has spent of one item.
type Charges map[string]Share

// Share is how many charges one place had spent at a time.
type Share struct {
	Spent int       `json:"spent,omitempty"`
	At    time.Time `json:"at"`
}

// FormerPlace is a campaign that this one shares its first Games with.
type FormerPlace struct {
	Place string `json:"place"`
	Games int    `json:"games,omitempty"`
}

// IsVisitor reports whether a hero's home is another campaign.
func (h *Hero) IsVisitor() bool { return h.Passport != nil && h.Passport.Visitor }

// Papers is the hero's passport, which is issued if he has none.
func (h *Hero) Papers() *Passport {
	if h.Passport == nil {
		h.Passport = &Passport{}
	}
	return h.Passport
}

// Digest is a short name for some words, from which they cannot be read back.
func Digest(words ...string) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q", words))
	return base64.RawURLEncoding.EncodeToString(sum[:9])
}
