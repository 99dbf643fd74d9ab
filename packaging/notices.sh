#!/bin/sh
# Prints the licences of the fonts, and of every library that is linked into
# the two programs for $GOOS. It fails if a library has none.
set -eu

heading() { printf '\n======== %s ========\n\n' "$1"; }

# notice TITLE FILE
notice() {
	heading "$1"
	tr -d '\r' <"$2"
}

echo "Tsugiban includes the following fonts and libraries, under these terms."

notice "BIZ UDPGothic (font)" assets/fonts/BIZUDPGothic-OFL.txt
notice "Yuji Syuku (font)" assets/fonts/YujiSyuku-OFL.txt
notice "Shippori Mincho (font)" assets/fonts/ShipporiMincho-OFL.txt
notice "Zen Maru Gothic (font)" assets/fonts/ZenMaruGothic-OFL.txt
notice "Other works that come with the libraries" packaging/other-notices.txt

# Some distributions move Go's licence out of GOROOT; x/text has the same one.
notice "The Go runtime and standard library" "$(go list -m -f '{{.Dir}}' golang.org/x/text)/LICENSE"

modules=$(CGO_ENABLED=1 go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}} {{.Dir}}{{end}}{{end}}' . ./cmd/tsugi)
echo "$modules" | sort -u | while read -r path version folder; do
	[ -n "$path" ] || continue
	# Those below the top cover what a library bundles: GLFW, HarfBuzz, Fyne's fonts.
	files=$(cd "$folder" && find . \( -name testdata -o -name cmd \) -prune -o -type f ! -name '*.go' \
		\( -iname 'LICEN[CS]E*' -o -iname 'icu-license*' -o -iname 'COPYING*' -o -iname 'NOTICE*' \) -print | sort)
	if [ -z "$files" ]; then
		echo "$path $version has no licence file." >&2
		exit 1
	fi
	echo "$files" | while read -r file; do
		notice "$path $version: ${file#./}" "$folder/$file"
	done
done
