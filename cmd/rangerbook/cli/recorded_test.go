package cli

import (
	"bytes"
	"compress/gzip"
	"flag"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"rangerbook/core/bot"
	"rangerbook/core/campaign"
	"rangerbook/core/campaign/campaigntest"
	. "rangerbook/persistence/shelftest"
)

var (
	record      = flag.Bool("record", false, "have the bot make the recordings afresh, after a rule has changed on purpose")
	recordings  = flag.String("recordings", "testdata/recorded", "the folder of recorded campaigns")
	transcripts = flag.String("transcripts", "", "a folder for all that each recorded campaign prints, to compare two commits")
)

// A recording is a gzipped text. Its first line is a game and a seed; each
// later line is the checksum of what a command printed, and the command.
const recordingEnding = ".txt.gz"

// showEvery is odd, so that the samples fall at every point of a turn.
const showEvery = 7

func TestRecordedCampaignsPrintWhatTheyDid(t *testing.T) {
	if *record {
		recordAll(t)
	}
	paths, _ := filepath.Glob(filepath.Join(*recordings, "*"+recordingEnding))
	if len(paths) == 0 {
		t.Fatal("there are no recordings")
	}
	for _, path := range paths {
		t.Run(strings.TrimSuffix(filepath.Base(path), recordingEnding), func(t *testing.T) {
			t.Parallel()
			lines := strings.Split(strings.TrimSpace(gunzip(t, path)), "\n")
			replay := newReplay(t, lines[0])
			for i, line := range lines[1:] {
				want, command, _ := strings.Cut(line, " ")
				if printed := replay.play(command); checksum(printed) != want {
					t.Fatalf("command %d, %s, now prints something else (see -transcripts):\n%.3000s", i+1, command, printed)
				}
			}
		})
	}
}

// replay runs subcommands on one campaign, in a data folder that it keeps open.
type replay struct {
	call
	played     int
	transcript strings.Builder
}

func newReplay(t *testing.T, gameAndSeed string) *replay {
	game, seed, _ := strings.Cut(gameAndSeed, " ")
	side := map[bool]string{true: "rangers", false: "warband"}[game == "rangers"]
	r := &replay{call: call{dataDir: t.TempDir()}}
	empty := filepath.Join(r.dataDir, "empty.rangerbook")
	OK(t, os.WriteFile(empty, fmt.Appendf(nil, `{"format":"rangerbook","version":1,"campaign":{"name":"Test","steps":[],
		"state":{"version":1,"game":%q,"play":{"dice":{"seed":%s}},%q:{}}}}`, game, seed, side), 0o600))
	r.printed("", "import", empty)
	t.Cleanup(func() {
		OK(t, r.opened.Close())
		if *transcripts != "" {
			OK(t, os.WriteFile(filepath.Join(*transcripts, filepath.Base(t.Name())+".txt"), []byte(r.transcript.String()), 0o600))
		}
	})
	return r
}

func (r *replay) printed(input string, args ...string) string {
	var out strings.Builder
	r.Env = Env{In: strings.NewReader(input), Out: &out, Err: &out}
	if err := r.dispatch(args); err != nil {
		fmt.Fprintln(&out, err)
	}
	return out.String()
}

// stepLabel is left out of the comparison: its words are free to improve.
var stepLabel = regexp.MustCompile(`^(\{"ok":true,"step":\d+),"label":"(?:[^"\\]|\\.)*"`)

func (r *replay) play(command string) string {
	printed := stepLabel.ReplaceAllString(r.printed(command, "play", "Test"), "$1")
	if r.played++; r.played%showEvery == 0 {
		printed += r.printed("", "show", "Test", "--json") + r.printed("", "show", "Test")
	}
	if *transcripts != "" {
		fmt.Fprintf(&r.transcript, "%d %s\n%s", r.played, command, printed)
	}
	return printed
}

func checksum(text string) string { return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(text))) }

func recordAll(t *testing.T) {
	for i, c := range []struct {
		game, mission       string
		rangers, paperOneIn int
	}{
		{"rangers", "the-missing", 1, 0},
		{"rangers", "the-beacon-tower", 2, 0},
		{"rangers", "descent-into-darkness", 3, 0},
		{"rangers", "burning-light", 2, 0},
		{"rangers", "", 4, 1},
		{game: "splintered-lands", mission: "the-flowering"},
		{game: "splintered-lands", mission: "kobold-revolt"},
		{game: "splintered-lands", mission: "dark-and-bloody-ground"},
		{game: "splintered-lands", mission: "open-war"},
		{game: "lost-colossus", mission: "the-lost-colossus"},
		{game: "terrors-in-the-mists", mission: "the-mists"},
		{game: "lost-in-the-fog", mission: "the-island"},
	} {
		b := bot.New(uint32(i), c.rangers)
		b.Mission, b.PaperOneIn = c.mission, c.paperOneIn
		name := map[bool]string{true: "on-paper", false: c.mission}[c.mission == ""]
		t.Run("record/"+name, func(t *testing.T) { recordOne(t, name, c.game, b) })
	}
}

func recordOne(t *testing.T, name, game string, b *bot.Bot) {
	const most = 700
	head := fmt.Sprintf("%s %d", game, b.Dice.Seed)
	r, c := newReplay(t, head), campaigntest.Start(t, game, b.Dice.Seed).Campaign
	var packed bytes.Buffer
	out := gzip.NewWriter(&packed)
	fmt.Fprintln(out, head)
	for range most {
		move, err := b.Next(c)
		if err != nil {
			break // the campaign is over
		}
		command, err := campaign.EncodeCommand(move.Command)
		OK(t, err)
		fmt.Fprintln(out, checksum(r.play(string(command))), string(command))
		c = move.Next
	}
	OK(t, out.Close())
	OK(t, os.WriteFile(filepath.Join(*recordings, name+recordingEnding), packed.Bytes(), 0o600))
}

func gunzip(t *testing.T, path string) string {
	packed, err := os.ReadFile(path)
	OK(t, err)
	reader, err := gzip.NewReader(bytes.NewReader(packed))
	OK(t, err)
	text, err := io.ReadAll(reader)
	OK(t, err)
	return string(text)
}
