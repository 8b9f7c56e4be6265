package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"
)

func TestNoTypeOrPackageOutgrowsOneJob(t *testing.T) {
	const mostMethods, mostFiles = 80, 30
	methods, files := map[string]int{}, map[string]int{}
	err := filepath.WalkDir(filepath.Join("..", ".."), func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		files[filepath.Dir(path)]++
		for _, decl := range file.Decls {
			if f, ok := decl.(*ast.FuncDecl); ok && f.Recv != nil {
				methods[filepath.Dir(path)+"."+typeName(f.Recv.List[0].Type)]++
			}
		}
		return nil
	})
	if err != nil || len(methods) == 0 {
		t.Fatalf("found %d types: %v", len(methods), err)
	}
	for name, count := range methods {
		if count > mostMethods {
			t.Errorf("%s has %d methods; split it to have %d at most", name, count, mostMethods)
		}
	}
	for name, count := range files {
		if count > mostFiles {
			t.Errorf("%s has %d files; split it to have %d at most", name, count, mostFiles)
		}
	}
}

// typeName looks past a receiver's star and its type parameters.
func typeName(receiver ast.Expr) string {
	for node := range ast.Preorder(receiver) {
		if name, ok := node.(*ast.Ident); ok {
			return name.Name
		}
	}
	return ""
}
