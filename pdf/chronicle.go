package pdf

import (
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/pdf/ink"
	"rangerbook/pdf/page"
)

// chronicler lays out a chronicle. Its size scales the type a little and the pictures more.
type chronicler struct {
	*page.Book
	sheet.Annals
	title    string
	pictures map[sheet.Photo]ink.Picture
	size     float64
}

// chronicle is a title over the company, the games, each hero's deeds and a page for the fallen.
// It runs on without a break, and is set larger or smaller if its last page would be nearly empty.
func chronicle(b *page.Book, d sheet.Document) {
	const short = 12 // games; a longer one is not worth laying out twice
	k := &chronicler{Book: b, Annals: *d.Chronicle, title: d.Title, pictures: map[sheet.Photo]ink.Picture{}, size: 1}
	for _, e := range k.Episodes {
		for _, name := range e.Photos {
			if picture, ok := ink.ReadPicture(d.Photos, name); ok {
				k.pictures[name] = picture
			}
		}
	}
	elastic := []func(){k.cover, k.games, k.deeds}
	if len(k.Episodes) > short {
		k.cover()
		k.games()
		elastic = elastic[2:]
	}
	b.FillWell(func(size float64) {
		k.size = size
		for _, part := range elastic {
			part()
		}
	}, 1, 0.93, 1.08, 0.86, 1.16, 1.25)
	memorial(b, k.Fallen)
}

func (k *chronicler) column() page.Column { return k.Full().Scaled(k.size) }

// picture is the length of one that is usually so many millimetres.
func (k *chronicler) picture(usual float64) float64 { return usual * k.size * k.size }

func (k *chronicler) cover() {
	c := k.column()
	k.NewPage()
	k.Pour(page.Join(
		page.Space(4), centredEmblem(c, k.picture(24), star), page.Space(5),
		c.Centred(ink.Story.Sized(15).Of("The chronicle of")),
		c.Centred(c.Shrunk(ink.Title.Sized(36).Of(k.title), 18)),
		c.Centred(ink.Story.Sized(11).In(ink.Dark).Of(k.Game)),
		page.Space(1), ornament(c), page.Space(3), totals(c, k.Totals), page.Space(3),
	))
	members := 0
	for _, troop := range k.Company {
		members += len(troop.Members)
	}
	for _, troop := range k.Company {
		heading := troop.Name
		if len(k.Company) == 1 {
			heading = "The company"
		} else if troop.Members[0].Leader {
			heading += "’s band"
		}
		k.Pour(page.Join(c.Heading(heading, ""), page.Space(1).LeadingIn(), k.gallery(troop.Members, members)))
	}
	k.PourSection(c, "Before the first game", quotations(c.Half(), k.Prologue))
}

func totals(c page.Column, counts []sheet.Fact) page.Flow {
	const width = 32.0
	row := c.Wide(min(c.Width, width*float64(len(counts))))
	cell := row.Share(max(len(counts), 1), 0)
	return row.Grid(max(len(counts), 1), 0, 0, slice.Map(counts, func(f sheet.Fact) page.Flow {
		return page.Join(cell.Centred(ink.Strong.Sized(22).Of(f.Value)), cell.Centred(ink.Aside.Sized(10).Of(f.Label)))
	})).Indented((c.Width - row.Width) / 2)
}

// gallery is portraits over their names, in centred rows. The more that the whole company has, the smaller they are.
func (k *chronicler) gallery(members []sheet.Life, company int) page.Flow {
	const gap = 3.0
	c, across := k.column(), 7
	if company <= 8 {
		across = 4
	} else if company <= 20 {
		across = 6
	}
	cell := c.Share(across, gap)
	side := min(k.picture(cell.Width*0.7), cell.Width)
	var rows []page.Flow
	count := (len(members) + across - 1) / across
	for row := range slices.Chunk(members, (len(members)+count-1)/count) {
		rows = append(rows, c.CentredRow(across, gap, slice.Map(row, func(l sheet.Life) page.Flow {
			return page.Join(portraitOf(l.Portrait, side).Indented((cell.Width-side)/2), page.Space(1),
				cell.Centred(cell.Shrunk(ink.Heading.Of(l.Name), 8)), cell.Centred(ink.Aside.Of(l.Kind)))
		})))
	}
	return page.Spaced(gap, rows...)
}

func quotations(c page.Column, notes []string) page.Flow {
	return page.Spaced(1.5, slice.Map(notes, func(note string) page.Flow { return quotation(c, note) })...)
}

func (k *chronicler) games() {
	for _, e := range k.Episodes {
		k.game(e)
		if e.Log != nil {
			k.route(*e.Log)
		}
	}
}

// game is a headline over any photos and two columns. A single photo goes in a column.
func (k *chronicler) game(e sheet.Episode) {
	c, half := k.column(), k.column().Half()
	var pictures []ink.Picture
	for _, name := range e.Photos {
		if picture, found := k.pictures[name]; found {
			pictures = append(pictures, picture)
		}
	}
	top := page.Join(missionBanner(c, e), k.headline(e))
	body := page.Spaced(1.8, slices.Concat(
		[]page.Flow{half.Text(ink.Story.In(ink.Dark).Of(e.Briefing))},
		slice.Map(e.Tale, func(told sheet.Fact) page.Flow {
			if told.Label != "" {
				told.Label += ". "
			}
			return half.Text(ink.Strong.Sized(9.5).Of(told.Label), ink.Body.Sized(9.5).Of(told.Value))
		}),
		[]page.Flow{quotations(half, e.Notes), half.Bullets(e.Aftermath), half.RunIn("Found.", phrase("; ", e.Finds...))},
	)...)
	var inset page.Flow
	if len(pictures) == 1 {
		inset, pictures = k.inset(body, pictures, k.Room()-top.Height()-page.SectionGap), nil
	}
	body, photos := page.Spaced(1.8, body, inset), photoRows(c, pictures, k.picture(66))
	// The headline stays with some of the words. The photos come before those if they fit, and otherwise after.
	if top.Height()+min(body.Height(), max(inset.Height(), min(body.Height()*0.65, 45))) > k.Room() || strands(body, k.Room()-top.Height()-page.SectionGap+1) {
		k.NewPage()
	}
	if len(photos) > 0 && top.Height()+photos.Height()+20 <= k.Room() {
		top, photos = page.Spaced(2.5, top, photos), nil
	}
	k.Pour(top)
	k.Y--
	k.PourColumns(body)
	k.Pour(photos)
	k.Y += 2
}

// strands reports whether two columns of some height would leave only a line or two for the next page.
func strands(body page.Flow, room float64) bool {
	const few = 12
	_, rest := body.Take(room)
	_, rest = rest.Take(room)
	return len(rest) > 0 && rest.Height() < few && room < 80
}

// inset is a game's only photo, made smaller if that keeps it on the page with the words.
func (k *chronicler) inset(words page.Flow, picture []ink.Picture, room float64) page.Flow {
	const least = 32
	half := k.column().Half()
	_, rest := words.Take(room)
	if left := room - rest.Height() - 2; left >= least {
		return photoRows(half, picture, min(left, k.picture(70)))
	}
	return photoRows(half, picture, k.picture(70))
}

func missionBanner(c page.Column, e sheet.Episode) page.Flow {
	const inset = 18
	if e.Mission == "" {
		return nil
	}
	briefing := c.Narrowed(2 * inset).Centred(ink.Story.In(ink.Dark).Of(e.MissionBriefing)).Indented(inset)
	return page.Join(page.Space(2), c.Centred(ink.Title.Sized(21).Of(e.Mission)), ornament(c), briefing, page.Space(4))
}

func (k *chronicler) headline(e sheet.Episode) page.Flow {
	c := k.column()
	score := ink.Aside.Sized(9).Of(e.Score)
	kicker := page.Beside(c.Narrowed(score.Width()*c.Scale+2).Text(ink.Strong.Of(fmt.Sprintf("Game %d", e.Number)), ink.Body.Of(separator+e.Title)), c.Right(score))
	return page.Join(c.Divider(ink.Stroked(ink.Black, 0.6), 0.3, 1), kicker, page.Space(1.2), besidePortrait(c, e.Face, 13*k.size, func(c page.Column) page.Flow {
		return page.Join(c.Text(c.Shrunk(ink.Heading.Sized(17).Of(e.Headline), 13)), c.Text(ink.Story.Sized(10.5).Of(e.Lead)))
	}))
}

// route takes the rest of the page, or the top of the next if that is too little.
func (k *chronicler) route(log sheet.MissionLog) {
	const least, most = 85, 135
	c := k.column()
	heading := c.Heading("The route through "+log.Title, log.Standing)
	searched := c.RunIn("The final search.", log.Searched)
	room := k.Room() - heading.Height() - searched.Height() - 4
	if room < least {
		room = most
	}
	k.Pour(page.Join(heading, page.Spaced(2, planPicture(c, *log.Plan, min(room, k.picture(most))), searched)))
	k.Y += 2
}

func (k *chronicler) deeds() {
	c, half := k.column(), k.column().Half()
	var lives []sheet.Life
	for _, troop := range k.Company {
		for _, l := range troop.Members {
			if len(k.Company) > 1 && !l.Leader {
				l.Kind = sheet.Dotted(l.Kind, troop.Name)
			}
			if l.Record != "" {
				lives = append(lives, l)
			}
		}
	}
	entries := slice.Map(append(lives, k.Leavers...), func(l sheet.Life) page.Flow {
		return besidePortrait(half, l.Portrait, k.picture(15), func(c page.Column) page.Flow { return lifeText(c, l) })
	})
	k.PourSection(c, "Their deeds", page.Spaced(3*k.size, entries...))
	k.Pour(c.Section("How they grew", growthCharts(c, k.Careers, k.picture(k.size*52))))
}

func lifeText(c page.Column, l sheet.Life) page.Flow {
	return page.Join(
		c.Text(ink.Heading.Sized(12).Of(l.Name), ink.Aside.Sized(9).Of(strings.TrimRight(" \u00a0"+l.Kind, " \u00a0"))),
		c.Text(ink.Story.Sized(9).Of(l.Fate)),
		c.Text(ink.Strong.Of(l.Record)),
		page.Join(slice.Map(l.Deeds, func(deed sheet.Fact) page.Flow { return c.Text(ink.Aside.Of(deed.Label+". "), ink.Body.Of(deed.Value)) })...),
		c.Text(ink.Story.Sized(9).In(ink.Dark).Of(l.Notes)),
	)
}
