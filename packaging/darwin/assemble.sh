# shellcheck shell=sh disable=SC2154
# The last part of package.sh for macOS: a .zip of the bundle.

contents=Tsugiban.app/Contents
# fyne's own property list has no document types.
sed "s/@VERSION@/$version/; s/@ID@/$id/" packaging/darwin/Info.plist >"$contents/Info.plist"
plutil -lint "$contents/Info.plist"
add_licences "$contents/Resources"
add_tsugi "$contents/MacOS"

# A bundle with no signature at all is called damaged on Apple silicon. This
# one names nobody and needs no certificate.
codesign --force --sign - "$contents/MacOS/tsugi"
codesign --force --sign - Tsugiban.app

archive=$work/tsugiban-$version-macos-$arch.zip
ditto -c -k --keepParent Tsugiban.app "$archive"
deliver "$archive"
