package platform

import (
	"context"
	"io"
	"math"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// ReadClipboard is slow. What cannot be had counts as not there.
//
// It asks the X server itself, because the clipboard library cannot take data that
// comes in parts (INCR), as a screenshot of more than a few hundred kilobytes does.
func ReadClipboard(ctx context.Context) Copied {
	xgb.Logger.SetOutput(io.Discard)
	conn, err := xgb.NewConn()
	if err != nil {
		return Copied{}
	}
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	r := requestor{conn: conn, ctx: ctx}
	defer conn.Close()
	if r.window, err = xproto.NewWindowId(conn); err != nil {
		return Copied{}
	}
	xproto.CreateWindow(conn, 0, r.window, xproto.Setup(conn).DefaultScreen(conn).Root, 0, 0, 1, 1, 0,
		xproto.WindowClassInputOnly, 0, xproto.CwEventMask, []uint32{xproto.EventMaskPropertyChange})

	var offered []xproto.Atom
	for list := r.read(r.atom("TARGETS")); len(list) >= 4; list = list[4:] {
		offered = append(offered, xproto.Atom(xgb.Get32(list)))
	}
	if target := r.atom("text/uri-list"); slices.Contains(offered, target) {
		if paths := localPaths(string(r.read(target))); len(paths) > 0 {
			return Copied{Paths: paths}
		}
	}
	for _, name := range []string{"image/png", "image/jpeg", "image/webp", "image/gif"} {
		if target := r.atom(name); slices.Contains(offered, target) {
			return Copied{Picture: r.read(target)}
		}
	}
	return Copied{}
}

func localPaths(uriList string) (paths []string) {
	for line := range strings.Lines(uriList) {
		if u, err := url.Parse(strings.TrimSpace(line)); err == nil && u.Scheme == "file" {
			paths = append(paths, u.Path)
		}
	}
	return paths
}

// requestor is a hidden window to which the clipboard's owner sends its data.
type requestor struct {
	ctx    context.Context
	conn   *xgb.Conn
	window xproto.Window
}

func (r requestor) atom(name string) xproto.Atom {
	reply, err := xproto.InternAtom(r.conn, false, uint16(len(name)), name).Reply()
	if err != nil || reply == nil {
		return xproto.AtomNone
	}
	return reply.Atom
}

// await reports whether a wanted event came in time.
func (r requestor) await(wanted func(xgb.Event) bool) bool {
	for r.ctx.Err() == nil {
		switch event, err := r.conn.PollForEvent(); {
		case err != nil:
			return false
		case event == nil:
			time.Sleep(time.Millisecond)
		case wanted(event):
			return true
		}
	}
	return false
}

// read returns the clipboard's data in one form, or nil.
func (r requestor) read(target xproto.Atom) (data []byte) {
	const mostBytes = 256 << 20
	property := r.atom("TSUGIBAN_PASTE")
	// Taking the property deletes it, which asks the owner for the next part.
	take := func() *xproto.GetPropertyReply {
		reply, _ := xproto.GetProperty(r.conn, true, r.window, property, xproto.GetPropertyTypeAny, 0, math.MaxInt32/4).Reply()
		return reply
	}
	isAnswer := func(e xgb.Event) bool {
		_, is := e.(xproto.SelectionNotifyEvent)
		return is
	}
	isPart := func(e xgb.Event) bool {
		change, is := e.(xproto.PropertyNotifyEvent)
		return is && change.Atom == property && change.State == xproto.PropertyNewValue
	}
	xproto.ConvertSelection(r.conn, r.window, r.atom("CLIPBOARD"), target, property, xproto.TimeCurrentTime)
	if !r.await(isAnswer) {
		return nil
	}
	reply := take()
	if reply != nil && reply.Type != r.atom("INCR") {
		return reply.Value
	}
	for reply != nil && len(data) < mostBytes && r.await(isPart) {
		if reply = take(); reply != nil {
			if len(reply.Value) == 0 {
				return data
			}
			data = append(data, reply.Value...)
		}
	}
	return nil
}
