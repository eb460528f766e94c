/* What the dialogue for choosing a file shows and decides. */
#ifndef BOUGH_FORGE_BROWSER_H
#define BOUGH_FORGE_BROWSER_H

#include "forge/document/document.h"

typedef struct folder_entry {
    char name[NAME_MAX + 1];
    bool is_folder;
} folder_entry;

typedef struct browser {
    const char *title;
    const char *extensions; /* such as ".glb .obj"; a new file without one gets the first */
    bool writes;
    file_path folder; /* absolute, and ending in a slash */
    file_path name;   /* as typed: a name, or any path */
    bough_array entries;
    notice complaint;
} browser;

/* Lists a folder: those within it, and then the files with one of the extensions. */
void enter_folder(browser *files, const char *path);
void enter_subfolder(browser *files, const char *name);
void release_browser(browser *files);

/* Takes the name as it is typed. A folder is entered, and a name that will not do is complained of. Otherwise
 * returns true with the file's absolute path. */
bool settle_name(browser *files, file_path *chosen);

/* Whether the path ends in one of a list of extensions. */
bool has_any_extension(const char *path, const char *extensions);

#endif
