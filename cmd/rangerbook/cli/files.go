package cli

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"rangerbook/core/ledger"
	"rangerbook/core/printout"
	"rangerbook/core/rangers/transfer"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
	"rangerbook/pdf"
	"rangerbook/persistence"
)

const errNoOutput = misuse("name the file to write with -o")

func noFile(path string) bool { return path == "" || path == "-" }

// openForOutput is openOnly for a subcommand that must also be given -o FILE.
func (c *call) openForOutput(flags flags, args []string) (l *ledger.Ledger, path string, err error) {
	flags.StringVar(&path, "o", "", "")
	name, err := flags.word(args)
	if err != nil {
		return nil, "", err
	}
	if noFile(path) {
		return nil, "", errNoOutput
	}
	l, err = c.open(name)
	return l, path, err
}

func (c *call) print(args []string) error {
	flags := newFlags()
	whatName, paperName := flags.String("what", string(printout.Sheet), ""), flags.String("paper", "a4", "")
	tables := flags.Bool("tables", false, "")
	l, path, err := c.openForOutput(flags, args)
	if err != nil {
		return err
	}
	what, err := printout.ParseWhat(*whatName)
	if err != nil {
		return err
	}
	if *tables {
		if !slices.Contains(printout.OfAScenario, what.Kind()) {
			return misuse("--tables goes with --what scenario or --what creatures")
		}
		what = what.WithTables()
	}
	paper, err := pdf.ParsePaper(*paperName)
	if err != nil {
		return err
	}
	document, err := printout.Build(l, what)
	if err != nil {
		return err
	}
	var replaced []rune
	err = persistence.WriteFile(path, func(w io.Writer) (err error) {
		replaced, err = pdf.Write(w, document, paper)
		return err
	})
	if err != nil {
		return err
	}
	if len(replaced) > 0 {
		c.warn(pdf.Notice(replaced))
	}
	return c.say("Wrote " + path)
}

func (c *call) export(args []string) error {
	flags := newFlags()
	ranger, history := flags.String("ranger", "", ""), flags.Bool("history", false, "")
	bare := flags.Bool("no-photos", false, "")
	l, path, err := c.openForOutput(flags, args)
	if err != nil {
		return err
	}
	switch {
	case *ranger == "" && *bare:
		err = persistence.ExportWithoutPhotos(path, l, *history)
	case *ranger == "":
		err = persistence.ExportCampaign(path, l, *history)
	case *bare:
		err = misuse("--no-photos is for a whole campaign, and does not go with --ranger")
	case *history:
		err = misuse("--history is for a whole campaign, and does not go with --ranger")
	default:
		err = persistence.ExportRanger(path, l, *ranger)
	}
	if err != nil {
		return err
	}
	return c.say("Wrote " + path)
}

func (c *call) importFile(args []string) error {
	flags := newFlags()
	var arrival transfer.Arrive
	into := flags.String("into", "", "")
	flags.BoolVar(&arrival.Replace, "replace", false, "")
	flags.BoolVar(&arrival.Copy, "copy", false, "")
	flags.BoolVar(&arrival.HostRules, "host-rules", false, "")
	keep := flags.String("keep", "", "")
	path, err := flags.word(args)
	for side := range strings.FieldsSeq(strings.ReplaceAll(*keep, ",", " ")) {
		arrival.Keep = append(arrival.Keep, transfer.Side(side))
	}
	chosen := slice.Count([]bool{arrival.Replace, arrival.Copy, *keep != ""}, true)
	switch {
	case err != nil:
		return err
	case chosen > 1:
		return misuse("choose one of --keep, --replace and --copy")
	case *into == "" && (chosen > 0 || arrival.HostRules):
		return misuse("--keep, --host-rules, --replace and --copy are for a ranger, and go with --into")
	}
	export, err := persistence.ReadExport(path)
	if err != nil {
		return err
	}
	if *into != "" {
		return c.welcome(export, *into, arrival)
	}
	folder, err := c.folder()
	if err != nil {
		return err
	}
	l, err := folder.Import(export, nil)
	if err == nil && export.Campaign != nil && !text.Alike(l.Name(), export.Campaign.Name) {
		return c.sayf("There is already a campaign called “%s”, so this one has been added as “%s”.", export.Campaign.Name, l.Name())
	}
	return c.added(l, err)
}

func (c *call) welcome(export persistence.Export, into string, arrival transfer.Arrive) error {
	l, err := c.open(into)
	if err != nil {
		return err
	}
	news, err := export.Welcome(l, arrival)
	if err != nil {
		return err
	}
	if news.Kind == sheet.NothingNew {
		return c.say(news.Summary)
	}
	if err := c.done(l.UndoLabel()); err != nil {
		return err
	}
	return c.say(arrivalInWords(news)...)
}

func arrivalInWords(news sheet.Arrival) (lines []string) {
	for _, game := range news.Games {
		lines = append(lines, fmt.Sprintf("Game %d: %s, %d XP.", game.Number, game.Title, game.Total()))
	}
	for _, change := range news.Changes {
		lines = append(lines, change.Label+": "+change.Value+".")
	}
	for _, rule := range news.Rules {
		lines = append(lines, fmt.Sprintf("The rules differ. %s: %s here, and %s for %s.", rule.About, rule.Here, rule.File, news.Ranger))
	}
	return append(lines, news.Packs...)
}
