#import <AppKit/AppKit.h>
#include <stdlib.h>
#include <string.h>

// runOpenPanel returns the chosen paths, each with a NUL after it, for the
// caller to free. It must not be called on the main thread, for which it waits.
char *runOpenPanel(const char *title, const char *folder, int *length) {
	__block char *list = NULL;
	*length = 0;
	dispatch_sync(dispatch_get_main_queue(), ^{
		@autoreleasepool {
			NSOpenPanel *panel = [NSOpenPanel openPanel];
			[panel setAllowsMultipleSelection:YES];
			[panel setTitle:[NSString stringWithUTF8String:title]];
			if (folder[0] != 0) {
				[panel setDirectoryURL:[NSURL fileURLWithFileSystemRepresentation:folder isDirectory:YES relativeToURL:nil]];
			}
			if ([panel runModal] != NSModalResponseOK) {
				return;
			}
			NSMutableData *paths = [NSMutableData data];
			for (NSURL *url in [panel URLs]) {
				const char *path = [url fileSystemRepresentation];
				[paths appendBytes:path length:strlen(path) + 1];
			}
			list = malloc([paths length]);
			memcpy(list, [paths bytes], [paths length]);
			*length = (int)[paths length];
		}
	});
	return list;
}
