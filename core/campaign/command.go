package campaign

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"sync"

	"rangerbook/core/rangers"
	"rangerbook/core/scenario"
	"rangerbook/core/warband"
)

// Command is any change to a campaign: one of this package's, the runner's or a game's.
type Command interface {
	// Verb is the command's "do" in JSON.
	Verb() string
}

// MaxCommand is the longest command in JSON, in bytes.
const MaxCommand = 1 << 20

var commandTypes = sync.OnceValue(func() map[string]reflect.Type {
	types := map[string]reflect.Type{}
	register(types, []Command{Note{}, UsePack{}})
	register(types, scenario.Commands())
	register(types, rangers.Commands())
	register(types, warband.Commands())
	return types
})

func register[C Command](types map[string]reflect.Type, commands []C) {
	for _, command := range commands {
		if types[command.Verb()] != nil {
			panic("two commands are called " + command.Verb())
		}
		types[command.Verb()] = reflect.Indirect(reflect.ValueOf(command)).Type()
	}
}

// Verbs lists every command's name.
func Verbs() []string { return slices.Sorted(maps.Keys(commandTypes())) }

// DecodeCommand reads one JSON command, such as {"do":"note","text":"…"}.
func DecodeCommand(data []byte) (Command, error) {
	if len(data) > MaxCommand {
		return nil, fmt.Errorf("a command can be %d bytes at most", MaxCommand)
	}
	var fields map[string]json.RawMessage
	var head struct{ Do string }
	if err := json.Unmarshal(data, &fields); err != nil {
		return nil, fmt.Errorf("this is not a JSON command: %w", err)
	}
	if json.Unmarshal(data, &head) != nil || head.Do == "" {
		return nil, errors.New(`a command needs a "do" that names it`)
	}
	kind := commandTypes()[strings.ToLower(strings.TrimSpace(head.Do))]
	if kind == nil {
		return nil, fmt.Errorf("there is no command %.60q", head.Do)
	}
	maps.DeleteFunc(fields, func(key string, _ json.RawMessage) bool { return strings.EqualFold(key, "do") })
	rest, err := json.Marshal(fields)
	if err != nil {
		return nil, err
	}
	command, _ := reflect.TypeAssert[Command](reflect.New(kind))
	decoder := json.NewDecoder(bytes.NewReader(rest))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(command); err != nil {
		return nil, fmt.Errorf("%s: %s", command.Verb(), fault(err))
	}
	return command, nil
}

func fault(err error) string {
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Sprintf("%q cannot be a JSON %s", mismatch.Field, mismatch.Value)
	}
	return strings.TrimPrefix(err.Error(), "json: ")
}

// EncodeCommand writes a command as DecodeCommand reads it.
func EncodeCommand(command Command) ([]byte, error) {
	fields, err := json.Marshal(command)
	if err != nil {
		return nil, err
	}
	head := fmt.Sprintf(`{"do":%q`, command.Verb())
	if string(fields) != "{}" {
		head += ","
	}
	return append([]byte(head), fields[1:]...), nil
}
