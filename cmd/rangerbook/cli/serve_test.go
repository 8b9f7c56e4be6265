//go:build unix

package cli

import (
	"bufio"
	"html"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"rangerbook/core/bot"
	"rangerbook/core/campaign"
	"rangerbook/core/seat"
	. "rangerbook/persistence/shelftest"
	"rangerbook/persistence/shelftest/seattest"
	"rangerbook/ui/phone/phonetest"
)

// serving runs serve as a process of its own, until it is sent a signal.
func (t terminal) serving(args ...string) (link string, stop func(os.Signal) (notices string, err error)) {
	child := t.process("serve", "", append([]string{"serve", "Test"}, args...)...)
	var notices strings.Builder
	child.Stderr = &notices
	out := Must(child.StdoutPipe())
	OK(t, child.Start())
	t.Cleanup(func() { _ = child.Process.Kill() }) // it has usually gone
	line, _ := bufio.NewReader(out).ReadString('\n')
	says(t, line, "http://127.0.0.1:")
	return strings.TrimSpace(line), func(signal os.Signal) (string, error) {
		OK(t, child.Process.Signal(signal))
		err := child.Wait()
		return notices.String(), err
	}
}

func TestServeOutlastsAKillAndKeepsItsSecret(t *testing.T) {
	term := withCompany(t)
	link, stop := term.serving()
	term.fails("another Rangerbook has invited phones", "serve", "Test")
	p := phonetest.Join(t, link, phonetest.Everyone)
	tap := phonetest.TapOn(p.Get("/").Body, campaign.Note{Text: "Once only."})
	Same(t, "the tap is saved", p.Post("/do", tap).Saved, true)
	notices, _ := stop(syscall.SIGKILL)

	again, stop := term.serving("--listen", "127.0.0.1:0")
	Same(t, "the link", again, link)
	Same(t, "the resent tap is saved", p.Post("/do", tap).Saved, true)
	_, err := stop(syscall.SIGTERM)
	OK(t, err)
	Same(t, "the notes", strings.Count(term.ok("journal", "Test"), "Once only."), 1)

	file := filepath.Join(t.TempDir(), "test.rangerbook")
	term.ok("export", "Test", "-o", file, "--history")
	_, secret, _ := strings.Cut(link, "/join/")
	Same(t, "an export or a notice has the secret", strings.Contains(string(Must(os.ReadFile(file)))+notices, secret), false)

	fresh, _ := term.serving("--new-link")
	Same(t, "the old secret", phonetest.Stranger(t, fresh).Get("/join/"+secret).Status, http.StatusNotFound)
}

func TestServeHandsOverASidesSecretsOnlyWhenItIsToldTo(t *testing.T) {
	term := newTerminal(t)
	l := seattest.Revolt(t, Open(t, term.dir))
	seattest.Play(t, l, `{"do":"size-up","side":"kobolds"}`)
	term.ok("rename", l.Name(), "Test")
	link, stop := term.serving()
	p := phonetest.Join(t, link)
	Same(t, "the side is given for the asking", p.Sit("kobolds").Saved, false)
	notices, _ := stop(syscall.SIGTERM)
	says(t, notices, "start again with --hand-over 1")
	term.fails("hone 2 has not asked", "serve", "Test", "--hand-over", "2")
	term.serving("--hand-over", "1")
	says(t, p.Get("/?open=orders&id=kobolds").Body, "Marsh Rebels fights at")
}

func TestServeRefusesAnAddressThatIsNotWhole(t *testing.T) {
	term := withCompany(t)
	for _, address := range []string{":7316", "127.0.0.1", "127.0.0.1:70000", "http://127.0.0.1:7316", ""} {
		term.fails("write it as HOST:PORT", "serve", "Test", "--listen", address)
	}
	term.fails("no campaign called", "serve", "Other")
}

func TestNoResponseToAPhoneGivesAwayAnUnreadNote(t *testing.T) {
	player := bot.New(3, 1)
	player.Mission = burningLight
	l := Played(t, Folder(t), "Test", player, 3)
	c, host := l.Campaign(), phonetest.Start(t, l)
	p := phonetest.Join(t, host.Link(), phonetest.Everyone)
	heard, pages, taps := map[string]bool{}, 0, 0
	var fresh strings.Builder // what has been heard since the last search, less the lines that were heard before
	p.Heard = func(_, response string) {
		for line := range strings.Lines(response) {
			if !heard[line] {
				heard[line] = true
				fresh.WriteString(html.UnescapeString(line))
			}
		}
	}
	stream := p.Watch("/story")
	_, page := stream.Next()
	var read []int
	for moves := 0; c.Runner().Mission == nil || c.Runner().Mission.Ending == ""; moves++ {
		host.Later(time.Minute)
		var move bot.Move
		var mayTap bool
		host.Own(func() {
			move = Must(player.Next(l.Campaign()))
			if mayTap = (seat.Player{All: true}).May(l.View(), move.Command) == nil; !mayTap {
				Must(l.Do(move.Command))
			}
		})
		for _, clue := range move.Next.Runner().Missions().Clues() {
			if !slices.Contains(read, clue.Note) {
				wantNoSpoilers(t, c, read, "a response", fresh.String()) // before this move makes it fair to show
				fresh.Reset()
				read = append(read, clue.Note)
			}
		}
		if mayTap {
			Same(t, "the refusal", p.Post("/do", phonetest.TapOn(page, move.Command)).Refusal, "")
			taps++
		}
		_, page = stream.Next()
		if c = move.Next; moves%60 == 0 {
			pages += len(p.Browse(30, "/", "/try", "/enemies", "/briefing", "/sheet", "/roll", "/reference?q=the"))
		}
	}
	wantNoSpoilers(t, c, read, "a response", fresh.String())
	var shown strings.Builder
	for line := range heard {
		shown.WriteString(letters(html.UnescapeString(line)))
	}
	for _, number := range read { // so the search can find what it looks for
		says(t, shown.String(), secretsOf(c, *c.Game.Library.Mission(burningLight).Note(number))[0])
	}
	if t.Logf("%d notes read, %d taps, %d pages browsed", len(read), taps, pages); len(read) < 10 || taps < 100 {
		t.Error("that shows little")
	}
}
