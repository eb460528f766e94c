#include "compiler/io/file.h"

#include "runtime/base/memory.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

static bool fail_io(const char *path, const char *action, bough_error *error) {
    return BOUGH_FAIL(error, BOUGH_ERROR_IO, "%s: cannot %s: %s", path, action, strerror(errno));
}

bool bough_read_file(const char *path, size_t limit, bough_bytes *bytes, bough_error *error) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        return fail_io(path, "read", error);
    }
    char block[16384];
    size_t count = 0;
    do {
        count = fread(block, 1, sizeof block, file);
        bough_bytes_add(bytes, block, count);
    } while (count == sizeof block && bytes->size <= limit && !bytes->failed);
    bool ok = ferror(file) ? fail_io(path, "read", error) : bough_bytes_check(bytes, error);
    fclose(file);
    if (ok && bytes->size > limit) {
        ok = BOUGH_FAIL(error, BOUGH_ERROR_LIMIT, "%s: the file is too large, allowed is up to %zu MB", path,
                        limit >> 20);
    }
    if (!ok) {
        bough_bytes_release(bytes);
    }
    return ok;
}

bool bough_same_file(const char *first, const char *second) {
    struct stat a;
    struct stat b;
    return stat(first, &a) == 0 && stat(second, &b) == 0 && a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

bool bough_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

const char *bough_file_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool bough_has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot, extension) == 0;
}

/* A file written beside its target, waiting to be renamed. */
typedef struct staged_file {
    char *target; /* where a link leads; NULL for a new file */
    bough_bytes temporary;
} staged_file;

static bool write_and_close(FILE *stream, const bough_file *file, bool to_disk) {
    bool written = file->size == 0 || fwrite(file->bytes, 1, file->size, stream) == file->size;
    written = written && (!to_disk || (fflush(stream) == 0 && fsync(fileno(stream)) == 0));
    return fclose(stream) == 0 && written;
}

static FILE *create_beside(const char *path, bough_bytes *name) {
    int folder_length = (int)(bough_file_name(path) - path);
    for (unsigned attempt = 0;; attempt++) {
        bough_bytes_print(name, "%.*s.bough-%ld-%u.tmp", folder_length, path, (long)getpid(), attempt);
        FILE *stream = name->failed ? NULL : fopen(bough_bytes_text(name), "wbx");
        if (stream) {
            return stream;
        }
        int cause = errno;
        bough_bytes_release(name);
        errno = cause;
        if (cause != EEXIST) {
            return NULL;
        }
    }
}

static bool stage(const bough_file *file, staged_file *staged) {
    struct stat old;
    bool exists = stat(file->path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
        /* A pipe or a device must be written to, never replaced. */
        FILE *device = fopen(file->path, "wb");
        return device && write_and_close(device, file, false);
    }
    staged->target = exists ? realpath(file->path, NULL) : NULL;
    FILE *stream = create_beside(staged->target ? staged->target : file->path, &staged->temporary);
    if (stream && exists) {
        fchmod(fileno(stream), old.st_mode & 0777);
    }
    /* XML is the one kind of file that cannot be built again, so a power cut must not leave it empty. */
    return stream && write_and_close(stream, file, bough_has_extension(file->path, ".xml"));
}

bool bough_write_files(const bough_file *files, size_t count, bough_error *error) {
    staged_file *staged = bough_allocate(NULL, count, sizeof *staged, error);
    if (!staged) {
        return false;
    }
    bool ok = true;
    for (size_t i = 0; i < count; i++) {
        staged[i] = (staged_file){0};
        ok = ok && (stage(&files[i], &staged[i]) || fail_io(files[i].path, "write", error));
    }
    for (size_t i = 0; i < count; i++) {
        const char *temporary = (const char *)staged[i].temporary.data;
        if (ok && temporary && rename(temporary, staged[i].target ? staged[i].target : files[i].path) != 0) {
            ok = fail_io(files[i].path, "write", error);
        }
        if (!ok && temporary) {
            remove(temporary);
        }
        free(staged[i].target);
        bough_bytes_release(&staged[i].temporary);
    }
    free(staged);
    return ok;
}

bool bough_write_file(const char *path, const void *bytes, size_t size, bough_error *error) {
    return bough_write_files(&(bough_file){path, bytes, size}, 1, error);
}
