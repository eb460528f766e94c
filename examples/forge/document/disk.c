#include "forge/document/disk.h"

#include "compiler/io/file.h"
#include "compiler/xml/edit.h"
#include "forge/document/draft.h"
#include "forge/document/paths.h"
#include "forge/document/reading.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static void note_saved(document *doc, const bough_bytes *text) {
    bough_bytes_release(&doc->saved);
    doc->saved = copy_text(text);
    doc->disk = DISK_IN_STEP;
}

bool open_document(document *doc, const char *path, bough_error *error) {
    uint64_t stamp = stamp_file(path);
    bough_bytes text = {0};
    bool ok =
        bough_read_file(path, BOUGH_XML_MAX_BYTES, &text, error) && start_document(doc, &text, path, error);
    bough_bytes_release(&text);
    if (ok) {
        doc->titled = true;
        doc->stamp = stamp;
    }
    return ok;
}

typedef struct rebasing {
    const reading *read;
    bough_bytes *text;
    const char *destination;
    bough_error *error;
    bool ok;
} rebasing;

static void rebase_file(void *user, const element *holder, const bough_param *param) {
    rebasing *job = user;
    const reading *read = job->read;
    const void *own = holder->section == &bough_bark_section    ? &read->look.bark
                      : holder->section == &bough_spray_section ? &read->look.spray
                                                                : holder->object;
    const char *name = bough_param_text(param, own);
    if (job->ok && name[0] != '/' && bough_xml_has(read->xml, name)) {
        file_path file = path_beside(bough_xml_path(read->xml), name);
        job->ok = bough_xml_set(job->text, holder->path.text, param->name,
                                relative_path(job->destination, file.text).text, job->error);
    }
}

/* Renames the files in a text that moves from one path to another. */
static bool rebase(bough_bytes *text, const char *origin, const char *destination, bough_error *error) {
    if (strcmp(path_beside(origin, "").text, path_beside(destination, "").text) == 0) {
        return true;
    }
    reading *read = read_text(text, origin, error);
    rebasing job = {read, text, destination, error, read != NULL};
    if (read) {
        element root = find_element(read, "");
        visit_files(read, &root, rebase_file, &job);
    }
    close_reading(read);
    return job.ok;
}

/* A step whose files have gone could not be returned to anyway. */
static void rebase_steps(const bough_array *steps, const char *origin, const char *destination) {
    for (size_t i = 0; i < steps->count; i++) {
        rebase(&((past_text *)steps->items)[i].text, origin, destination, NULL);
    }
}

bool open_copy(document *doc, const char *path, bough_error *error) {
    document original = {.board = doc->board};
    if (!open_document(&original, path, error)) {
        return false;
    }
    draft work = begin_draft(&original);
    if (!original.read->is_forest) {
        draft_embed(&work, "bark");
        draft_embed(&work, "spray");
    }
    file_path untitled = absolute_path(bough_file_name(path));
    bool ok = work.ok && rebase(&work.text, original.path.text, untitled.text, &work.error) &&
              start_document(doc, &work.text, untitled.text, &work.error);
    bough_bytes_release(&work.text);
    release_document(&original);
    return ok || BOUGH_FAIL(error, work.error.status, "%s", work.error.message);
}

typedef struct sparing {
    const document *doc;
    const char *path;
    bool needed;
} sparing;

static void check_needed(void *user, const element *holder, const bough_param *param) {
    sparing *job = user;
    file_path file = path_beside(job->doc->path.text, named_file(job->doc->read, holder, param).text);
    job->needed = job->needed || bough_same_file(file.text, job->path);
}

bool save_document(document *doc, const char *path) {
    file_path destination = absolute_path(path);
    sparing spared = {doc, path, false};
    element root = find_element(doc->read, "");
    visit_files(doc->read, &root, check_needed, &spared);
    if (spared.needed) {
        return tell_failure(doc->board, "%s: the document needs that file; choose another name", path);
    }
    /* Version control marks files so, and the rename that saves would not notice. */
    struct stat old;
    if (stat(path, &old) == 0 && !(old.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH))) {
        return tell_failure(doc->board, "%s: the file is read-only; make it writable, or choose another name",
                            path);
    }
    end_gesture(doc);
    bough_bytes text = copy_text(&doc->text);
    bough_error error;
    if (!bough_bytes_check(&text, &error) || !rebase(&text, doc->path.text, destination.text, &error) ||
        !bough_write_file(destination.text, text.data, text.size, &error)) {
        bough_bytes_release(&text);
        return tell_failure(doc->board, "%s", error.message);
    }
    rebase_steps(&doc->undos, doc->path.text, destination.text);
    rebase_steps(&doc->redos, doc->path.text, destination.text);
    bough_bytes_release(&doc->text);
    doc->text = text;
    doc->path = destination;
    doc->titled = true;
    doc->stamp = stamp_file(destination.text);
    note_saved(doc, &text);
    tell(doc->board, "Saved %s", destination.text);
    if (!reread_document(doc, &error)) {
        tell_failure(doc->board, "Saved, but %s", error.message);
    }
    return true;
}

static void take_in(document *doc, bool overwrite) {
    bough_bytes text = {0};
    doc->stamp = stamp_file(doc->path.text);
    end_gesture(doc);
    if (!bough_read_file(doc->path.text, BOUGH_XML_MAX_BYTES, &text, &doc->fault)) {
        doc->disk = DISK_BROKEN;
    } else if (!overwrite && same_text(&text, &doc->saved)) {
        doc->disk = DISK_IN_STEP;
    } else if (!overwrite && is_modified(doc) && !same_text(&text, &doc->text)) {
        doc->disk = DISK_CONFLICT;
    } else {
        doc->disk = DISK_BROKEN;
        if (change_document(doc, &text, "Reload", true, &doc->fault)) {
            end_gesture(doc);
            note_saved(doc, &text);
            tell(doc->board, "Reloaded %s", doc->path.text);
        }
    }
    bough_bytes_release(&text);
}

bool watch_document(document *doc) {
    if (!doc->read || doc->in_gesture) {
        return false;
    }
    if (doc->titled && stamp_file(doc->path.text) != doc->stamp) {
        take_in(doc, false);
        return true;
    }
    uint64_t files = stamp_files(doc->read, "");
    bool changed = files != doc->files_stamp;
    bough_error error;
    doc->files_stamp = files;
    if (changed && !reread_document(doc, &error)) {
        tell_failure(doc->board, "%s", error.message);
    }
    return changed;
}

void reload_document(document *doc) {
    take_in(doc, true);
}

void keep_document(document *doc) {
    bough_bytes_release(&doc->saved); /* it differs from the file, even if it is undone */
    doc->disk = DISK_IN_STEP;
}
