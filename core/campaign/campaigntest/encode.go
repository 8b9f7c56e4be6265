package campaigntest

import (
	"encoding/json"
	"fmt"

	"rangerbook/core/campaign"
)

// EncodeCommand writes a command as campaign.DecodeCommand reads it.
func EncodeCommand(command campaign.Command) ([]byte, error) {
	fields, err := json.Marshal(command)
	if err != nil {
		return nil, err
	}
	head := fmt.Sprintf(`{"do":%q`, command.Verb())
	if empty := string(fields); empty == "{}" || empty == "null" {
		return []byte(head + "}"), nil
	}
	return append([]byte(head+","), fields[1:]...), nil
}
