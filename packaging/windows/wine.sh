#!/bin/sh
# Usage: wine.sh [PROGRAM.exe ARGUMENT...]
# Runs a Windows program in the Wine prefix $WINEPREFIX, which is made if it is
# not there. With no arguments it only makes the prefix.
set -eu

: "${WINEPREFIX:?must name a folder for Wine}"
# Wine needs a UTF-8 locale for Japanese file names. The overrides keep it from
# offering downloads and from adding to the user's own menus.
export LC_ALL=C.UTF-8 WINEDEBUG="${WINEDEBUG:--all}" WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='

library=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
if [ ! -e "$library" ]; then
	mkdir -p "$WINEPREFIX"
	wineboot --init
	# Go takes its random numbers from this library, which Wine 8 lacks.
	[ -e "$library" ] || x86_64-w64-mingw32-gcc -shared -o "$library" -x c - -ladvapi32 <<-'SOURCE'
		#include <windows.h>
		BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);
		__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) { return SystemFunction036(data, size); }
	SOURCE
fi

[ $# -eq 0 ] || exec wine "$@"
