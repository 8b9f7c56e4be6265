package resources

import (
	"bytes"
	"encoding/json"
	"flag"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var writeNotices = flag.Bool("write-notices", false, "write NOTICES.txt afresh")

// unfiled is what a module holds of others' work with no file that names it.
var unfiled = map[string]string{
	"fyne.io/fyne/v2": "Fyne holds the fonts Noto Sans (copyright Google, SIL Open Font License), Inter and DejaVu Sans Mono; " +
		"EmojiOne Color (copyright 2016 Adobe Systems Incorporated, with emoji art supplied by EmojiOne, http://emojione.com, under CC BY 4.0); " +
		"and icons from Google's Material Design (Apache License 2.0).",
}

func TestNoticesAreThoseOfTheModulesBuiltIn(t *testing.T) {
	if _, err := exec.LookPath("go"); err != nil {
		t.Skip("there is no go command to list the modules")
	}
	want := "Rangerbook holds the code and fonts below. A package for one system may leave some out."
	add := func(part string, texts ...string) { want += noticeMark + part + "\n\n" + strings.Join(texts, "\n\n") }
	add("Gentium Book Plus", licence(t, "fonts/Gentium-OFL.txt"))
	add("Vollkorn", licence(t, "fonts/Vollkorn-OFL.txt"))
	modules := builtIn(t)
	// Not every installation of Go keeps its licence, which is that of its own modules.
	add("Go", licence(t, filepath.Join(modules["golang.org/x/text"].dir, "LICENSE")))
	for _, path := range slices.Sorted(maps.Keys(modules)) {
		texts := modules[path].licences(t)
		if len(texts) == 0 {
			t.Errorf("%s has no licence file", path)
		}
		if extra, ok := unfiled[path]; ok {
			texts = slices.Insert(texts, 1, extra)
		}
		add(path, texts...)
	}
	want += "\n"
	if *writeNotices {
		if err := os.WriteFile("NOTICES.txt", []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if notices != want {
		t.Error(`NOTICES.txt does not match the modules; run "make notices"`)
	}
}

// module lists the folders, relative to dir, from which something is built in.
type module struct {
	path, dir string
	used      map[string]bool
}

// builtIn finds the modules of the program on any of its systems.
func builtIn(t *testing.T) map[string]module {
	modules := map[string]module{}
	for _, system := range []string{"linux", "windows", "darwin"} {
		list := exec.Command("go", "list", "-deps", "-json=Dir,Module,EmbedFiles", "../cmd/rangerbook")
		list.Env, list.Stderr = append(os.Environ(), "GOOS="+system, "GOARCH=amd64", "CGO_ENABLED=1"), os.Stderr
		listed, err := list.Output()
		if err != nil {
			t.Fatal(err)
		}
		for packages := json.NewDecoder(bytes.NewReader(listed)); packages.More(); {
			var p struct {
				Dir        string
				EmbedFiles []string
				Module     struct{ Path, Dir, Version string }
			}
			if err := packages.Decode(&p); err != nil {
				t.Fatal(err)
			}
			if p.Module.Version == "" { // Go's own, or ours
				continue
			}
			if _, known := modules[p.Module.Path]; !known {
				// GLFW's own source lies in a folder of its Go binding.
				modules[p.Module.Path] = module{p.Module.Path, p.Module.Dir, map[string]bool{"": true, "/glfw": true}}
			}
			for _, file := range append(p.EmbedFiles, "any.go") {
				for dir := filepath.Dir(filepath.Join(p.Dir, file)); len(dir) > len(p.Module.Dir); dir = filepath.Dir(dir) {
					modules[p.Module.Path].used[filepath.ToSlash(dir[len(p.Module.Dir):])] = true
				}
			}
		}
	}
	return modules
}

var licenceFile = regexp.MustCompile(`^(LICEN[CS]E|COPYING|NOTICE)`)

// inventory lists a whole module graph, most of it built into nothing. What is built in has its own notice.
const inventory = "modernc.org/sqlite/LICENSE-3RD-PARTY.md"

func (m module) licences(t *testing.T) (texts []string) {
	for _, dir := range slices.Sorted(maps.Keys(m.used)) {
		files, _ := os.ReadDir(m.dir + dir)
		for _, file := range files {
			if licenceFile.MatchString(file.Name()) && m.path+"/"+file.Name() != inventory {
				name := dir + "/" + file.Name()
				texts = append(texts, "["+name[1:]+"]\n\n"+licence(t, m.dir+name))
			}
		}
	}
	return texts
}

func licence(t *testing.T, path string) string {
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(strings.NewReplacer("\r", "", "\f", "", "\ufeff", "", "\t", "    ").Replace(string(text)))
}
