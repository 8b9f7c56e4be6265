package company

import (
	"slices"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/text"
)

// Give hands a hero an item, new from Company.NewItem or taken from another.
func (k Kit) Give(item Item) error {
	if err := k.CanCarry(k.catalog.Item(item.Def)); err != nil {
		return err
	}
	k.hero.Items = append(k.hero.Items, item)
	return nil
}

// Take removes an item from a hero and returns it, to pass on or to drop.
func (k Kit) Take(item string) (Item, error) {
	if err := k.CanPartWith(item); err != nil {
		return Item{}, err
	}
	i := IndexOfItem(k.hero.Items, item)
	taken := k.hero.Items[i]
	k.hero.Items = slices.Delete(k.hero.Items, i, i+1)
	return taken, nil
}

// SpendUse marks off one charge or dose. After the last, a weapon or armour
// turns ordinary and anything else is gone. It leaves alone an item whose uses
// are unlimited or come back each scenario.
func (k Kit) SpendUse(item string) (usedUp bool, err error) {
	i := IndexOfItem(k.hero.Items, item)
	if i < 0 {
		return false, NotCarried(k.hero, item)
	}
	def := k.catalog.Item(k.hero.Items[i].Def)
	if def.Charges() == 0 {
		return false, nil
	}
	if k.hero.Items[i].Spent++; k.hero.Items[i].Spent < def.Uses {
		return false, nil
	}
	if def.Base == "" || slices.Contains(k.issued(), def.Base) {
		k.hero.Items = slices.Delete(k.hero.Items, i, i+1)
	} else {
		k.hero.Items[i] = Item{ID: k.hero.Items[i].ID, Def: def.Base, Mark: k.hero.Items[i].Mark}
	}
	return true, nil
}

// SpendHeldSpell casts one of the spells in a ring or a book.
func (k Kit) SpendHeldSpell(item, spell string) (usedUp bool, err error) {
	held := k.hero.Item(item)
	if held == nil {
		return false, NotCarried(k.hero, item)
	}
	i := slices.Index(held.Spells, spell)
	if i < 0 {
		return false, text.Refuse("%s does not hold %s.", k.catalog.Items.Name(held.Def), k.catalog.Spells.Name(spell))
	}
	held.Spells = slices.Delete(held.Spells, i, i+1)
	return k.SpendUse(item)
}

// NonBasicItems names what a hero stands to lose in a close call.
func (k Kit) NonBasicItems() []string {
	var names []string
	for _, def := range k.Carried() {
		if def.Kind != catalog.KindBasic {
			names = append(names, def.Name)
		}
	}
	return names
}

// LoseNonBasicItems strips a hero of all but basic equipment and names what went.
func (k Kit) LoseNonBasicItems() []string {
	lost := k.NonBasicItems()
	k.hero.Items = slices.DeleteFunc(k.hero.Items, func(item Item) bool { return k.catalog.Item(item.Def).Kind != catalog.KindBasic })
	return lost
}
