package files

import (
	"image"
	"maps"
	"runtime"
	"slices"
)

// thumbnails makes small pictures of the files in view, a few at a time.
type thumbnails struct {
	read      func(path string) (*image.RGBA, error)
	meanwhile func(work, done func())

	made   map[string]thumbnail // by path, from when it is begun
	inView []string
	busy   int
}

type thumbnail struct {
	pixels     *image.RGBA
	unreadable bool
}

// newThumbnails gives nil where there is no way to read one.
func newThumbnails(read func(path string) (*image.RGBA, error), meanwhile func(work, done func())) *thumbnails {
	if read == nil {
		return nil
	}
	return &thumbnails{read: read, meanwhile: meanwhile, made: map[string]thumbnail{}}
}

// want replaces the files that are waiting, and calls arrived after each.
func (t *thumbnails) want(inView []string, arrived func()) {
	const mostKept = 200
	if t.inView = inView; len(t.made) > mostKept {
		maps.DeleteFunc(t.made, func(path string, _ thumbnail) bool { return !slices.Contains(inView, path) })
	}
	t.goOn(arrived)
}

func (t *thumbnails) goOn(arrived func()) {
	const mostAtOnce = 3 // each holds a whole photo in memory
	for t.busy < min(mostAtOnce, runtime.NumCPU()) {
		at := slices.IndexFunc(t.inView, func(path string) bool { _, begun := t.made[path]; return !begun })
		if at < 0 {
			return
		}
		var made thumbnail
		path := t.inView[at]
		t.made[path] = thumbnail{}
		t.busy++
		t.meanwhile(func() {
			pixels, err := t.read(path)
			made = thumbnail{pixels, err != nil}
		}, func() {
			t.made[path] = made
			t.busy--
			arrived()
			t.goOn(arrived)
		})
	}
}
