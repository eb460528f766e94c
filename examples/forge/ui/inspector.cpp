/* All of one element's parameters, from the table. */
#include "forge/ui/ui.h"

#include <stdio.h>

/* A group runs from its first row up to one that starts another. Rows before any come first, ungrouped. */
struct group {
    const char *kind; /* a parameter that only such elements have */
    const char *first;
    const char *title;
    bool open;
};

static const group groups[] = {
    {"forks", "length", "Length", true},
    {"forks", "radius", "Thickness", true},
    {"forks", "seed", "Number and spacing", true},
    {"forks", "arrangement", "Angles", true},
    {"forks", "noise_seed", "Wander", true},
    {"forks", "bend", "Bend and coil", false},
    {"forks", "pull", "Pull", false},
    {"forks", "forks", "Forks", false},
    {"forks", "segments", "Segments", false},
    {"forks", "prune", "Envelope and ground", false},
    {"droop", "size", "Size", true},
    {"droop", "seed", "Number and spacing", true},
    {"droop", "arrangement", "Angles", true},
    {"droop", "droop", "Facing", true},
    {"attractors", "bottom", "Crown", true},
    {"attractors", "influence_radius", "Growth", true},
    {"attractors", "pipe_exponent", "Wood", true},
    {"attractors", "clearance", "Neighbours", false},
    {"runners", "upward", "Steering", true},
    {"runners", "shoots", "Shoots", true},
    {"runners", "leaf_chance", "Leaves", true},
    {"runners", "tip_radius", "Wood", false},
    {"runners", "step", "Steps", false},
    {"leaf_layout", "edge_length", "Wood", true},
    {"leaf_layout", "leaf_layout", "Leaves", true},
    {"leaf_layout", "ring_tolerance", "Thinning", false},
    {"leaf_layout", "clump_density", "Far clumps", false},
    {"veins", "outline", "Shape", true},
    {"veins", "color", "Colours", true},
    {"veins", "image", "From a photograph", false},
    {"lichen", "pattern", "Pattern", true},
    {"lichen", "color", "Colours", true},
    {"lichen", "lenticels", "Marks", true},
    {"lichen", "image", "From a photograph", false},
};

static bool starts_group(const bough_section *section, const bough_param *param) {
    for (const group &entry : groups) {
        if (strcmp(entry.first, param->name) == 0 && find_param(section, entry.kind)) {
            return true;
        }
    }
    return false;
}

static bool is_listed(const char *names, const char *name) {
    char word[64];
    snprintf(word, sizeof word, " %s ", name);
    return strstr(names, word) != nullptr;
}

static bool rows_from(const element &item, const bough_param *param, param_change *change,
                      const char *hidden) {
    const bough_param *end = item.section->params + item.section->param_count;
    bool changed = false;
    for (const bough_param *first = param; param < end; param++) {
        if (param != first && !ui.filter[0] && starts_group(item.section, param)) {
            break;
        }
        bool wanted = strcasestr(title_of(param->name).text, ui.filter) || strcasestr(param->name, ui.filter);
        changed |= wanted && !is_listed(hidden, param->name) && param_row(item, param, change);
    }
    return changed;
}

static bool group_header(const group &entry) {
    ImGui::PushStyleColor(ImGuiCol_Header, IM_COL32(48, 52, 57, 255));
    bool open = ImGui::CollapsingHeader(entry.title, entry.open ? ImGuiTreeNodeFlags_DefaultOpen : 0);
    ImGui::PopStyleColor();
    return open;
}

bool param_rows(const element &item, param_change *change, const char *hidden) {
    const bough_section *section = item.section;
    bool changed = false;
    if (section->param_count > 16 || ui.filter[0]) {
        ImGui::SetNextItemWidth(-1);
        ImGui::InputTextWithHint("##filter", "Search parameters", ui.filter, sizeof ui.filter,
                                 ImGuiInputTextFlags_AutoSelectAll);
        report_item("Search");
    }
    ImGui::PushID(section->name);
    ImGui::BeginChild("rows");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(em(0.3f), em(0.2f)));
    ImGui::PushID(item.path.text);
    if (section->param_count > 0 && (ui.filter[0] || !starts_group(section, section->params))) {
        changed = rows_from(item, section->params, change, hidden);
    }
    ImGui::PopID();
    for (const group &entry : groups) {
        const bough_param *first = find_param(section, entry.first);
        if (!ui.filter[0] && first && find_param(section, entry.kind) && group_header(entry)) {
            ImGui::PushID(item.path.text);
            changed |= rows_from(item, first, change, hidden);
            ImGui::PopID();
        }
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
    ImGui::PopID();
    return changed;
}

void inspector_title(const char *title, const char *help) {
    heading(title);
    note("%s", help);
}

void choose(const char *path) {
    ui.choices++;
    ui.chosen[ui.work->tab] = find_element(current_document(ui.work)->read, path).path;
}

element chosen_element() {
    static const char *const usual[TAB_COUNT] = {"trunk",      "impostor", "wood",
                                                 "spray/leaf", "ivy",      "placement"};
    const document *doc = current_document(ui.work);
    forge_tab tab = ui.work->tab;
    element item = find_element(doc->read, ui.chosen[tab].text);
    if (!item.object || ui.openings[tab] != doc->openings) {
        choose(find_element(doc->read, usual[tab]).object ? usual[tab] : "");
        ui.openings[tab] = doc->openings;
    }
    return find_element(doc->read, ui.chosen[tab].text);
}

void inspect_chosen() {
    document *doc = current_document(ui.work);
    element item = chosen_element();
    inspector_title(element_title(doc->read, &item).text, item.section->help);
    float width = share_of_row(2);
    bool removable = item.max_count > 0 && !path_starts_with(item.path.text, "ivy");
    bool reseeds =
        has_seeds(&item) &&
        button("Randomise", "Draws this part anew, and leaves those before it as they are.", width);
    if (has_seeds(&item) && removable) {
        ImGui::SameLine();
    }
    bool removes = removable && button("Remove", nullptr, width);
    param_change change = {};
    /* A trunk has no parent for these to go by. */
    if (param_rows(item, &change, level_of(doc->read, &item) == 0 ? " spacing length_ratio " : "")) {
        change_param(doc, item.path.text, &change);
    } else if (reseeds) {
        reseed_element(doc, item.path.text, chance());
    } else if (removes) {
        remove_element(doc, item.path.text);
    }
}
