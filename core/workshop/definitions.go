package workshop

import (
	"reflect"
	"slices"
	"strings"

	"rangerbook/core/pack"
	"rangerbook/core/rangers"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/companyview"
	"rangerbook/core/rangers/form"
	"rangerbook/core/scenario"
	"rangerbook/core/text"
)

// Kinds are the sorts of definition that have a form.
var Kinds = []companyview.Kind{
	companyview.KindCreature, companyview.KindItem, companyview.KindCompanion, companyview.KindArchetype,
	companyview.KindSpell, companyview.KindAbility, companyview.KindTrait,
}

// Content is the book's definitions, with the draft's and the spare ones as if they were a campaign's own.
func (d *Draft) Content() companyview.Content {
	var own catalog.Section
	defined := d.definitions()
	for _, def := range d.spare {
		if !slices.ContainsFunc(defined, func(ours camp.Define) bool {
			return ours.Kind() == def.Kind() && text.Alike(ours.About().Name, def.About().Name)
		}) {
			def.PutIn(&own)
		}
	}
	for _, def := range defined {
		def.PutIn(&own)
	}
	game := d.builtIn.game
	return companyview.New(rangers.New(&company.Company{Custom: own}, game.Rangers, scenario.NewRunner(&scenario.State{}, game.Library))).Content
}

func (d *Draft) definitions() (all []camp.Define) {
	for _, part := range d.source.Parts {
		all = append(all, camp.Definitions(&part.Definitions)...)
	}
	return all
}

func sameAs(def camp.Define) func(camp.Define) bool {
	return func(other camp.Define) bool { return other.Kind() == def.Kind() && other.About().ID == def.About().ID }
}

func placeOf(def camp.Define) Place { return Place{Kind: def.Kind(), ID: def.About().ID} }

// defined finds the definition at a place, and the part that has it.
func (d *Draft) defined(at Place) (camp.Define, *pack.Part) {
	for _, part := range d.source.Parts {
		for _, def := range camp.Definitions(&part.Definitions) {
			if placeOf(def) == at {
				return def, part
			}
		}
	}
	return camp.Define{}, nil
}

// Invent adds a definition that has only a name, and gives its id. It is for use within an Edit.
func (d *Draft) Invent(sought companyview.Sought, name string) (string, error) {
	def := sought.Blank(name)
	if d.nameTaken(sought.Kind, name) {
		return "", text.Refuse("The name %s is taken by another %s.", name, sought.Kind)
	}
	def.About().ID, def.About().SpellOut = freshID(d.source, name), true
	def.PutIn(&home(d.source).Definitions)
	return def.About().ID, nil
}

func (d *Draft) nameTaken(kind companyview.Kind, name string) bool {
	_, taken := d.Content().Named(kind, name)
	return taken
}

// AddDefinition invents a definition and goes to its page. It is for use within an Edit.
func (d *Draft) AddDefinition(kind companyview.Kind) {
	name := catalog.Numbered("New "+string(kind), " ", func(name string) bool { return d.nameTaken(kind, name) })
	id, err := d.Invent(companyview.Sought{Kind: kind}, name)
	d.refuse(err)
	d.Place = Place{Kind: string(kind), ID: id}
}

// Definition is the page of a creature, an item or the like.
type Definition struct {
	Form *form.Form
	// Keep puts what the form says into the draft, and Remove takes the definition out. Both are for use within an Edit.
	Keep, Remove func()
}

func (d *Draft) definitionPage(def camp.Define) *Definition {
	at, f := placeOf(def), form.New(def, d.Content)
	return &Definition{
		Form: f,
		Keep: func() {
			if _, part := d.defined(at); part != nil {
				f.Definition().PutIn(&part.Definitions)
			}
		},
		Remove: func() {
			if _, part := d.defined(at); part != nil {
				camp.Undefine{Kind: at.Kind, ID: at.ID}.From(&part.Definitions)
			}
		},
	}
}

// spares are the player's definitions from elsewhere, under ids that begin with the pack's own.
type spares []camp.Define

// LookForSpares catches up with what the player has made elsewhere.
func (d *Draft) LookForSpares() {
	if d.spare = nil; d.workshop.Spare != nil {
		book := d.builtIn.game.Rangers.With(catalog.Section{}, nil)
		d.offer(camp.Definitions(new(book.Spare(d.workshop.Spare()))))
	}
}

// offer makes some definitions the spares, and gives the ids that they go by here. The draft's own stand in for their namesakes.
func (d *Draft) offer(defs []camp.Define) renames {
	r := renames{}
	d.spare = nil
	for _, def := range defs {
		if about, own := def.About(), d.namesake(def); own != nil {
			r[about.ID] = own.ID
		} else if about.KeptIn != keptIn(d.Title()) {
			copied := form.New(def, nil).Definition()
			copied.About().SpellOut = about.SpeltOut()
			d.spare = append(d.spare, copied)
			r.add(d.source, about.ID, catalog.WithoutCustom(about.ID))
		}
	}
	r.in(reflect.ValueOf(d.spare))
	return r
}

// adoptSpares copies in those that an edit has come to name, and reports whether there were any.
func (d *Draft) adoptSpares(written pack.Files) (adopted bool) {
	for _, def := range d.spare {
		if id := def.About().ID; mentions(written, id) > mentions(d.files, id) && !slices.ContainsFunc(d.definitions(), sameAs(def)) {
			form.New(def, nil).Definition().PutIn(&home(d.source).Definitions)
			adopted = true
		}
	}
	return adopted
}

func mentions(files pack.Files, id string) (n int) {
	for _, file := range files {
		n += strings.Count(file, id+`"`) + strings.Count(file, id+" ")
	}
	return n
}
