package cli

import (
	"cmp"
	"strings"

	"rangerbook/core/patrol"
	"rangerbook/core/text"
	"rangerbook/persistence"
	"rangerbook/resources"
)

func (c *call) generatePack(args []string) error {
	request, path, err := patrolRequest(args)
	if err != nil {
		return err
	}
	generator, err := resources.Patrols()
	if err != nil {
		return err
	}
	made, err := generator.Generate(request)
	if err != nil {
		return err
	}
	if err := persistence.WritePack(path, made.Files); err != nil {
		return err
	}
	lines := []string{request.String() + ": " + made.Title}
	for _, stop := range made.Stops {
		lines = append(lines, "  "+stop.Title)
	}
	return c.say(append(lines, "Wrote "+path)...)
}

// patrolRequest reads numbers as text, for the flag package would take 010 to be 8.
func patrolRequest(args []string) (r patrol.Request, path string, err error) {
	flags := newFlags()
	seed, level, rangers := flags.String("seed", "", ""), flags.String("level", "0", ""), flags.String("rangers", "1", "")
	without := flags.String("without", "", "")
	flags.StringVar(&path, "o", "", "")
	switch _, err := flags.words(args, 0, 0); {
	case err != nil:
		return r, "", err
	case strings.TrimSpace(*seed) == "":
		return r, "", misuse("give the patrol's number with --seed")
	case noFile(path):
		return r, "", errNoOutput
	}
	for name := range strings.SplitSeq(*without, ",") {
		if id := text.ID(name); id != "" {
			r.Without = append(r.Without, id)
		}
	}
	var badSeed, badLevel, badRangers error
	r.Seed, badSeed = patrol.ParseSeed(*seed)
	r.Level, badLevel = text.WholeNumber("--level", *level)
	r.Rangers, badRangers = text.WholeNumber("--rangers", *rangers)
	return r, path, cmp.Or(badSeed, badLevel, badRangers)
}
