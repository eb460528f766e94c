/* A document and its file. */
#ifndef BOUGH_FORGE_DISK_H
#define BOUGH_FORGE_DISK_H

#include "forge/document/document.h"

/* A failure leaves the document as it was. */
bool open_document(document *doc, const char *path, bough_error *error);

/* An untitled copy that holds its own bark and spray, and so may be saved anywhere. */
bool open_copy(document *doc, const char *path, bough_error *error);

/* Atomic. In another folder, the files that the document names are still found. */
bool save_document(document *doc, const char *path);

/* Looks for changes on disk, and takes them in unless work would be lost. Returns whether there were any. */
bool watch_document(document *doc);

/* The two ways out of a conflict. Reloading can be undone. */
void reload_document(document *doc);
void keep_document(document *doc);

#endif
