#import <Cocoa/Cocoa.h>
#import <objc/runtime.h>
#include "_cgo_export.h"

static void openURLs(id self, SEL selector, NSApplication *application, NSArray *urls) {
	for (NSURL *url in urls) {
		if ([url isFileURL]) finderOpened((char *)[url fileSystemRepresentation]);
	}
}

// GLFW owns the application's delegate, which has no method for opening files.
void listenToFinder(void) {
	class_addMethod(objc_getClass("GLFWApplicationDelegate"), @selector(application:openURLs:), (IMP)openURLs, "v@:@@");
}
