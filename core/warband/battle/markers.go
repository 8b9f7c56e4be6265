package battle

import (
	"cmp"
	"fmt"
	"slices"

	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
	"rangerbook/core/warband/command"
	"rangerbook/core/warband/roster"
)

// MarkerStep is how many markers are added at a time.
const MarkerStep = 5

// Key is a force's markers, and which of them are models.
type Key struct{ Force }

// Key finds the markers of a side whose plans are sealed and whose force is still a secret.
func (b *Battle) Key(side string) (Key, error) {
	f, err := b.Force(side)
	switch {
	case err != nil:
	case !f.Sealed:
		err = fmt.Errorf("%s must seal the orders first", f.Name())
	case f.Shown:
		err = fmt.Errorf("%s: the whole force is in plain sight", f.Name())
	}
	return Key{f}, err
}

// UsualMarkers goes by the largest roster, which both sides can see, so that it gives nothing away.
func (b *Battle) UsualMarkers() (count int) {
	for _, band := range b.rosters.Bands() {
		if !band.Broken {
			count = max(count, b.catalog.Points.MarkersFor(band.Limit()))
		}
	}
	return count
}

// CanChange says why the key is fixed.
func (k Key) CanChange() error {
	if slices.ContainsFunc(k.Markers, func(m Marker) bool { return m.State != sheet.MarkerHidden }) {
		return fmt.Errorf("%s has shown a marker, so the key is fixed", k.Name())
	}
	return nil
}

// CanDeal says why the force cannot be dealt among so many markers.
func (k Key) CanDeal(count int) error {
	return cmp.Or(k.CanChange(), text.Within("the number of markers", count, len(k.Fielded()), roster.MaxModels+MarkerStep))
}

// Count is how many markers it has, or would be dealt.
func (k Key) Count() int {
	enough := (len(k.Fielded()) + MarkerStep - 1) / MarkerStep * MarkerStep
	return cmp.Or(len(k.Markers), max(k.battle.UsualMarkers(), enough))
}

// Deal hides the models at random.
func (k Key) Deal(c command.DealMarkers) (string, error) {
	count := cmp.Or(c.Count, k.Count())
	if err := k.CanDeal(count); err != nil {
		return "", err
	}
	k.deal(count)
	k.battle.run.Journal.Tellf(sheet.LinePlain, "%s: %d markers are dealt in secret.", k.Name(), count)
	return k.Name() + ": deal the markers", nil
}

func (k Key) deal(count int) {
	k.Markers = make([]Marker, count)
	for i, m := range k.Fielded() {
		k.Markers[i].Model = m.ID
	}
	for i := count - 1; i > 0; i-- {
		j := k.battle.run.Dice.Roll(i+1) - 1
		k.Markers[i], k.Markers[j] = k.Markers[j], k.Markers[i]
	}
}

func (k Key) marker(number int) (*Marker, error) {
	switch {
	case len(k.Markers) == 0:
		return nil, fmt.Errorf("%s must deal the markers first", k.Name())
	case number < 1 || number > len(k.Markers):
		return nil, fmt.Errorf("the markers run from 1 to %d, not %d", len(k.Markers), number)
	}
	return &k.Markers[number-1], nil
}

// Swap sets the key by hand. Its label names no number, for the history is no secret.
func (k Key) Swap(c command.SwapMarkers) (string, error) {
	one, err := k.marker(c.Marker)
	other, otherErr := k.marker(c.With)
	if err := cmp.Or(err, otherErr, k.CanChange()); err != nil {
		return "", err
	}
	*one, *other = *other, *one
	return k.Name() + ": change the key", nil
}

// lying finds a marker that is on the table.
func (k Key) lying(number int) (*Marker, error) {
	m, err := k.marker(number)
	if err = cmp.Or(k.battle.run.Game.Playing(), err); err == nil && !m.State.InPlay() {
		err = fmt.Errorf("marker %d is no longer on the table", number)
	}
	return m, err
}

func (k Key) tell(number int, news string) string {
	label := fmt.Sprintf("%s: marker %d %s", k.Name(), number, news)
	k.battle.run.Journal.Tell(sheet.LinePlain, label+".")
	return label
}

// Declare says whether a marker is real, and no more.
func (k Key) Declare(c command.DeclareMarker) (string, error) {
	switch m, err := k.lying(c.Marker); {
	case err != nil:
		return "", err
	case m.State == sheet.MarkerReal:
		return "", fmt.Errorf("marker %d is known to be real", c.Marker)
	case m.Model == "":
		m.State = sheet.MarkerDummy
		return k.tell(c.Marker, "is a dummy"), nil
	default:
		m.State = sheet.MarkerReal
		return k.tell(c.Marker, "is real"), nil
	}
}

// Uncover brings one marker's model into the game, and leaves the rest of the force a secret.
func (k Key) Uncover(c command.RevealMarker) (string, error) {
	m, err := k.lying(c.Marker)
	to := cmp.Or(c.To, sheet.OnTable)
	if err = cmp.Or(err, checkPlace(to)); err != nil {
		return "", err
	}
	figures, run := k.newFigures(), k.battle.run
	at := slices.IndexFunc(figures, func(f *scenario.Figure) bool { return f.ID == m.Model })
	if at < 0 {
		m.State = sheet.MarkerDummy
		return k.tell(c.Marker, "is a dummy"), nil
	}
	m.State, run.Game.Figures = sheet.MarkerRevealed, append(run.Game.Figures, figures[at])
	label := k.tell(c.Marker, "is "+figures[at].Name)
	run.Figures().Move(figures[at], to)
	return label, nil
}

func checkPlace(to sheet.Place) error {
	if !slices.Contains([]sheet.Place{sheet.OnTable, sheet.Down, sheet.Gone, sheet.Exited}, to) {
		return fmt.Errorf("a marker's model can be put at table, down, gone or exited, not %.60q", to)
	}
	return nil
}

// Exit takes a marker off the table. What it was is told when the force is shown.
func (k Key) Exit(c command.ExitMarker) (string, error) {
	m, err := k.lying(c.Marker)
	if err != nil {
		return "", err
	}
	m.State = sheet.MarkerLeft
	return k.tell(c.Marker, "leaves the table unseen"), nil
}

// LeftAs is the number of the marker as which a model left the table, or 0.
func (f Force) LeftAs(model string) int {
	return 1 + slices.Index(f.Markers, Marker{model, sheet.MarkerLeft})
}

// Unseen counts the forces that may have models on the table which are no figures yet.
func (b *Battle) Unseen() int {
	return slice.CountFunc(b.Forces(), func(f Force) bool { return !f.Shown })
}
