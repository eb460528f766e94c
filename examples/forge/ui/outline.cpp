/* A document's elements as a list to choose from, add to and remove from. */
#include "forge/ui/ui.h"

#include <stdio.h>

/* Done once the list has been drawn, since it makes every element stale. */
struct request {
    enum {
        NOTHING,
        ADD,
        REMOVE,
        MOVE,
        RESEED
    } kind;
    element_path path;
    uint32_t index;
};

static void carry_out(const request &asked) {
    document *doc = current_document(ui.work);
    element_path added;
    if (asked.kind == request::ADD && add_element(doc, asked.path.text, &added)) {
        choose(added.text);
    } else if (asked.kind == request::REMOVE) {
        remove_element(doc, asked.path.text);
    } else if (asked.kind == request::RESEED) {
        reseed_element(doc, asked.path.text, chance());
    } else if (asked.kind == request::MOVE && move_element(doc, asked.path.text, asked.index)) {
        element moved = find_element(doc->read, asked.path.text);
        choose(sibling_path(&moved, asked.index).text);
    }
}

static const reading *current_reading() {
    return current_document(ui.work)->read;
}

static bool is_chosen(const element &item) {
    return !ui.picked && strcmp(ui.chosen[ui.work->tab].text, item.path.text) == 0;
}

static void offer_child(const element &parent, const char *name, const char *suffix, request &asked) {
    element first = child_element(current_reading(), &parent, name, 0);
    char label[160];
    snprintf(label, sizeof label, "Add %s%s", name, suffix);
    if (first.max_count > 0 && menu_item(label, nullptr, first.count < first.max_count)) {
        asked = {request::ADD, first.path, 0};
    }
    if (first.max_count > 0) {
        tip(first.section->help);
    }
}

static void context_menu(const element &item, request &asked) {
    if (has_seeds(&item) && menu_item("Randomise")) {
        asked = {request::RESEED, item.path, 0};
    }
    for (size_t i = 0; child_name(&item, i); i++) {
        offer_child(item, child_name(&item, i), "", asked);
    }
    if (menu_item("Move up", nullptr, item.index > 0)) {
        asked = {request::MOVE, item.path, item.index - 1};
    }
    if (menu_item("Move down", nullptr, item.index + 1 < item.count)) {
        asked = {request::MOVE, item.path, item.index + 1};
    }
    if (menu_item("Remove", nullptr, item.max_count > 0)) {
        asked = {request::REMOVE, item.path, 0};
    }
}

static bool small_button(const char *label, bool on, const char *help, const char *title) {
    char name[96];
    snprintf(name, sizeof name, "%s %s", label, title);
    ImGui::SameLine(0, em(0.1f));
    ImGui::PushStyleColor(ImGuiCol_Button, on ? IM_COL32(176, 122, 36, 255) : 0);
    ImGui::PushStyleColor(ImGuiCol_Text, ImGui::GetColorU32(on ? ImGuiCol_Text : ImGuiCol_TextDisabled));
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ImVec2(0, ImGui::GetStyle().FramePadding.y));
    bool pressed = ImGui::Button(label, ImVec2(em(strcmp(label, "×") == 0 ? 1.4f : 2.6f), 0));
    ImGui::PopStyleVar();
    ImGui::PopStyleColor(2);
    report_item(name);
    tip(help);
    return pressed;
}

static void rows_of(const element &parent, const char *name, int *solo, request &asked);

static void row(const element &item, int *solo, request &asked) {
    element_path title = element_title(current_reading(), &item);
    int level = solo ? level_of(current_reading(), &item) : -1;
    ImGui::PushID(item.path.text);
    if (list_row(title.text, is_chosen(item), -em(level >= 0 ? 4.2f : item.max_count > 0 ? 1.5f : 0))) {
        choose(item.path.text);
    }
    if (ImGui::BeginPopupContextItem("menu")) {
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(em(0.4f), em(0.4f)));
        context_menu(item, asked);
        ImGui::PopStyleVar();
        ImGui::EndPopup();
    }
    if (level >= 0 && small_button("Solo", *solo == level, "Shows this level alone.", title.text)) {
        *solo = *solo == level ? -1 : level;
    }
    if (item.max_count > 0 && small_button("×", false, "Remove", title.text)) {
        asked = {request::REMOVE, item.path, 0};
    }
    ImGui::PopID();
    ImGui::Indent();
    for (size_t i = 0; child_name(&item, i); i++) {
        /* Lists that run to thousands are picked from in the picture. */
        if (child_element(current_reading(), &item, child_name(&item, i), 0).max_count <= 8) {
            rows_of(item, child_name(&item, i), nullptr, asked);
        }
    }
    ImGui::Unindent();
}

static void rows_of(const element &parent, const char *name, int *solo, request &asked) {
    uint32_t count = child_element(current_reading(), &parent, name, 0).count;
    for (uint32_t i = 0; i < count; i++) {
        row(child_element(current_reading(), &parent, name, i), solo, asked);
    }
}

void outline(const char *parent, const char *names, int *solo) {
    element holder = find_element(current_reading(), parent);
    request asked = {};
    char name[32];
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(em(0.4f), em(0.1f)));
    for (int used = 0; sscanf(names, "%31s%n", name, &used) == 1; names += used) {
        rows_of(holder, name, solo, asked);
    }
    ImGui::PopStyleVar();
    carry_out(asked);
}

void outline_row(const char *path, const char *title) {
    element item = find_element(current_reading(), path);
    ImGui::PushID(title);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(0, em(0.1f)));
    if (list_row(title, is_chosen(item))) {
        choose(path);
    }
    ImGui::PopStyleVar();
    ImGui::PopID();
}

void add_menu(const char *parent, const char *names) {
    ImGui::Spacing();
    if (button("Add…", nullptr, -1)) {
        ImGui::OpenPopup("add");
    }
    if (!ImGui::BeginPopup("add")) {
        return;
    }
    request asked = {};
    char name[32];
    for (int used = 0; sscanf(names, "%31s%n", name, &used) == 1; names += used) {
        offer_child(find_element(current_reading(), parent), name, "", asked);
    }
    element chosen = chosen_element();
    char suffix[96];
    snprintf(suffix, sizeof suffix, " to %s", element_title(current_reading(), &chosen).text);
    for (size_t i = 0; strcmp(chosen.path.text, find_element(current_reading(), parent).path.text) != 0 &&
                       child_name(&chosen, i);
         i++) {
        offer_child(chosen, child_name(&chosen, i), suffix, asked);
    }
    ImGui::EndPopup();
    carry_out(asked);
}
