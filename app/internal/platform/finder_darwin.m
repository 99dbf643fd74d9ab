#import <Foundation/Foundation.h>
#import <objc/runtime.h>

#include "_cgo_export.h"

static void openURLs(id delegate, SEL selector, id application, NSArray *urls) {
	for (NSURL *url in urls) {
		if ([url isFileURL]) {
			finderOpened((char *)[url fileSystemRepresentation]);
		}
	}
}

// GLFW's application delegate has no method for opening files, so it gets one.
void listenToFinder(void) {
	class_addMethod(objc_getClass("GLFWApplicationDelegate"), sel_registerName("application:openURLs:"), (IMP)openURLs, "v@:@@");
}
