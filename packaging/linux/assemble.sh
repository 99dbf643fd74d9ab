# shellcheck shell=sh disable=SC2154
# The last part of package.sh for Linux: a .tar.xz and, where dpkg is, a .deb.

name=tsugiban-$version-linux-$arch
folder=$work/$name

# Only the program is taken from fyne's archive, which has no MIME types.
mkdir -p "$work/fyne" "$folder/bin"
tar -xf Tsugiban.tar.xz -C "$work/fyne"
find "$work/fyne" -type f -path '*/bin/tsugiban' -exec mv {} "$folder/bin/" \;
add_tsugi "$folder/bin"
add_licences "$folder/share/doc/tsugiban"
install -Dm644 packaging/linux/tsugiban.desktop "$folder/share/applications/$id.desktop"
install -Dm644 packaging/linux/mime.xml "$folder/share/mime/packages/$id.xml"
install -Dm644 assets/icon.png "$folder/share/icons/hicolor/512x512/apps/$id.png"
install -Dm644 assets/icon.svg "$folder/share/icons/hicolor/scalable/apps/$id.svg"
install -m755 packaging/linux/install.sh "$folder/"

tar -cJf "$folder.tar.xz" --owner=0 --group=0 --numeric-owner --sort=name -C "$work" "$name"
deliver "$folder.tar.xz"

if ! command -v dpkg-shlibdeps >/dev/null 2>&1; then
	echo "No .deb was made: that takes Debian or Ubuntu."
	exit 0
fi

root=$work/debian/tsugiban
mkdir -p "$root/DEBIAN" "$root/usr"
mv "$folder/bin" "$folder/share" "$root/usr/"
mv "$root/usr/share/doc/tsugiban/LICENSE.txt" "$root/usr/share/doc/tsugiban/copyright"

# dpkg-shlibdeps insists on a debian/control, even an empty one.
: >"$work/debian/control"
libraries=$(cd "$work" && dpkg-shlibdeps -O "$root/usr/bin/tsugiban")
debian_arch=$(dpkg --print-architecture)
sed -e "s/@VERSION@/$version/" -e "s/@ARCH@/$debian_arch/" -e "s/@SIZE@/$(du -sk "$root/usr" | cut -f1)/" \
	-e "s/@LIBRARIES@/${libraries#shlibs:Depends=}/" packaging/linux/control >"$root/DEBIAN/control"
(cd "$root" && find usr -type f -exec md5sum {} + >DEBIAN/md5sums)

deb=$work/tsugiban_${version}_$debian_arch.deb
dpkg-deb --root-owner-group -Zxz --build "$root" "$deb" >/dev/null
deliver "$deb"
