/* A curve's thumbnail, which opens its editor. */
#include "forge/ui/ui.h"

#include <initializer_list>
#include <math.h>
#include <stdio.h>

static constexpr int SAMPLES = 64;

/* Where a curve is drawn, and the heights that fit there. */
struct plot {
    ImVec2 low;
    ImVec2 high;
    float bottom;
    float top;

    ImVec2 place(double x, double y) const {
        return ImVec2(low.x + (high.x - low.x) * static_cast<float>(x),
                      high.y - (high.y - low.y) * (static_cast<float>(y) - bottom) / (top - bottom));
    }

    ImVec2 value(ImVec2 at) const {
        return ImVec2((at.x - low.x) / (high.x - low.x),
                      bottom + (top - bottom) * (high.y - at.y) / (high.y - low.y));
    }
};

static plot plot_in_item(const param_change *curve, float margin) {
    ImVec2 low = ImGui::GetItemRectMin();
    ImVec2 high = ImGui::GetItemRectMax();
    ImGui::GetWindowDrawList()->AddRectFilled(low, high, ImGui::GetColorU32(ImGuiCol_FrameBg),
                                              ImGui::GetStyle().FrameRounding);
    double least = 0;
    double most = 1;
    for (size_t i = 1; i < curve->count; i += 2) {
        least = fmin(least, curve->values[i]);
        most = fmax(most, curve->values[i]);
    }
    return {ImVec2(low.x + margin, low.y + margin), ImVec2(high.x - margin, high.y - margin),
            static_cast<float>(fmax(floor(least * 2.4) / 2, curve->param->min)),
            static_cast<float>(fmin(ceil(most * 2.4) / 2, curve->param->max))};
}

static void draw_curve(const plot &area, const param_change *curve, float width) {
    float heights[SAMPLES];
    ImVec2 points[SAMPLES];
    sample_curve(curve, heights, SAMPLES);
    for (int i = 0; i < SAMPLES; i++) {
        points[i] = area.place(i / (SAMPLES - 1.0), heights[i]);
    }
    ImGui::GetWindowDrawList()->AddPolyline(points, SAMPLES, ImGui::GetColorU32(ACCENT), 0, width);
}

static void draw_grid(const plot &area) {
    ImDrawList *draw = ImGui::GetWindowDrawList();
    ImU32 faint = ImGui::GetColorU32(ImGuiCol_Button);
    for (int i = 0; i <= 4; i++) {
        draw->AddLine(area.place(i / 4.0, area.bottom), area.place(i / 4.0, area.top), faint);
    }
    for (float height : {area.bottom, 0.0f, 1.0f, area.top}) {
        char text[16];
        snprintf(text, sizeof text, " %g", height);
        draw->AddLine(area.place(0, height), area.place(1, height), faint);
        draw->AddText(ImVec2(area.low.x, area.place(0, height).y - em(1.05f)),
                      ImGui::GetColorU32(ImGuiCol_TextDisabled), text);
    }
}

static int point_under(const plot &area, const param_change *curve) {
    for (size_t i = 0; ImGui::IsItemHovered() && i < curve->count; i += 2) {
        ImVec2 place = area.place(curve->values[i], curve->values[i + 1]);
        if (hypotf(place.x - ImGui::GetMousePos().x, place.y - ImGui::GetMousePos().y) < em(0.7f)) {
            return static_cast<int>(i / 2);
        }
    }
    return -1;
}

static void draw_points(const plot &area, const param_change *curve, int lit) {
    for (size_t i = 0; i < curve->count; i += 2) {
        ImVec2 place = area.place(curve->values[i], curve->values[i + 1]);
        bool is_lit = static_cast<int>(i / 2) == lit;
        ImGui::GetWindowDrawList()->AddCircleFilled(place, em(is_lit ? 0.45f : 0.33f),
                                                    is_lit ? MARK_CHOSEN : IM_COL32_WHITE);
        report_place("point", place);
        if (is_lit) {
            ImGui::SetTooltip("%.3g at %.3g", curve->values[i + 1], curve->values[i]);
        }
    }
}

static bool edit_curve(param_change *curve) {
    static int dragged = -1;
    static plot area; /* it keeps its scale during a drag */
    ImGui::InvisibleButton("plot", ImVec2(em(24), em(14)));
    report_item("plot");
    plot fitted = plot_in_item(curve, em(1.2f));
    area = dragged >= 0 && ImGui::IsItemActive() ? area : fitted;
    int under = point_under(area, curve);
    ImVec2 value = area.value(ImGui::GetMousePos());
    bool changed = false;
    if (ImGui::IsItemActivated()) {
        dragged = under >= 0 ? under : add_curve_point(curve, value.x, value.y);
        changed = under < 0 && dragged >= 0;
    } else if (!ImGui::IsItemActive() || 2 * dragged >= static_cast<int>(curve->count)) {
        dragged = -1;
    } else if (dragged >= 0 && ImGui::IsMouseDragging(0, 2)) {
        move_curve_point(curve, dragged, value.x, value.y);
        changed = true;
    }
    if (dragged < 0 && under >= 0 &&
        (ImGui::IsMouseClicked(1) || ImGui::IsKeyPressed(GLFW_KEY_DELETE, false))) {
        delete_curve_point(curve, under);
        changed = true;
    }
    draw_grid(area);
    draw_curve(area, curve, em(0.15f));
    draw_points(area, curve, dragged >= 0 ? dragged : under);
    return changed;
}

bool curve_field(param_change *curve, float width) {
    if (ImGui::InvisibleButton("thumbnail", ImVec2(fmaxf(width, 1), ImGui::GetFrameHeight()))) {
        ImGui::OpenPopup("curve");
    }
    draw_curve(plot_in_item(curve, em(0.2f)), curve, em(ImGui::IsItemHovered() ? 0.17f : 0.1f));
    ImVec2 corner = ImGui::GetItemRectMax();
    bool upper = corner.y < ImGui::GetIO().DisplaySize.y - em(22);
    ImGui::SetNextWindowPos(
        ImVec2(corner.x, upper ? corner.y + em(0.2f) : ImGui::GetItemRectMin().y - em(0.2f)),
        ImGuiCond_Always, ImVec2(1, upper ? 0 : 1));
    if (!ImGui::BeginPopup("curve")) {
        return false;
    }
    heading(title_of(curve->param->name).text);
    bool changed = edit_curve(curve);
    note("%s Click to add a point, drag to move one, right-click to delete it.", curve->param->help);
    if (ImGui::IsKeyPressed(GLFW_KEY_ESCAPE)) {
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
    return changed;
}
