#include "renderer/headless.h"

#include "renderer/fail.h"

#include <epoxy/egl.h>

static bool open_display(bough_headless *headless) {
    /* libepoxy aborts on a call that no driver provides, so ask first. */
    if (!epoxy_has_egl() || !epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_MESA_platform_surfaceless")) {
        return false;
    }
    headless->display = eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, NULL);
    return headless->display && eglInitialize(headless->display, NULL, NULL) && eglBindAPI(EGL_OPENGL_API);
}

static bool open_context(bough_headless *headless) {
    static const EGLint attributes[] = {EGL_CONTEXT_MAJOR_VERSION,
                                        3,
                                        EGL_CONTEXT_MINOR_VERSION,
                                        3,
                                        EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                        EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                        EGL_NONE};
    headless->context = eglCreateContext(headless->display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes);
    return headless->context &&
           eglMakeCurrent(headless->display, EGL_NO_SURFACE, EGL_NO_SURFACE, headless->context);
}

bool bough_headless_open(bough_headless *headless, bough_error *error) {
    *headless = (bough_headless){0};
    if (open_display(headless) && open_context(headless)) {
        return true;
    }
    bough_headless_close(headless);
    return bough_render_fail(error, BOUGH_ERROR_IO,
                             "cannot start OpenGL 3.3 without a window; it needs Mesa's EGL "
                             "(on Debian: libegl1, libegl-mesa0 and libgl1-mesa-dri)");
}

/* The display stays initialised: the whole process shares it, and Mesa leaks if its driver is unloaded. */
void bough_headless_close(bough_headless *headless) {
    if (headless->context) {
        eglMakeCurrent(headless->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglDestroyContext(headless->display, headless->context);
    }
    *headless = (bough_headless){0};
}
