/* The Ivy tab. */
#include "forge/ui/ui.h"

extern "C" {
#include "forge/ivy/vines.h"
}

#include <math.h>
#include <stdio.h>

/* The sky from above, turned so that up is where the eye looks. */
static void sun_dial(document *doc, float azimuth) {
    float radius = em(4.2f);
    ImGui::InvisibleButton("sun", ImVec2(fmaxf(ImGui::GetContentRegionAvail().x, 1), 2 * radius));
    report_item("Sky");
    tip("Drag the sun. The middle is overhead, and the top is ahead of you. Ivy grows towards the light.");
    ImVec2 middle((ImGui::GetItemRectMin().x + ImGui::GetItemRectMax().x) / 2,
                  ImGui::GetItemRectMin().y + radius);
    float cosine = cosf(azimuth);
    float sine = sinf(azimuth);
    if (ImGui::IsItemActive()) {
        ImVec2 at((ImGui::GetMousePos().x - middle.x) / radius, (ImGui::GetMousePos().y - middle.y) / radius);
        const float turned[2] = {at.x * cosine + at.y * sine, at.y * cosine - at.x * sine};
        move_sun(doc, turned);
    }
    float sun[2];
    sun_on_disc(doc, sun);
    ImVec2 place(middle.x + radius * (sun[0] * cosine - sun[1] * sine),
                 middle.y + radius * (sun[0] * sine + sun[1] * cosine));
    ImDrawList *draw = ImGui::GetWindowDrawList();
    ImU32 faint = IM_COL32(255, 255, 255, 36);
    draw->AddCircleFilled(middle, radius, IM_COL32(46, 70, 104, 255));
    draw->AddCircle(middle, radius / 2, faint);
    draw->AddLine(ImVec2(middle.x - radius, middle.y), ImVec2(middle.x + radius, middle.y), faint);
    draw->AddLine(ImVec2(middle.x, middle.y - radius), ImVec2(middle.x, middle.y + radius), faint);
    draw->AddCircleFilled(place, em(0.8f), IM_COL32(255, 214, 90, 70));
    draw->AddCircleFilled(place, em(0.5f), IM_COL32(255, 220, 110, 255));
}

static void host_choice(document *doc) {
    const auto *garden = static_cast<const bough_garden_params *>(find_element(doc->read, "garden").object);
    const char *mesh = garden ? garden->mesh : "";
    heading("Mesh");
    note("%s", !mesh[0] ? "The built-in wall" : strrchr(mesh, '/') ? strrchr(mesh, '/') + 1 : mesh);
    if (button("Open a mesh…", "OBJ, glTF, GLB or FBX, in metres with Y up.", -1)) {
        browse(ui.work, OPEN_MESH);
    }
    if (mesh[0] && button("Back to the wall", nullptr, -1)) {
        choose_host(doc, nullptr);
    }
}

static void left() {
    ivy_view &tab = ui.editor.ivy_tab;
    document *doc = ui.editor.ivy.doc;
    host_choice(doc);
    heading("Sun");
    sun_dial(doc, tab.eye.azimuth);
    heading("Species");
    outline_row("ivy", "Growth");
    outline_row("", "Name");
    outline("", "bark mesh wood season garden");
    heading("Vines");
    setting("Next length", &tab.vine_length, 0.1f, 2000, "m", "Of all the stems of the next vine together.",
            20);
    outline("garden", "vine");
    if (find_element(doc->read, "garden/vine").count > 0 && button("Remove all", nullptr, -1)) {
        clear_vines(doc);
    }
}

static void tools(ivy_view &tab) {
    begin_tools();
    tab.paused ^= toggle("Pause", tab.paused, "(Space)") || key_pressed(GLFW_KEY_SPACE);
    ImGui::SameLine();
    if (button("Replay", "Grows every vine again from the start.") && tab.bed.ivy) {
        replay_bed(&tab.bed);
        tab.paused = false;
    }
    ImGui::SameLine();
    if (button("Finish", "Skips to the end of the growth.")) {
        tab.bed.clock = INFINITY;
    }
    divider();
    ImGui::BeginChild("pace", ImVec2(em(9), ImGui::GetFrameHeight()));
    setting("Pace", &tab.pace, 0.2f, 30, "", "How many times faster than in a game.");
    ImGui::EndChild();
    end_tools();
}

static void middle() {
    ivy_view &tab = ui.editor.ivy_tab;
    document *doc = ui.editor.ivy.doc;
    tools(tab);
    element chosen = chosen_element();
    int listed = chosen.section == &bough_vine_section ? static_cast<int>(chosen.index) : -1;
    tab.chosen = listed;
    viewport area = begin_viewport("Picture");
    GLuint picture = show_ivy(&tab, &ui.editor.ivy, &ui.editor.room, &area.mouse);
    show_picture(area, picture);
    if (picture && tab.bed.ivy) {
        bough_ivy_status status = bough_ivy_get_status(tab.bed.ivy);
        caption(area, ImVec2(0, 0), "%u vine%s, %.0f m\n%s leaves", status.vines,
                status.vines == 1 ? "" : "s", status.length, grouped(status.leaves).text);
        caption(area, ImVec2(0.5f, 1), "Click to plant a vine. Drag to orbit, and fly with W A S D.");
    }
    end_viewport();
    if (tab.chosen != listed) {
        element first = find_element(doc->read, "garden/vine");
        choose(tab.chosen < 0 ? "ivy" : sibling_path(&first, static_cast<uint32_t>(tab.chosen)).text);
    } else if (listed >= 0 && key_pressed(GLFW_KEY_DELETE)) {
        remove_element(doc, chosen.path.text);
    }
}

const tab_panels ivy_panels = {left, middle, inspect_chosen};
