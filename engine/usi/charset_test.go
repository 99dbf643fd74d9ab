package usi

import "testing"

func TestPathsGoOutAsTheProgramReadsThem(t *testing.T) {
	for _, c := range []struct {
		codePage          uint32
		wrote, path, want string
	}{
		{0, "id name x", `C:\将棋`, `C:\将棋`},
		{0, "id name \x8f\xab", `C:\将棋`, "C:\\\x8f\xab\x8a\xfb"},
		{932, "id name x", `C:\将棋`, "C:\\\x8f\xab\x8a\xfb"},
		{932, "info string 定跡", `C:\将棋`, "C:\\\x8f\xab\x8a\xfb"},
		{932, "option name 定跡 type button", `C:\将棋`, `C:\将棋`},
		{936, "id name x", `C:\将棋`, "C:\\\xbd\xab\xc6\xe5"},
		{1252, "id name x", `C:\José`, "C:\\Jos\xe9"},
		{1252, "info string Jos\xe9", `C:\José`, "C:\\Jos\xe9"},
		{1252, "id name x", `C:\将棋`, `C:\将棋`},
		{65001, "id name x", `C:\将棋`, `C:\将棋`},
	} {
		charset := charset{codePage: c.codePage}
		charset.decode([]byte(c.wrote))
		if got := charset.encode(c.path); got != c.want {
			t.Errorf("code page %d, after %q: got %q, want %q", c.codePage, c.wrote, got, c.want)
		}
	}
}
