#!/bin/sh
# Usage: test.sh PACKAGE...
# Runs the packages' tests as Windows programs, under Wine.
set -eu

wine=$PWD/packaging/windows/wine.sh
sh "$wine"
export CGO_ENABLED=0 GOOS=windows GOARCH=amd64

# Wine 8 lacks the call with which os.RemoveAll deletes, so every t.TempDir
# would fail its test. An overlay adds a file to each package, which turns on
# Go's own switch for the older call.
overlay=$WINEPREFIX/overlay
mkdir -p "$overlay"
packages=$(go list -f '{{if or .TestGoFiles .XTestGoFiles}}{{.Name}} {{.Dir}}{{end}}' "$@")
entries=$(echo "$packages" | while read -r name folder; do
	cat >"$overlay/$name.go" <<-SOURCE
		package $name
		import _ "unsafe"
		//go:linkname deleteTheOlderWay internal/syscall/windows.TestDeleteatFallback
		var deleteTheOlderWay bool
		func init() { deleteTheOlderWay = true }
	SOURCE
	printf '"%s/wine_test.go": "%s",' "$folder" "$overlay/$name.go"
done)
printf '{"Replace": {%s}}\n' "${entries%,}" >"$overlay/overlay.json"

exec go test -overlay "$overlay/overlay.json" -ldflags=-checklinkname=0 -exec "sh '$wine'" "$@"
