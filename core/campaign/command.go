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

	"rangerbook/core/fate"
	"rangerbook/core/free"
	"rangerbook/core/sheet"
	"rangerbook/core/table"
)

// Command is one of this package's commands, the table's or a game's.
type Command = sheet.Command

// MaxCommand is the longest command in JSON, in bytes.
const MaxCommand = 1 << 20

// ErrTooLong refuses a command past MaxCommand.
var ErrTooLong = fmt.Errorf("a command can be %d MB at most", MaxCommand>>20)

// sharedVerbs are the commands that every game takes.
var sharedVerbs = joined(byVerb([]Command{Note{}, EditNote{}, DeleteNote{}, AnnotatePast{}, SetPhoto{}, AddTablePhoto{}, RemoveTablePhoto{}, UsePack{}, fate.Revive{}, fate.MarkDead{}}), joined(byVerb(table.Commands()), byVerb(free.Commands())))

var commandTypes = sync.OnceValue(func() map[string]reflect.Type {
	all := sharedVerbs
	for _, f := range families {
		all = joined(all, f.verbs)
	}
	return all
})

func byVerb[C Command](commands []C) map[string]reflect.Type {
	types := map[string]reflect.Type{}
	for _, command := range commands {
		register(types, command.Verb(), reflect.Indirect(reflect.ValueOf(command)).Type())
	}
	return types
}

func joined(a, b map[string]reflect.Type) map[string]reflect.Type {
	types := maps.Clone(a)
	for verb, kind := range b {
		register(types, verb, kind)
	}
	return types
}

func register(types map[string]reflect.Type, verb string, kind reflect.Type) {
	if types[verb] != nil {
		panic("two commands are called " + verb)
	}
	types[verb] = kind
}

// Verbs lists every command's name.
func Verbs() []string { return slices.Sorted(maps.Keys(commandTypes())) }

// DecodeCommand reads one JSON command, such as {"do":"note","text":"…"}.
func DecodeCommand(data []byte) (Command, error) {
	if len(data) > MaxCommand {
		return nil, ErrTooLong
	}
	var fields map[string]json.RawMessage
	var head struct{ Do string }
	if err := json.Unmarshal(data, &fields); err != nil {
		return nil, fmt.Errorf("this is not a JSON command: %s%s", JSONFault(err), typographyHint(string(data)))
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
		return nil, fmt.Errorf("%s: %s", command.Verb(), JSONFault(err))
	}
	return command, nil
}

// EncodeCommand writes a command as DecodeCommand reads it.
func EncodeCommand(command Command) ([]byte, error) {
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
