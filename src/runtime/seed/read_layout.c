#include "runtime/base/error.h"
#include "runtime/mesh/check.h"
#include "runtime/seed/format.h"

bool bough_read_layout(bough_cursor data, bough_layout *layout, bough_error *error) {
    layout->index_size = bough_take_u8(&data);
    for (int axis = 0; axis < 3; axis++) {
        layout->space.axes[axis] = bough_take_u8(&data);
    }
    layout->space.clockwise = bough_take_u32(&data) != 0;
    layout->space.units_per_metre = bough_take_float(&data);
    for (int stream = 0; stream < BOUGH_MAX_STREAMS; stream++) {
        layout->strides[stream] = (uint16_t)bough_take_u16(&data);
    }
    for (int attribute = 0; attribute < BOUGH_ATTRIBUTE_COUNT; attribute++) {
        bough_element *element = &layout->elements[attribute];
        element->format = bough_take_u8(&data);
        element->components = bough_take_u8(&data);
        element->stream = bough_take_u8(&data);
        element->offset = bough_take_u8(&data);
    }
    const bough_element *position = &layout->elements[BOUGH_POSITION];
    return (bough_cursor_done(&data) && bough_layout_check(layout, NULL) &&
            position->format != BOUGH_FORMAT_NONE && position->components >= 3) ||
           BOUGH_FAIL(error, BOUGH_ERROR_FORMAT, "the file is damaged: its vertex layout does not add up");
}
