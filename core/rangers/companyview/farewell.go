package companyview

import (
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
)

// Farewell is an action that sends heroes away. Its note is the consequence.
type Farewell struct {
	sheet.Action
	Title string

	bearers []string // those whose finds can be handed over first
	stored  bool     // the rest go to the store, and not with their bearers
}

func dismissal(c *company.Company, market *camp.Market, h *company.Hero) Farewell {
	f := Farewell{bearers: []string{h.ID}, stored: !h.IsVisitor()}
	f.Command, f.Barred = camp.Dismiss{Hero: h.ID}, market.CanDismiss(h)
	switch {
	case !h.IsRanger():
		f.Label, f.Note = "Dismiss", "A dismissed companion is gone for good; one in reserve keeps its progress."
	case h.IsVisitor():
		f.Label, f.Note = "Send home", "The companions leave too, with all that they carry. The gains go home in the ranger's file, which you can still export."
		f.bearers = nil // his finds are in the export by now, so one handed over would exist twice
	case h.Played:
		f.Label, f.Note = "Retire", "The career ends here. A new ranger may take on one of the companions."
	default:
		f.Label, f.Note = "Dismiss", "The ranger leaves the campaign, and the companions too."
		f.bearers = append(f.bearers, ids(slice.Filter(c.Heroes, func(o *company.Hero) bool { return o != h && !o.Gone() && c.OwnerOf(o) == h }))...)
	}
	f.Title = f.Label + ": " + h.Name
	return f
}

func inheritance(c *company.Company, heir string, kept *company.Hero) Farewell {
	others := slice.Filter(c.Followers(c.RangerOf(kept)), func(h *company.Hero) bool { return h != kept })
	return Farewell{Title: "Take on " + kept.Name, bearers: ids(others), Action: sheet.Action{
		Label: "Let the others go", Note: "The other companions withdraw for good.", Command: camp.Inherit{Ranger: heir, Companion: kept.ID},
	}}
}

func disbanding(c *company.Company, fallen *company.Hero) Farewell {
	return Farewell{Title: "Those who followed " + fallen.Name, bearers: ids(c.Followers(fallen)), Action: sheet.Action{
		Label: "Let them all go", Note: "The companions withdraw for good.", Command: camp.Disband{Ranger: fallen.ID},
	}}
}

func ids(heroes []*company.Hero) []string {
	return slice.Map(heroes, func(h *company.Hero) string { return h.ID })
}

// Carried is an item and the id of its holder.
type Carried struct {
	Holder string
	Item   sheet.Entry
}

// AtStake lists the finds that those about to leave still carry. Its hint says what becomes of them.
func (it Items) AtStake(f Farewell) Group[Carried] {
	finds := Group[Carried]{Hint: "Click an item to hand it over. Whatever is left goes with its bearer, and is lost."}
	if f.stored {
		finds.Hint = "Click an item to hand it over. Whatever is left goes to the store."
	}
	for _, h := range slice.Map(f.bearers, it.r.Company.Hero) {
		if h == nil {
			continue // undone since the farewell was offered
		}
		for i, entry := range it.r.Sheets.Hero(h).Items {
			if it.r.Catalog.Item(h.Items[i].Def).Kind != catalog.KindBasic {
				choice := catalog.Choice{Name: entry.Name, Detail: "Carried by " + h.Name}
				finds.Options = append(finds.Options, Option[Carried]{Choice: choice, Add: Carried{h.ID, entry}})
			}
		}
	}
	if len(finds.Options) == 0 {
		finds.Hint = "Nothing is left to hand over."
	}
	return finds
}
