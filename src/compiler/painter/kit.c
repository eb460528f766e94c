#include "compiler/painter/kit.h"

void bough_spray_complete(bough_spray_params *spray, bough_stand_ins *spare) {
    if (spray->brushes.count == 0) {
        bough_section_init(&bough_brush_section, &spare->brush);
        spare->brush.length *= spray->length / 0.7f;
        spray->brushes = (bough_list){&spare->brush, 1};
    }
    if (spray->twigs.count == 0 && spray->places.count == 0) {
        bough_section_init(&bough_twig_section, &spare->twig);
        bough_section_init(&bough_scatter_section, &spare->scatter);
        spare->scatter.spacing = spray->length * 0.05f;
        /* A photograph has its own light and colour. */
        spare->scatter.young *= ((const bough_brush_params *)spray->brushes.items)->image[0] ? 0.0f : 1.0f;
        for (int i = 0; i < 2; i++) {
            bough_section_init(&bough_shoots_section, &spare->shoots[i]);
            spare->shoots[i].spacing = spray->length * 0.11f;
        }
        spare->shoots[1].start = 0.3f;
        spare->shoots[1].length = 0.42f;
        spare->twig.thickness = spray->length * 0.01f;
        spare->twig.shoots = (bough_list){spare->shoots, 2};
        spare->twig.scatters = (bough_list){&spare->scatter, 1};
        spray->twigs = (bough_list){&spare->twig, 1};
    }
}

static bool check_pose(const bough_spray_params *spray, const bough_source *source,
                       const bough_pose_params *pose, bough_error *error) {
    if (bough_spray_find_brush(spray, pose) >= 0) {
        return true;
    }
    bough_report(error, BOUGH_ERROR_FORMAT, "leaf is \"%s\", allowed is the name of a <leaf> in the spray",
                 pose->leaf);
    return bough_source_blame(source, pose, error);
}

bool bough_spray_check_names(const bough_spray_params *spray, const bough_source *source,
                             bough_error *error) {
    bool known = true;
    for (uint32_t i = 0; known && i < spray->places.count; i++) {
        known = check_pose(spray, source, &((const bough_place_params *)spray->places.items)[i].pose, error);
    }
    for (uint32_t twig = 0; twig < spray->twigs.count; twig++) {
        const bough_list *rules = &((const bough_twig_params *)spray->twigs.items)[twig].scatters;
        for (uint32_t i = 0; known && i < rules->count; i++) {
            known = check_pose(spray, source, &((const bough_scatter_params *)rules->items)[i].pose, error);
        }
    }
    return known;
}

bool bough_brush_make(bough_brush *brush, const bough_brush_params *params, float density,
                      const bough_source *source, bough_error *error) {
    return params->image[0] ? bough_brush_from_image(brush, params, density, source, error)
                            : bough_brush_from_outline(brush, params, density, error);
}
