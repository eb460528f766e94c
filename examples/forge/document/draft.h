/* Changes to a copy of a document's text, which land together or not at all. A draft remembers its first
 * failure, so that only commit_draft needs checking.
 *
 * A spray's elements may be inherited from its `file`, or be stand-ins. The first change to one copies all of
 * its name into the document, which leaves other users of that file alone. */
#ifndef BOUGH_FORGE_DRAFT_H
#define BOUGH_FORGE_DRAFT_H

#include "forge/document/document.h"

typedef struct draft {
    document *doc;
    bough_bytes text;
    bough_error error;
    bool ok;
} draft;

draft begin_draft(document *doc);

/* From the text as it was before this gesture, so that a value dragged away and back leaves no trace. */
draft restart_draft(document *doc);

/* A NULL `value` removes the attribute. */
void draft_text(draft *work, const char *path, const char *attribute, const char *value);
void draft_numbers(draft *work, const char *path, const bough_param *param, const double *values,
                   size_t count);

/* Writes the values in which `object` differs from `old`. */
void draft_changes(draft *work, const char *path, const bough_section *section, const void *object,
                   const void *old);

/* Adds an element with the values of `object`, or with none if that is NULL. Its children are left out. */
void draft_insert(draft *work, const char *path, const void *object);
void draft_remove(draft *work, const char *path);
void draft_move(draft *work, const char *path, uint32_t index);

/* These two go by the text alone, and copy in nothing that is inherited: one removes all of a list, and the
 * other adds an empty element. */
void draft_clear(draft *work, const char *list);
void draft_blank(draft *work, const char *path);

/* Copies in all that "bark" or "spray" inherits, and drops its `file`. */
void draft_embed(draft *work, const char *name);

/* Ends the draft. A failure is told on the document's board, and changes nothing. */
bool commit_draft(draft *work, const char *label);

#endif
