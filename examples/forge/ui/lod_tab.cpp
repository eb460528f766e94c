/* The LOD tab. */
#include "forge/ui/ui.h"

#include <math.h>
#include <stdio.h>

static element_path level_name(const lod_view &tab, uint32_t lod) {
    element_path name = {"Impostor"};
    if (lod < tab.gpu.ladder.mesh_count) {
        snprintf(name.text, sizeof name.text, "LOD %u", lod);
    }
    return name;
}

static void level_row(lod_view &tab, uint32_t lod) {
    uint32_t triangles = lod_triangles(&tab, lod);
    uint32_t budget = bough_seed_lod_budget(tab.seed, lod);
    bool shows = tab.choice.lod == lod || (tab.choice.blend > 0 && tab.choice.lod + 1 == lod);
    ImGui::PushID(static_cast<int>(lod));
    if (list_row(level_name(tab, lod).text, tab.wanted == static_cast<int>(lod))) {
        element first = find_element(ui.editor.tree.doc->read, "lod");
        tab.wanted = static_cast<int>(lod);
        choose(lod < first.count ? sibling_path(&first, lod).text : "impostor");
    }
    ImGui::PopID();
    char text[64];
    ImDrawList *draw = ImGui::GetWindowDrawList();
    ImVec2 low = ImGui::GetItemRectMin();
    ImVec2 end = ImGui::GetItemRectMax();
    ImVec2 inset = ImGui::GetStyle().FramePadding;
    snprintf(text, sizeof text, "%.20s triangles", grouped(triangles).text);
    draw->AddText(ImVec2(end.x - ImGui::CalcTextSize(text).x - inset.x, low.y + inset.y),
                  ImGui::GetColorU32(ImGuiCol_Text), text);
    float share = static_cast<float>(triangles) /
                  fmaxf(static_cast<float>(lod_triangles(&tab, 0)), static_cast<float>(triangles + 1));
    ImVec2 bar(low.x + inset.x, end.y + em(0.15f));
    float length = end.x - inset.x - bar.x;
    draw->AddRectFilled(bar, ImVec2(bar.x + length, bar.y + em(0.25f)), ImGui::GetColorU32(ImGuiCol_FrameBg));
    draw->AddRectFilled(bar, ImVec2(bar.x + fmaxf(length * share, em(0.25f)), bar.y + em(0.25f)),
                        shows ? MARK_CHOSEN : ImGui::GetColorU32(ImGuiCol_TextDisabled));
    ImGui::SetCursorScreenPos(ImVec2(bar.x, bar.y + em(0.5f)));
    ImGui::TextDisabled(budget ? "Budget %s" : "No budget", grouped(budget).text);
    tip("The most triangles that any variant may have, and how tall the tree is on screen once this level "
        "shows.");
    if (lod > 0) {
        snprintf(text, sizeof text, "%.0f px", tab.gpu.ladder.pixels[lod]);
        draw->AddText(ImVec2(end.x - ImGui::CalcTextSize(text).x - inset.x, bar.y + em(0.5f)),
                      ImGui::GetColorU32(ImGuiCol_TextDisabled), text);
    }
    ImGui::Spacing();
}

static void left() {
    lod_view &tab = ui.editor.lod_tab;
    document *doc = ui.editor.tree.doc;
    species_picker();
    heading("Levels of detail");
    if (list_row("Automatic", tab.wanted == AUTOMATIC_LOD)) {
        tab.wanted = AUTOMATIC_LOD;
    }
    tip("The level that a game would pick at this distance.");
    for (uint32_t lod = 0; lod < tab.gpu.ladder.count; lod++) {
        level_row(tab, lod);
    }
    if (tab.gpu.ladder.count == 0 && tab.bake.thread) {
        note("Baking…");
    }
    heading("Budgets");
    unsigned choices = ui.choices;
    outline("", "lod retouch impostor");
    if (ui.choices != choices) {
        element item = chosen_element();
        if (!path_starts_with(item.path.text, "retouch")) {
            tab.wanted = static_cast<int>(item.max_count > 0 ? item.index : tab.gpu.ladder.mesh_count);
        }
    }
    element_path added;
    element first = find_element(doc->read, "lod");
    ImGui::BeginDisabled(first.count == first.max_count);
    if (button(first.count ? "Add a level" : "Set my own budgets", nullptr, -1) &&
        add_element(doc, "lod", &added)) {
        choose(added.text);
    }
    ImGui::EndDisabled();
}

static void middle() {
    lod_view &tab = ui.editor.lod_tab;
    begin_tools();
    tab.wireframe ^= toggle("Wireframe", tab.wireframe);
    divider();
    ImGui::BeginChild("distance", ImVec2(em(14), ImGui::GetFrameHeight()));
    setting("Distance", &tab.eye.distance, 0.5f, 3000, "m",
            "From the eye to the tree. The wheel changes it too.", 10);
    ImGui::EndChild();
    end_tools();
    viewport area = begin_viewport("Picture");
    show_picture(area, show_lods(&tab, &ui.editor.tree, &ui.editor.room, &area.mouse));
    bough_lod_choice choice = tab.choice;
    if (tab.gpu.ladder.count > 0) {
        caption(area, ImVec2(0, 0), "%s%s%s\n%s triangles\n%.0f px tall", level_name(tab, choice.lod).text,
                choice.blend > 0 ? ", fading into " : "",
                choice.blend > 0 ? level_name(tab, choice.lod + 1).text : "",
                grouped(lod_triangles(&tab, choice.lod)).text, tab.pixels);
    }
    caption(area, ImVec2(0.5f, 1), "%s",
            tab.bake.thread ? "Baking the levels of detail…" : "Zoom out to watch each level take over.");
    end_viewport();
}

const tab_panels lod_panels = {left, middle, inspect_chosen};
