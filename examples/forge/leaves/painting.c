#include "forge/leaves/painting.h"

#include "forge/document/dial.h"
#include "forge/document/draft.h"
#include "forge/document/paths.h"
#include "forge/document/reading.h"
#include "runtime/base/vector.h"

#include <stdio.h>

/* How much further in front each painted leaf is than the last, as a share of the canvas' length. */
#define LAYER 0.0002f

/* Degrees that painted leaves roll either way, so that each catches the light differently. */
#define TUMBLE 22

#define TWIG_SLENDERNESS 0.013f /* its diameter over its length */
#define SPRIG_SPACING 0.35f     /* in leaf lengths */

static element_path place_path(const document *doc, uint32_t index) {
    element first = find_element(doc->read, "spray/place");
    return sibling_path(&first, index);
}

/* Only the first brush can do without a name. */
static void draft_brush(draft *work, const bough_spray_params *spray, uint32_t brush,
                        bough_pose_params *pose) {
    const char *name = ((const bough_brush_params *)spray->brushes.items)[brush].name;
    snprintf(pose->leaf, sizeof pose->leaf, "%s", name);
    if (brush > 0 && !name[0]) {
        element first = find_element(work->doc->read, "spray/leaf");
        snprintf(pose->leaf, sizeof pose->leaf, "leaf %u", brush + 1);
        draft_text(work, sibling_path(&first, brush).text, "name", pose->leaf);
    }
}

/* The arc through the ends of a way and the point that strays furthest from the line between them. */
static void fit_twig(bough_twig_params *twig, const float (*way)[3], size_t count, float canvas_length) {
    vec3s chord = glms_vec3_sub(v3_load(way[count - 1]), v3_load(way[0]));
    float span = fmaxf(glms_vec3_norm(chord), 1e-6f);
    float bulge = 0;
    for (size_t i = 0; i < count; i++) {
        float left = glms_vec3_cross(chord, glms_vec3_sub(v3_load(way[i]), v3_load(way[0]))).z / span;
        bulge = fabsf(left) > fabsf(bulge) ? left : bulge;
    }
    float half = glm_clamp(-2 * atanf(2 * bulge / span), -2, 2); /* of the whole turn */
    float length = fabsf(half) > 1e-3f ? span * half / sinf(half) : span;
    twig->length = (float)round_to_step(glm_clamp(length / canvas_length, 0.01f, 4), 0.001);
    twig->thickness = (float)round_to_step(fminf(TWIG_SLENDERNESS * length, 0.2f), 0.0001);
    twig->bend = roundf(glm_deg(2 * half)) + 0.0f;
    twig->rotation[2] =
        roundf(glm_deg(atan2f(-chord.x, chord.y) - half * (1 - 1.0f / BOUGH_TWIG_SEGMENTS))) + 0.0f;
    for (int axis = 0; axis < 3; axis++) {
        twig->position[axis] = (float)round_to_step(way[0][axis], 0.0001);
    }
}

bool paint_sprig(document *doc, const spray_sketch *sketch, uint32_t brush, const float (*way)[3],
                 size_t count, float scale, bool fresh) {
    element first = find_element(doc->read, "spray/twig");
    element item = find_element(doc->read, sibling_path(&first, first.count - !fresh).text);
    bough_twig_params twig;
    bough_section_init(&bough_twig_section, &twig);
    fit_twig(&twig, way, count, sketch->spray->length);
    draft work = begin_draft(doc);
    if (!fresh) {
        draft_changes(&work, item.path.text, item.section, &twig, item.object);
        return commit_draft(&work, "Paint sprig");
    }
    bough_scatter_params rule;
    bough_section_init(&bough_scatter_section, &rule);
    draft_brush(&work, sketch->spray, brush, &rule.pose);
    rule.pose.scale = roundf(scale * 100) / 100;
    rule.spacing =
        (float)round_to_step(fmaxf(SPRIG_SPACING * scale * sketch->brushes[brush].high[1], 0.001f), 0.001);
    rule.gap = 0.2f;
    draft_insert(&work, item.path.text, &twig);
    draft_insert(&work, child_element(doc->read, &item, "scatter", 0).path.text, &rule);
    const bough_twig_params *only = first.count == 1 ? first.object : NULL;
    if (only && only->thickness == 0 && only->scatters.count + only->shoots.count == 0) {
        draft_remove(&work, first.path.text); /* it only kept the canvas clear */
    }
    return commit_draft(&work, "Paint sprig");
}

bool add_brush(document *doc, int outline, const char *image) {
    element first = find_element(doc->read, "spray/leaf");
    element_path path = sibling_path(&first, first.count);
    bough_brush_params brush;
    bough_section_init(&bough_brush_section, &brush);
    snprintf(brush.name, sizeof brush.name, "leaf %u", first.count + 1);
    brush.outline = outline;
    brush.length = (float)round_to_step(glm_clamp(doc->read->spray.length / 9, 0.002f, 20), 0.001);
    if (outline == BOUGH_OUTLINE_BLOSSOM) {
        brush.length /= 2;
        brush.color = 0xf0dce2;
        brush.vein_color = 0xc8a838;
    }
    draft work = begin_draft(doc);
    draft_insert(&work, path.text, &brush);
    draft_text(&work, path.text, "image", image ? relative_path(doc->path.text, image).text : NULL);
    return commit_draft(&work, "Add brush");
}

bool paint_leaf(document *doc, const spray_sketch *sketch, uint32_t brush, vec3s foot, vec3s heading,
                float scale) {
    const bough_spray_params *spray = sketch->spray;
    uint32_t count = spray->places.count;
    bough_place_params place;
    bough_section_init(&bough_place_section, &place);
    draft work = begin_draft(doc);
    draft_brush(&work, spray, brush, &place.pose);
    place.pose.scale = roundf(scale * (100 + 12 * bough_stray(count, 1))) / 100;
    set_foot(&place, v3(foot.x, foot.y, sketch->front + spray->length * LAYER * (float)count));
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
