package rescue

import (
	"cmp"
	"slices"

	"rangerbook/core/ledger"
	"rangerbook/core/pack"
	"rangerbook/persistence/stored"
)

// longestHistory is far beyond any campaign. A higher step number is garbage, and not room to be made.
const longestHistory = 1_000_000

// remains is one campaign as a file holds it.
type remains struct {
	head    stored.Campaign
	hasHead bool
	root    *step
	// loose are lines that were set aside, with nothing to say where from.
	loose    []*step
	branches []ledger.Branch
	packs    map[string]pack.Files // by digest

	// keepsAll means that every step ever played has its place in the tree.
	keepsAll bool
	// endKnown means that the tree's present line is not cut short.
	endKnown bool
	// torn means that the head may be older than the steps.
	torn bool
}

// reader gathers a file's rows into the remains of each campaign.
type reader struct {
	campaigns map[ledger.ID]*remains
	lines     map[place][]*step // each from its first step on
}

type place struct {
	campaign ledger.ID
	branch   int
}

// readCampaigns also reports that the file can have held no others.
func readCampaigns(d stored.Database) (campaigns map[ledger.ID]*remains, all bool) {
	r := reader{map[ledger.ID]*remains{}, map[place][]*step{}}
	heads, steps, branches := d.Campaigns(), d.Steps(), d.Branches()
	for _, head := range heads.All {
		if c := r.campaign(head.ID); !c.hasHead {
			c.head, c.hasHead = head, true
			r.step(head.ID, ledger.Present, head.Position)
		}
	}
	for _, row := range steps.All {
		r.step(row.Campaign, ledger.Present, row.Number).read(row)
	}
	r.readStories(d)
	r.readBranches(branches.All, d.StepsSetAside().All)
	for _, row := range d.Packs().All {
		r.campaign(row.Campaign).packs[row.Value.Digest()] = row.Value
	}
	for _, c := range r.campaigns {
		c.keepsAll, c.torn = d.Version() > 1 && branches.Whole, d.Torn()
		c.endKnown = !c.torn && (c.hasHead || steps.Whole)
	}
	return r.campaigns, len(r.campaigns) > 0 && (heads.Whole || steps.Whole)
}

func (r reader) campaign(id ledger.ID) *remains {
	if r.campaigns[id] == nil {
		r.campaigns[id] = newRemains(id)
		r.lines[place{id, ledger.Present}] = []*step{r.campaigns[id].root}
	}
	return r.campaigns[id]
}

func newRemains(id ledger.ID) *remains {
	c := &remains{root: &step{doubt: true}, packs: map[string]pack.Files{}}
	c.head.ID = id
	return c
}

// step finds a place on a line, and makes the places that lead up to it. A
// number that cannot be gives a step that belongs nowhere.
func (r reader) step(id ledger.ID, branch, number int) *step {
	r.campaign(id)
	line := r.lines[place{id, branch}]
	if len(line) == 0 || number < line[0].number || number > longestHistory {
		return &step{}
	}
	for line[len(line)-1].number < number {
		line = append(line, line[len(line)-1].grow(branch))
	}
	r.lines[place{id, branch}] = line
	return line[number-line[0].number]
}

func (r reader) readStories(d stored.Database) {
	lines, reports, records := d.Lines(), d.Reports(), d.Records()
	slices.SortStableFunc(lines.All, func(a, b stored.Of[ledger.Entry]) int { return cmp.Compare(a.Value.Index, b.Value.Index) })
	for _, row := range lines.All {
		s := r.step(row.Campaign, ledger.Present, row.Value.Step)
		if row.Value.Line != padding && (len(s.lines) == 0 || s.lines[len(s.lines)-1].Index < row.Value.Index) {
			s.lines = append(s.lines, row.Value)
		}
	}
	for _, row := range slices.Concat(reports.All, records.All) {
		r.step(row.Campaign, ledger.Present, row.Step).tell(row.Story)
	}
	for _, line := range r.lines {
		for _, s := range line {
			// A step's own row counts its lines, so that none goes missing unseen.
			s.doubt = !reports.Whole || !records.Whole || !lines.Whole && !s.labelled() && s.number > 0
		}
	}
}

func (r reader) readBranches(branches []stored.Of[ledger.Branch], steps []stored.StepRow) {
	begin := func(id ledger.ID, branch, number int) (first *step) {
		if r.campaign(id); r.lines[place{id, branch}] == nil && number > 0 {
			first = &step{number: number, branch: branch, doubt: true}
			r.lines[place{id, branch}] = []*step{first}
		}
		return first
	}
	// A branch forks later than its parent does.
	slices.SortStableFunc(branches, func(a, b stored.Of[ledger.Branch]) int { return cmp.Compare(a.Value.Fork, b.Value.Fork) })
	for _, row := range branches {
		c, b := r.campaign(row.Campaign), row.Value
		if r.lines[place{row.Campaign, b.Parent}] == nil {
			continue
		}
		if first := begin(row.Campaign, b.ID, b.Fork+1); first != nil {
			c.branches = append(c.branches, b)
			r.step(row.Campaign, b.ID, b.Last)
			r.step(row.Campaign, b.Parent, b.Fork).adopt(first)
		}
	}
	slices.SortStableFunc(steps, func(a, b stored.StepRow) int { return cmp.Compare(a.Number, b.Number) })
	for _, row := range steps {
		if first := begin(row.Campaign, row.Branch, row.Number); first != nil {
			r.campaign(row.Campaign).loose = append(r.campaign(row.Campaign).loose, first)
		}
		r.step(row.Campaign, row.Branch, row.Number).read(row)
	}
}
