//go:build cgo && !windows && !darwin

package filedialog

/*
#cgo pkg-config: gtk+-3.0
#include <fnmatch.h>
#include <gtk/gtk.h>

// The buttons take their labels from GTK's own translations.
static GtkFileChooser *newChooser(const char *title) {
	return GTK_FILE_CHOOSER(gtk_file_chooser_dialog_new(title, NULL, GTK_FILE_CHOOSER_ACTION_OPEN,
		g_dgettext("gtk30", "_Cancel"), GTK_RESPONSE_CANCEL, g_dgettext("gtk30", "_Open"), GTK_RESPONSE_ACCEPT, NULL));
}

static gboolean pathMatches(const GtkFileFilterInfo *file, gpointer pattern) {
	return file->filename != NULL && fnmatch(pattern, file->filename, 0) == 0;
}

// GTK's own patterns match the displayed name, which ends in "(invalid encoding)"
// if the name is not UTF-8.
static void addPattern(GtkFileFilter *filter, char *pattern) {
	gtk_file_filter_add_custom(filter, GTK_FILE_FILTER_FILENAME, pathMatches, pattern, NULL);
}

static gboolean runChooser(GtkFileChooser *chooser) {
	gtk_dialog_set_default_response(GTK_DIALOG(chooser), GTK_RESPONSE_ACCEPT);
	return gtk_dialog_run(GTK_DIALOG(chooser)) == GTK_RESPONSE_ACCEPT;
}
*/
import "C"

import "errors"

// showSeveral frees nothing, since the helper exits as soon as it returns.
func showSeveral(r Request) ([]string, error) {
	if C.gtk_init_check(nil, nil) == C.FALSE {
		return nil, errors.New("GTK cannot open the display")
	}
	chooser := C.newChooser(C.CString(r.Title))
	C.gtk_file_chooser_set_select_multiple(chooser, C.TRUE)
	if r.Folder != "" {
		C.gtk_file_chooser_set_current_folder(chooser, C.CString(r.Folder))
	}
	for _, f := range r.Filters {
		filter := C.gtk_file_filter_new()
		C.gtk_file_filter_set_name(filter, C.CString(f.Name))
		for _, pattern := range f.patterns() {
			C.addPattern(filter, C.CString(pattern))
		}
		C.gtk_file_chooser_add_filter(chooser, filter)
	}
	if C.runChooser(chooser) == C.FALSE {
		return nil, nil
	}
	var paths []string
	for item := C.gtk_file_chooser_get_filenames(chooser); item != nil; item = item.next {
		paths = append(paths, C.GoString((*C.char)(item.data)))
	}
	return paths, nil
}
