package pack_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"rangerbook/core/campaign"
	"rangerbook/core/campaign/campaigntest"
	"rangerbook/core/pack"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/play"
)

func many(count int, item string) string { return strings.Repeat(item+",", count) }

func long(letters int) string { return strings.Repeat("a", letters) }

// looped runs some effects 999 times at set-up, by a counter that the check cannot foresee.
func looped(effects string) string {
	return atSetup("{set = 'n', to = 9999}, {run = 'loop', times = 'n'}") + "[[script]]\nid = 'loop'\ndo = [" + effects + "]\n"
}

// inPlay are packs that run away once their scenario begins.
var inPlay = []struct{ name, more, want string }{
	{"a long script, many times", looped(many(4000, "{set='a'}")), "without end"},
	{"a script that runs itself", looped("{run = 'loop', times = 'n'}"), "without end"},
	{"an empty script", looped("{run = 'b', times = 'n'}") + "[[script]]\nid = 'b'\ndo = [{run = 'c', times = 'n'}]\n[[script]]\nid = 'c'", "without end"},
	{"wounds that wound", atSetup("{with = 'all', do = [{health = -1}]}") + "[[trigger]]\non = 'figure-hurt'\ndo = [{restore = true}, {health = -1}]", "this scenario's effects"},
	{"arrivals that bring more", atSetup("{spawn = 'wolf'}") + "[[trigger]]\non = 'figure-in'\ndo = [{spawn = 'wolf', count = 2}]", "300 figures at most"},
	{"everyone for everyone", atSetup("{spawn = 'wolf', count = 100}," + strings.Repeat("{with = 'all', among = {who = 'everyone'}, do = [", 9) + "{set = 'a'}" + strings.Repeat("]}", 9)), "without end"},
	{"guests", looped("{join = 'recruit', count = 100}"), "300 figures at most"},
	{"cards", looped("{draw = 100}") + "[[card]]\nid = 'red-2'\ntitle = 'A'\nnot_in_setup = true", "without end"},
	{"weightless finds", looped("{with = 'all', do = [{item = 'dust', count = 100, carried = true},"+many(100, "{item = 'dust', clear = true}")+"]}") + "[[item]]\nid = 'dust'\nname = 'D'\nkind = 'magic'\nslots = 0", "this scenario's effects"},
	{"a long speech", looped("{say = '" + long(100_000) + "'}"), "512 kB of text"},
	{"a long name in a speech", atSetup("{spawn = 'eel', do = [{say = '"+strings.Repeat("{figure}", 7000)+"'}]}") + "[[creature]]\nid = 'eel'\nstats = {health = 1}\nname = '" + long(60_000) + "'", "512 kB of text"},
	{"a long award", looped("{xp = 1, text = '" + long(100_000) + "'}"), "512 kB of text"},
	{"stacked statuses", looped("{with = 'all', do = [{status = 'wet', count = 100}]}") + "[[status]]\nid = 'wet'\nname = 'Wet'\nstacks = true", "200 conditions at most"},
	{"figures with long tags", atSetup(many(2, "{spawn = 'eel', count = 100}")) + eel + "stats = {health = 1}\ntags = ['" + long(100_000) + "']", "more than 2 MB"},
	{"waiting steps with a long address", atSetup("{run = '"+long(40_000)+"', count = 100}") + "[[script]]\nid = '" + long(40_000) + "'\ndo = [" + many(50, "{say = 'x', pause = true}") + "]", "more than 2 MB"},
}

func beginFord(t testing.TB, more string) func() error {
	p := campaigntest.Start(t, pack.Rangers, 1, small(more))
	p.Do(camp.CreateRanger{Build: catalog.Build{Name: "Ada"}})
	return func() error {
		next, _, err := p.Apply(play.Begin{GameChoice: play.GameChoice{Scenario: "ford"}})
		if err == nil {
			_, err = campaign.Encode(next.State)
		}
		return err
	}
}

// full is a pack with as many files as its size allows.
func full(file func(n int) string) pack.Files {
	files := small("")
	for n, size := 0, 0; size < pack.MaxBytes-2*pack.MaxFileBytes; n++ {
		files[fmt.Sprint(n, ".toml")] = file(n)
		size += len(file(n))
	}
	return files
}

func numbered(count int, format string) string {
	var b strings.Builder
	for n := range count {
		fmt.Fprintf(&b, format, n)
	}
	return b.String()
}

// inCheck are packs that could make the check itself run away.
var inCheck = []struct {
	name  string
	files pack.Files
	want  string
}{
	{"deep lists", small("page = " + strings.Repeat("[", 60_000) + strings.Repeat("]", 60_000)), "ford.toml"},
	{"a deep key", small(strings.Repeat("a.", 60_000) + "a = 1"), "ford.toml"},
	{"many keys", full(func(int) string { return "a = {" + numbered(12_000, "k%d=1,") + "z=1}" }), "there is no such key"},
	{"many rooms", forGame(pack.Rangers, "[mission]\nid = 'a'\ntitle = 'A'\nrooms = ["+numbered(3000, "{scenario='r%d',entrance=true},")+"]"), "100 rooms at most"},
	{"many notes", full(func(int) string {
		return "part_of = 'river'\nnote = [" + numbered(4000, "{number=1%d,text='a'},") + "]"
	}), "note"},
	{"many items", full(func(n int) string { return "item = [" + numbered(4000, fmt.Sprint("{id='i", n, "-%d'},")) + "]" }), "10000 figures, items and powers at most"},
	{"scripts that double", full(func(n int) string {
		return fmt.Sprintf("[[script]]\nid = 's%d'\ndo = [%s]", n, many(4000, fmt.Sprintf("{run='s%d'}", n+1)))
	}), "more than 5000 steps"},
}

// wantRefusal bounds all that the work allocates, which is more than it holds at any one time.
func wantRefusal(t *testing.T, work func() error, want string) {
	t.Helper()
	const limit = 200 << 20
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	err := work()
	runtime.ReadMemStats(&after)
	wantFault(t, err, want)
	t.Log((after.TotalAlloc-before.TotalAlloc)>>20, "MB")
	if used := after.TotalAlloc - before.TotalAlloc; used > limit {
		t.Errorf("the refusal took %d MB", used>>20)
	}
}

func TestAPackThatRunsAwayIsRefusedInLittleMemory(t *testing.T) {
	for _, c := range inPlay {
		t.Run(c.name, func(t *testing.T) { wantRefusal(t, beginFord(t, c.more), c.want) })
	}
	for _, c := range inCheck {
		t.Run(c.name, func(t *testing.T) {
			wantRefusal(t, func() error {
				_, err := builtIn(t).Check(c.files)
				return err
			}, c.want)
		})
	}
}

func BenchmarkRefusingARunaway(b *testing.B) {
	for _, c := range inPlay {
		b.Run(c.name, func(b *testing.B) {
			for begin := beginFord(b, c.more); b.Loop(); {
				_ = begin()
			}
		})
	}
	for _, c := range inCheck {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				_, _ = builtIn(b).Check(c.files)
			}
		})
	}
}
