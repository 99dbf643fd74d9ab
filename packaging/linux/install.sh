#!/bin/sh
set -eu

usage() {
	echo "Usage: $0 [--uninstall] [PREFIX]"
	echo "Installs or removes Tsugiban. PREFIX is ~/.local, or /usr/local for root."
}

uninstall=false
if [ "${1:-}" = --uninstall ]; then
	uninstall=true
	shift
fi
case $#:${1:-} in
1:-h | 1:--help) usage && exit 0 ;;
0: | 1:[!-]*) ;;
*) usage >&2 && exit 2 ;;
esac

if [ $# -eq 1 ]; then
	prefix=$(realpath -m -s "$1")
	share=$prefix/share
elif [ "$(id -u)" -eq 0 ]; then
	prefix=/usr/local
	share=$prefix/share
else
	prefix=$HOME/.local
	share=${XDG_DATA_HOME:-$prefix/share}
fi

cd "$(dirname "$0")"
if [ "$(realpath -m "$prefix")" = "$(pwd -P)" ]; then
	echo "PREFIX must be another folder than the unpacked one." >&2
	exit 2
fi

find bin share -type f | while read -r file; do
	case $file in
	bin/*) target=$prefix/$file mode=755 ;;
	*) target=$share/${file#share/} mode=644 ;;
	esac
	if $uninstall; then
		rm -f "$target"
	else
		install -D -m "$mode" "$file" "$target"
	fi
done

if $uninstall; then
	rmdir "$share/doc/tsugiban" 2>/dev/null || true
else
	# A desktop's PATH may lack the prefix, so the entry gives the whole path.
	# It is quoted only if need be, since xdg-open does not understand quotes.
	program=$prefix/bin/tsugiban
	case $program in
	*[!A-Za-z0-9/._-]*)
		program=\"$(printf %s "$program" | sed 's/[\\"`$]/\\&/g; s/\\/\\\\/g; s/%/%%/g')\"
		;;
	esac
	for entry in share/applications/*.desktop; do
		{
			grep -v '^Exec=' "$entry"
			printf 'Exec=%s %%F\n' "$program"
		} >"$share/${entry#share/}"
	done
fi

# refresh FOLDER PROGRAM [OPTION...] has the desktop read a folder again.
refresh() {
	folder=$share/$1
	shift
	[ -d "$folder" ] || return 0
	if ! command -v "$1" >/dev/null 2>&1; then
		echo "$1 is missing, so a double-click on a record may not open Tsugiban." >&2
		return
	fi
	XDG_DATA_HOME=$share "$@" "$folder"
}
refresh mime update-mime-database
refresh applications update-desktop-database
# A newer folder makes desktops pass over their cache of icons.
touch -c "$share/icons/hicolor"

if $uninstall; then
	echo "Tsugiban is removed from $prefix. Your records and progress are kept."
else
	echo "Tsugiban is installed in $prefix. Start it from the applications menu, or run $prefix/bin/tsugiban."
	lacking=$(ldd "$prefix/bin/tsugiban" 2>&1 | grep 'not found' || true)
	[ -z "$lacking" ] || printf 'It needs libraries that this system lacks:\n%s\n' "$lacking" >&2
fi
