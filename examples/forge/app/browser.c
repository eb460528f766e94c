#include "forge/app/browser.h"

#include "compiler/io/file.h"
#include "forge/document/paths.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

bool has_any_extension(const char *path, const char *extensions) {
    char extension[16];
    for (int used = 0; sscanf(extensions, "%15s%n", extension, &used) == 1; extensions += used) {
        if (bough_has_extension(path, extension)) {
            return true;
        }
    }
    return false;
}

static int compare_entries(const void *a, const void *b) {
    const folder_entry *first = a;
    const folder_entry *second = b;
    return first->is_folder != second->is_folder ? second->is_folder - first->is_folder
                                                 : strcasecmp(first->name, second->name);
}

static void list_folder(browser *files, DIR *folder) {
    bough_array *entries = &files->entries;
    entries->count = 0;
    for (const struct dirent *found = readdir(folder); found; found = readdir(folder)) {
        folder_entry entry = {.is_folder =
                                  bough_is_folder(path_beside(files->folder.text, found->d_name).text)};
        snprintf(entry.name, sizeof entry.name, "%s", found->d_name);
        if (entry.name[0] != '.' && (entry.is_folder || has_any_extension(entry.name, files->extensions)) &&
            bough_array_reserve(entries, entries->count + 1, sizeof entry, NULL, NULL)) {
            ((folder_entry *)entries->items)[entries->count++] = entry;
        }
    }
    if (entries->count > 0) {
        qsort(entries->items, entries->count, sizeof(folder_entry), compare_entries);
    }
}

void enter_folder(browser *files, const char *path) {
    char inside[PATH_MAX + 1];
    snprintf(inside, sizeof inside, "%s/", path);
    DIR *folder = opendir(inside);
    if (!folder) {
        tell_failure(&files->complaint, "%s: %s", path, strerror(errno));
        return;
    }
    files->folder = absolute_path(inside);
    files->complaint.text[0] = '\0';
    list_folder(files, folder);
    closedir(folder);
}

void enter_subfolder(browser *files, const char *name) {
    enter_folder(files, path_beside(files->folder.text, name).text);
}

void release_browser(browser *files) {
    bough_array_release(&files->entries, NULL);
}

/* A pasted path may bring spaces or quotes round it, and a typed one may start at home. */
static file_path typed_path(const browser *files) {
    const char *name = files->name.text + strspn(files->name.text, " \t\"'");
    const char *home = name[0] == '~' && strchr("/", name[1]) ? getenv("HOME") : NULL;
    int length = (int)strlen(name);
    while (length > 0 && strchr(" \t\r\n\"'", name[length - 1])) {
        length--;
    }
    file_path bare;
    snprintf(bare.text, sizeof bare.text, "%s%.*s", home ? home : "", length - (home != NULL),
             name + (home != NULL));
    return path_beside(files->folder.text, bare.text);
}

bool settle_name(browser *files, file_path *chosen) {
    file_path path = typed_path(files);
    if (bough_is_folder(path.text)) {
        enter_folder(files, path.text);
        files->name.text[0] = '\0';
        return false;
    }
    if (files->writes && !has_any_extension(path.text, files->extensions)) {
        size_t used = strlen(path.text);
        snprintf(path.text + used, sizeof path.text - used, "%.*s", (int)strcspn(files->extensions, " "),
                 files->extensions);
    }
    *chosen = absolute_path(path.text);
    if (files->writes ? !bough_is_folder(path_beside(path.text, ".").text) : stamp_file(path.text) == 0) {
        return tell_failure(&files->complaint, "There is no such %s: %s", files->writes ? "folder" : "file",
                            files->writes ? path_beside(path.text, "").text : path.text);
    }
    return true;
}
