/* The Forest tab. */
#include "forge/ui/ui.h"

extern "C" {
#include "forge/forest/corrections.h"
}

static void species_list(document *doc) {
    heading("Species");
    ImVec2 top = ImGui::GetCursorScreenPos();
    ImGui::Indent(em(1));
    outline("", "species");
    ImGui::Unindent(em(1));
    uint32_t count = find_element(doc->read, "species").count;
    for (uint32_t i = 0; i < count; i++) {
        float y = top.y + (ImGui::GetCursorScreenPos().y - top.y) * (static_cast<float>(i) + 0.5f) /
                              static_cast<float>(count);
        ImGui::GetWindowDrawList()->AddCircle(ImVec2(top.x + em(0.45f), y), em(0.33f), species_color(i), 0,
                                              em(0.13f));
    }
    if (count == 0) {
        note("The usual mix of a park, until you add one.");
    }
    if (button("Add…", nullptr, -1)) {
        ImGui::OpenPopup("add");
    }
    if (!ImGui::BeginPopup("add")) {
        return;
    }
    for (size_t i = 0; i < ui.species.gl_pathc; i++) {
        element_path name = species_name(ui.species.gl_pathv[i]);
        if (strcmp(name.text, "ivy") != 0 && menu_item(title_of(name.text).text)) {
            add_species(doc, name.text);
        }
    }
    ImGui::Separator();
    if (menu_item("From a file…")) {
        browse(ui.work, ADD_SPECIES);
    }
    ImGui::EndPopup();
}

static void site_value(document *doc, const char *name) {
    element site = find_element(doc->read, "site");
    param_change change = {};
    if (param_row(site, find_param(site.section, name), &change)) {
        change_param(doc, "site", &change);
    }
}

static void left() {
    forest_view &tab = ui.editor.forest_tab;
    document *doc = current_document(ui.work);
    heading("Site");
    if (button("Open an image…", "An aerial photograph, seen from straight above.", -1)) {
        browse(ui.work, OPEN_IMAGE);
    }
    site_value(doc, "metres_per_pixel");
    outline_row("site", "Image and mask");
    outline_row("placement", "Placement");
    outline_row("", "Models and cells");
    heading("Tree area");
    setting("Brush", &tab.brush, 0.5f, 200, "m", "The brush's radius.", 6);
    setting("Overlay", &tab.veil, 0, 1, "", "How strongly the tree area shows over the image.");
    checkbox("Show the trees", &tab.shows_trees);
    if (find_element(doc->read, "site/stroke").count > 0 && button("Clear my corrections", nullptr, -1)) {
        clear_strokes(doc);
    }
    species_list(doc);
}

static void tools(forest_view &tab) {
    static const char *const kinds[][2] = {{"Move", "Drag the map (1)"},
                                           {"Paint", "Add to the tree area (2)"},
                                           {"Erase", "Take from the tree area (3)"},
                                           {"Fly through", "See the forest in 3D (4)"}};
    begin_tools();
    for (int i = MOVE_MAP; i <= FLY_THROUGH; i++) {
        if (i == FLY_THROUGH) {
            divider();
        }
        if (toggle(kinds[i][0], tab.tool == i, kinds[i][1]) || key_pressed(GLFW_KEY_1 + i)) {
            tab.tool = static_cast<forest_tool>(i);
        }
        ImGui::SameLine();
    }
    ImGui::NewLine();
    end_tools();
}

static void map(forest_view &tab, const viewport &area) {
    ui.traces = tab.stroke.count > 0;
    show_map(&tab, current_document(ui.work), &ui.editor.room, &area.mouse);
    const bough_map_frame &frame = tab.wood.land->site.frame;
    ImVec2 low(area.corner.x + tab.corner[0], area.corner.y + tab.corner[1]);
    ImVec2 high(low.x + tab.zoom * static_cast<float>(frame.width),
                low.y + tab.zoom * static_cast<float>(frame.height));
    ImDrawList *draw = ImGui::GetWindowDrawList();
    draw->AddImage(texture_id(tab.picture), low, high);
    draw->AddImage(texture_id(tab.tint), low, high, ImVec2(0, 0), ImVec2(1, 1),
                   ImColor(1.0f, 1.0f, 1.0f, tab.veil));
    show_picture(area, 0);
}

static void middle() {
    static const char *const hints[] = {"Green is where trees may stand. Paint or erase to correct it.",
                                        "A dab plants a tree, and a line plants a row.",
                                        "Brush over trees to take them away.",
                                        "Fly with W A S D and Q E. Right-drag looks round."};
    forest_view &tab = ui.editor.forest_tab;
    document *doc = current_document(ui.work);
    tend_forest(&tab, doc);
    tools(tab);
    viewport area = begin_viewport("Picture");
    ImGui::GetWindowDrawList()->AddRectFilled(area.corner, area.end, BACKDROP);
    if (!has_map(&tab, doc)) {
        caption(area, ImVec2(0.5f, 0.45f),
                tab.wood.task.thread ? "Finding the trees in the image: %d%%"
                                     : "Click to open an aerial image, or drop one here.\nThe trees in it "
                                       "will be found and planted.",
                tab.wood.percent);
        if (area.mouse.released && !tab.wood.task.thread) {
            browse(ui.work, OPEN_IMAGE);
        }
        end_viewport();
        return;
    }
    if (tab.tool == FLY_THROUGH) {
        show_picture(area, show_flight(&tab, &ui.editor.room, &area.mouse));
    } else {
        map(tab, area);
    }
    const bough_map_frame &frame = tab.wood.land->site.frame;
    caption(area, ImVec2(0, 0), "%s trees\n%.0f × %.0f m",
            tab.wood.trees_key ? grouped(tab.wood.trees.trees.count).text : "No",
            static_cast<float>(frame.width) * frame.metres_per_pixel,
            static_cast<float>(frame.height) * frame.metres_per_pixel);
    caption(area, ImVec2(0.5f, 1), "%s",
            tab.tool == FLY_THROUGH && tab.dressing.thread ? "Baking the species…" : hints[tab.tool]);
    end_viewport();
}

const tab_panels forest_panels = {left, middle, inspect_chosen};
