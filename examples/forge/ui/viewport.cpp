/* A picture that takes the pointer, and what is drawn over it. */
#include "forge/ui/ui.h"

#include <math.h>
#include <stdio.h>

static float key_axis(int less, int more) {
    return static_cast<float>(ImGui::IsKeyDown(more)) - static_cast<float>(ImGui::IsKeyDown(less));
}

static void read_keys(pointer &mouse) {
    const ImGuiIO &io = ImGui::GetIO();
    if (!mouse.over || io.WantTextInput || io.KeyCtrl) {
        return;
    }
    float pace = io.KeyShift ? 3 : 1;
    mouse.fly[0] = pace * (key_axis(GLFW_KEY_A, GLFW_KEY_D) + key_axis(GLFW_KEY_LEFT, GLFW_KEY_RIGHT));
    mouse.fly[1] = pace * key_axis(GLFW_KEY_Q, GLFW_KEY_E);
    mouse.fly[2] = pace * (key_axis(GLFW_KEY_S, GLFW_KEY_W) + key_axis(GLFW_KEY_DOWN, GLFW_KEY_UP));
    ui.editor.room.animating |= mouse.fly[0] != 0 || mouse.fly[1] != 0 || mouse.fly[2] != 0;
}

static void read_buttons(pointer &mouse) {
    static bool shifted; /* when the drag began */
    const ImGuiIO &io = ImGui::GetIO();
    bool active = ImGui::IsItemActive();
    shifted = ImGui::IsItemActivated() ? io.KeyShift : shifted;
    mouse.pressed = ImGui::IsItemActivated() && io.MouseClicked[0] && !shifted;
    mouse.held = active && io.MouseDown[0] && !shifted;
    mouse.released = ImGui::IsItemDeactivated() && io.MouseReleased[0] && !shifted;
    mouse.dragged = (mouse.held || mouse.released) && io.MouseDragMaxDistanceSqr[0] > em(0.3f) * em(0.3f);
    mouse.turning = active && io.MouseDown[1];
    mouse.panning = active && (io.MouseDown[2] || (io.MouseDown[0] && shifted));
}

viewport begin_viewport(const char *name, ImVec2 size) {
    const ImGuiIO &io = ImGui::GetIO();
    ImVec2 room = ImGui::GetContentRegionAvail();
    size.x = floorf(fmaxf(size.x > 0 ? size.x : room.x + size.x, 8));
    size.y = floorf(fmaxf(size.y > 0 ? size.y : room.y + size.y, 8));
    ImGui::InvisibleButton(name, size, ImGuiButtonFlags_MouseButtonMask_);
    report_item(name);
    viewport area = {ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), {}};
    pointer &mouse = area.mouse;
    mouse.size[0] = size.x;
    mouse.size[1] = size.y;
    if (ImGui::IsMousePosValid()) {
        mouse.at[0] = io.MousePos.x - area.corner.x;
        mouse.at[1] = io.MousePos.y - area.corner.y;
    }
    mouse.moved[0] = io.MouseDelta.x;
    mouse.moved[1] = io.MouseDelta.y;
    mouse.over = ImGui::IsItemHovered() || ImGui::IsItemActive();
    mouse.wheel = mouse.over ? io.MouseWheel : 0;
    mouse.seconds = ui.seconds;
    mouse.reach = em(0.65f);
    mouse.framing = key_pressed(GLFW_KEY_F);
    read_buttons(mouse);
    read_keys(mouse);
    ui.editor.room.marks.count = 0;
    ImGui::GetWindowDrawList()->PushClipRect(area.corner, area.end, true);
    return area;
}

static void draw_mark(const viewport &area, const mark &shape) {
    ImDrawList *draw = ImGui::GetWindowDrawList();
    ImVec2 from(area.corner.x + shape.from[0], area.corner.y + shape.from[1]);
    if (shape.kind == MARK_LINE) {
        draw->AddLine(from, ImVec2(area.corner.x + shape.to[0], area.corner.y + shape.to[1]), shape.color,
                      shape.size);
    } else if (shape.kind == MARK_RING) {
        draw->AddCircle(from, shape.size, shape.color, 0, em(0.1f));
    } else if (shape.kind == MARK_DISC) {
        draw->AddCircleFilled(from, shape.size, shape.color);
    } else {
        draw->AddCircleFilled(from, shape.size + em(0.1f), IM_COL32(20, 20, 20, 230));
        draw->AddCircleFilled(from, shape.size, shape.color);
        report_place("handle", from);
    }
}

void show_picture(const viewport &area, GLuint texture) {
    if (texture) {
        ImGui::GetWindowDrawList()->AddImage(texture_id(texture), area.corner, area.end, ImVec2(0, 1),
                                             ImVec2(1, 0));
    }
    const bough_array &marks = ui.editor.room.marks;
    for (size_t i = 0; i < marks.count; i++) {
        draw_mark(area, static_cast<const mark *>(marks.items)[i]);
    }
}

void end_viewport() {
    ImGui::GetWindowDrawList()->PopClipRect();
}

void caption(const viewport &area, ImVec2 anchor, const char *format, ...) {
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    float margin = em(0.45f);
    float wrap = area.mouse.size[0] - 4 * margin;
    ImVec2 size = ImGui::CalcTextSize(text, nullptr, false, wrap);
    ImVec2 start(
        floorf(area.corner.x + 2 * margin + anchor.x * (wrap - size.x)),
        floorf(area.corner.y + 1.6f * margin + anchor.y * (area.mouse.size[1] - 3.2f * margin - size.y)));
    ImDrawList *draw = ImGui::GetWindowDrawList();
    draw->AddRectFilled(ImVec2(start.x - margin, start.y - 0.6f * margin),
                        ImVec2(start.x + size.x + margin, start.y + size.y + 0.6f * margin),
                        IM_COL32(16, 18, 20, 175), em(0.25f));
    draw->AddText(nullptr, 0, start, ImGui::GetColorU32(ImGuiCol_Text), text, nullptr, wrap);
    report_text("text", text);
}
