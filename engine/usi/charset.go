package usi

import (
	"bytes"
	"cmp"
	"fmt"
	"sync/atomic"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/japanese"
)

// charset converts a program's lines, since USI names no encoding.
type charset struct {
	// codePage is the system's ANSI code page, or 0.
	codePage uint32
	// wroteShiftJIS is set by any line in that encoding, and offeredUTF8 by an
	// option in UTF-8. The program then gets the same back.
	wroteShiftJIS, offeredUTF8 atomic.Bool
}

func (c *charset) decode(data []byte) string {
	if !utf8.Valid(data) {
		data, _ = japanese.ShiftJIS.NewDecoder().Bytes(data)
		c.wroteShiftJIS.Store(true)
	} else if bytes.HasPrefix(data, []byte("option ")) && utf8.RuneCount(data) < len(data) {
		c.offeredUTF8.Store(true)
	}
	return string(data)
}

// encode leaves a line in UTF-8 if the program's encoding cannot hold it.
func (c *charset) encode(line string) string {
	if c.wroteShiftJIS.Load() {
		if encoded, err := japanese.ShiftJIS.NewEncoder().String(line); err == nil {
			return encoded
		}
	}
	ansi, err := htmlindex.Get(cmp.Or(eastAsianCodePages[c.codePage], fmt.Sprint("windows-", c.codePage)))
	if err != nil || c.offeredUTF8.Load() {
		return line
	}
	if encoded, err := ansi.NewEncoder().String(line); err == nil {
		return encoded
	}
	return line
}

var eastAsianCodePages = map[uint32]string{932: "shift_jis", 936: "gbk", 949: "euc-kr", 950: "big5"}
