package ledger

import (
	"fmt"
	"strings"

	"rangerbook/core/campaign"
	"rangerbook/core/rangers/catalog"
)

// Made is the custom content of one campaign, or of another place where the player makes things.
type Made struct {
	Where  string
	Custom catalog.Section
}

// CollectFrom adds a source of things that are offered in every campaign.
// Call Recollect when it has something new.
func (s *Shelf) CollectFrom(source func() []Made) { s.alsoMade = source }

// Recollect has open campaigns look again at what has been made elsewhere.
func (s *Shelf) Recollect() { s.collections++ }

// Collection is all that the player has made outside one campaign, the last played first.
// It is derived and never stored, so an undo or a deletion takes a thing back everywhere that has not used it.
func (s *Shelf) Collection(besides ID) (collection catalog.Section) {
	made, _ := s.store.Made(besides) // a campaign that cannot be read says so when it is opened
	if s.alsoMade != nil {
		made = append(made, s.alsoMade()...)
	}
	for _, m := range made {
		collection = collection.Plus(m.Custom.Sifted(func(_ string, about *catalog.About) bool {
			about.KeptIn = m.Where
			return true
		}))
	}
	return collection
}

// offering is what a ledger remembers of the collection, so that a step need not sift it again.
type offering struct {
	read       int // one more than the shelf's count of collections
	collection catalog.Section
	siftedFor  string
	offer      campaign.Offer
	shown      *campaign.Campaign
}

func (l *Ledger) offer() campaign.Offer {
	o, c := &l.offering, l.campaign
	if o.read != l.shelf.collections+1 && c.Travels() {
		*o = offering{read: l.shelf.collections + 1, collection: l.shelf.Collection(l.ID())}
	}
	if o.offer.Campaign == c {
		return o.offer
	}
	o.offer.Campaign, o.shown = c, nil
	if o.collection.Size() == 0 {
		return o.offer
	}
	var key strings.Builder
	fmt.Fprint(&key, c.State.Packs, c.State.Rangers.Rules)
	c.State.Rangers.Custom.Each(func(kind string, about catalog.About) { key.WriteString(kind + about.ID + about.Name) })
	if key.String() != o.siftedFor {
		o.offer.Spare, o.siftedFor = c.Rangers().Catalog.Spare(o.collection), key.String()
	}
	return o.offer
}

// View is what players may see of the campaign, with all that they have made elsewhere on offer.
func (l *Ledger) View() campaign.View {
	if offer := l.offer(); l.offering.shown == nil {
		l.offering.shown = offer.Shown()
	}
	return l.offering.shown.View()
}
