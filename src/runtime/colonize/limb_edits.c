/* An edit turns and scales a colonized stem with all that grew from it. */
#include "runtime/colonize/limbs.h"
#include "runtime/grow/edits.h"
#include "runtime/skeleton/spots.h"

static void turn(bough_warp *warp, vec3s axis, wide turns) {
    wide_angle angle = w_angle(turns);
    for (int i = 0; i < 3; i++) {
        vec3s across = v3_across(warp->axes[i], axis);
        warp->axes[i] = v3_step(v3_step(warp->axes[i], across, w_first(angle.cos) - 1),
                                glms_vec3_cross(axis, across), w_first(angle.sin));
    }
}

bool bough_edit_limb(const bough_colony *colony, bough_limb *limb) {
    bough_edits edits = bough_edits_find(colony->growth, wb_set(limb->stem.id));
    bough_skeleton stored = bough_store_skeleton(colony->growth->store);
    const bough_bud *buds = bough_buds(colony);
    bough_spot spot = bough_spot_on(&stored.stems[limb->stem.parent], limb->stem.along);
    vec3s axis = v3_load(stored.nodes[spot.node].direction);
    vec3s heading =
        bough_warped(&limb->warp, glms_vec3_sub(buds[limb->first].position, buds[limb->base].position));
    turn(&limb->warp, v3_unit_or(glms_vec3_cross(axis, heading), v3_any_across(axis)), edits.angle);
    turn(&limb->warp, axis, edits.azimuth);
    float size = glms_vec3_norm(limb->warp.axes[0]);
    float length_scale =
        bough_min(w_first(edits.length_scale), LONGEST_STEM / (size * buds[limb->first].reach));
    for (int i = 0; i < 3 && w_first(edits.length_scale) != 1; i++) {
        limb->warp.axes[i] = glms_vec3_scale(limb->warp.axes[i], length_scale);
    }
    limb->warp.girth *= w_first(edits.radius_scale);
    return wb_any(edits.kept);
}
