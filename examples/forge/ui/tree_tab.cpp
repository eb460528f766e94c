/* The Tree tab. */
#include "forge/ui/ui.h"

#include <math.h>
#include <stdio.h>

element_path species_name(const char *path) {
    element_path name;
    const char *file = strrchr(path, '/') + 1;
    snprintf(name.text, sizeof name.text, "%.*s", static_cast<int>(strcspn(file, ".")), file);
    return name;
}

void species_menu() {
    for (size_t i = 0; i < ui.species.gl_pathc; i++) {
        if (menu_item(title_of(species_name(ui.species.gl_pathv[i]).text).text)) {
            open_shipped(ui.work, ui.species.gl_pathv[i]);
        }
    }
}

void species_picker() {
    specimen &plant = ui.editor.tree;
    element root = find_element(plant.doc->read, "");
    heading("Species");
    ImGui::SetNextItemWidth(-1);
    if (ImGui::BeginCombo("##species", element_title(plant.doc->read, &root).text,
                          ImGuiComboFlags_HeightLargest)) {
        species_menu();
        ImGui::EndCombo();
    } else {
        report_item("Species");
        tip("Starts a new tree from a copy of a species.");
    }
    static const double first = 0;
    static const bough_param variant = {
        "variant", "", "", &first, 0, UINT32_MAX - GRID_CELLS, 0, 0, BOUGH_PARAM_UNSIGNED, 1};
    param_change change = {};
    ImGui::AlignTextToFramePadding();
    ImGui::TextUnformatted("Variant");
    ImGui::SameLine();
    if (number_field(&variant, plant.variant, 0, ImGui::GetContentRegionAvail().x - em(6), &change)) {
        plant.variant = static_cast<uint32_t>(change.values[0]);
    }
    tip("Which of the species' countless trees to show. It is not saved.");
    ImGui::SameLine();
    if (button("Another", "Shows another tree of this species, at random.", -1)) {
        plant.variant = (plant.variant + 1 + chance() % 9000) % 10000;
        ui.editor.tree_tab.first_variant = plant.variant;
    }
}

static void left() {
    tree_view &tab = ui.editor.tree_tab;
    species_picker();
    unsigned choices = ui.choices;
    element listed = chosen_element();
    ui.picked = tab.chosen != 0 && tab.chosen != id_of_element(current_document(ui.work)->read, &listed);
    heading("Branching");
    outline("", "trunk colonize level roots envelope ivy", &tab.style.solo);
    add_menu("", "level roots envelope colonize");
    heading("Whole tree");
    outline_row("", "Name and scale");
    outline("", "mesh bark");
    const document *doc = ui.editor.tree.doc;
    if (find_element(doc->read, "stem").count + find_element(doc->read, "edit").count > 0) {
        heading("By hand");
        outline("", "stem edit");
    }
    if (ui.choices != choices) {
        element item = chosen_element();
        tab.chosen = id_of_element(current_document(ui.work)->read, &item);
    }
}

static void tools(tree_view &tab) {
    static const char *const kinds[][2] = {{"Select", "Choose a branch, and drag its points (1)"},
                                           {"Draw", "Draw a new branch (2)"},
                                           {"Prune", "Cut branches off (3)"}};
    begin_tools();
    for (int i = SELECT_STEM; i <= PRUNE_STEM; i++) {
        if (toggle(kinds[i][0], tab.tool == i && !tab.in_grid, kinds[i][1]) || key_pressed(GLFW_KEY_1 + i)) {
            tab.tool = static_cast<tree_tool>(i);
            tab.in_grid = false;
        }
        ImGui::SameLine();
    }
    divider();
    if (toggle("Nine variants", tab.in_grid, "Compare nine trees of this species (4)") ||
        key_pressed(GLFW_KEY_4)) {
        tab.in_grid = !tab.in_grid;
        tab.first_variant = ui.editor.tree.variant;
    }
    divider();
    tab.style.bare ^= toggle("Hide leaves", tab.style.bare, "Branches are easier to pick without them (L)") ||
                      key_pressed(GLFW_KEY_L);
    end_tools();
}

static void variant_grid(tree_view &tab) {
    ImVec2 room = ImGui::GetContentRegionAvail();
    float gap = floorf(em(0.15f));
    ImVec2 size((room.x - 2 * gap) / GRID_SIDE, (room.y - 2 * gap) / GRID_SIDE);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(gap, gap));
    for (uint32_t cell = 0; cell < GRID_CELLS; cell++) {
        if (cell % GRID_SIDE > 0) {
            ImGui::SameLine();
        }
        ImGui::PushID(static_cast<int>(cell));
        viewport area = begin_viewport("Cell", size);
        show_picture(area, show_variant(&tab, &ui.editor.tree, &ui.editor.room, &area.mouse, cell));
        caption(area, ImVec2(0, 1), "%u", tab.first_variant + cell);
        if (area.mouse.over) {
            ImGui::GetWindowDrawList()->AddRect(area.corner, area.end, MARK_CHOSEN, 0, 0, em(0.25f));
        }
        end_viewport();
        ImGui::PopID();
    }
    ImGui::PopStyleVar();
}

static void middle() {
    static const char *const hints[] = {
        "Drag to orbit. Click a branch to change it.",
        "Drag out from a branch to draw a new one, or up from the ground for a trunk.",
        "Click a branch to cut it off."};
    tree_view &tab = ui.editor.tree_tab;
    specimen &plant = ui.editor.tree;
    tools(tab);
    if (tab.in_grid) {
        variant_grid(tab);
        return;
    }
    viewport area = begin_viewport("Picture");
    ui.traces = tab.line.count > 0;
    show_picture(area, show_tree(&tab, &plant, &ui.editor.room, &area.mouse));
    caption(area, ImVec2(0, 0), "%.1f m tall, %.1f m wide\n%s triangles", plant.measures.height,
            plant.measures.crown_width, grouped(triangles_of(&plant.model)).text);
    caption(area, ImVec2(0.5f, 1), "%s", hints[tab.tool]);
    end_viewport();
}

static void right() {
    tree_view &tab = ui.editor.tree_tab;
    document *doc = ui.editor.tree.doc;
    const bough_stem *stem = find_stem(ui.editor.tree.tree, tab.chosen);
    if (!stem) {
        tab.chosen = 0;
        inspect_chosen();
        return;
    }
    element item = stem_element(doc->read, tab.chosen);
    alignas(double) char blank[sizeof(bough_path)];
    if (!item.object) {
        bough_section_init(item.section, blank);
        item.object = blank;
    }
    char title[48];
    snprintf(title, sizeof title, "%s, level %d",
             stem->kind == BOUGH_STEM_ROOT   ? "Root"
             : stem->kind == BOUGH_STEM_FORK ? "Fork"
             : stem->level                   ? "Branch"
                                             : "Trunk",
             stem->level);
    inspector_title(title, item.section->help);
    bool prunes = button("Prune it", "Removes it with all that it carries (Delete)", share_of_row(2)) ||
                  key_pressed(GLFW_KEY_DELETE);
    ImGui::SameLine();
    bool leaves = button("Done", nullptr, -1) || key_pressed(GLFW_KEY_ESCAPE);
    param_change change = {};
    if (param_rows(item, &change, " id prune level parent ")) {
        change_stem(doc, tab.chosen, &change);
    } else if ((prunes && prune_stem(doc, tab.chosen)) || leaves) {
        tab.chosen = 0;
    }
}

const tab_panels tree_panels = {left, middle, right};
