package cli

import (
	"os"
	"path/filepath"
	"testing"

	. "rangerbook/persistence/shelftest"
)

func TestAPatrolIsGeneratedCheckedInstalledAndPlayed(t *testing.T) {
	term, dir := withCompany(t), t.TempDir()
	generate := func(name string, more ...string) (path, content string) {
		path = filepath.Join(dir, name)
		says(t, term.ok(append([]string{"pack", "generate", "--level", "3", "--rangers", "2", "-o", path}, more...)...), "Patrol 10, for 2 rangers of level 3")
		return path, string(Must(os.ReadFile(path)))
	}
	zip, first := generate("a.zip", "--seed", "10")
	_, again := generate("b.zip", "--seed", "010")
	_, fewer := generate("c.zip", "--seed", "10", "--without", "Ogre, Giant Rat")
	Same(t, "the same number gives the same bytes", first == again, true)
	Same(t, "leaving out ogres changes nothing", first == fewer, false)
	says(t, term.ok("pack", "check", zip), ": sound")
	term.ok("pack", "install", "Test", zip)
	says(t, term.feed(`{"do":"begin","scenario":"patrol-10-1"}`, "play", "Test"), "Crookwater Mill")

	term.fails("--seed", "pack", "generate", "-o", zip)
	term.fails("with -o", "pack", "generate", "--seed", "1")
	term.fails("from 1 to 4", "pack", "generate", "--seed", "1", "--rangers", "0", "-o", zip)
	term.fails("whole number", "pack", "generate", "--seed", "1", "--level", "high", "-o", zip)
	term.fails("dragon", "pack", "generate", "--seed", "1", "--without", "dragon", "-o", zip)
	Same(t, "the file after the refusals", string(Must(os.ReadFile(zip))) == first, true)
}
