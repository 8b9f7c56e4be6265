package pack_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/unicode"

	"rangerbook/core/pack"
)

func folder(files pack.Files) fstest.MapFS {
	fsys := fstest.MapFS{}
	for name, text := range files {
		fsys[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return fsys
}

func TestMarksAndLineEndingsReadLikeACleanPack(t *testing.T) {
	clean := small("")
	for name, spoil := range map[string]func(string) string{
		"BOM":  func(s string) string { return "\ufeff" + s },
		"CRLF": func(s string) string { return strings.ReplaceAll(s, "\n", "\r\n") },
		"UTF-16": func(s string) string {
			wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(s)
			return wide
		},
	} {
		spoilt := pack.Files{}
		for file, text := range clean {
			spoilt[file] = spoil(text)
		}
		read, err := pack.Read(folder(spoilt))
		if err != nil || read.Digest() != clean.Digest() {
			t.Errorf("%s: read %q, %v", name, read, err)
		}
	}
}

func TestFileNamesAndKeysMayBeInAnyCase(t *testing.T) {
	files, err := pack.Read(folder(pack.Files{
		"Pack.TOML": manifest, "FORD.Toml": "\n\n[Scenario]\nID = 'ford'\nTitle = 'The Ford'",
	}))
	if err != nil {
		t.Fatal(err)
	}
	listings, err := builtIn(t).Check(files)
	if err != nil || len(listings[0].Scenarios) != 1 {
		t.Errorf("listed %v, %v", listings, err)
	}
}

func TestHiddenAndForeignFilesAreLeftOut(t *testing.T) {
	cluttered := small("")
	cluttered["._ford.toml"], cluttered[".git/x.toml"], cluttered["README.md"] = "\x00", "?", "#"
	read, err := pack.Read(folder(cluttered))
	if err != nil || read.Digest() != small("").Digest() {
		t.Errorf("read %q, %v", read, err)
	}
}

func TestAnyChangeAltersTheDigest(t *testing.T) {
	if small("").Digest() == small("#").Digest() || (pack.Files{"a": "bc"}).Digest() == (pack.Files{"ab": "c"}).Digest() {
		t.Error("two different packs share a digest")
	}
}

func TestAFolderPastALimitIsRefused(t *testing.T) {
	many := func(count, size int, ext string) pack.Files {
		files := small("")
		for i := range count {
			files[fmt.Sprint(i, ext)] = strings.Repeat("#", size)
		}
		return files
	}
	for want, files := range map[string]pack.Files{
		"no pack.toml":                 {"ford.toml": ford},
		"0.toml: a file can be 128 kB": many(1, pack.MaxFileBytes+1, ".toml"),
		"4000 lines at most":           small(strings.Repeat("\n", pack.MaxFileLines)),
		"200 files at most":            many(pack.MaxFiles, 1, ".toml"),
		"2 MB at most":                 many(17, pack.MaxFileBytes, ".toml"),
		"a folder of its own":          many(5001, 0, ".jpg"),
	} {
		_, err := pack.Read(folder(files))
		wantFault(t, err, want)
	}
}

func TestAFaultyManifestIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"format = 2\nnovelty = true":                              "pack.toml: format: the pack is in format 2 and needs a newer Rangerbook",
		"id = 'x'\ngame = 'rangers'\ntitle = 'X'":                 "pack.toml: format: write format = 1",
		"format = 1\nid = 'My Pack'\ngame = 'rangers'":            `pack.toml: line 2, id: "My Pack" is not an id`,
		"format = 1\nid = 'x'\ngame = 'chess'\ntitle = 'X'":       `pack.toml: line 3, game: there is no game called "chess"`,
		"format = 1\nid = 'rangers'\ngame = 'rangers'\ntitle='X'": `pack.toml: line 2, id: another pack is called "rangers"`,
		manifest + "author = 'x'":                                 "pack.toml: line 5, author: there is no such key",
	} {
		_, err := builtIn(t).Check(pack.Files{"pack.toml": text})
		wantFault(t, err, want)
	}
}
