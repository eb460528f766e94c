/* The questions that the desk asks, and the list of keys. */
#include "forge/ui/ui.h"

extern "C" {
#include "compiler/io/file.h"
}

#include <stdio.h>

static bool begin_modal(const char *name, bool wanted) {
    if (wanted && !ImGui::IsPopupOpen(name)) {
        ImGui::OpenPopup(name);
    }
    ImGui::SetNextWindowPos(ImGui::GetMainViewport()->GetCenter(), ImGuiCond_Always, ImVec2(0.5f, 0.5f));
    ImGui::SetNextWindowSize(ImVec2(em(38.4f), 0));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2(em(1.2f), em(0.9f)));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, em(0.4f));
    bool open = ImGui::BeginPopupModal(name, nullptr,
                                       ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoTitleBar |
                                           ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar(2);
    if (open && !wanted) {
        ImGui::CloseCurrentPopup();
        ImGui::EndPopup();
    }
    return open && wanted;
}

/* Enter gives the answer that loses nothing, and Escape cancels. Any label but the first may be null. */
static void answers(const char *yes, const char *no, const char *cancel, answer on_enter) {
    const char *labels[] = {yes, no, cancel};
    float width = em(7.5f);
    float count = 1.0f + static_cast<float>(no != nullptr) + static_cast<float>(cancel != nullptr);
    bool listens = !ImGui::IsWindowAppearing();
    int given = -1;
    ImGui::Dummy(ImVec2(0, em(0.3f)));
    ImGui::SetCursorPosX(ImGui::GetContentRegionMax().x - count * width -
                         (count - 1) * ImGui::GetStyle().ItemSpacing.x);
    for (int i = YES; i <= CANCEL; i++) {
        if (labels[i] && toggle(labels[i], i == on_enter, nullptr, width)) {
            given = i;
        }
        ImGui::SameLine();
    }
    ImGui::NewLine();
    given = listens && ImGui::IsKeyPressed(GLFW_KEY_ENTER, false) ? on_enter : given;
    given = listens && ImGui::IsKeyPressed(GLFW_KEY_ESCAPE, false) ? CANCEL : given;
    if (given >= 0) {
        reply(ui.work, static_cast<answer>(given));
    }
}

static void state_question(const char *title, const char *path, const char *rest) {
    heading(title);
    ImGui::PushTextWrapPos();
    ImGui::Text("%s %s", bough_file_name(path), rest);
    ImGui::PopTextWrapPos();
    report_text("question", title);
}

/* Returns whether a file was chosen outright. */
static bool folder_list(browser &files) {
    const folder_entry *opened = nullptr;
    ImGui::PushStyleColor(ImGuiCol_ChildBg, ImGui::GetColorU32(ImGuiCol_FrameBg));
    ImGui::BeginChild("entries", ImVec2(0, em(16)));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(0, 0));
    ImGuiListClipper clipper;
    for (clipper.Begin(static_cast<int>(files.entries.count)); clipper.Step();) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; i++) {
            const folder_entry &entry = static_cast<const folder_entry *>(files.entries.items)[i];
            char text[sizeof entry.name + 1];
            snprintf(text, sizeof text, "%s%s", entry.name, entry.is_folder ? "/" : "");
            ImGui::PushID(i);
            ImGui::PushStyleColor(ImGuiCol_Text,
                                  ImGui::GetColorU32(entry.is_folder ? ImGuiCol_CheckMark : ImGuiCol_Text));
            if (list_row(text, strcmp(files.name.text, entry.name) == 0) && !entry.is_folder) {
                memcpy(files.name.text, entry.name, sizeof entry.name);
            }
            opened = ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(0) ? &entry : opened;
            ImGui::PopStyleColor();
            ImGui::PopID();
        }
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
    ImGui::PopStyleColor();
    bool is_file = opened && !opened->is_folder;
    if (opened && opened->is_folder) {
        enter_subfolder(&files, opened->name);
    }
    return is_file;
}

static void platform_choice() {
    static const char *const platforms[] = {"desktop", "mobile", "web"};
    ImGui::AlignTextToFramePadding();
    ImGui::TextUnformatted("For");
    for (const char *platform : platforms) {
        ImGui::SameLine();
        if (toggle(title_of(platform).text, strcmp(ui.work->platform, platform) == 0, nullptr, em(6))) {
            ui.work->platform = platform;
        }
    }
    note("A .seed grows any number of trees in the game. A .mesh is this one variant.");
}

static void file_dialogue() {
    browser &files = ui.work->files;
    heading(files.title);
    report_text("question", files.title);
    if (button("Up", "The folder that holds this one")) {
        enter_subfolder(&files, "..");
    }
    ImGui::SameLine();
    size_t length = strlen(files.folder.text);
    const char *tail = length > 52 ? strchr(files.folder.text + length - 52, '/') : files.folder.text;
    ImGui::Text("%s%s", length > 52 ? "…" : "", tail);
    bool chosen = folder_list(files);
    if (!ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown() && !ImGui::IsMouseReleased(0)) {
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(-1);
    ImGui::InputTextWithHint("##name", "Name or path", files.name.text, sizeof files.name.text,
                             ImGuiInputTextFlags_AutoSelectAll);
    ImGui::PushTextWrapPos();
    ImGui::TextColored(files.complaint.text[0] ? ImColor(WARNING)
                                               : ImColor(ImGui::GetColorU32(ImGuiCol_TextDisabled)),
                       "%s", files.complaint.text[0] ? files.complaint.text : files.extensions);
    if (ui.work->purpose == COMPILE && ui.work->tab != FOREST_TAB) {
        platform_choice();
    }
    ImGui::PopTextWrapPos();
    answers(!files.writes ? "Open" : ui.work->purpose == SAVE_AS ? "Save" : "Write", nullptr, "Cancel", YES);
    if (chosen) {
        reply(ui.work, YES);
    }
}

static void help_dialogue() {
    static const char *const lines[][2] = {
        {"Drag", "Orbit, or use the tool"},
        {"Right drag", "Orbit; in Ivy and Forest, look round"},
        {"Middle or Shift drag", "Pan"},
        {"Wheel", "Zoom"},
        {"W A S D, Q E", "Fly; Shift is faster"},
        {"F", "Show everything"},
        {"1 2 3 4", "Choose a tool"},
        {"Delete", "Remove the chosen branch, leaf or vine"},
        {"Ctrl+1 to Ctrl+6", "Choose a tab"},
        {"Drag a number", "Change it; Shift is finer"},
        {"Click a number", "Type it"},
        {"Right-click a row", "Reset, move or add to it"},
    };
    heading("Mouse and keys");
    for (const auto &line : lines) {
        ImGui::TextUnformatted(line[0]);
        ImGui::SameLine(em(13));
        ImGui::TextDisabled("%s", line[1]);
    }
    ImGui::Spacing();
    ui.shows_help = !button("Close", nullptr, em(7.5f)) && !ImGui::IsKeyPressed(GLFW_KEY_ESCAPE);
}

void draw_dialogues() {
    static const char *const names[] = {"help", "file", "replace", "save", "reload"};
    desk *work = ui.work;
    for (int kind = NO_QUESTION; kind <= RELOAD_FILE; kind++) {
        if (!begin_modal(names[kind], work->asked == kind && (kind != NO_QUESTION || ui.shows_help))) {
            continue;
        }
        question asked = work->asked;
        if (kind == NO_QUESTION) {
            help_dialogue();
        } else if (kind == WHICH_FILE) {
            file_dialogue();
        } else if (kind == REPLACE_FILE) {
            state_question("Replace the file?", work->chosen.text,
                           "holds something else, which would be lost.");
            answers("Replace", nullptr, "Cancel", CANCEL);
        } else if (kind == SAVE_FIRST) {
            state_question("Save your changes?", work->subject->path.text, "has changes that are not saved.");
            answers("Save", "Don't save", "Cancel", YES);
        } else {
            state_question("The file has changed on disk", work->subject->path.text,
                           "has unsaved changes here too. If you reload, Undo brings yours back.");
            answers("Reload", "Keep mine", nullptr, NO);
        }
        bool answered = asked != work->asked;
        if (answered) {
            ImGui::CloseCurrentPopup();
        }
        ImGui::EndPopup();
        if (answered) {
            return;
        }
    }
}
