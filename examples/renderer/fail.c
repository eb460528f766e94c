#include "renderer/fail.h"

#include <epoxy/gl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

bool bough_render_fail(bough_error *error, bough_status status, const char *format, ...) {
    if (error) {
        va_list arguments;
        va_start(arguments, format);
        error->status = status;
        (void)vsnprintf(error->message, sizeof error->message, format, arguments);
        va_end(arguments);
    }
    return false;
}

bool bough_render_check(const char *doing, bough_error *error) {
    GLenum code = glGetError();
    if (code == GL_OUT_OF_MEMORY) {
        return bough_render_fail(error, BOUGH_ERROR_MEMORY, "OpenGL has too little memory to %s", doing);
    }
    return code == GL_NO_ERROR ||
           bough_render_fail(error, BOUGH_ERROR_ARGUMENT, "OpenGL failed to %s (error 0x%04X)", doing, code);
}

void *bough_render_allocate(size_t size, bough_error *error) {
    void *block = calloc(size ? size : 1, 1);
    if (!block) {
        bough_render_fail(error, BOUGH_ERROR_MEMORY, "out of memory: could not get %zu bytes", size);
    }
    return block;
}
