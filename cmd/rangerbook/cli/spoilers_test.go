package cli

import (
	"bytes"
	"cmp"
	"compress/zlib"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"rangerbook/core/bot"
	"rangerbook/core/campaign"
	"rangerbook/core/printout"
	"rangerbook/core/script"
	"rangerbook/persistence"
	. "rangerbook/persistence/shelftest"
)

const burningLight = "burning-light"

// letters leaves only what survives wrapping, capitals and JSON's escapes.
func letters(text string) string {
	return strings.Map(func(r rune) rune {
		if r < unicode.MaxASCII && unicode.IsLetter(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, strings.ReplaceAll(text, `\n`, ""))
}

var pdfString = regexp.MustCompile(`(?s)Td \((.*?)\) ?Tj`)

// printedText is the strings on a PDF's pages. They are in UTF-16, whose zero
// bytes are no letters.
func printedText(file []byte) string {
	var text strings.Builder
	for _, part := range bytes.Split(file, []byte("stream\n")) {
		if stream, err := zlib.NewReader(bytes.NewReader(part)); err == nil {
			content, _ := io.ReadAll(stream) // what follows the stream is not wanted
			if bytes.Contains(content, []byte(" Td (")) {
				for _, match := range pdfString.FindAllSubmatch(content, -1) {
					text.Write(match[1])
				}
			}
		}
	}
	return text.String()
}

// outputs is all that the command line can put out about the campaign "Test".
func (t terminal) outputs() map[string]string {
	all := map[string]string{
		"show": t.ok("show", "Test"), "show --json": t.ok("show", "Test", "--json"),
		"journal": t.ok("journal", "Test"), "history": t.ok("history", "Test"),
	}
	path := filepath.Join(t.dir, "out.pdf")
	for _, what := range printout.Whats {
		if _, refusal, status := t.run("", "print", "Test", "--what", string(what.WithTables()), "-o", path); status != 0 {
			says(t, refusal, cmp.Or(map[printout.What]string{printout.Creatures: "no creatures", printout.Events: "no event cards"}[what], "there is no mission log yet"))
			continue
		}
		all["print "+string(what)] = printedText(Must(os.ReadFile(path)))
	}
	return all
}

// secretsOf is a note's text in runs of eight words, and the names of what only it brings.
func secretsOf(c *campaign.Campaign, note script.Note) []string {
	words, catalog := strings.Fields(note.Text), c.Rangers().Catalog
	var secrets []string
	for end := 8; end < len(words)+8; end += 8 {
		last := min(end, len(words))
		secrets = append(secrets, letters(strings.Join(words[max(last-8, 0):last], "")))
	}
	script.Block{Effects: note.Do}.Walk(func(_ string, e script.Effect) {
		if item, ok := e.(*script.Item); ok && catalog.Item(item.ID).Hidden() {
			secrets = append(secrets, letters(catalog.Item(item.ID).Name))
		}
		if profile := strings.Join(append(script.Refs(e, script.RefCompanion), script.Refs(e, script.RefCreature)...), ""); profile != "" && catalog.Profile(profile).Guest {
			secrets = append(secrets, letters(catalog.Profile(profile).Name))
		}
	})
	return secrets
}

// wantNoSpoilers lets pass what a note that has been read shares with one that has not.
func wantNoSpoilers(t *testing.T, c *campaign.Campaign, read []int, source, output string) {
	t.Helper()
	shown, known, mission := letters(output), "", c.Game.Library.Mission(burningLight)
	for _, number := range read {
		note := mission.Note(number)
		known += letters(note.Text) + strings.Join(secretsOf(c, *note), " ")
	}
	for _, note := range mission.Notes {
		for _, secret := range secretsOf(c, note) {
			if !strings.Contains(known, secret) && strings.Contains(shown, secret) {
				t.Fatalf("note %d is unread, yet %s has %q", note.Number, source, secret)
			}
		}
	}
}

// inTheConvent has a bot's campaign "Test" in the terminal's folder, and returns it as it stands.
func inTheConvent(t *testing.T, term terminal, player *bot.Bot) *campaign.Campaign {
	player.Mission = burningLight
	folder := Must(persistence.Open(term.dir))
	c := Played(t, folder, "Test", player, 0).Campaign()
	OK(t, folder.Close())
	return c
}

func TestNoOutputGivesAwayAnUnreadNote(t *testing.T) {
	term, player := newTerminal(t), bot.New(3, 1)
	var commands []byte
	var read []int      // in this attempt at the mission or an earlier one
	var readSoFar []int // after each of the commands
	moves := 0
	_, err := player.PlayUntil(inTheConvent(t, term, player), func(move bot.Move) bool {
		commands = append(append(commands, Must(campaign.EncodeCommand(move.Command))...), '\n')
		run := move.Next.Runner()
		for _, clue := range run.Missions().Clues() {
			if !slices.Contains(read, clue.Note) {
				read = append(read, clue.Note)
			}
		}
		readSoFar = append(readSoFar, len(read))
		over := run.Mission != nil && run.Mission.Ending != ""
		if moves++; run.Mission != nil && (moves%60 == 0 || over) {
			for i, receipt := range slices.Collect(strings.Lines(term.feed(string(commands), "play", "Test"))) {
				wantNoSpoilers(t, move.Next, read[:readSoFar[i]], "play", receipt)
			}
			for source, output := range term.outputs() {
				wantNoSpoilers(t, move.Next, read, source, output)
			}
			commands, readSoFar = nil, nil
		}
		return over
	})
	OK(t, err)
	if len(read) < 10 {
		t.Errorf("only %d notes were read, which shows little", len(read))
	}
}

func TestANoteIsInTheOutputOnceReadAndNoSooner(t *testing.T) {
	const scrawl = "itwasmoved"
	term := withCompany(t)
	having := func() (sources []string) {
		for source, output := range term.outputs() {
			if strings.Contains(letters(output), scrawl) {
				sources = append(sources, source)
			}
		}
		slices.Sort(sources)
		return sources
	}
	Same(t, "the outputs with the note", len(having()), 0)
	told := term.feed(`{"do":"record","scenario":"the-courtyard","notes":[649]}`, "play", "Test")
	says(t, letters(told), scrawl)
	says(t, strings.Join(having(), ", "), "journal", "print chronicle, print mission", "show, show --json")
}
