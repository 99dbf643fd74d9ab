# shellcheck shell=sh disable=SC2154
# The last part of package.sh for Windows: a .zip of one folder.

folder=$work/Tsugiban
add_licences "$folder"
add_tsugi "$folder"
mv Tsugiban.exe "$folder/"

archive=tsugiban-$version-windows-$arch.zip
(cd "$work" && zip -q -9 -r -X "$archive" Tsugiban)
deliver "$work/$archive"
