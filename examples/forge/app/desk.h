/* The open documents, and the questions that opening, saving and closing them raise. */
#ifndef BOUGH_FORGE_DESK_H
#define BOUGH_FORGE_DESK_H

#include "forge/app/browser.h"
#include "forge/app/outputs.h"

typedef enum document_slot {
    TREE_DOCUMENT,
    IVY_DOCUMENT,
    FOREST_DOCUMENT,
    DOCUMENT_COUNT
} document_slot;

typedef enum forge_tab {
    TREE_TAB,
    LOD_TAB,
    WIND_TAB,
    LEAVES_TAB,
    IVY_TAB,
    FOREST_TAB,
    TAB_COUNT
} forge_tab;

/* Why a file is being chosen. */
typedef enum errand {
    OPEN_ANYTHING,
    OPEN_MESH,
    OPEN_IMAGE,
    ADD_SPECIES,
    ADD_BRUSH,
    CHOOSE_VALUE,
    SAVE_AS,
    COMPILE,
    EXPORT,
    EXPORT_LADDER
} errand;

typedef enum question {
    NO_QUESTION,
    WHICH_FILE,
    REPLACE_FILE, /* `chosen` exists */
    SAVE_FIRST,   /* `subject` is about to be lost */
    RELOAD_FILE   /* `subject` has changed both here and on disk */
} question;

typedef enum answer {
    YES,
    NO,
    CANCEL
} answer;

/* What waits until no work would be lost by it. */
typedef enum intent {
    NO_INTENT,
    OPEN_FILE,
    OPEN_COPY,
    QUIT
} intent;

typedef struct desk {
    notice board;
    document documents[DOCUMENT_COUNT];
    forge_tab tab;
    bool paints_ivy; /* the Leaves tab works on the ivy's spray, and not the tree's */
    question asked;
    document *subject;
    errand purpose;
    browser files;
    file_path chosen;
    element_path value_element; /* what CHOOSE_VALUE sets */
    const char *value_name;
    intent pending;
    file_path pending_path;
    bool given_up[DOCUMENT_COUNT]; /* on the way to quitting */
    bool quits;
    /* A file that would not open, and is tried again whenever it changes. */
    file_path awaited;
    uint64_t awaited_stamp;
    bough_error awaited_fault;
    job output;
    output_order order;
    const char *platform;
    uint32_t variant;
} desk;

/* Starts with untitled copies of shipped documents. Close it whatever the result. */
bool open_desk(desk *work, bough_error *error);
void close_desk(desk *work);

/* The one that the tab shows. */
document *current_document(desk *work);
bool has_unsaved_work(const document *doc);

/* A species or forest takes its tab's place. A mesh goes to the ivy, an image to the forest or in the Leaves
 * tab to a brush, and a spray or bark on to the species. */
void open_path(desk *work, const char *path);

/* An untitled copy of a species or forest. */
void open_shipped(desk *work, const char *path);

void save_current(desk *work);
void browse(desk *work, errand purpose);
void browse_for_value(desk *work, const char *path, const char *name);
void ask_to_quit(desk *work);

/* To WHICH_FILE, YES takes the name in `files`. */
void reply(desk *work, answer given);

/* Looks at the disk, and collects what has been written. Returns whether anything has changed. */
bool watch_desk(desk *work);

#endif
