/* One document for a suite to edit, in a scratch folder. */
#ifndef BOUGH_TESTS_FORGE_DOCUMENTS_H
#define BOUGH_TESTS_FORGE_DOCUMENTS_H

#include "forge/document/disk.h"
#include "forge/document/edits.h"
#include "forge/document/reading.h"
#include "support/programs.h"
#include "support/test.h"

#include <string.h>

#define SHIPPED(name) BOUGH_SOURCE_DIR "/data/" name

static notice board;
static document doc = {.board = &board};

static int put_document_away(void **state) {
    release_document(&doc);
    return leave_scratch_folder(state);
}

#define document_test(function)                                                                              \
    cmocka_unit_test_setup_teardown(function, enter_scratch_folder, put_document_away)

static inline void open_text(const char *xml) {
    bough_error error;
    save_text("tree.xml", xml);
    if (!open_document(&doc, "tree.xml", &error)) {
        fail_msg("%s", error.message);
    }
}

/* One whole gesture, which must succeed. */
static inline void done(bool ok) {
    if (!ok) {
        fail_msg("%s", board.text);
    }
    end_gesture(&doc);
}

static inline const char *text_of(const document *any) {
    return bough_bytes_text(&any->text);
}

static inline void assert_holds(const char *whole, const char *part) {
    if (!strstr(whole, part)) {
        fail_msg("\"%s\" is not in:\n%s", part, whole);
    }
}

#endif
