package page

import (
	"encoding/json"
	"net/url"
	"strings"

	"rangerbook/core/campaign"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// A form is a whole command in JSON, and any typed fields. Each of those is
// named for its kind and the key that it fills in, as in "text.name".
const (
	commandField = "command"
	textField    = "text."
	numberField  = "number."
	diceField    = "dice."
)

// Command reads a posted form. Text that is left blank keeps the command's own.
func Command(form url.Values) (campaign.Command, error) {
	ready := []byte(form.Get(commandField))
	var keys map[string]json.RawMessage
	if json.Unmarshal(ready, &keys) != nil || keys == nil {
		return campaign.DecodeCommand(ready) // which words the fault
	}
	for name, typed := range form {
		kind, key, _ := strings.Cut(name, ".")
		value, err := typedValue(kind+".", typed)
		if err != nil {
			return nil, err
		}
		if value != nil {
			keys[key] = value
		}
	}
	whole, err := json.Marshal(keys)
	if err != nil {
		return nil, err
	}
	return campaign.DecodeCommand(whole)
}

func typedValue(kind string, typed []string) (json.RawMessage, error) {
	given := slice.Filter(typed, func(t string) bool { return strings.TrimSpace(t) != "" })
	switch {
	case kind == textField && len(given) > 0:
		return json.Marshal(given[0])
	case kind == numberField && len(given) == 0:
		return nil, text.Refuse("Type a whole number.")
	case kind != numberField && kind != diceField:
		return nil, nil
	}
	var numbers []int
	for _, t := range given {
		n, err := text.WholeNumber("That", t)
		if err != nil {
			return nil, err
		}
		numbers = append(numbers, n)
	}
	if kind == numberField {
		return json.Marshal(numbers[0])
	}
	return json.Marshal(numbers)
}
