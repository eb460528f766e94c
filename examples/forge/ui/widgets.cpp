#include "forge/ui/ui.h"

#include <math.h>
#include <stdio.h>

void report_place(const char *name, ImVec2 place) {
    bough_bytes_print(&ui.report, "at\t%s\t%.0f\t%.0f\n", name, place.x, place.y);
}

void report_item(const char *name) {
    ImVec2 low = ImGui::GetItemRectMin();
    ImVec2 high = ImGui::GetItemRectMax();
    if (ImGui::IsItemVisible()) {
        report_place(name, ImVec2((low.x + high.x) / 2, (low.y + high.y) / 2));
    }
}

void report_text(const char *kind, const char *text) {
    bough_bytes_print(&ui.report, "%s\t", kind);
    for (; *text; text++) {
        bough_bytes_add(&ui.report, *text == '\n' ? " " : text, 1);
    }
    bough_bytes_add(&ui.report, "\n", 1);
}

void tip(const char *text) {
    if (!text || !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) || ui.tips_from < 0) {
        return;
    }
    if (ImGui::GetTime() < ui.tips_from) {
        ui.editor.room.unfinished = true;
    } else {
        report_text("tip", text);
        ImGui::BeginTooltip();
        ui.editor.room.unfinished |= ImGui::IsWindowAppearing(); /* its first frame only measures it */
        ImGui::PushTextWrapPos(em(24));
        ImGui::TextUnformatted(text);
        ImGui::PopTextWrapPos();
        ImGui::EndTooltip();
    }
}

void heading(const char *text) {
    if (ImGui::GetCursorPosY() > em(1)) {
        ImGui::Dummy(ImVec2(0, em(0.3f)));
    }
    push_heading_font();
    ImGui::TextUnformatted(text);
    ImGui::PopFont();
}

void note(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    ImGui::PushStyleColor(ImGuiCol_Text, ImGui::GetColorU32(ImGuiCol_TextDisabled));
    ImGui::TextWrappedV(format, arguments);
    ImGui::PopStyleColor();
    va_end(arguments);
}

static bool in_tools;

/* In a narrow window the tools take another row. */
static void wrap_tools(const char *label) {
    float width = ImGui::CalcTextSize(label).x + 2 * ImGui::GetStyle().FramePadding.x;
    if (in_tools && width > ImGui::GetContentRegionAvail().x) {
        ImGui::NewLine();
        ImGui::SetCursorPosX(em(0.5f));
    }
}

bool button(const char *label, const char *help, float width) {
    wrap_tools(label);
    bool pressed = ImGui::Button(label, ImVec2(width, 0));
    report_item(label);
    tip(help);
    return pressed;
}

bool toggle(const char *label, bool on, const char *help, float width) {
    wrap_tools(label);
    ImGui::PushStyleColor(ImGuiCol_Button, on ? ACCENT_FILL : ImGui::GetColorU32(ImGuiCol_Button));
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered,
                          on ? ACCENT_FILL : ImGui::GetColorU32(ImGuiCol_ButtonHovered));
    bool pressed = ImGui::Button(label, ImVec2(width, 0));
    ImGui::PopStyleColor(2);
    report_item(label);
    tip(help);
    return pressed;
}

bool checkbox(const char *label, bool *on, const char *help) {
    bool pressed = ImGui::Checkbox(label, on);
    report_item(label);
    tip(help);
    return pressed;
}

bool menu_item(const char *label, const char *shortcut, bool enabled, bool ticked) {
    bool pressed = ImGui::MenuItem(label, shortcut, ticked, enabled);
    report_item(label);
    return pressed;
}

/* The text may be a user's, so it is kept out of the widget's id, where ## has a meaning. */
bool list_row(const char *text, bool chosen, float width) {
    ImVec2 start = ImGui::GetCursorScreenPos();
    ImVec2 size(width > 0 ? width : ImGui::GetContentRegionAvail().x + width, ImGui::GetFrameHeight());
    bool pressed = ImGui::InvisibleButton("row", ImVec2(size.x > 1 ? size.x : 1, size.y));
    ImDrawList *draw = ImGui::GetWindowDrawList();
    const ImGuiStyle &style = ImGui::GetStyle();
    ImVec4 clip(start.x, start.y, start.x + size.x, start.y + size.y);
    if (chosen || ImGui::IsItemHovered()) {
        draw->AddRectFilled(start, ImVec2(clip.z, clip.w),
                            chosen ? ACCENT_FILL : ImGui::GetColorU32(ImGuiCol_Button), style.FrameRounding);
    }
    draw->AddText(nullptr, 0, ImVec2(start.x + style.FramePadding.x, start.y + style.FramePadding.y),
                  ImGui::GetColorU32(ImGuiCol_Text), text, nullptr, 0, &clip);
    report_item(text);
    return pressed;
}

bool key_pressed(int key, bool control, bool shift) {
    const ImGuiIO &io = ImGui::GetIO();
    bool for_text = !control || key == GLFW_KEY_Z || key == GLFW_KEY_Y || is_typing_value();
    return !(io.WantTextInput && for_text) && !ImGui::IsAnyMouseDown() && ui.work->asked == NO_QUESTION &&
           io.KeyCtrl == control && io.KeyShift == shift && ImGui::IsKeyPressed(key, false);
}

void begin_tools() {
    in_tools = true;
    ImGui::SetCursorPos(ImVec2(em(0.5f), em(0.4f)));
}

void end_tools() {
    in_tools = false;
    ImGui::SetCursorScreenPos(ImVec2(ImGui::GetWindowPos().x, floorf(ImGui::GetItemRectMax().y + em(0.4f))));
}

/* Between groups in a row of tools. */
void divider() {
    ImGui::SameLine(0, em(1.2f));
}

float share_of_row(int parts) {
    float count = static_cast<float>(parts);
    return (ImGui::GetContentRegionAvail().x - (count - 1) * ImGui::GetStyle().ItemSpacing.x) / count;
}

ImTextureID texture_id(GLuint texture) {
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): Dear ImGui takes a texture's name as a pointer. */
    return reinterpret_cast<ImTextureID>(static_cast<uintptr_t>(texture));
}

uint32_t chance() {
    return static_cast<uint32_t>(glfwGetTimerValue() / 1000);
}

element_path grouped(size_t number) {
    element_path text;
    if (number < 1000) {
        snprintf(text.text, sizeof text.text, "%zu", number);
    } else {
        snprintf(text.text, sizeof text.text, "%.40s,%03zu", grouped(number / 1000).text, number % 1000);
    }
    return text;
}
