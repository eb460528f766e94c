/* All that the editor holds. Every call needs a current context. */
#ifndef BOUGH_FORGE_FORGE_H
#define BOUGH_FORGE_FORGE_H

#include "forge/app/desk.h"
#include "forge/forest/forest_view.h"
#include "forge/ivy/ivy_view.h"
#include "forge/leaves/leaf_view.h"
#include "forge/tree/lod_view.h"
#include "forge/tree/wind_view.h"

typedef struct forge {
    desk *work;
    studio room;
    specimen tree;
    specimen ivy;
    tree_view tree_tab;
    lod_view lod_tab;
    wind_view wind_tab;
    leaf_view leaves_tab;
    ivy_view ivy_tab;
    forest_view forest_tab;
} forge;

/* `editor` starts zeroed. Close it whatever the result. */
bool open_forge(forge *editor, desk *work, bough_error *error);
void close_forge(forge *editor);

/* Whether closing it would have to wait for a bake. */
bool is_baking(const forge *editor);

/* The species that the tab shows, or NULL. */
specimen *current_specimen(forge *editor);

/* Keeps the tab's background work going. Returns whether the window has something new to show. */
bool tend_forge(forge *editor);

/* What that work is, or NULL; and why it has failed, or NULL. */
const char *current_activity(forge *editor);
const char *current_fault(forge *editor);

/* Call when no button or widget is held. */
void end_gestures(forge *editor);

typedef struct window_options {
    uint32_t width;
    uint32_t height;
    float scale; /* 0 follows the display */
    bool draft;
    const char *report; /* or NULL */
} window_options;

/* Opens the window, and returns when it has been closed. Bakes that nobody will see are not waited for:
 * `abandoned` is then set, and the process must end without tearing its libraries down under them. */
bool run_window(desk *work, const window_options *options, bool *abandoned, bough_error *error);

#endif
