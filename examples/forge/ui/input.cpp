/* Dear ImGui sees only the state at each frame, and would lose a click or a key that a slow frame spans. So
 * events wait here, and are handed over a few at a time. */
#include "forge/ui/ui.h"

enum event_kind {
    MOVE,
    BUTTON,
    KEY,
    LETTER,
    WHEEL
};

struct event {
    event_kind kind;
    int code;
    bool down;
    ImVec2 place;
};

static ImVector<event> events;
static unsigned taps;
static ImVec2 mouse_place(-FLT_MAX, -FLT_MAX);
static bool buttons[ImGuiMouseButton_COUNT];

static void on_move(GLFWwindow *, double x, double y) {
    events.push_back({MOVE, 0, false, ImVec2(static_cast<float>(x), static_cast<float>(y))});
}

static void on_enter(GLFWwindow *window, int entered) {
    double x = -FLT_MAX;
    double y = -FLT_MAX;
    if (entered || glfwGetMouseButton(window, 0) || glfwGetMouseButton(window, 1) ||
        glfwGetMouseButton(window, 2)) {
        glfwGetCursorPos(window, &x, &y);
    }
    on_move(window, x, y);
}

static void on_button(GLFWwindow *, int button, int action, int) {
    if (button < ImGuiMouseButton_COUNT) {
        events.push_back({BUTTON, button, action == GLFW_PRESS, ImVec2()});
    }
}

/* Letters go by what the keyboard's layout calls them, so that Ctrl+Z is the key marked Z. */
static void on_key(GLFWwindow *, int key, int scancode, int action, int) {
    const char *name = glfwGetKeyName(key, scancode);
    key = name && name[0] >= 'a' && name[0] <= 'z' ? GLFW_KEY_A + name[0] - 'a' : key;
    if (key >= 0 && action != GLFW_REPEAT) {
        events.push_back(
            {KEY, key == GLFW_KEY_KP_ENTER ? GLFW_KEY_ENTER : key, action == GLFW_PRESS, ImVec2()});
    }
}

static void on_letter(GLFWwindow *, unsigned letter) {
    events.push_back({LETTER, static_cast<int>(letter), false, ImVec2()});
}

static void on_wheel(GLFWwindow *, double, double y) {
    events.push_back({WHEEL, 0, false, ImVec2(0, static_cast<float>(y))});
}

void queue_input(GLFWwindow *window) {
    glfwSetCursorPosCallback(window, on_move);
    glfwSetCursorEnterCallback(window, on_enter);
    glfwSetMouseButtonCallback(window, on_button);
    glfwSetKeyCallback(window, on_key);
    glfwSetCharCallback(window, on_letter);
    glfwSetScrollCallback(window, on_wheel);
}

bool input_waits() {
    return !events.empty();
}

unsigned taps_taken() {
    return taps;
}

static void take(const event &next, ImGuiIO &io) {
    taps += next.kind == KEY && next.code == GLFW_KEY_PAUSE && !next.down;
    if (next.kind == MOVE) {
        mouse_place = next.place;
    } else if (next.kind == BUTTON) {
        buttons[next.code] = next.down;
    } else if (next.kind == KEY) {
        io.KeysDown[next.code] = next.down;
    } else if (next.kind == LETTER) {
        io.AddInputCharacter(static_cast<unsigned>(next.code));
    } else {
        io.MouseWheel += next.place.y;
    }
}

void feed_input() {
    ImGuiIO &io = ImGui::GetIO();
    int taken = 0;
    for (; taken < events.size(); taken++) {
        event_kind kind = events[taken].kind;
        bool adds_up = kind == WHEEL || (kind == MOVE && !ui.traces);
        if (taken > 0 && (kind != events[0].kind || !adds_up)) {
            break;
        }
        take(events[taken], io);
    }
    if (taken > 0) {
        events.erase(events.begin(), events.begin() + taken);
    }
    io.MousePos = mouse_place;
    memcpy(io.MouseDown, buttons, sizeof buttons);
    io.KeyCtrl = io.KeysDown[GLFW_KEY_LEFT_CONTROL] || io.KeysDown[GLFW_KEY_RIGHT_CONTROL];
    io.KeyShift = io.KeysDown[GLFW_KEY_LEFT_SHIFT] || io.KeysDown[GLFW_KEY_RIGHT_SHIFT];
    io.KeyAlt = io.KeysDown[GLFW_KEY_LEFT_ALT];
}
