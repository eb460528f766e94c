/* The Leaves tab: the Leaf Painter. */
#include "forge/ui/ui.h"

#include <math.h>
#include <stdio.h>

static constexpr double FLIPBOOK_HERTZ = 1.5;

/* It plays for so long after each change, and while the pointer is over it. */
static constexpr double FLIPBOOK_SECONDS = 2.5;

static void brush_tile(leaf_view &tab, const element &brush, float side) {
    ImGui::PushID(brush.path.text);
    if (ImGui::InvisibleButton("brush", ImVec2(side, side))) {
        tab.brush = brush.index;
        choose(brush.path.text);
    }
    element_path title = element_title(tab.doc->read, &brush);
    report_item("Brush");
    tip(title.text);
    ImGui::PopID();
    ImVec2 low = ImGui::GetItemRectMin();
    ImVec2 high = ImGui::GetItemRectMax();
    ImDrawList *draw = ImGui::GetWindowDrawList();
    float aspect = tab.easel.aspects[brush.index];
    ImVec2 inset(side * (0.5f - 0.42f * fminf(aspect, 1)), side * (0.5f - 0.42f / fmaxf(aspect, 1)));
    draw->AddRectFilled(low, high, IM_COL32(150, 154, 158, 255), em(0.25f));
    if (tab.easel.brushes[brush.index]) {
        draw->AddImage(texture_id(tab.easel.brushes[brush.index]), ImVec2(low.x + inset.x, low.y + inset.y),
                       ImVec2(high.x - inset.x, high.y - inset.y));
    }
    if (tab.brush == brush.index) {
        draw->AddRect(low, high, MARK_CHOSEN, em(0.25f), 0, em(0.17f));
    }
}

static void outline_menu(document *doc, const char *words) {
    char word[32];
    for (int outline = 0, used = 0; sscanf(words, "%31[^|]%n", word, &used) == 1; outline++) {
        if (menu_item(title_of(word).text)) {
            add_brush(doc, outline, nullptr);
        }
        words += used + (words[used] == '|');
    }
    ImGui::Separator();
    if (menu_item("From a photograph…")) {
        browse(ui.work, ADD_BRUSH);
    }
}

static void brushes(leaf_view &tab, document *doc) {
    element spray = find_element(doc->read, "spray");
    element first = child_element(doc->read, &spray, "leaf", 0);
    float side = floorf(share_of_row(3));
    heading("Brushes");
    for (uint32_t i = 0; i < first.count; i++) {
        brush_tile(tab, child_element(doc->read, &spray, "leaf", i), side);
        if (i % 3 < 2) {
            ImGui::SameLine();
        }
    }
    ImGui::BeginDisabled(first.count == first.max_count);
    if (ImGui::Button("New", ImVec2(side, side))) {
        ImGui::OpenPopup("outlines");
    }
    report_item("New brush");
    ImGui::EndDisabled();
    if (ImGui::BeginPopup("outlines")) {
        outline_menu(doc, find_param(first.section, "outline")->unit);
        ImGui::EndPopup();
    }
    setting("Size", &tab.brush_scale, 0.2f, 5, "", "Multiplies the size of the leaves that you paint.");
}

static void left() {
    leaf_view &tab = ui.editor.leaves_tab;
    heading("Leaves of");
    float width = share_of_row(2);
    ui.work->paints_ivy &= !toggle("The tree", !ui.work->paints_ivy, nullptr, width);
    ImGui::SameLine();
    ui.work->paints_ivy |= toggle("The ivy", ui.work->paints_ivy, nullptr, width);
    specimen *plant = current_specimen(&ui.editor);
    tend_leaves(&tab, plant);
    unsigned choices = ui.choices;
    ui.picked = tab.chosen.kind != NO_LEAF && tab.tool == SELECT_LEAF;
    if (tab.has_new_brush) {
        element first = find_element(plant->doc->read, "spray/leaf");
        choose(sibling_path(&first, tab.brush).text);
        tab.has_new_brush = false;
    }
    brushes(tab, plant->doc);
    heading("Spray");
    outline_row("spray", "Canvas and flipbook");
    outline("spray", "twig");
    add_menu("spray", "twig");
    if (button("Clear the canvas", "Takes away every twig and leaf, to paint from nothing.", -1)) {
        clear_canvas(&tab, plant);
    }
    tab.chosen.kind = ui.choices == choices ? tab.chosen.kind : NO_LEAF;
}

static void tools(leaf_view &tab, const bough_spray_params *spray) {
    static const char *const kinds[][2] = {
        {"Select", "Choose a leaf, to move, turn, scale, warp or tint it (1)"},
        {"Paint", "Paint leaves with the brush (2)"},
        {"Sprig", "Draw a twig that bears them (3)"},
        {"Erase", "Take leaves away (4)"}};
    begin_tools();
    for (int i = SELECT_LEAF; i <= ERASE_LEAF; i++) {
        if (toggle(kinds[i][0], tab.tool == i, kinds[i][1]) || key_pressed(GLFW_KEY_1 + i)) {
            tab.tool = static_cast<leaf_tool>(i);
        }
        ImGui::SameLine();
    }
    divider();
    ImGui::TextDisabled("Sprite");
    for (uint32_t i = 0; i < static_cast<uint32_t>(spray->sprites); i++) {
        char label[16];
        snprintf(label, sizeof label, "%u", i + 1);
        ImGui::SameLine();
        tab.sprite =
            toggle(label, tab.sprite == i, "The tree's cards choose among these pictures.") ? i : tab.sprite;
    }
    end_tools();
}

/* Returns whether the pointer is over it. */
static bool atlas_cell(const char *name, ImVec2 size, int texture, uint32_t frame) {
    const leaf_view &tab = ui.editor.leaves_tab;
    const specimen *plant = current_specimen(&ui.editor);
    const bough_atlas &atlas = plant->textures.atlas;
    viewport area = begin_viewport(name, size);
    ImDrawList *draw = ImGui::GetWindowDrawList();
    draw->AddRectFilled(area.corner, area.end,
                        texture ? IM_COL32(64, 64, 110, 255) : IM_COL32(150, 154, 158, 255));
    if (atlas.sprites > 0 && tab.atlases[texture]) {
        const bough_mip &mip = plant->textures.textures[BOUGH_TEXTURE_LEAF_COLOR].mips[0];
        uint32_t cell = tab.sprite % atlas.sprites * atlas.frames + frame % atlas.frames;
        uint32_t row = cell / atlas.columns;
        ImVec2 span(1 / static_cast<float>(atlas.columns), 1 / static_cast<float>(atlas.rows));
        ImVec2 first(span.x * static_cast<float>(cell % atlas.columns), span.y * static_cast<float>(row));
        ImVec2 texels(span.x * static_cast<float>(mip.width), span.y * static_cast<float>(mip.height));
        float fit = fminf(size.x / texels.x, size.y / texels.y);
        ImVec2 low(area.corner.x + (size.x - texels.x * fit) / 2,
                   area.corner.y + (size.y - texels.y * fit) / 2);
        draw->AddImage(texture_id(tab.atlases[texture]), low,
                       ImVec2(low.x + texels.x * fit, low.y + texels.y * fit), first,
                       ImVec2(first.x + span.x, first.y + span.y));
    }
    caption(area, ImVec2(0, 1), "%s", name);
    end_viewport();
    ImGui::SameLine();
    return area.mouse.over;
}

static void previews(leaf_view &tab, specimen *plant, ImVec2 size) {
    static bool hovered;
    static uint64_t seen;
    static double plays_until;
    plays_until = seen == plant->texture_key ? plays_until : ImGui::GetTime() + FLIPBOOK_SECONDS;
    seen = plant->texture_key;
    uint32_t frames = plant->textures.atlas.frames;
    bool playing = frames > 1 && (hovered || ImGui::GetTime() < plays_until);
    uint32_t frame = playing ? static_cast<uint32_t>(ImGui::GetTime() * FLIPBOOK_HERTZ * frames) % frames : 0;
    char name[48];
    snprintf(name, sizeof name, "Flipbook %u/%u", frame + 1, frames);
    atlas_cell("Colour", size, 0, 0);
    atlas_cell("Normals", size, 1, 0);
    hovered = atlas_cell(name, size, 0, frame);
    ui.editor.room.animating |= playing;
    viewport area = begin_viewport("Wearer", ImVec2(0, size.y));
    show_picture(area, show_wearer(&tab, plant, &ui.editor.room, &area.mouse));
    caption(area, ImVec2(0, 1), "On the tree");
    end_viewport();
}

static void middle() {
    static const char *const hints[] = {
        "Drag to orbit. Click a leaf to change it.",
        "Click for one leaf, or drag for a row. Right-drag orbits.",
        "Drag from the twig's foot to its tip. The card's stalk is at the bottom centre.",
        "Click or drag over leaves to take them away."};
    leaf_view &tab = ui.editor.leaves_tab;
    specimen *plant = current_specimen(&ui.editor);
    tools(tab, static_cast<const bough_spray_params *>(find_element(plant->doc->read, "spray").object));
    ImVec2 room = ImGui::GetContentRegionAvail();
    float gap = floorf(em(0.15f));
    float across = floorf((room.x - 3 * gap) / 4);
    ImVec2 preview(across, fminf(across, floorf(room.y / 3)));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(gap, gap));
    viewport area = begin_viewport("Picture", ImVec2(0, -preview.y - gap));
    ui.traces = area.mouse.held && tab.tool != SELECT_LEAF;
    show_picture(area, show_easel(&tab, plant, &ui.editor.room, &area.mouse));
    caption(area, ImVec2(0.5f, 1), "%s",
            tab.tool == SELECT_LEAF && tab.chosen.kind != NO_LEAF
                ? "Drag the ball to turn it, the orange point to move it, the green to scale it."
                : hints[tab.tool]);
    end_viewport();
    previews(tab, plant, preview);
    ImGui::PopStyleVar();
}

static void right() {
    leaf_view &tab = ui.editor.leaves_tab;
    specimen *plant = current_specimen(&ui.editor);
    if (tab.chosen.kind == NO_LEAF || tab.tool != SELECT_LEAF) {
        inspect_chosen();
        return;
    }
    inspector_title("One leaf", "Curl, fold and twist warp it.");
    bool erases = button("Erase it", "(Delete)", share_of_row(2)) || key_pressed(GLFW_KEY_DELETE);
    ImGui::SameLine();
    bool leaves = button("Done", nullptr, -1) || key_pressed(GLFW_KEY_ESCAPE);
    element item = {};
    item.section = &bough_place_section;
    item.object = &tab.place;
    param_change change = {};
    if (param_rows(item, &change, " id hidden ")) {
        change_chosen_leaf(&tab, plant, &change);
    } else if (erases) {
        erase_chosen_leaf(&tab, plant);
    } else if (leaves) {
        tab.chosen.kind = NO_LEAF;
    }
}

const tab_panels leaves_panels = {left, middle, right};
