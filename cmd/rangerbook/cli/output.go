package cli

import (
	"encoding/json"
	"fmt"
	"strings"
	"unicode"
)

// say prints lines, and nothing at all if there are none.
func (c *call) say(lines ...string) error {
	if len(lines) == 0 {
		return nil
	}
	_, err := fmt.Fprintln(c.Out, printable(strings.Join(lines, "\n")))
	return err
}

func (c *call) sayf(format string, args ...any) error { return c.say(fmt.Sprintf(format, args...)) }

func (c *call) done(label string) error { return c.say("Done: " + label) }

func (c *call) warn(text string) { fmt.Fprintln(c.Err, "rangerbook:", printable(text)) }

func (c *call) encoder() *json.Encoder {
	encoder := json.NewEncoder(c.Out)
	encoder.SetEscapeHTML(false)
	return encoder
}

// printable keeps text from someone else's file from steering the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\r':
			return -1
		case unicode.IsControl(r) && r != '\n' && r != '\t':
			return unicode.ReplacementChar
		}
		return r
	}, text)
}
