#include "forge/leaves/painting.h"

#include "forge/document/draft.h"
#include "forge/document/reading.h"
#include "runtime/base/vector.h"

#include <stdio.h>

/* How much further in front each painted leaf is than the last, as a share of the canvas' length. */
#define LAYER 0.0002f

/* Degrees that painted leaves roll either way, so that each catches the light differently. */
#define TUMBLE 22

static element_path place_path(const document *doc, uint32_t index) {
    element first = find_element(doc->read, "spray/place");
    return sibling_path(&first, index);
}

bool paint_leaf(document *doc, const spray_sketch *sketch, uint32_t brush, vec3s foot, vec3s heading,
                float scale) {
    const bough_spray_params *spray = sketch->spray;
    uint32_t count = spray->places.count;
    bough_place_params place;
    bough_section_init(&bough_place_section, &place);
    draft work = begin_draft(doc);
    const char *name = ((const bough_brush_params *)spray->brushes.items)[brush].name;
    snprintf(place.pose.leaf, sizeof place.pose.leaf, "%s", name);
    if (brush > 0 && !name[0]) {
        element first = find_element(doc->read, "spray/leaf");
        snprintf(place.pose.leaf, sizeof place.pose.leaf, "leaf %u", brush + 1);
        draft_text(&work, sibling_path(&first, brush).text, "name", place.pose.leaf);
    }
    place.pose.scale = roundf(scale * (100 + 12 * bough_stray(count, 1))) / 100;
    set_foot(&place, v3(foot.x, foot.y, spray->length * (PAINT_LIFT + LAYER * (float)count)));
    rotation_of(v3_unit_or(heading, v3(0, 1, 0)), v3(0, 0, 1), place.rotation);
    place.rotation[1] = roundf(TUMBLE * bough_stray(count, 2)) + 0.0f;
    draft_insert(&work, place_path(doc, count).text, &place);
    return commit_draft(&work, "Paint leaves");
}

bool change_leaf(document *doc, const spray_sketch *sketch, leaf_choice *choice,
                 const bough_place_params *place, const char *label) {
    const bough_list *places = &sketch->spray->places;
    leaf_choice placed = {PLACED_LEAF, choice->kind == PLACED_LEAF ? choice->number : places->count};
    draft work = begin_draft(doc);
    if (choice->kind == PLACED_LEAF) {
        draft_changes(&work, place_path(doc, placed.number).text, &bough_place_section, place,
                      (const bough_place_params *)places->items + placed.number);
    } else {
        draft_insert(&work, place_path(doc, placed.number).text, place);
    }
    bool ok = commit_draft(&work, label);
    *choice = ok ? placed : *choice;
    return ok;
}

/* With neither twig nor leaf, a spray would be given a stand-in. */
static void draft_unseen_twig(draft *work) {
    draft_blank(work, "spray/twig");
    draft_text(work, "spray/twig", "thickness", "0");
}

bool erase_leaf(document *doc, const spray_sketch *sketch, leaf_choice choice) {
    const bough_laid_leaf *leaf = find_leaf(sketch, choice);
    if (!leaf) {
        return false;
    }
    bough_place_params place = place_of(sketch, leaf);
    if (place.id) {
        bough_place_params gap;
        bough_section_init(&bough_place_section, &gap);
        gap.sprite = place.sprite;
        gap.id = place.id;
        gap.hidden = true;
        place.hidden = true;
        return change_leaf(doc, sketch, &choice, choice.kind == PLACED_LEAF ? &place : &gap, "Erase leaves");
    }
    draft work = begin_draft(doc);
    draft_remove(&work, place_path(doc, choice.number).text);
    if (sketch->spray->places.count == 1 && sketch->spray->twigs.count == 0) {
        draft_unseen_twig(&work);
    }
    return commit_draft(&work, "Erase leaves");
}

bool clear_spray(document *doc) {
    draft work = begin_draft(doc);
    draft_embed(&work, "spray");
    draft_clear(&work, "spray/place");
    draft_clear(&work, "spray/twig");
    draft_unseen_twig(&work);
    return commit_draft(&work, "Clear canvas");
}

void roll_leaf(bough_place_params *place, vec3s from, vec3s to) {
    vec3s axle = glms_vec3_cross(from, to);
    float angle = atan2f(glms_vec3_norm(axle), glms_vec3_dot(from, to));
    axle = v3_unit_or(axle, v3(0, 0, 1));
    rotation_of(glms_vec3_rotate(bough_turned(v3(0, 1, 0), place->rotation), angle, axle),
                glms_vec3_rotate(bough_turned(v3(0, 0, 1), place->rotation), angle, axle), place->rotation);
}
