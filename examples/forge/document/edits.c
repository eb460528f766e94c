#include "forge/document/edits.h"

#include "compiler/io/file.h"
#include "forge/document/draft.h"
#include "forge/document/paths.h"
#include "forge/document/reading.h"
#include "runtime/base/hash.h"
#include "runtime/seed/container.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

/* A species without <lod> has this many, so its first <lod> brings the others along. */
#define USUAL_LODS 4

/* The first of each pair, when above 0, is used in place of the second. */
static const struct {
    const char *winner;
    const char *loser;
    double usual;
} pairs[] = {{"spacing", "count", 0.8}, {"length", "length_ratio", 2}, {"radius", "radius_ratio", 0.05}};

static bool has_pair(const bough_section *section, size_t pair) {
    return find_param(section, pairs[pair].winner) && find_param(section, pairs[pair].loser);
}

const char *overruled_by(const element *item, const bough_param *param) {
    for (size_t i = 0; i < BOUGH_COUNT_OF(pairs); i++) {
        double values[BOUGH_PARAM_MAX_VALUES];
        if (strcmp(param->name, pairs[i].loser) == 0 && has_pair(item->section, i)) {
            bough_param_get(find_param(item->section, pairs[i].winner), item->object, values);
            return values[0] > 0 ? pairs[i].winner : NULL;
        }
    }
    return NULL;
}

double switched_on_value(const element *item, const bough_param *param) {
    for (size_t i = 0; i < BOUGH_COUNT_OF(pairs); i++) {
        if (strcmp(param->name, pairs[i].winner) == 0 && has_pair(item->section, i)) {
            return pairs[i].usual;
        }
    }
    return 0;
}

static void settle_pairs(draft *work, const element *item, const param_change *change) {
    for (size_t i = 0; i < BOUGH_COUNT_OF(pairs); i++) {
        if (!has_pair(item->section, i)) {
            continue;
        }
        const bough_param *winner = find_param(item->section, pairs[i].winner);
        if (change->param == winner && (change->count ? change->values : winner->initial)[0] > 0) {
            draft_text(work, item->path.text, pairs[i].loser, NULL);
        } else if (change->count && strcmp(change->param->name, pairs[i].loser) == 0) {
            draft_text(work, item->path.text, winner->name, winner->initial[0] > 0 ? "0" : NULL);
        }
    }
}

element_path title_of(const char *name) {
    element_path title;
    snprintf(title.text, sizeof title.text, "%s", name);
    for (char *letter = title.text; *letter; letter++) {
        *letter = (char)(*letter == '_' ? ' ' : letter == title.text ? toupper(*letter) : *letter);
    }
    return title;
}

int level_of(const reading *read, const element *item) {
    if (read->is_forest || strchr(item->path.text, '/')) {
        return -1;
    }
    return path_starts_with(item->path.text, "level") ? (int)(bough_first_level(&read->species) + item->index)
           : path_starts_with(item->path.text, "trunk") ? 0
                                                        : -1;
}

element_path element_title(const reading *read, const element *item) {
    const bough_param *name = item->object ? find_param(item->section, "name") : NULL;
    const char *kind = item->section->name;
    element_path title = title_of(kind);
    if (name && bough_param_text(name, item->object)[0]) {
        title = title_of(bough_param_text(name, item->object));
    } else if (read->is_forest && name && item->index < read->forest.species.count) {
        title = title_of(bough_file_name(((const bough_mix_source *)item->object)->file));
    } else if (strcmp(kind, "edit") == 0 && item->object) {
        bool pruned = ((const bough_edit_params *)item->object)->prune;
        snprintf(title.text, sizeof title.text, "%s %u", pruned ? "Cut" : "Change", item->index + 1);
    } else if (strcmp(kind, "lod") == 0) {
        snprintf(title.text, sizeof title.text, "LOD %u", item->index);
    } else if (level_of(read, item) > 0) {
        snprintf(title.text, sizeof title.text, "Level %d", level_of(read, item));
    } else if (item->count > 1) {
        snprintf(title.text, sizeof title.text, "%.40s %u", title_of(kind).text, item->index + 1);
    }
    return title;
}

static bool commit_as(draft *work, const char *verb, const char *name) {
    char label[sizeof(element_path)];
    snprintf(label, sizeof label, "%s %s", verb, name);
    return commit_draft(work, title_of(label).text);
}

/* Leaves name their brush, and so follow it to its new name. With none they take the first brush. */
static void follow_brush(draft *work, const element *holder, const char *old, const char *name) {
    const bough_param *leaf = find_param(holder->section, "leaf");
    if (leaf && strcmp(bough_param_text(leaf, holder->object), old) == 0) {
        draft_text(work, holder->path.text, "leaf", name);
    }
    for (size_t row = 0; child_name(holder, row); row++) {
        element child = child_element(work->doc->read, holder, child_name(holder, row), 0);
        for (; child.object;
             child = child_element(work->doc->read, holder, child.section->name, child.index + 1)) {
            follow_brush(work, &child, old, name);
        }
    }
}

bool change_param(document *doc, const char *path, const param_change *change) {
    /* A stem's <edit> may have been added by this very drag. */
    bool by_hand = path_starts_with(path, "edit");
    uint64_t value = mix_stamps(bough_checksum(path, strlen(path)), (uintptr_t)change->param);
    if (!by_hand && doc->dragged != value) {
        end_gesture(doc);
    }
    element item = find_element(doc->read, path);
    draft work = by_hand ? begin_draft(doc) : restart_draft(doc);
    if (change->count > 0) {
        draft_numbers(&work, path, change->param, change->values, change->count);
    } else {
        draft_text(&work, path, change->param->name, change->text && change->text[0] ? change->text : NULL);
    }
    settle_pairs(&work, &item, change);
    if (item.section == &bough_brush_section && strcmp(change->param->name, "name") == 0 &&
        param_differs(change->param, item.object, NULL) && change->text && change->text[0]) {
        element spray = find_element(doc->read, "spray");
        follow_brush(&work, &spray, bough_param_text(change->param, item.object), change->text);
    }
    bool ok = commit_as(&work, change->count > 0 || change->text ? "set" : "reset", change->param->name);
    doc->dragged = by_hand ? 0 : value;
    return ok;
}

bool set_number(document *doc, const char *path, const char *name, double value) {
    param_change change = {find_param(find_element(doc->read, path).section, name), NULL, 1, {value}};
    return change_param(doc, path, &change);
}

void change_object(void *object, const param_change *change) {
    const bough_param *param = change->param;
    if (bough_param_is_text(param)) {
        const char *text = change->text ? change->text : "";
        bough_param_set_text(param, object, text, strlen(text));
    } else if (change->count > 0) {
        bough_param_set(param, object, change->values, change->count);
    } else {
        bough_param_set(param, object, param->initial, param->initial_count);
    }
}

bool choose_file(document *doc, const char *path, const char *name, const char *file) {
    draft work = begin_draft(doc);
    if (doc->read->is_forest && path_starts_with(path, "species")) {
        draft_text(&work, path, "name", NULL);
    }
    draft_text(&work, path, name, relative_path(doc->path.text, file).text);
    return commit_as(&work, "choose", name);
}

bool wear_file(document *doc, const char *name, const char *file) {
    draft work = begin_draft(doc);
    draft_clear(&work, name);
    draft_text(&work, name, "file", relative_path(doc->path.text, file).text);
    return commit_as(&work, "choose", name);
}

/* So that a new element starts by suiting the tree, or by changing little. */
static void draft_first_values(draft *work, const element *added) {
    const char *path = added->path.text;
    const bough_species *species = &work->doc->read->species;
    char number[32];
    if (level_of(work->doc->read, added) > 2) {
        draft_text(work, path, "count", "2");
        draft_text(work, path, "segments", "2");
    } else if (path_starts_with(path, "envelope") || path_starts_with(path, "colonize")) {
        snprintf(number, sizeof number, "%.2g", 1.2 * species->trunk.length + 3);
        draft_text(work, path, "top", number);
    }
}

bool add_element(document *doc, const char *list, element_path *added) {
    element first = find_element(doc->read, list);
    element item = find_element(doc->read, sibling_path(&first, first.count).text);
    draft work = begin_draft(doc);
    draft_insert(&work, item.path.text, NULL);
    draft_first_values(&work, &item);
    for (uint32_t lod = 1; path_starts_with(list, "lod") && first.count == 0 && lod < USUAL_LODS; lod++) {
        draft_insert(&work, sibling_path(&first, lod).text, NULL);
    }
    bool ok = commit_as(&work, "add", item.section->name);
    if (ok) {
        *added = item.path;
    }
    return ok;
}

/* The tree is about to lose its last level. */
static void remove_outermost_stems(draft *work) {
    const bough_species *species = &work->doc->read->species;
    element stems = find_element(work->doc->read, "stem");
    for (uint32_t i = stems.count; i-- > 0;) {
        const bough_placed_params *placed = (const bough_placed_params *)species->placed.items + i;
        if ((uint32_t)placed->level + 1 == bough_first_level(species) + species->levels.count) {
            draft_remove(work, sibling_path(&stems, i).text);
        }
    }
}

bool remove_element(document *doc, const char *path) {
    element item = find_element(doc->read, path);
    draft work = begin_draft(doc);
    if (level_of(doc->read, &item) > 0) {
        remove_outermost_stems(&work);
    } else if (item.section == &bough_brush_section && ((const bough_brush_params *)item.object)->name[0]) {
        element spray = find_element(doc->read, "spray");
        follow_brush(&work, &spray, ((const bough_brush_params *)item.object)->name, NULL);
    }
    draft_remove(&work, path);
    return commit_as(&work, "remove", item.section->name);
}

bool move_element(document *doc, const char *path, uint32_t index) {
    draft work = begin_draft(doc);
    draft_move(&work, path, index);
    return commit_as(&work, "move", find_element(doc->read, path).section->name);
}

bool has_seeds(const element *item) {
    return find_param(item->section, "seed") != NULL;
}

bool reseed_element(document *doc, const char *path, uint32_t chance) {
    static const char *const names[] = {"seed", "noise_seed"};
    element item = find_element(doc->read, path);
    draft work = begin_draft(doc);
    for (uint32_t i = 0; i < BOUGH_COUNT_OF(names); i++) {
        const bough_param *param = find_param(item.section, names[i]);
        double values[BOUGH_PARAM_MAX_VALUES];
        if (param && bough_param_get(param, item.object, values) == 1) {
            /* Short enough to read out, and never the one that it was. */
            values[0] = ((uint32_t)values[0] % 10000 + 1 + bough_hash_pair(chance, i) % 9999) % 10000;
            draft_numbers(&work, path, param, values, 1);
        }
    }
    return commit_as(&work, "randomise", item.section->name);
}
