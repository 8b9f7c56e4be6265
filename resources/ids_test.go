package resources

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// definedID matches the id of an entry that code could single out.
var definedID = regexp.MustCompile(`(?m)^\[+(?:ability|spell|skill|item|companion|creature|injury|build|status|script|table|` +
	`mission|scenario|campaign|list|list\.profiles|order|check|sizing)\]+\nid = ("[^"]+")`)

// tagList matches tags. Content calls on the rules by them, so code may name them.
var tagList = regexp.MustCompile(`(?m)^tags = \[(.*)\]`)

func builtInIDs(t *testing.T) map[string]bool {
	ids := map[string]bool{}
	var tags []string
	err := fs.WalkDir(packs, ".", func(name string, _ fs.DirEntry, err error) error {
		text, _ := fs.ReadFile(packs, name) // a folder has none
		for _, match := range definedID.FindAllSubmatch(text, -1) {
			ids[string(match[1])] = true
		}
		for _, list := range tagList.FindAllSubmatch(text, -1) {
			tags = append(tags, strings.Split(string(list[1]), ", ")...)
		}
		return err
	})
	for _, tag := range tags {
		delete(ids, tag)
	}
	if err != nil || !ids[`"giant-rat"`] {
		t.Fatalf("the ids were not read: %v", err)
	}
	return ids
}

// singledOut lists the literals by which a node might pick one thing out. An id
// of one word is often an ordinary word too, so it counts only in a comparison or a look-up.
func singledOut(node ast.Node) []ast.Expr {
	switch node := node.(type) {
	case *ast.BasicLit:
		if strings.Contains(node.Value, "-") {
			return []ast.Expr{node}
		}
	case *ast.BinaryExpr:
		if node.Op == token.EQL || node.Op == token.NEQ {
			return []ast.Expr{node.X, node.Y}
		}
	case *ast.IndexExpr:
		return []ast.Expr{node.Index}
	case *ast.CallExpr:
		lookUps := []string{"Get", "Has", "Find", "Item", "Profile", "Mission", "Holds", "Impose", "Lift", "PerformScript"}
		if method, ok := node.Fun.(*ast.SelectorExpr); ok && slices.Contains(lookUps, method.Sel.Name) {
			return node.Args
		}
	}
	return nil
}

func TestNoCodeNamesAPieceOfContent(t *testing.T) {
	ids, places := builtInIDs(t), token.NewFileSet()
	// These play the content, as a player or a test does.
	players := regexp.MustCompile(`test(/|\.go$)|^\.\./core/(sample|bot)/|/realwindow/`)
	err := filepath.WalkDir("..", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(name) != ".go" || players.MatchString(filepath.ToSlash(name)) {
			return err
		}
		file, err := parser.ParseFile(places, name, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			for _, operand := range singledOut(node) {
				if literal, ok := operand.(*ast.BasicLit); ok && ids[literal.Value] {
					t.Errorf("%s names %s; give the content a key or a tag instead", places.Position(literal.Pos()), literal.Value)
				}
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}
