/* A row for each type of parameter. */
#include "forge/ui/ui.h"

#include <math.h>
#include <stdio.h>

static constexpr float LABEL_SHARE = 0.48f;

/* The one field that is being dragged or typed in. */
static struct {
    ImGuiID typing;
    bool fresh;
    char text[1024];
    double start;
    float pixels;
} held;

static const char *unit_sign(const char *unit) {
    static const char *const signs[][2] = {
        {"degrees", "°"}, {"kg/m^3", " kg/m³"}, {"kg/m^2", " kg/m²"}, {"m/m^2", " m/m²"}, {"pixels", " px"}};
    static char spaced[32];
    for (const auto &sign : signs) {
        if (strcmp(unit, sign[0]) == 0) {
            return sign[1];
        }
    }
    snprintf(spaced, sizeof spaced, "%s%s", unit[0] ? " " : "", unit);
    return spaced;
}

static void draw_dial(const bough_param *param, double value, bool off) {
    ImVec2 low = ImGui::GetItemRectMin();
    ImVec2 high = ImGui::GetItemRectMax();
    ImDrawList *draw = ImGui::GetWindowDrawList();
    float rounding = ImGui::GetStyle().FrameRounding;
    bool lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
    draw->AddRectFilled(low, high, ImGui::GetColorU32(lit ? ImGuiCol_FrameBgHovered : ImGuiCol_FrameBg),
                        rounding);
    if (param->type != BOUGH_PARAM_UNSIGNED && value != fmax(param->min, 0) && high.x - low.x > em(4)) {
        float zero =
            low.x + (high.x - low.x) * static_cast<float>(share_of_range(param, fmax(param->min, 0)));
        float edge = low.x + (high.x - low.x) * static_cast<float>(share_of_range(param, value));
        draw->AddRectFilled(ImVec2(fminf(zero, edge), low.y), ImVec2(fmaxf(zero, edge), high.y),
                            ImGui::GetColorU32(lit ? ACCENT_FILL : IM_COL32(54, 82, 52, 255)), rounding);
    }
    char text[64];
    snprintf(text, sizeof text, "%.*g%s", bough_param_is_whole(param) ? 10 : 5, value,
             unit_sign(param->unit));
    /* Many a 0 stands for a value that is worked out, as its help then says. */
    bool automatic = value == 0 && (strstr(param->help, "0 takes") || strstr(param->help, "0 follows") ||
                                    strstr(param->help, "0 works") || strstr(param->help, "0 leaves"));
    const char *shown = off ? "off" : automatic ? "auto" : text;
    ImVec2 size = ImGui::CalcTextSize(shown);
    ImVec4 clip(low.x, low.y, high.x, high.y);
    draw->AddText(
        nullptr, 0, ImVec2(fmaxf((low.x + high.x - size.x) / 2, low.x), (low.y + high.y - size.y) / 2),
        ImGui::GetColorU32(shown != text ? ImGuiCol_TextDisabled : ImGuiCol_Text), shown, nullptr, 0, &clip);
    if (lit) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    }
}

static void start_typing(const char *text) {
    held.typing = ImGui::GetID("typing");
    held.fresh = true;
    snprintf(held.text, sizeof held.text, "%s", text);
}

/* True once Enter or a click elsewhere has ended it, with another text than it began with. */
static bool type_text(float width) {
    if (held.fresh) {
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(width);
    ImGui::InputText("##typed", held.text, sizeof held.text, ImGuiInputTextFlags_AutoSelectAll);
    bool ended = !held.fresh && !ImGui::IsItemActive();
    held.fresh = held.fresh && !ImGui::IsItemActive();
    held.typing = ended ? 0 : held.typing;
    return ended && !ImGui::IsKeyDown(GLFW_KEY_ESCAPE);
}

bool is_typing_value() {
    return held.typing != 0 && ImGui::GetIO().WantTextInput;
}

bool number_field(const bough_param *param, double value, double start, float width, param_change *change) {
    const ImGuiIO &io = ImGui::GetIO();
    change->param = param;
    if (held.typing == ImGui::GetID("typing")) {
        return type_text(width) && type_value(change, held.text, &ui.work->board) &&
               change->values[0] != value;
    }
    ImGui::InvisibleButton("dial", ImVec2(fmaxf(width, 1), ImGui::GetFrameHeight()));
    draw_dial(param, value, value == 0 && start > 0);
    bool dragged = io.MouseDragMaxDistanceSqr[0] > 4;
    if (ImGui::IsItemActivated()) {
        held.start = value == 0 ? start : value;
        held.pixels = 0;
    } else if (ImGui::IsItemDeactivated() && !dragged) {
        char text[32];
        snprintf(text, sizeof text, "%.*g", bough_param_is_whole(param) ? 10 : 7, value);
        start_typing(text);
    } else if (ImGui::IsItemActive() && io.MouseDelta.x != 0) {
        held.pixels += io.MouseDelta.x * (io.KeyShift ? 0.15f : 1) * 15 / em(1);
        change->values[0] = dragged_value(param, held.start, held.pixels);
        change->count = 1;
        return dragged && static_cast<float>(change->values[0]) != static_cast<float>(value);
    }
    return false;
}

static bool vector_field(param_change *change, float width) {
    bough_param part = *change->param;
    part.type = BOUGH_PARAM_REAL;
    part.unit = strcmp(part.unit, "degrees") == 0 ? part.unit : "";
    float gap = em(0.15f);
    bool changed = false;
    for (size_t i = 0; i < change->count; i++) {
        param_change one = {};
        ImGui::PushID(static_cast<int>(i));
        if (i % 3 > 0) {
            ImGui::SameLine(0, gap);
        }
        if (number_field(&part, change->values[i], 0, (width - 2 * gap) / 3, &one)) {
            change->values[i] = one.values[0];
            changed = true;
        }
        ImGui::PopID();
    }
    return changed;
}

static bool keyword_field(param_change *change) {
    char words[256] = "";
    snprintf(words, sizeof words - 1, "%s", change->param->unit);
    for (char *bar = strchr(words, '|'); bar; bar = strchr(bar + 1, '|')) {
        *bar = '\0';
    }
    int index = static_cast<int>(change->values[0]);
    bool changed = ImGui::Combo("##word", &index, words, 16);
    change->values[0] = index;
    return changed;
}

static bool color_field(param_change *change) {
    auto packed = static_cast<ImU32>(change->values[0]);
    ImVec4 color = ImGui::ColorConvertU32ToFloat4(packed);
    float rgb[3] = {color.z, color.y, color.x};
    bool changed =
        ImGui::ColorEdit3("##color", rgb, ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_NoOptions);
    change->values[0] = ImGui::ColorConvertFloat4ToU32(ImVec4(rgb[2], rgb[1], rgb[0], 0));
    return changed;
}

static bool text_field(const element &item, param_change *change, float width) {
    const bough_param *param = change->param;
    const char *text = bough_param_text(param, item.object);
    bool is_file = param->type == BOUGH_PARAM_FILE;
    bool changed = false;
    width -= is_file ? ImGui::GetFrameHeight() + em(0.5f) : 0;
    if (held.typing == ImGui::GetID("typing")) {
        changed = type_text(width) && strcmp(held.text, text) != 0;
        change->text = held.text;
    } else {
        ImVec2 low = ImGui::GetCursorScreenPos();
        ImGui::GetWindowDrawList()->AddRectFilled(low, ImVec2(low.x + width, low.y + ImGui::GetFrameHeight()),
                                                  ImGui::GetColorU32(ImGuiCol_FrameBg),
                                                  ImGui::GetStyle().FrameRounding);
        if (list_row(is_file && strrchr(text, '/') ? strrchr(text, '/') + 1 : text, false, width)) {
            start_typing(text);
        }
    }
    if (is_file) {
        ImGui::SameLine(0, em(0.2f));
        if (button("…", "Choose a file", ImGui::GetContentRegionAvail().x)) {
            browse_for_value(ui.work, item.path.text, param->name);
        }
    }
    return changed;
}

static bool value_field(const element &item, param_change *change, float width) {
    const bough_param *param = change->param;
    bool on = change->values[0] != 0;
    ImGui::SetNextItemWidth(width);
    switch (param->type) {
    case BOUGH_PARAM_SWITCH:
        change->values[0] = !on;
        return ImGui::Checkbox("##switch", &on);
    case BOUGH_PARAM_KEYWORD:
        return keyword_field(change);
    case BOUGH_PARAM_COLOR:
        return color_field(change);
    case BOUGH_PARAM_VECTOR:
    case BOUGH_PARAM_PATH:
        return vector_field(change, width);
    case BOUGH_PARAM_CURVE:
    case BOUGH_PARAM_DENSITY:
        return curve_field(change, width);
    case BOUGH_PARAM_TEXT:
    case BOUGH_PARAM_FILE:
        return text_field(item, change, width);
    default:
        return number_field(param, change->values[0], switched_on_value(&item, param), width, change);
    }
}

/* Leaves the cursor where the field goes, and returns its width. */
static float label(const char *name, bool bright) {
    float left = ImGui::GetCursorPosX();
    float width = ImGui::GetContentRegionAvail().x;
    float column = floorf(width * LABEL_SHARE);
    ImVec2 low = ImGui::GetCursorScreenPos();
    ImGui::InvisibleButton("label", ImVec2(fmaxf(column, 1), ImGui::GetFrameHeight()));
    ImVec4 clip(low.x, low.y, low.x + column - em(0.2f), low.y + ImGui::GetFrameHeight());
    ImGui::GetWindowDrawList()->AddText(nullptr, 0, ImVec2(low.x, low.y + ImGui::GetStyle().FramePadding.y),
                                        ImGui::GetColorU32(bright ? ImGuiCol_Text : ImGuiCol_TextDisabled),
                                        name, nullptr, 0, &clip);
    ImGui::SameLine(0, 0);
    ImGui::SetCursorPosX(left + column);
    return width - column;
}

bool param_row(const element &item, const bough_param *param, param_change *change) {
    const char *winner = overruled_by(&item, param);
    element_path title = title_of(param->name);
    param_change edited = {};
    edited.param = param;
    edited.count = bough_param_is_text(param) ? 0 : bough_param_get(param, item.object, edited.values);
    ImGui::PushID(param->name);
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, winner ? 0.45f : 1);
    ImGui::BeginGroup();
    float width = label(title.text, param_differs(param, item.object, nullptr));
    ImGui::BeginGroup();
    bool changed = value_field(item, &edited, width);
    ImGui::EndGroup();
    report_item(title.text);
    ImGui::EndGroup();
    ImGui::PopStyleVar();
    if (ImGui::IsItemHovered()) {
        char help[700];
        snprintf(help, sizeof help, "%s\n\n%s%s%s", param->help, describe_range(param).text,
                 winner ? "\nNot used just now. Setting it turns off " : "", winner ? winner : "");
        tip(help);
    }
    if (ImGui::BeginPopupContextItem("reset")) {
        if (menu_item("Reset")) {
            edited.count = 0;
            edited.text = nullptr;
            changed = true;
        }
        ImGui::EndPopup();
    }
    ImGui::PopID();
    *change = changed ? edited : *change;
    return changed;
}

bool setting(const char *name, float *value, float low, float high, const char *unit, const char *help,
             float usual) {
    const double initial = usual > 0 ? usual : (high - low) / 5;
    const bough_param param = {name, unit, help, &initial, low, high, 0, 0, BOUGH_PARAM_REAL, 1};
    param_change change = {};
    ImGui::PushID(name);
    bool changed =
        number_field(&param, round_to_step(*value, *value < 10 ? 0.01 : 0.1), 0, label(name, true), &change);
    report_item(name);
    tip(help);
    ImGui::PopID();
    *value = changed ? static_cast<float>(change.values[0]) : *value;
    return changed;
}
