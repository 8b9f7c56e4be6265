package pack_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"rangerbook/core/pack"
)

func zipped(t testing.TB, files pack.Files, spoil ...func(*zip.FileHeader)) []byte {
	t.Helper()
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		header := &zip.FileHeader{Name: name}
		if len(files[name]) > 1000 {
			header.Method = zip.Deflate
		}
		for _, change := range spoil {
			change(header)
		}
		entry, err := archive.CreateHeader(header)
		if err != nil {
			t.Fatal(err)
		}
		_, _ = entry.Write([]byte(files[name]))
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return packed.Bytes()
}

func unzip(packed []byte) (pack.Files, error) {
	return pack.Unzip(bytes.NewReader(packed), int64(len(packed)))
}

// under is the small pack with a prefix to each name, beside other files.
func under(prefix string, others pack.Files) pack.Files {
	files := pack.Files{}
	maps.Copy(files, others)
	for name, text := range small("") {
		files[prefix+name] = text
	}
	return files
}

func TestZipsAsPeopleMakeThemReadLikeTheFolder(t *testing.T) {
	for name, files := range map[string]pack.Files{
		"bare":               under("", nil),
		"a folder inside":    under("River/", pack.Files{"River/": ""}),
		"two folders deep":   under("river-main/River/", pack.Files{"river-main/README.md": "#", "river-main/maps/ford.png": "?"}),
		"from a Mac":         under("River/", pack.Files{"__MACOSX/River/._pack.toml": "\x00", "River/.DS_Store": "\x00", "__MACOSX/": ""}),
		"backslashes":        under(`River\`, pack.Files{`River\`: "", `River\Thumbs.db`: "\x00"}),
		"a dot":              under("./", pack.Files{"./": ""}),
		"a path upwards":     under("../River/", nil),
		"an old code page":   under("Rivi\x8are/", nil),
		"a big map beside":   under("", pack.Files{"map.png": strings.Repeat("x", 2*pack.MaxBytes)}),
		"an earlier zip too": under("", pack.Files{"River.zip": "PK"}),
	} {
		if read, err := unzip(zipped(t, files)); err != nil || !maps.Equal(read, small("")) {
			t.Errorf("%s: read %q, %v", name, read, err)
		}
	}
	read, err := unzip(zipped(t, small(""), func(h *zip.FileHeader) { h.Name = strings.ToUpper(`River\` + h.Name) }))
	if err == nil {
		_, err = builtIn(t).Check(read)
	}
	if err != nil {
		t.Error("in capitals:", err)
	}
}

func TestAnUnzippedFolderMayStillHaveItsWrapping(t *testing.T) {
	read, err := pack.Read(folder(under("River/", pack.Files{"__MACOSX/River/._pack.toml": "\x00", "Read me.txt": "?"})))
	if err != nil || !maps.Equal(read, small("")) {
		t.Errorf("read %q, %v", read, err)
	}
}

func TestABadZipIsRefusedWithItsCause(t *testing.T) {
	sound, heavy, crowd := zipped(t, small("")), small(""), small("")
	for i := range 17 {
		heavy[fmt.Sprint(i, ".toml")] = strings.Repeat("#", pack.MaxFileBytes)
	}
	for i := range 200 {
		crowd[fmt.Sprint(i, strings.Repeat("x", 60_000))] = ""
	}
	for want, packed := range map[string][]byte{
		"not a zip file":                     []byte("Rar!"),
		"only part of one":                   sound[:len(sound)/2],
		"ford.toml: it is damaged":           bytes.Replace(sound, []byte("The Ford"), []byte("The Fort"), 1),
		"it has no pack.toml":                zipped(t, pack.Files{"map.png": "?"}),
		"holds another, River.zip":           zipped(t, pack.Files{"River.zip": string(sound)}),
		"holds 2 packs, such as Lake, River": zipped(t, under("Lake/", under("River/", nil))),
		"use that folder by itself":          zipped(t, under("River/", pack.Files{"weir.toml": ford})),
		"called weir.toml":                   zipped(t, under("River/", pack.Files{"River/weir.toml.txt": ford})),
		"two files of this name":             zipped(t, under("./", small(""))),
		"has a password":                     zipped(t, small(""), func(h *zip.FileHeader) { h.Flags |= 1 }),
		"big.toml: a file can be 128 kB":     zipped(t, under("", pack.Files{"big.toml": strings.Repeat("#", 20<<20)})),
		"2 MB at most":                       zipped(t, heavy),
		"far more than a pack can":           zipped(t, crowd),
	} {
		_, err := unzip(packed)
		wantFault(t, err, want)
	}
}

func TestAnyPackComesBackFromItsZip(t *testing.T) {
	names, texts := rapid.StringMatching(`([a-zé ]{1,5}/){0,2}[a-zé]{1,3}\.toml`), rapid.StringMatching(`[ -~é”\n]{0,40}`)
	rapid.Check(t, func(t *rapid.T) {
		files := under("", rapid.MapOfN(names, texts, 0, 5).Draw(t, "files"))
		packed, err := files.Zip()
		if again, _ := files.Zip(); err != nil || !bytes.Equal(packed, again) {
			t.Fatal("the zip differs from one time to the next", err)
		}
		if read, err := unzip(packed); err != nil || !maps.Equal(read, files) {
			t.Fatalf("read %q, %v", read, err)
		}
	})
}
