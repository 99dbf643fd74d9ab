#!/bin/sh
# Usage: package.sh linux|darwin|windows FYNE
# Builds one system's packages into dist/, with FYNE as the fyne command. Run
# it through make, from the top of the checkout.
set -eu
umask 022

system=$1
fyne=$2
dist=$PWD/dist
size_limit=40000000

export GOOS="$system"
arch=$(go env GOARCH)
version=$(sed -n 's/^ *Version = "\(.*\)".*/\1/p' FyneApp.toml)
id=$(sed -n 's/^ *ID = "\(.*\)".*/\1/p' FyneApp.toml)

# fyne package writes among the sources, so it is given a copy of them.
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'exit 1' HUP INT TERM
mkdir -p "$work/source" "$dist"
tar -cf - --exclude ./.git --exclude ./dist . | tar -xf - -C "$work/source"
cd "$work/source"

# add_tsugi FOLDER
add_tsugi() {
	CGO_ENABLED=0 go build -trimpath -ldflags '-s -w' -o "$1/" ./cmd/tsugi
}

# add_licences FOLDER
add_licences() {
	mkdir -p "$1"
	cp LICENSE "$1/LICENSE.txt"
	sh packaging/notices.sh >"$1/NOTICES.txt"
}

# deliver FILE
deliver() {
	size=$(($(wc -c <"$1")))
	if [ "$size" -gt "$size_limit" ]; then
		echo "$(basename "$1") has $size bytes; a package may have $size_limit." >&2
		exit 1
	fi
	mv "$1" "$dist/"
	echo "dist/$(basename "$1"): $size bytes"
}

echo "Building Tsugiban $version for $system/$arch. The first build takes several minutes."
# On Linux fyne makes an archive, which is only unpacked again.
XZ_OPT=-0 "$fyne" package --os "$system" --release

# shellcheck source=packaging/linux/assemble.sh
. "packaging/$system/assemble.sh"
