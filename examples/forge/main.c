/* tree-forge: the editor for trees, leaves, ivy and forests. */
#include "common/options.h"
#include "forge/app/forge.h"
#include "forge/document/paths.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool open_operand(desk *work, const char *path, bough_error *error) {
    if (stamp_file(path) == 0) {
        return BOUGH_FAIL(error, BOUGH_ERROR_IO, "%s: cannot read: %s", path, strerror(errno));
    }
    open_path(work, path);
    /* The window shows these too, and opens a broken file once it is mended. */
    if (work->awaited.text[0] || work->board.failed) {
        fprintf(stderr, "%s\n", work->awaited.text[0] ? work->awaited_fault.message : work->board.text);
    }
    return true;
}

int main(int argc, char **argv) {
    static desk work;
    window_options window = {0};
    const cli_option options[] = {
        {"width", "PIXELS", "of the window; by default it suits the screen", &window.width, OPTION_WHOLE, 640,
         16384},
        {"height", "PIXELS", "likewise", &window.height, OPTION_WHOLE, 480, 16384},
        {"scale", "N", "of text and widgets; by default the display's", &window.scale, OPTION_REAL, 0.5, 4},
        {"draft", NULL, "draw coarse pictures, for a machine without a graphics card", &window.draft,
         OPTION_FLAG, 0, 0},
        {"report", "FILE", "keep a list there of what the window shows, for scripts", &window.report,
         OPTION_TEXT, 0, 0},
    };
    const cli_usage usage = {"tree-forge", "[FILE]", options, BOUGH_COUNT_OF(options)};
    const char *path = parse_options(&usage, argc, argv);
    bough_error error;
    bool abandoned = false;
    bool ok = open_desk(&work, &error) && (!path || open_operand(&work, path, &error)) &&
              run_window(&work, &window, &abandoned, &error);
    bool was_writing = work.output.thread != NULL;
    close_desk(&work);
    if (ok && was_writing && work.output.failed) {
        error = work.output.error;
        ok = false;
    }
    int status = exit_status(ok, &error);
    if (abandoned) {
        _Exit(status);
    }
    return status;
}
