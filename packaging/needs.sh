#!/bin/sh
# Usage: needs.sh run|test|package|package-windows|test-windows
# Makes sure that the system has what that make target needs. On Debian and
# Ubuntu it installs what is missing; elsewhere it names it.
set -eu

missing=""
names=""

# lack PACKAGE DESCRIPTION
lack() {
	missing="$missing $1"
	names="$names  - $2
"
}
need_program() { command -v "$1" >/dev/null 2>&1 || lack "$2" "$1"; }
need_library() { pkg-config --exists "$1" 2>/dev/null || lack "$2" "development files of $1"; }
# Some packages bring nothing that is on the PATH; only Debian can be asked for them.
need_package() {
	if command -v dpkg-query >/dev/null 2>&1; then
		dpkg-query -W -f '${Status}' "$1" 2>/dev/null | grep -q 'ok installed' || lack "$1" "$1"
	fi
}

if ! command -v go >/dev/null 2>&1; then
	echo "Go is missing: see https://go.dev/doc/install" >&2
	exit 1
fi
need_window() {
	need_program "$(go env CC)" gcc
	[ "$system" = linux ] || return 0
	need_package libc6-dev
	need_program pkg-config pkg-config
	need_library gl libgl1-mesa-dev
	for library in x11 xcursor xi xinerama xrandr xxf86vm; do
		need_library "$library" "lib$library-dev"
	done
	need_library xkbcommon libxkbcommon-dev
	need_library gtk+-3.0 libgtk-3-dev
	need_library alsa libasound2-dev
	need_package libgl1-mesa-dri
}
need_mingw() { need_program x86_64-w64-mingw32-gcc gcc-mingw-w64-x86-64-win32; }

system=$(go env GOHOSTOS)
case $1 in
run | test | package) need_window ;;
esac
case $1:$system in
test:linux)
	need_program Xvfb xvfb
	need_program openbox openbox
	need_program xdotool xdotool
	need_program xclip xclip
	need_program setxkbmap x11-xkb-utils
	need_program import imagemagick
	need_package fairy-stockfish
	need_package gpsshogi
	need_program qemu-aarch64 qemu-user
	;;
package:linux)
	need_program xz xz-utils
	need_package dpkg-dev
	;;
package:windows)
	need_program zip zip
	;;
package-windows:*)
	need_mingw
	need_program zip zip
	;;
test-windows:*)
	need_mingw
	need_program wine wine
	;;
esac

[ -n "$missing" ] || exit 0

if ! command -v apt-get >/dev/null 2>&1; then
	printf 'These are missing. Install them with your package manager, then try again:\n%s' "$names" >&2
	exit 1
fi
as_root=""
if [ "$(id -u)" -ne 0 ]; then
	if ! command -v sudo >/dev/null 2>&1; then
		echo "Packages are missing. As root, run: apt-get install$missing" >&2
		exit 1
	fi
	as_root=sudo
fi
echo "Installing missing system packages:$missing"
$as_root apt-get update -qq || echo "The package lists could not all be updated; trying with those at hand." >&2
# shellcheck disable=SC2086 # $missing is a list of words.
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
