package cli

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os/signal"
	"slices"
	"strings"
	"syscall"
	"unicode/utf8"

	"rangerbook/core/campaign"
	"rangerbook/core/ledger"
	"rangerbook/core/sheet"
	"rangerbook/persistence"
)

// receipt is printed for each command once it has been saved.
type receipt struct {
	OK      bool           `json:"ok"`
	Step    int            `json:"step"`
	Label   string         `json:"label"`
	ID      string         `json:"id,omitempty"`
	Lines   []sheet.Line   `json:"lines,omitempty"`
	Reports []sheet.Report `json:"reports,omitempty"`
	Prompt  *sheet.Prompt  `json:"prompt,omitempty"`
}

func (c *call) play(args []string) error {
	l, err := c.openOnly(newFlags(), args)
	if err != nil {
		return err
	}
	signal.Ignore(syscall.SIGPIPE) // or a closed pipe would end play without a word of how far it got
	input, output := bufio.NewScanner(persistence.Text(c.In)), c.encoder()
	input.Buffer(nil, campaign.MaxCommand+len("\r\n"))
	number := 1
	for ; input.Scan(); number++ {
		line := bytes.TrimSpace(input.Bytes())
		if len(line) == 0 {
			continue
		}
		done, err := perform(l, line)
		if err != nil {
			return fmt.Errorf("line %d: %w", number, err)
		}
		if err := output.Encode(receipt{true, l.Position(), done.Label, done.Defined, done.Lines, done.Reports, l.View().Prompt()}); err != nil {
			return fmt.Errorf("line %d is saved, but play stopped there because its output could not be written: %w", number, err)
		}
	}
	if errors.Is(input.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("line %d: %w", number, campaign.ErrTooLong)
	}
	return input.Err()
}

// travel is a command that moves through the history rather than add to it.
type travel struct {
	Do   string `json:"do"`
	Step *int   `json:"step"`
	Line *int   `json:"line"`
}

func perform(l *ledger.Ledger, line []byte) (campaign.Result, error) {
	if !utf8.Valid(line) {
		return campaign.Result{}, errors.New("this is not UTF-8 text; save the commands as UTF-8")
	}
	var head struct{ Do string }
	err := json.Unmarshal(line, &head)
	if err != nil && (string(line) == "{" || line[0] == '[') {
		return campaign.Result{}, errors.New("write each command as a JSON object on one line of its own")
	}
	if verb := strings.ToLower(strings.TrimSpace(head.Do)); slices.Contains([]string{"undo", "redo", "go-to", "bring-back"}, verb) {
		label, err := move(l, verb, line)
		return campaign.Result{Label: label}, err
	}
	command, err := campaign.DecodeCommand(line)
	if err != nil {
		return campaign.Result{}, err
	}
	return l.Do(command)
}

func move(l *ledger.Ledger, verb string, line []byte) (label string, err error) {
	var command travel
	decoder := json.NewDecoder(bytes.NewReader(line))
	decoder.DisallowUnknownFields()
	err = decoder.Decode(&command)
	if verb == "bring-back" {
		if err != nil || command.Line == nil || command.Step != nil {
			return "", errors.New(`write {"do":"bring-back","line":NUMBER}; "rangerbook history" numbers the set-aside lines`)
		}
		return fmt.Sprintf("Bring back line %d", *command.Line), l.BringBack(*command.Line)
	}
	if err != nil || command.Line != nil || (command.Step != nil) != (verb == "go-to") {
		return "", errors.New(`write {"do":"undo"}, {"do":"redo"} or {"do":"go-to","step":NUMBER}, with no other field`)
	}
	switch verb {
	case "undo":
		label, err = l.Undo()
		return "Undo: " + label, err
	case "redo":
		label, err = l.Redo()
		return "Redo: " + label, err
	}
	return fmt.Sprintf("Go to step %d", *command.Step), l.GoTo(*command.Step)
}
