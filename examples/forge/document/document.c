#include "forge/document/document.h"

#include "compiler/seed/check.h"
#include "compiler/xml/edit.h"
#include "forge/document/paths.h"
#include "forge/document/reading.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Past this the oldest steps are forgotten. */
#define HISTORY_BYTES ((size_t)256 << 20)

void tell(notice *board, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(board->text, sizeof board->text, format, arguments);
    va_end(arguments);
    board->failed = false;
}

bool tell_failure(notice *board, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(board->text, sizeof board->text, format, arguments);
    va_end(arguments);
    board->failed = true;
    return false;
}

/* A line number is of no use to someone who has not written the text. */
bool tell_refusal(const document *doc, const char *label, const bough_error *error) {
    size_t length = strlen(doc->path.text);
    const char *message = error->message;
    const char *rest = strncmp(message, doc->path.text, length) == 0 ? strstr(message + length, ": ") : NULL;
    return tell_failure(doc->board, "%s: %s", label, rest ? rest + 2 : message);
}

bool same_text(const bough_bytes *first, const bough_bytes *second) {
    return first->size == second->size &&
           memcmp(bough_bytes_text(first), bough_bytes_text(second), first->size) == 0;
}

bough_bytes copy_text(const bough_bytes *text) {
    bough_bytes copy = {.failed = text->failed};
    bough_bytes_add(&copy, bough_bytes_text(text), text->size);
    return copy;
}

static element_path path_of_stray(const bough_species *species, const void *stray) {
    size_t stem = ((uintptr_t)stray - (uintptr_t)species->placed.items) / sizeof(bough_placed_params);
    size_t edit = ((uintptr_t)stray - (uintptr_t)species->edits.items) / sizeof(bough_edit_params);
    bool placed = stem < species->placed.count;
    element_path path;
    snprintf(path.text, sizeof path.text, "%s[%zu]", placed ? "stem" : "edit", placed ? stem : edit);
    return path;
}

/* As the compiler would. `stray` gets the path of a hand edit that has lost its stem, if that is the fault.
 */
static reading *read_and_grow(document *doc, const bough_bytes *text, const char *path, element_path *stray,
                              bough_error *error) {
    reading *read = bough_bytes_check(text, error) ? read_text(text, path, error) : NULL;
    if (!read || read->is_forest) {
        return read;
    }
    uint64_t species = fingerprint_values(&bough_species_section, &read->species);
    bough_tree_def limits = bough_default_tree_def();
    const void *culprit = NULL;
    if (species == doc->grown || bough_check_growth(read->xml, &read->species, &limits, &culprit, error)) {
        doc->grown = species;
        return read;
    }
    if (culprit && stray) {
        *stray = path_of_stray(&read->species, culprit);
    }
    close_reading(read);
    return NULL;
}

static reading *read_tidied(document *doc, bough_bytes *text, bough_error *error) {
    for (unsigned removed = 0;; removed++) {
        element_path stray = {""};
        reading *read = read_and_grow(doc, text, doc->path.text, &stray, error);
        if (read && removed > 0) {
            tell(doc->board, "Removed %u hand edit%s of stems that the tree no longer has.", removed,
                 removed == 1 ? "" : "s");
        }
        if (!stray.text[0] || !bough_xml_remove(text, stray.text, error)) {
            return read;
        }
    }
}

static void take_reading(document *doc, reading *read) {
    close_reading(doc->read);
    doc->read = read;
    doc->files_stamp = stamp_files(read, "");
    doc->revision++;
}

static past_text *latest(const bough_array *steps) {
    return steps->count > 0 ? (past_text *)steps->items + steps->count - 1 : NULL;
}

static void clear_steps(bough_array *steps) {
    for (; steps->count > 0; steps->count--) {
        bough_bytes_release(&latest(steps)->text);
    }
    bough_array_release(steps, NULL);
}

void forget_history(document *doc) {
    clear_steps(&doc->undos);
    clear_steps(&doc->redos);
    doc->in_gesture = false;
}

void release_document(document *doc) {
    forget_history(doc);
    bough_bytes_release(&doc->text);
    bough_bytes_release(&doc->saved);
    close_reading(doc->read);
    *doc = (document){.board = doc->board, .revision = doc->revision, .openings = doc->openings};
}

bool start_document(document *doc, const bough_bytes *text, const char *path, bough_error *error) {
    file_path whole = absolute_path(path);
    bough_bytes own = copy_text(text);
    reading *read = read_and_grow(doc, &own, whole.text, NULL, error);
    if (!read) {
        bough_bytes_release(&own);
        return false;
    }
    release_document(doc);
    doc->path = whole;
    doc->text = own;
    doc->saved = copy_text(&own);
    doc->openings++;
    take_reading(doc, read);
    return true;
}

static bool make_room(bough_array *steps, bough_error *error) {
    return bough_array_reserve(steps, steps->count + 1, sizeof(past_text), NULL, error);
}

/* Moves the present text on to `steps`, which have room. */
static void remember(document *doc, bough_array *steps, const char *label) {
    past_text *step = (past_text *)steps->items + steps->count++;
    step->text = doc->text;
    snprintf(step->label, sizeof step->label, "%s", label);
    doc->text = (bough_bytes){0};
}

static void trim_history(bough_array *undos) {
    past_text *steps = undos->items;
    size_t bytes = 0;
    for (size_t i = 0; i < undos->count; i++) {
        bytes += steps[i].text.capacity;
    }
    while (bytes > HISTORY_BYTES && undos->count > 1) {
        bytes -= steps[0].text.capacity;
        bough_bytes_release(&steps[0].text);
        memmove(steps, steps + 1, --undos->count * sizeof *steps);
    }
}

bool change_document(document *doc, const bough_bytes *text, const char *label, bool strict,
                     bough_error *error) {
    if (!text->failed && same_text(text, &doc->text)) {
        return true;
    }
    bough_bytes own = copy_text(text);
    reading *read = NULL;
    if (make_room(&doc->undos, error) && bough_bytes_check(&own, error)) {
        read = strict ? read_and_grow(doc, &own, doc->path.text, NULL, error)
                      : read_text(&own, doc->path.text, error);
    }
    if (read && read->is_forest != doc->read->is_forest) {
        bough_report(error, BOUGH_ERROR_FORMAT, "%s: it now holds another kind of document; open it afresh",
                     doc->path.text);
        close_reading(read);
        read = NULL;
    }
    if (!read) {
        bough_bytes_release(&own);
        return false;
    }
    if (!doc->in_gesture) {
        remember(doc, &doc->undos, label);
        trim_history(&doc->undos);
    }
    bough_bytes_release(&doc->text);
    doc->text = own;
    doc->in_gesture = true;
    doc->dragged = 0;
    take_reading(doc, read);
    return true;
}

/* Growing the tree at every step would make a drag twice as slow, so it is tried here, once. */
static void settle_growth(document *doc) {
    if (doc->read->is_forest ||
        fingerprint_values(&bough_species_section, &doc->read->species) == doc->grown) {
        return;
    }
    const past_text *step = latest(&doc->undos);
    bough_bytes text = copy_text(&doc->text);
    bough_error error;
    reading *read = read_tidied(doc, &text, &error);
    if (!read) {
        tell_refusal(doc, step->label, &error);
        bough_bytes_release(&text);
        text = copy_text(&step->text);
        read = read_text(&text, doc->path.text, NULL);
    }
    bough_bytes_release(read ? &doc->text : &text);
    if (read) {
        doc->text = text;
        take_reading(doc, read);
    }
}

void end_gesture(document *doc) {
    if (!doc->in_gesture) {
        return;
    }
    doc->in_gesture = false;
    settle_growth(doc);
    if (same_text(&latest(&doc->undos)->text, &doc->text)) {
        bough_bytes_release(&latest(&doc->undos)->text);
        doc->undos.count--;
    } else {
        clear_steps(&doc->redos);
    }
}

bool reread_document(document *doc, bough_error *error) {
    reading *read = read_text(&doc->text, doc->path.text, error);
    if (read) {
        take_reading(doc, read);
    }
    return read != NULL;
}

const char *undo_label(const document *doc) {
    return doc->undos.count > 0 ? latest(&doc->undos)->label : NULL;
}

const char *redo_label(const document *doc) {
    return doc->redos.count > 0 ? latest(&doc->redos)->label : NULL;
}

static bool travel(document *doc, bough_array *from, bough_array *to, const char *verb) {
    end_gesture(doc);
    const past_text *step = latest(from);
    if (!step) {
        return false;
    }
    bough_error error;
    reading *read = make_room(to, &error) ? read_text(&step->text, doc->path.text, &error) : NULL;
    if (!read) {
        return tell_failure(doc->board, "%s", error.message);
    }
    remember(doc, to, step->label);
    doc->text = step->text;
    from->count--;
    take_reading(doc, read);
    tell(doc->board, "%s: %s", verb, step->label);
    return true;
}

bool undo(document *doc) {
    return travel(doc, &doc->undos, &doc->redos, "Undone");
}

bool redo(document *doc) {
    return travel(doc, &doc->redos, &doc->undos, "Redone");
}

bool is_modified(const document *doc) {
    return doc->read && !same_text(&doc->text, &doc->saved);
}
