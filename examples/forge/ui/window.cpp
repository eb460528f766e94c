/* The window, and a loop that draws only when there is something new. */
#include "forge/ui/ui.h"

extern "C" {
#include "common/clock.h"
#include "compiler/io/file.h"
}

#include <backends/imgui_impl_glfw.h>
#include <backends/imgui_impl_opengl3.h>
#include <math.h>
#include <stdio.h>

shell ui;

/* Widgets take a few frames to settle after a change. */
static constexpr int SETTLING_FRAMES = 3;

/* Seconds between looks at background work, and at the disk. */
static constexpr double BUSY_WAIT = 0.03;
static constexpr double IDLE_WAIT = 0.3;

static int frames_owed = SETTLING_FRAMES;

static void on_refresh(GLFWwindow *) {
    frames_owed = SETTLING_FRAMES;
}

static void on_close(GLFWwindow *window) {
    glfwSetWindowShouldClose(window, GLFW_FALSE);
    ask_to_quit(ui.work);
    on_refresh(window);
}

static void on_drop(GLFWwindow *window, int count, const char **paths) {
    for (int i = 0; i < count && ui.work->asked == NO_QUESTION; i++) {
        open_path(ui.work, paths[i]);
    }
    on_refresh(window);
}

static bool fail_window(bough_error *error) {
    const char *cause = nullptr;
    glfwGetError(&cause);
    return BOUGH_FAIL(error, BOUGH_ERROR_IO, "cannot open a window with OpenGL 3.3: %s",
                      cause ? cause : "no display");
}

static GLFWwindow *open_window(const window_options *options) {
    int width = 1500;
    int height = 920;
    if (GLFWmonitor *monitor = glfwGetPrimaryMonitor()) {
        float scale = 1;
        int room[2];
        glfwGetMonitorContentScale(monitor, &scale, nullptr);
        glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &room[0], &room[1]);
        scale = options->scale > 0 ? options->scale : scale;
        width = static_cast<int>(fminf(static_cast<float>(width) * scale, static_cast<float>(room[0])));
        height = static_cast<int>(fminf(static_cast<float>(height) * scale, static_cast<float>(room[1])));
    }
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "tree-forge");
    return glfwCreateWindow(options->width ? static_cast<int>(options->width) : width,
                            options->height ? static_cast<int>(options->height) : height, "Tree Forge",
                            nullptr, nullptr);
}

static void connect_window(GLFWwindow *window) {
    glfwMakeContextCurrent(window);
    glfwSwapInterval(1);
    glfwSetWindowSizeLimits(window, 640, 480, GLFW_DONT_CARE, GLFW_DONT_CARE);
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().ConfigInputTextCursorBlink = false;
    ImGui_ImplGlfw_InitForOpenGL(window, false);
    ImGui_ImplOpenGL3_Init("#version 330 core");
    queue_input(window);
    glfwSetWindowRefreshCallback(window, on_refresh);
    glfwSetWindowSizeCallback(window, [](GLFWwindow *resized, int, int) { on_refresh(resized); });
    glfwSetWindowContentScaleCallback(window, [](GLFWwindow *moved, float, float) { on_refresh(moved); });
    glfwSetWindowCloseCallback(window, on_close);
    glfwSetDropCallback(window, on_drop);
}

static void follow_scale(GLFWwindow *window, float scale) {
    static float applied;
    if (scale == 0) {
        glfwGetWindowContentScale(window, &scale, nullptr);
    }
    if (scale != applied) {
        apply_theme(scale);
    }
    applied = scale;
}

static void name_window(GLFWwindow *window) {
    static char shown[NAME_MAX + 64];
    char title[sizeof shown];
    const document *doc = current_document(ui.work);
    snprintf(title, sizeof title, "%s%.255s%s - Tree Forge", doc->titled ? "" : "Untitled ",
             bough_file_name(doc->path.text), has_unsaved_work(doc) ? " *" : "");
    if (strcmp(title, shown) != 0) {
        glfwSetWindowTitle(window, static_cast<char *>(memcpy(shown, title, sizeof title)));
    }
    report_text("title", title);
}

static void write_report(const char *path) {
    static unsigned frames;
    bool busy = frames_owed > 0 || current_activity(&ui.editor) ||
                (ui.editor.room.unfinished && !ui.editor.room.animating);
    bough_bytes_print(&ui.report, "taps\t%u\nframes\t%u\nstate\t%s\n", taps_taken(), ++frames,
                      busy                       ? "busy"
                      : ui.editor.room.animating ? "moving"
                                                 : "idle");
    bough_error error;
    if (path && !bough_write_file(path, ui.report.data, ui.report.size, &error)) {
        tell_failure(&ui.work->board, "%s", error.message);
    }
}

static void present(GLFWwindow *window) {
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glDisable(GL_FRAMEBUFFER_SRGB);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    glfwSwapBuffers(window);
}

static void draw_frame(GLFWwindow *window, const window_options *options) {
    studio *room = &ui.editor.room;
    follow_scale(window, options->scale);
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplGlfw_NewFrame();
    room->touched = input_waits() ? seconds_on(CLOCK_MONOTONIC) : room->touched;
    feed_input();
    ImGui::NewFrame();
    ui.seconds = fminf(ImGui::GetIO().DeltaTime, room->animating ? 0.5f : 1.0f / 60);
    ui.traces = room->unfinished = room->animating = false;
    room->behind = input_waits();
    room->hands_on = ImGui::IsAnyMouseDown() || ImGui::IsAnyItemActive();
    ui.report.size = 0;
    uint64_t revision = current_document(ui.work)->revision;
    draw_shell();
    name_window(window);
    if (!ImGui::IsAnyMouseDown()) {
        end_gestures(&ui.editor);
    }
    ImGui::Render();
    frames_owed =
        revision != current_document(ui.work)->revision ? SETTLING_FRAMES : frames_owed - (frames_owed > 0);
    if (!room->behind) {
        present(window);
        write_report(options->report);
    }
}

static void run_loop(GLFWwindow *window, const window_options *options) {
    const studio *room = &ui.editor.room;
    const char *activity = nullptr;
    while (!ui.work->quits) {
        /* New events wait until the queue is empty, so that a picture is drawn in between. */
        if (!input_waits() && (frames_owed > 0 || room->animating)) {
            glfwPollEvents();
        } else if (!input_waits()) {
            glfwWaitEventsTimeout(activity || room->unfinished ? BUSY_WAIT : IDLE_WAIT);
        }
        if (input_waits() || tend_forge(&ui.editor) || activity != current_activity(&ui.editor)) {
            frames_owed = SETTLING_FRAMES;
        }
        activity = current_activity(&ui.editor);
        if (glfwGetWindowAttrib(window, GLFW_ICONIFIED) && !input_waits()) {
            glfwWaitEvents();
        } else if (frames_owed > 0 || room->animating || room->unfinished) {
            draw_frame(window, options);
        }
    }
}

bool run_window(desk *work, const window_options *options, bool *abandoned, bough_error *error) {
    GLFWwindow *window = glfwInit() ? open_window(options) : nullptr;
    if (!window) {
        return fail_window(error);
    }
    connect_window(window);
    ui.work = work;
    bool ok = open_forge(&ui.editor, work, error) && list_data("species", &ui.species, error);
    ui.editor.room.always_rough = options->draft;
    if (ok) {
        run_loop(window, options);
    }
    *abandoned = is_baking(&ui.editor);
    if (!*abandoned) {
        close_forge(&ui.editor);
    }
    globfree(&ui.species);
    bough_bytes_release(&ui.report);
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
    glfwTerminate();
    return ok;
}
