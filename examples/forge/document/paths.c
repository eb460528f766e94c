#include "forge/document/paths.h"

#include "compiler/io/file.h"
#include "runtime/seed/container.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static void append(file_path *path, const char *text, size_t length) {
    size_t used = strlen(path->text);
    size_t room = sizeof path->text - 1 - used;
    length = strnlen(text, length < room ? length : room);
    memcpy(path->text + used, text, length);
    path->text[used + length] = '\0';
}

static void append_name(file_path *path, const char *name) {
    char *added = path->text + strlen(path->text);
    append(path, name, strlen(name));
    while ((added = strchr(added, '\\'))) {
        *added = '/';
    }
}

file_path path_beside(const char *document, const char *name) {
    file_path path = {""};
    if (name[0] != '/') {
        append_name(&path, document);
        path.text[bough_file_name(path.text) - path.text] = '\0';
    }
    append_name(&path, name);
    return path;
}

file_path absolute_path(const char *path) {
    const char *name = bough_file_name(path);
    file_path folder = {""};
    file_path whole;
    append(&folder, path, (size_t)(name - path));
    if (!realpath(folder.text[0] ? folder.text : ".", whole.text)) {
        append(&folder, name, strlen(name));
        return folder;
    }
    append(&whole, "/", whole.text[1] ? 1 : 0);
    append(&whole, name, strlen(name));
    return whole;
}

file_path relative_path(const char *document, const char *path) {
    file_path from = absolute_path(document);
    file_path to = absolute_path(path);
    size_t shared = 0;
    for (size_t i = 0; from.text[i] && from.text[i] == to.text[i]; i++) {
        shared = from.text[i] == '/' ? i + 1 : shared;
    }
    if (shared <= 1) {
        return to; /* they have no project in common */
    }
    file_path name = {""};
    for (const char *letter = from.text + shared; *letter; letter++) {
        append(&name, "../", *letter == '/' ? 3 : 0);
    }
    append(&name, to.text + shared, sizeof to.text);
    return name;
}

uint64_t stamp_file(const char *path) {
    struct stat file;
    if (stat(path, &file) != 0) {
        return 0;
    }
    const uint64_t facts[] = {file.st_ino, (uint64_t)file.st_size, (uint64_t)file.st_mtim.tv_sec,
                              (uint64_t)file.st_mtim.tv_nsec};
    return bough_checksum(facts, sizeof facts);
}

uint64_t mix_stamps(uint64_t first, uint64_t second) {
    return bough_checksum((const uint64_t[]){first, second}, 2 * sizeof first);
}
