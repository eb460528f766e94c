/* One XML file being edited. Its text is the only truth: every change is a new text that has been read and
 * found sound, and undo keeps the earlier ones. */
#ifndef BOUGH_FORGE_DOCUMENT_H
#define BOUGH_FORGE_DOCUMENT_H

#include "compiler/io/bytes.h"
#include "forge/document/element.h"

/* The latest thing to tell the user. */
typedef struct notice {
    char text[1024];
    bool failed;
} notice;

void tell(notice *board, const char *format, ...) BOUGH_PRINTF(2);

/* Returns false. */
bool tell_failure(notice *board, const char *format, ...) BOUGH_PRINTF(2);

typedef struct past_text {
    bough_bytes text;
    char label[48]; /* of the change between it and the present */
} past_text;

typedef enum disk_state {
    DISK_IN_STEP,
    DISK_CONFLICT, /* the file has changed, and so has the document */
    DISK_BROKEN    /* the file has changed, and cannot be read */
} disk_state;

/* Starts zeroed but for `board`. */
typedef struct document {
    notice *board;
    file_path path; /* absolute; an untitled document finds its files from here too */
    bool titled;
    bough_bytes text;
    reading *read;
    uint64_t revision; /* rises with each new reading */
    uint64_t openings; /* rises when another file takes its place */
    uint64_t grown;    /* the fingerprint of the last species that was found to grow */
    bough_array undos; /* past_text */
    bough_array redos;
    bool in_gesture;
    uint64_t dragged;  /* names the value that the last change set, if that is all it did */
    bough_bytes saved; /* the file's text, as last read or written */
    uint64_t stamp;
    uint64_t files_stamp;
    disk_state disk;
    bough_error fault; /* of a broken file */
} document;

/* Replaces the document and forgets its history, unless the text is unsound. */
bool start_document(document *doc, const bough_bytes *text, const char *path, bough_error *error);
void release_document(document *doc);
void forget_history(document *doc);

/* Takes `text` as the next step, unless it cannot be read or, if `strict`, grown. Steps before the next
 * end_gesture undo as one. */
bool change_document(document *doc, const bough_bytes *text, const char *label, bool strict,
                     bough_error *error);

/* Takes the whole gesture back if its tree would not compile. Hand edits of stems that the tree has lost are
 * removed instead. */
void end_gesture(document *doc);

/* Says why a change was not made. Returns false. */
bool tell_refusal(const document *doc, const char *label, const bough_error *error);

/* Reads the text again, for the sake of the files that it names. */
bool reread_document(document *doc, bough_error *error);

/* Each label is NULL if there is no such step. */
const char *undo_label(const document *doc);
const char *redo_label(const document *doc);
bool undo(document *doc);
bool redo(document *doc);

bool is_modified(const document *doc);
bool same_text(const bough_bytes *first, const bough_bytes *second);
bough_bytes copy_text(const bough_bytes *text);

#endif
