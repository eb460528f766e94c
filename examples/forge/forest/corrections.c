#include "forge/forest/corrections.h"

#include "forge/document/dial.h"
#include "forge/document/draft.h"
#include "forge/document/paths.h"
#include "forge/document/reading.h"

#include <string.h>

/* A long way takes several <stroke> elements, each starting where the last one ends. */
bool add_stroke(document *doc, const float (*points)[3], size_t count, bool erase) {
    element first = find_element(doc->read, "site/stroke");
    draft work = begin_draft(doc);
    for (size_t start = 0, index = first.count; start == 0 || start + 1 < count;
         start += BOUGH_PATH_POINTS - 1) {
        bough_stroke_params stroke = {.erase = erase};
        bough_path *way = &stroke.points;
        for (; way->count < BOUGH_PATH_POINTS && start + way->count < count; way->count++) {
            for (int axis = 0; axis < 3; axis++) {
                way->points[way->count][axis] = (float)round_to_step(points[start + way->count][axis], 0.1);
            }
        }
        draft_insert(&work, sibling_path(&first, (uint32_t)index++).text, &stroke);
    }
    return commit_draft(&work, erase ? "Erase trees" : "Paint trees");
}

bool clear_strokes(document *doc) {
    draft work = begin_draft(doc);
    draft_clear(&work, "site/stroke");
    return commit_draft(&work, "Clear corrections");
}

bool choose_image(document *doc, const char *file) {
    draft work = begin_draft(doc);
    draft_clear(&work, "site/stroke");
    draft_text(&work, "site", "mask", NULL);
    draft_text(&work, "site", "image", relative_path(doc->path.text, file).text);
    return commit_draft(&work, "Choose image");
}

bool add_species(document *doc, const char *species) {
    element first = find_element(doc->read, "species");
    element_path added = sibling_path(&first, first.count);
    draft work = begin_draft(doc);
    if (strchr(species, '/')) {
        draft_text(&work, added.text, "file", relative_path(doc->path.text, species).text);
    } else {
        draft_text(&work, added.text, "name", species);
    }
    return commit_draft(&work, "Add species");
}
