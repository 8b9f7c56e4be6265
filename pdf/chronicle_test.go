package pdf_test

import (
	"bytes"
	"fmt"
	"testing"

	"rangerbook/core/bot"
	"rangerbook/core/campaign"
	"rangerbook/core/ledger"
	"rangerbook/core/pack"
	"rangerbook/core/photo/phototest"
	"rangerbook/core/printout"
	"rangerbook/core/sheet"
	"rangerbook/persistence/shelftest"
)

// shelved is a campaign in which a bot has finished some games, or as many as it has.
func shelved(t *testing.T, game string, player *bot.Bot, count int) *ledger.Ledger {
	folder := shelftest.Folder(t)
	r := shelftest.Must(folder.Shelf.Rehearse("The Long Watch", game, 1))
	_, _ = player.PlayUntil(r.Campaign(), func(move bot.Move) bool { // a campaign that ends has no next move
		count -= len(shelftest.Must(r.Do(move.Command)).Reports)
		return count == 0
	})
	return shelftest.Must(folder.Shelf.Add(r.Archive()))
}

// mustFillItsPages looks at how far down each page is used, above its footer.
func (p printed) mustFillItsPages(t *testing.T, name string) {
	t.Helper()
	for n, page := range p.pages {
		lowest := page.top
		for _, r := range page.runs {
			if r.bottom > 15*mm {
				lowest = min(lowest, r.bottom)
			}
		}
		if used := 1 - lowest/page.top; used < 0.3 {
			t.Errorf("%s: page %d of %d is %.0f%% full", name, n+1, len(p.pages), 100*used)
		}
	}
}

func TestEachGamesChronicleFillsItsPagesWithAndWithoutPhotos(t *testing.T) {
	convent := bot.New(2, 1)
	convent.Mission = "burning-light"
	campaigns := map[string]*ledger.Ledger{"sample": shelftest.Must(shelftest.Folder(t).AddSample()), "convent": shelved(t, pack.Rangers, convent, 4)}
	for _, game := range games {
		campaigns[game] = shelved(t, game, bot.New(1, 2), 3)
	}
	for name, l := range campaigns {
		for _, with := range []string{"plain", "photos"} {
			if with == "photos" {
				figures := l.View().Sitters()
				table := shelftest.Must(l.Album().Keep(phototest.Taken(t, 320, 240, 1).Table(phototest.Scene(320, 240, 1).Rect)))
				upright := shelftest.Must(l.Album().Keep(phototest.Taken(t, 240, 320, 2).Table(phototest.Scene(240, 320, 2).Rect)))
				shelftest.Do(t, l, campaign.AddTablePhoto{Game: 1, Photo: table}, campaign.AddTablePhoto{Game: 1, Photo: upright})
				_, _ = l.Do(campaign.AddTablePhoto{Game: 2, Photo: table}) // if there was a second
				for i, figure := range figures[:min(len(figures), 4)] {
					_, _ = l.Do(campaign.SetPhoto{Figure: figure.Portrait.Figure, Photo: shelftest.Must(l.Album().Keep(phototest.Portrait(t, i)))}) // if it is not buried
				}
			}
			for _, paper := range papers {
				title := fmt.Sprint(name, "-", with, "-", paper)
				out := printAndRead(t, shelftest.Must(printout.Build(l, printout.Chronicle)), paper)
				out.keep(t, "chronicle-"+title)
				out.mustBeTidy(t)
				out.mustFillItsPages(t, title)
				if name == "convent" {
					out.mustSay(t, "The route through Burning Light", "number 2 on the route")
				}
			}
		}
	}
}

func TestAChronicleOfAnyLengthTellsEveryGameAndFillsItsPages(t *testing.T) {
	for _, count := range []int{1, 2, 3, 4, 5, 9, 13, 14, 15, 16, 100} {
		for _, paper := range papers {
			out := printAndRead(t, sheet.Document{Title: "Border Watch", Chronicle: chronicle(count, 1+count%4)}, paper)
			out.mustBeTidy(t)
			out.mustFillItsPages(t, fmt.Sprint(count, " games on ", paper))
			out.mustSay(t, fmt.Sprintf("Game %d · Skirmish %[1]d", count), fmt.Sprintf("Night %d: bring more rope.", count), fmt.Sprintf("Found. Relic %d", count))
			if count >= 5 {
				out.mustSay(t, "The fallen", fmt.Sprintf("Recruit %d Archer Killed, game %[1]d.", count/5*5))
			}
		}
	}
}

func TestPhotosArePrintedOnceAndWithNoMetadata(t *testing.T) {
	l := shelftest.Must(shelftest.Folder(t).AddSample())
	shelftest.Do(t, l, shelftest.Photographs(t, l.View(), l.Album().Keep, 8)...)
	ranger := shelftest.Must(l.Photo(l.View().Sitters()[0].Portrait.Photo))
	friend := shelftest.Must(l.Photo(l.View().Sitters()[1].Portrait.Photo))
	for _, what := range []printout.What{printout.Sheet, printout.Cards, printout.Chronicle} {
		for _, paper := range papers {
			document := shelftest.Must(printout.Build(l, what))
			out := printAndRead(t, document, paper)
			out.keep(t, fmt.Sprint(what, "-photos-", paper))
			out.mustBeTidy(t)
			shelftest.Same(t, "copies of a companion's photo", bytes.Count(out.bytes, friend), 1)
			shelftest.Same(t, "the ranger's photo is there", bytes.Contains(out.bytes, ranger) || what == printout.Cards, true)

			// Not even a camera's file that had got into the album would be printed.
			document.Photos = func(sheet.Photo) ([]byte, error) { return phototest.Camera(phototest.Scene(32, 32, 1), 1), nil }
			for _, file := range [][]byte{out.bytes, printAndRead(t, document, paper).bytes} {
				for _, mark := range []string{phototest.Secret, "Exif\x00\x00", "xmpmeta"} {
					shelftest.Same(t, fmt.Sprintf("%s holds %q", what, mark), bytes.Contains(file, []byte(mark)), false)
				}
			}
		}
	}
}

func BenchmarkChronicleOf100GamesWith200Photos(b *testing.B) {
	folder := shelftest.Folder(b)
	album, story, table := shelftest.Campaign(b, folder, "Album", pack.Rangers).Album(), chronicle(100, 4), phototest.Taken(b, 1500, 1200, 1)
	for i := range 200 {
		part := table.Rect.Inset(i / 2)
		part.Min.X += i % 2
		e := &story.Episodes[i/2]
		e.Photos = append(e.Photos, shelftest.Must(album.Keep(table.Table(part))))
	}
	benchmark(b, sheet.Document{Title: "Border Watch", Chronicle: story, Photos: album.Read})
}
