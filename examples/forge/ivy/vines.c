#include "forge/ivy/vines.h"

#include "forge/document/dial.h"
#include "forge/document/draft.h"
#include "forge/document/paths.h"
#include "forge/document/reading.h"

/* How near the rim, which is the horizon, the sun may go. */
#define FURTHEST_SUN 0.9f

bool add_vine(document *doc, const bough_vine_params *vine) {
    element first = find_element(doc->read, "garden/vine");
    draft work = begin_draft(doc);
    draft_insert(&work, sibling_path(&first, first.count).text, vine);
    return commit_draft(&work, "Plant vine");
}

bool clear_vines(document *doc) {
    draft work = begin_draft(doc);
    draft_clear(&work, "garden/vine");
    return commit_draft(&work, "Clear vines");
}

bool choose_host(document *doc, const char *file) {
    draft work = begin_draft(doc);
    draft_clear(&work, "garden/vine");
    draft_text(&work, "garden", "mesh", file ? relative_path(doc->path.text, file).text : NULL);
    return commit_draft(&work, "Choose mesh");
}

void sun_on_disc(const document *doc, float at[2]) {
    bough_garden_params garden = garden_of(doc->read);
    float level = hypotf(garden.sun[0], garden.sun[2]);
    float out = fminf(atan2f(level, garden.sun[1]) / GLM_PI_2f, 1) / fmaxf(level, 1e-9f);
    at[0] = garden.sun[0] * out;
    at[1] = garden.sun[2] * out;
}

bool move_sun(document *doc, const float at[2]) {
    float out = hypotf(at[0], at[1]);
    float tilt = fminf(out, FURTHEST_SUN) * GLM_PI_2f;
    float level = sinf(tilt) / fmaxf(out, 1e-9f);
    param_change change = {find_param(&bough_garden_section, "sun"),
                           NULL,
                           3,
                           {round_to_step(at[0] * level, 0.01), round_to_step(cosf(tilt), 0.01),
                            round_to_step(at[1] * level, 0.01)}};
    return change_param(doc, "garden", &change);
}
