#include "compiler/seed/check.h"

/* `winner`, when above 0, is used instead of `loser`. */
static bool check_pair(const bough_xml *xml, const float *winner, const char *winner_name, const void *loser,
                       const char *loser_name, bough_error *error) {
    if (*winner == 0 || !bough_xml_has(xml, loser)) {
        return true;
    }
    int line = bough_xml_line(xml, loser);
    if (bough_xml_has(xml, winner)) {
        return BOUGH_XML_FAIL(xml, line, error, "%s and %s are both set; allowed is one of the two",
                              loser_name, winner_name);
    }
    return BOUGH_XML_FAIL(xml, line, error,
                          "%s has no effect here, since %s is %g by default; set %s instead", loser_name,
                          winner_name, *winner, winner_name);
}

static bool check_placement(const bough_xml *xml, const bough_placement *placement, bough_error *error) {
    return check_pair(xml, &placement->spacing, "spacing", &placement->count, "count", error);
}

static bool check_levels(const bough_xml *xml, const bough_level_params *levels, uint32_t count,
                         bough_error *error) {
    bool ok = true;
    for (uint32_t index = 0; ok && index < count; index++) {
        const bough_level_params *level = &levels[index];
        ok = check_placement(xml, &level->placement, error) &&
             check_pair(xml, &level->length, "length", &level->length_ratio, "length_ratio", error) &&
             check_pair(xml, &level->radius, "radius", &level->radius_ratio, "radius_ratio", error);
        const bough_leaves_params *leaves = level->leaves.items;
        for (uint32_t i = 0; ok && i < level->leaves.count; i++) {
            ok = check_placement(xml, &leaves[i].placement, error);
        }
    }
    return ok;
}

static const uint32_t *id_at(const bough_list *list, size_t item_size, size_t id_offset, uint32_t index) {
    return (const uint32_t *)((const char *)list->items + index * item_size + id_offset);
}

/* An id of 0 names nothing. */
static bool check_ids(const bough_xml *xml, const char *tag, const bough_list *list, size_t item_size,
                      size_t id_offset, bough_error *error) {
    for (uint32_t i = 0; i < list->count; i++) {
        const uint32_t *id = id_at(list, item_size, id_offset, i);
        for (uint32_t j = 0; *id != 0 && j < i; j++) {
            const uint32_t *earlier = id_at(list, item_size, id_offset, j);
            if (*earlier == *id) {
                return BOUGH_XML_FAIL(xml, bough_xml_line(xml, id), error,
                                      "<%s> repeats the id %u of line %d; allowed is one <%s> for each id",
                                      tag, *id, bough_xml_line(xml, earlier), tag);
            }
        }
    }
    return true;
}

bool bough_check_overrides(const bough_xml *xml, const bough_species *species, bough_error *error) {
    return check_levels(xml, &species->trunk, 1, error) &&
           check_levels(xml, species->levels.items, species->levels.count, error) &&
           check_levels(xml, species->roots.items, species->roots.count, error) &&
           check_ids(xml, "stem", &species->placed, sizeof(bough_placed_params),
                     offsetof(bough_placed_params, id), error) &&
           check_ids(xml, "edit", &species->edits, sizeof(bough_edit_params), offsetof(bough_edit_params, id),
                     error);
}
