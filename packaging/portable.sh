#!/bin/sh
# Lists the packages that, with their tests, use neither Fyne, the file dialogs,
# the clipboard nor sound, and so can be built for any system without a C compiler.
set -eu

go list -test -f '{{.ImportPath}} {{join .Deps " "}}' ./... | awk '
	{ name = $1; sub(/[._]test$/, "", name); packages[name] }
	/ (fyne\.io|github\.com\/sqweek|github\.com\/ebitengine|golang\.design)\// { windowed[name] }
	END { for (name in packages) if (!(name in windowed) && name !~ /realwindow$/) print name }
' | sort
