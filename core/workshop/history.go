package workshop

import (
	"encoding/json"
	"maps"
	"slices"
	"unicode/utf8"

	"rangerbook/core/pack"
)

// maxSteps is how far back a draft can be undone.
const maxSteps = 500

// history is a draft's edits, the latest last in each list.
type history struct {
	Done   []step `json:"done,omitempty"`
	Undone []step `json:"undone,omitempty"`
}

// step is one edit, as what it did to the text of the files.
type step struct {
	Label   string   `json:"label"`
	Place   Place    `json:"place"`
	Splices []splice `json:"splices"`
}

// splice replaces one run of a file's text. An empty file is no file.
type splice struct {
	File string `json:"file"`
	At   int    `json:"at"`
	Old  string `json:"old,omitempty"`
	New  string `json:"new,omitempty"`
}

func splicesBetween(before, after pack.Files) (all []splice) {
	both := maps.Clone(before)
	maps.Copy(both, after)
	for _, name := range slices.Sorted(maps.Keys(both)) {
		if before[name] != after[name] {
			all = append(all, spliceOf(name, before[name], after[name]))
		}
	}
	return all
}

// spliceOf cuts between letters only, since JSON cannot hold half of one.
func spliceOf(file, old, now string) splice {
	head, tail := 0, 0
	for head < min(len(old), len(now)) && old[head] == now[head] {
		head++
	}
	for head < len(old) && !utf8.RuneStart(old[head]) {
		head--
	}
	for head+tail < min(len(old), len(now)) && old[len(old)-1-tail] == now[len(now)-1-tail] {
		tail++
	}
	for tail > 0 && !utf8.RuneStart(old[len(old)-tail]) {
		tail--
	}
	return splice{file, head, old[head : len(old)-tail], now[head : len(now)-tail]}
}

func (s step) reversed() step {
	s.Splices = slices.Clone(s.Splices)
	for i, one := range s.Splices {
		s.Splices[i].Old, s.Splices[i].New = one.New, one.Old
	}
	return s
}

// takenBack is some files as they were before the step.
func (s step) takenBack(files pack.Files) pack.Files {
	files = maps.Clone(files)
	for _, one := range s.Splices {
		now := files[one.File]
		if files[one.File] = now[:one.At] + one.Old + now[one.At+len(one.New):]; files[one.File] == "" {
			delete(files, one.File)
		}
	}
	return files
}

func (h *history) add(s step) {
	h.Done, h.Undone = append(h.Done[max(0, len(h.Done)-maxSteps+1):], s), nil
}

func lastLabel(steps []step) string {
	if len(steps) == 0 {
		return ""
	}
	return steps[len(steps)-1].Label
}

func encodeSaved(summary Summary, files pack.Files, past history) Saved {
	saved := Saved{Summary: summary}
	saved.Files, _ = json.Marshal(files) // both are plain data
	saved.History, _ = json.Marshal(past)
	return saved
}

func decodeSaved(saved Saved) (files pack.Files, past history, ok bool) {
	ok = json.Unmarshal(saved.Files, &files) == nil && json.Unmarshal(saved.History, &past) == nil
	return files, past, ok
}
