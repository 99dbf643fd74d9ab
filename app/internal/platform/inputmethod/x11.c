//go:build linux && cgo && !wayland && !ci

// GLFW 3.3 has no calls for input methods, so the linker sends two of its calls
// to Xlib through the wrappers here.

#include <X11/Xlib.h>
#include <stdint.h>

#include "_cgo_export.h"

Bool __real_XFilterEvent(XEvent *event, Window window);
void __real_XSetICFocus(XIC focused);

static XIC context;

void __wrap_XSetICFocus(XIC focused) {
	context = focused;
	__real_XSetICFocus(focused);
}

// lastOffered is the time of the last key that the input method was given.
static Time lastOffered;

// isAnswer reports whether an event is committed text, or a key that the input
// method has sent back. Xlib must see those, even if the field has lost the focus.
static Bool isAnswer(const XKeyEvent *key) {
	const uint32_t longestAnswer = 10000; // milliseconds
	return key->keycode == 0 || key->time == CurrentTime || (uint32_t)(lastOffered - key->time) < longestAnswer;
}

Bool __wrap_XFilterEvent(XEvent *event, Window window) {
	int type = event->type;
	if (type == KeyPress || type == KeyRelease || type == ButtonRelease) {
		caretMayMove();
	}
	if ((type == KeyPress || type == KeyRelease) && !isAnswer(&event->xkey)) {
		if (!isTyping()) {
			return False;
		}
		lastOffered = event->xkey.time;
	}
	Bool taken = __real_XFilterEvent(event, window);
	// GLFW would report the key all the same. One that the input method has no use for comes again.
	if (taken && type == KeyPress) {
		event->type = LASTEvent;
	}
	return taken;
}

void moveCandidates(int x, int y) {
	if (context != NULL) {
		XPoint spot = {x, y};
		XVaNestedList attributes = XVaCreateNestedList(0, XNSpotLocation, &spot, NULL);
		XSetICValues(context, XNPreeditAttributes, attributes, NULL);
		XFree(attributes);
	}
}

void dropComposition(void) {
	if (context != NULL) {
		XFree(Xutf8ResetIC(context));
	}
}
