#ifndef BOUGH_MESH_CHECK_H
#define BOUGH_MESH_CHECK_H

#include <bough/layout.h>

/* Whether the mesher can write this layout. Fails with BOUGH_ERROR_ARGUMENT. */
bool bough_layout_check(const bough_layout *layout, bough_error *error);

#endif
