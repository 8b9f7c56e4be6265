package persistence

import (
	"cmp"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"

	"rangerbook/core/campaign"
	"rangerbook/core/ledger"
	"rangerbook/core/pack"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/edition"
	"rangerbook/core/rangers/transfer"
	"rangerbook/core/sheet"
	"rangerbook/resources"
)

// ExportRanger writes one ranger, by id or name, with his companions, his games,
// his rules and the content that they need. It is not a step.
func ExportRanger(path string, l *ledger.Ledger, ranger string) error {
	if !l.View().Takes(transfer.Arrive{}) {
		return errors.New("only a Rangers campaign has rangers to export")
	}
	_, stale := l.Refresh()
	at, nowhere := l.Occasion()
	reports, untold := l.Reports()
	packs, unread := l.Packs()
	located, err := l.Campaign().At(at)
	if err := cmp.Or(stale, nowhere, untold, unread, err); err != nil {
		return err
	}
	visits := located.Rangers().Visits
	hero, err := visits.Find(ranger)
	if err != nil {
		return err
	}
	traveller, err := visits.Pack(hero, transfer.Record{Name: l.Name(), Reports: reports})
	if err != nil {
		return err
	}
	return Export{Ranger: &traveller, Packs: packsNeeded(traveller, packs)}.write(path, l.Album())
}

// packsNeeded keeps a ranger from bringing his friend packs that he takes nothing from.
func packsNeeded(traveller transfer.Traveller, packs []pack.Files) []pack.Files {
	if len(packs) == 0 {
		return nil
	}
	whole := sheetsUnder(traveller, packs)
	if whole != "" && sheetsUnder(traveller, nil) == whole {
		return nil
	}
	for i := len(packs) - 1; i >= 0 && whole != ""; i-- {
		if fewer := slices.Concat(packs[:i], packs[i+1:]); sheetsUnder(traveller, fewer) == whole {
			packs = fewer
		}
	}
	return packs
}

// sheetsUnder is what a traveller's band shows in a campaign with only some packs, or nothing if they will not do.
func sheetsUnder(traveller transfer.Traveller, packs []pack.Files) string {
	content, err := resources.Content()
	if err == nil && len(packs) > 0 {
		if _, err = content.CheckInstalled(packs...); err == nil {
			content, err = content.With(packs...)
		}
	}
	if err != nil {
		return ""
	}
	traveller.Ranger.Standing = company.Active // the fallen need their content too
	bare, err := campaign.Bind(campaign.New(pack.Rangers, 0), content)
	if err == nil {
		bare, _, err = bare.Apply(transfer.Arrive{Traveller: traveller})
	}
	if err != nil {
		return ""
	}
	sheets, _ := json.Marshal(bare.View().Bands()) // as show --json does
	return string(sheets)
}

// Preview says what Welcome would do, and changes nothing. Of arrive, only the choices are read.
func (e Export) Preview(into *ledger.Ledger, arrive transfer.Arrive) (sheet.Arrival, error) {
	if err := e.fits(into); err != nil {
		return sheet.Arrival{}, err
	}
	rehearsal, err := into.Rehearse()
	if err != nil {
		return sheet.Arrival{}, err
	}
	news, err := e.install(rehearsal)
	if err != nil {
		return sheet.Arrival{}, err
	}
	arrive.Traveller = *e.Ranger
	arrival, err := rehearsal.Campaign().Rangers().Visits.Arrival(arrive)
	if arrival.Kind != sheet.NothingNew {
		arrival.Packs = news
	}
	return arrival, err
}

// Welcome brings an exported ranger into a campaign, with any pack that he needs and
// it lacks, as one step. A file with nothing new makes none.
func (e Export) Welcome(into *ledger.Ledger, arrive transfer.Arrive) (sheet.Arrival, error) {
	arrival, err := e.Preview(into, arrive)
	if err == nil {
		err = e.keepPhotos(into.Album())
	}
	if err != nil || arrival.Kind == sheet.NothingNew {
		return arrival, err
	}
	return arrival, into.DoAsOne(func(r *ledger.Rehearsal) error { return e.arrive(r, arrive) })
}

func (e Export) fits(into *ledger.Ledger) error {
	switch {
	case e.Ranger == nil:
		return errors.New("that file holds a whole campaign, not one ranger")
	case !into.View().Takes(transfer.Arrive{}):
		return errors.New("only a Rangers campaign can take a ranger in")
	}
	return nil
}

// install adds the ranger's packs to a campaign that lacks them, and says what has become of each.
func (e Export) install(r *ledger.Rehearsal) (news []string, err error) {
	installed := r.Archive().Packs
	var others, lacking []pack.Files // the campaign's versions where his differ, and his that it has none of
	for _, files := range e.Packs {
		manifest, err := files.Manifest()
		switch i := ledger.IndexOfPack(installed, files); {
		case err != nil:
			return nil, err
		case i < 0:
			lacking = append(lacking, files)
		case installed[i].Digest() != files.Digest():
			news = append(news, "This campaign has another version of the pack "+manifest.Title+", and keeps it, with anything that the ranger needs from his own.")
			others = append(others, installed[i])
		}
	}
	if len(others) > 0 {
		if err := e.lend(r, others[0], lacking); err != nil {
			return nil, err
		}
	}
	for _, files := range lacking {
		rules := r.Campaign().Rangers().Catalog.Rules.Text()
		if _, err := r.Borrow(files); err != nil {
			return nil, err
		}
		manifest, _ := files.Manifest() // it has been read once
		line := "The pack " + manifest.Title + " comes too, and is installed."
		if rules != r.Campaign().Rangers().Catalog.Rules.Text() {
			line += " It changes this campaign's rules."
		}
		news = append(news, line)
	}
	return news, nil
}

// lend adds to the campaign's version of a pack whatever only the ranger's own has,
// if he uses it or the packs that come with him do.
func (e Export) lend(r *ledger.Rehearsal, hosts pack.Files, coming []pack.Files) error {
	his, unfit := gameWith(e.Packs)
	theirs, err := gameWith(slices.Concat(r.Archive().Packs, coming))
	if err := cmp.Or(unfit, err); err != nil {
		return err
	}
	uses := e.Ranger.Uses()
	for _, files := range coming {
		files.Mentions(uses)
	}
	lacking := his.Orphans(theirs, uses)
	if lacking.None() {
		return nil
	}
	if hosts, err = lacking.KeptIn(hosts); err == nil {
		_, err = r.Borrow(hosts)
	}
	return err
}

func gameWith(packs []pack.Files) (*pack.Game, error) {
	content, err := resources.Content()
	if err == nil {
		content, err = content.With(packs...)
	}
	if err != nil {
		return nil, err
	}
	return content.Game(pack.Rangers)
}

func (e Export) arrive(r *ledger.Rehearsal, arrive transfer.Arrive) error {
	_, err := e.install(r)
	if arrive.Traveller = *e.Ranger; err == nil {
		_, err = r.Do(arrive)
	}
	return err
}

// location names a data folder on this computer, as well as can be told.
func location(dir string) string {
	host, _ := os.Hostname()
	whole, _ := filepath.Abs(dir)
	return company.Digest(host, whole)
}

// settle starts a campaign, under his own edition and house rules, for a ranger who has none to join.
func (f *Folder) settle(e Export) (*ledger.Ledger, error) {
	r, err := f.Shelf.Rehearse(ledger.FitName(e.Ranger.Ranger.Name), pack.Rangers, rand.Uint32())
	if err != nil {
		return nil, err
	}
	if _, err := e.install(r); err != nil {
		return nil, err
	}
	if papers := e.Ranger.Ranger.Passport; papers != nil && papers.Rules != nil && len(papers.Rules.Settings) > 0 {
		// Either is refused if it changes nothing, or needs a pack that stayed at home; he then carries it himself.
		_, _ = r.Do(edition.Change{To: r.Campaign().Game.Rangers.Book.Edition(papers.Rules.Settings).ID})
		if house := papers.Rules.Settings.HouseRules(); len(house) > 0 {
			_, _ = r.Do(camp.SetHouseRules(house))
		}
	}
	if err := e.arrive(r, transfer.Arrive{}); err != nil {
		return nil, err
	}
	return f.Shelf.Add(r.Archive())
}
