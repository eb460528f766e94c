/* The menus, the tabs and the status line. */
#include "forge/ui/ui.h"

#include <stdio.h>

static const struct {
    const char *name;
    const tab_panels *panels;
} tabs[TAB_COUNT] = {{"Tree", &tree_panels},     {"LOD", &lod_panels}, {"Wind", &wind_panels},
                     {"Leaves", &leaves_panels}, {"Ivy", &ivy_panels}, {"Forest", &forest_panels}};

static void start_afresh(const char *name) {
    data_path path;
    bough_error error;
    if (find_data(name, &path, &error)) {
        open_shipped(ui.work, path.text);
    } else {
        tell_failure(&ui.work->board, "%s", error.message);
    }
}

static bool begin_menu(const char *name) {
    bool open = ImGui::BeginMenu(name);
    if (!open) {
        report_item(name);
    }
    return open;
}

static void file_menu() {
    desk *work = ui.work;
    if (begin_menu("New")) {
        species_menu();
        ImGui::Separator();
        if (menu_item("Forest")) {
            start_afresh("forests/park.xml");
        }
        ImGui::EndMenu();
    }
    if (menu_item("Open…", "Ctrl+O")) {
        browse(work, OPEN_ANYTHING);
    }
    if (menu_item("Save", "Ctrl+S")) {
        save_current(work);
    }
    if (menu_item("Save as…", "Ctrl+Shift+S")) {
        browse(work, SAVE_AS);
    }
    ImGui::Separator();
    if (menu_item("Compile…", "Ctrl+B")) {
        browse(work, COMPILE);
    }
    if (menu_item("Export…", "Ctrl+E")) {
        browse(work, EXPORT);
    }
    if (menu_item("Export every LOD…", nullptr, current_document(work) == &work->documents[TREE_DOCUMENT])) {
        browse(work, EXPORT_LADDER);
    }
    ImGui::Separator();
    if (menu_item("Quit", "Ctrl+Q")) {
        ask_to_quit(work);
    }
}

static void edit_menu() {
    document *doc = current_document(ui.work);
    char label[80];
    snprintf(label, sizeof label, "Undo%s%s", undo_label(doc) ? ": " : "",
             undo_label(doc) ? undo_label(doc) : "");
    if (menu_item(label, "Ctrl+Z", undo_label(doc))) {
        undo(doc);
    }
    snprintf(label, sizeof label, "Redo%s%s", redo_label(doc) ? ": " : "",
             redo_label(doc) ? redo_label(doc) : "");
    if (menu_item(label, "Ctrl+Y", redo_label(doc))) {
        redo(doc);
    }
}

static void view_menu() {
    bool &draft = ui.editor.room.always_rough;
    draft ^= menu_item("Draft pictures", nullptr, true, draft);
    tip("Coarser and quicker, for a machine without a graphics card.");
    ui.shows_help |= menu_item("Mouse and keys", "F1");
}

static void take_shortcuts() {
    desk *work = ui.work;
    if (key_pressed(GLFW_KEY_Z, true)) {
        undo(current_document(work));
    } else if (key_pressed(GLFW_KEY_Y, true) || key_pressed(GLFW_KEY_Z, true, true)) {
        redo(current_document(work));
    } else if (key_pressed(GLFW_KEY_S, true)) {
        save_current(work);
    } else if (key_pressed(GLFW_KEY_S, true, true)) {
        browse(work, SAVE_AS);
    } else if (key_pressed(GLFW_KEY_O, true)) {
        browse(work, OPEN_ANYTHING);
    } else if (key_pressed(GLFW_KEY_B, true)) {
        browse(work, COMPILE);
    } else if (key_pressed(GLFW_KEY_E, true)) {
        browse(work, EXPORT);
    } else if (key_pressed(GLFW_KEY_Q, true)) {
        ask_to_quit(work);
    }
    ui.shows_help |= key_pressed(GLFW_KEY_F1);
}

static void tab_buttons() {
    for (int i = 0; i < TAB_COUNT; i++) {
        bool current = ui.work->tab == i;
        ImGui::SameLine(0, i == 0 ? em(2) : 0);
        ImGui::PushStyleColor(ImGuiCol_Button, current ? ImGui::GetColorU32(ImGuiCol_WindowBg) : 0);
        ImGui::PushStyleColor(ImGuiCol_Text,
                              ImGui::GetColorU32(current ? ImGuiCol_Text : ImGuiCol_TextDisabled));
        if (button(tabs[i].name, nullptr, em(5)) || key_pressed(GLFW_KEY_1 + i, true)) {
            ui.work->tab = static_cast<forge_tab>(i);
            ui.filter[0] = '\0';
        }
        ImGui::PopStyleColor(2);
        if (current) {
            ImVec2 low = ImGui::GetItemRectMin();
            ImGui::GetWindowDrawList()->AddRectFilled(
                low, ImVec2(ImGui::GetItemRectMax().x, low.y + em(0.2f)), ACCENT);
        }
    }
}

static void quick_buttons() {
    ImGui::PushStyleColor(ImGuiCol_Button, 0);
    document *doc = current_document(ui.work);
    ImGui::SameLine(ImGui::GetWindowWidth() - em(18.2f), 0);
    ImGui::BeginDisabled(!undo_label(doc));
    if (button("Undo", undo_label(doc), em(4))) {
        undo(doc);
    }
    ImGui::EndDisabled();
    ImGui::SameLine(0, 0);
    ImGui::BeginDisabled(!redo_label(doc));
    if (button("Redo", redo_label(doc), em(4))) {
        redo(doc);
    }
    ImGui::EndDisabled();
    ImGui::SameLine(0, 0);
    if (toggle("Save", has_unsaved_work(doc), "Writes the XML.", em(4))) {
        save_current(ui.work);
    }
    ImGui::SameLine(0, 0);
    if (button("Compile", "Writes the file that a game loads.", em(5.5f))) {
        browse(ui.work, COMPILE);
    }
    ImGui::PopStyleColor();
}

static void menu_bar() {
    static const struct {
        const char *name;
        void (*items)();
    } menus[] = {{"File", file_menu}, {"Edit", edit_menu}, {"View", view_menu}};
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ImVec2(0, em(0.6f)));
    ImGui::BeginMenuBar();
    ImGui::SetCursorPosX(em(0.7f));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(em(0.8f), em(0.45f)));
    for (const auto &menu : menus) {
        if (begin_menu(menu.name)) {
            menu.items();
            ImGui::EndMenu();
        }
    }
    ImGui::PopStyleVar();
    ImGui::PushStyleVar(ImGuiStyleVar_FrameRounding, 0);
    tab_buttons();
    if (ImGui::GetWindowWidth() > em(62)) {
        quick_buttons();
    }
    ImGui::EndMenuBar();
    ImGui::PopStyleVar(2);
}

static void fault_banner() {
    const char *fault = current_fault(&ui.editor);
    if (!fault) {
        return;
    }
    bool awaited = ui.work->awaited.text[0];
    ImVec2 padding = ImGui::GetStyle().WindowPadding;
    float wrap = ImGui::GetContentRegionAvail().x - 2 * padding.x - em(awaited ? 6 : 0);
    float height = ImGui::CalcTextSize(fault, nullptr, false, wrap).y + ImGui::GetTextLineHeightWithSpacing();
    ImGui::PushStyleColor(ImGuiCol_ChildBg, IM_COL32(104, 40, 36, 255));
    ImGui::BeginChild("fault", ImVec2(0, height + 2 * padding.y), false,
                      ImGuiWindowFlags_AlwaysUseWindowPadding | ImGuiWindowFlags_NoScrollbar);
    ImGui::BeginGroup();
    heading(awaited ? "This file has a fault. It will open as soon as that is mended."
            : current_document(ui.work)->disk == DISK_BROKEN
                ? "The file on disk cannot be read. This is its last good version."
                : "This cannot be built as it stands.");
    ImGui::PushTextWrapPos(padding.x + wrap);
    ImGui::TextUnformatted(fault);
    ImGui::PopTextWrapPos();
    ImGui::EndGroup();
    report_text("fault", fault);
    ImGui::SameLine(padding.x + wrap + em(0.5f));
    if (awaited && button("Dismiss")) {
        ui.work->awaited.text[0] = '\0';
    }
    ImGui::EndChild();
    ImGui::PopStyleColor();
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y);
}

static void column(const char *name, void (*contents)(), float height, ImGuiWindowFlags flags) {
    ImGui::TableNextColumn();
    ImGui::PushID(ui.work->tab);
    ImGui::BeginChild(name, ImVec2(0, height), false, flags);
    contents();
    ImGui::EndChild();
    ImGui::PopID();
}

static void columns(float height) {
    const tab_panels *panels = tabs[ui.work->tab].panels;
    float narrow = ImGui::GetWindowWidth() < em(76) ? 0.85f : 1;
    ImGui::PushID(static_cast<int>(em(narrow * 100))); /* their widths start again at another scale */
    if (ImGui::BeginTable("columns", 3, ImGuiTableFlags_Resizable | ImGuiTableFlags_NoPadInnerX)) {
        ImGui::TableSetupColumn("left", ImGuiTableColumnFlags_WidthFixed, em(17 * narrow));
        ImGui::TableSetupColumn("middle", ImGuiTableColumnFlags_WidthStretch);
        ImGui::TableSetupColumn("right", ImGuiTableColumnFlags_WidthFixed, em(23 * narrow));
        chosen_element();
        ui.picked = false;
        column("left", panels->left, height, ImGuiWindowFlags_AlwaysUseWindowPadding);
        column("middle", panels->middle, height,
               ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
        column("right", panels->right, height, ImGuiWindowFlags_AlwaysUseWindowPadding);
        ImGui::EndTable();
    }
    ImGui::PopID();
}

static void status_line(float height) {
    const notice &board = ui.work->board;
    const document *doc = current_document(ui.work);
    const char *activity = current_activity(&ui.editor);
    ImVec2 end = ImGui::GetWindowSize();
    ImDrawList *draw = ImGui::GetWindowDrawList();
    float top = end.y - (height + em(1)) / 2;
    draw->AddRectFilled(ImVec2(0, end.y - height), end,
                        board.failed && board.text[0] ? IM_COL32(104, 40, 36, 255) : BACKDROP);
    const char *state = doc->titled ? doc->path.text : "Not saved yet";
    const char *text = board.text[0] ? board.text : state;
    ImVec4 clip(0, 0, end.x - (activity ? ImGui::CalcTextSize(activity).x + em(3) : 0), end.y);
    draw->AddText(nullptr, 0, ImVec2(em(0.7f), top),
                  ImGui::GetColorU32(text == board.text ? ImGuiCol_Text : ImGuiCol_TextDisabled), text,
                  nullptr, 0, &clip);
    ImGui::SetCursorPos(ImVec2(0, end.y - height));
    ImGui::Dummy(ImVec2(end.x, height));
    tip(ImGui::CalcTextSize(text).x > clip.z - em(1) ? text : nullptr);
    report_text(board.failed ? "failure" : "notice", board.text);
    if (activity) {
        draw->AddCircleFilled(ImVec2(clip.z + em(1), top + em(0.55f)), em(0.28f), MARK_CHOSEN);
        draw->AddText(ImVec2(clip.z + em(1.8f), top), ImGui::GetColorU32(ImGuiCol_Text), activity);
    }
}

static void time_tips() {
    const ImGuiIO &io = ImGui::GetIO();
    if (ImGui::IsAnyMouseDown() || ImGui::IsAnyItemActive()) {
        ui.tips_from = -1;
    } else if (io.MouseDelta.x != 0 || io.MouseDelta.y != 0 || io.MouseWheel != 0) {
        ui.tips_from = ImGui::GetTime() + 0.45;
    }
}

void draw_shell() {
    ImGui::SetNextWindowPos(ImVec2(0, 0));
    ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2(0, 0));
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ImVec2(0, em(0.6f)));
    ImGui::Begin("Tree Forge", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_MenuBar |
                     ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PopStyleVar(2);
    time_tips();
    take_shortcuts();
    menu_bar();
    fault_banner();
    float status = static_cast<float>(static_cast<int>(em(1.8f)));
    columns(ImGui::GetContentRegionAvail().y - status);
    status_line(status);
    draw_dialogues();
    ImGui::End();
}
