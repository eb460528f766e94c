/* Checks a request to pose vertices, and hands it to the processor's kernels. */
#include "runtime/base/error.h"
#include "runtime/kernels.h"
#include "runtime/mesh/formats.h"

bough_pose_def bough_default_pose_def(void) {
    return (bough_pose_def){.quality = BOUGH_WIND_LEAVES, .use_avx2 = true};
}

static bool holds_what_wind_needs(const bough_layout *layout, const void *const streams[BOUGH_MAX_STREAMS]) {
    for (int attribute = 0; attribute < BOUGH_ATTRIBUTE_COUNT; attribute++) {
        const bough_element *element = &layout->elements[attribute];
        bool needed = attribute != BOUGH_TEXCOORD && attribute != BOUGH_COLOR && attribute != BOUGH_LEAF;
        uint32_t components = attribute == BOUGH_TANGENT ? 3 : bough_attribute_components(attribute);
        if (needed && (element->format == BOUGH_FORMAT_NONE || element->components < components ||
                       !streams[element->stream])) {
            return false;
        }
    }
    return true;
}

bool bough_wind_pose(const bough_wind_block *block, const bough_pose_def *def, const bough_layout *layout,
                     const void *const streams[BOUGH_MAX_STREAMS], uint32_t count, bough_posed_vertex *posed,
                     bough_error *error) {
    bough_pose_job job = {
        .block = block, .def = def, .layout = layout, .streams = streams, .count = count, .posed = posed};
    if (!bough_packer_make(&job.packer, layout, error)) {
        return false;
    }
    if (count > 0 && !holds_what_wind_needs(layout, streams)) {
        return BOUGH_FAIL(error, BOUGH_ERROR_ARGUMENT,
                          "wind needs position, normal, tangent and all of wind0 to wind6, as in the compact "
                          "and full layouts");
    }
    bough_kernels_for(def->use_avx2)->pose(&job);
    return true;
}
