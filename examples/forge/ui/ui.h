/* The widgets. They show what the C side holds, and pass on what the user does. */
#ifndef BOUGH_FORGE_UI_H
#define BOUGH_FORGE_UI_H

#include <epoxy/gl.h>
#include <imgui.h>

extern "C" {
#include "common/data.h"
#include "forge/app/forge.h"
#include "forge/document/curve.h"
#include "forge/document/dial.h"
}

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

constexpr ImU32 ACCENT = IM_COL32(122, 190, 98, 255);
constexpr ImU32 ACCENT_FILL = IM_COL32(70, 116, 62, 255);
constexpr ImU32 WARNING = IM_COL32(255, 138, 120, 255);
constexpr ImU32 BACKDROP = IM_COL32(22, 24, 27, 255);

/* What only the widgets need to remember. */
struct shell {
    forge editor;
    desk *work;
    glob_t species;                 /* the shipped ones */
    element_path chosen[TAB_COUNT]; /* the element that each tab's inspector shows */
    uint64_t openings[TAB_COUNT];   /* of the document that it was chosen in */
    unsigned choices;               /* how often one has been chosen */
    bool picked;                    /* the inspector shows something from the picture instead */
    char filter[48];
    double tips_from; /* the time at which a tooltip may show; after a click, never until the pointer moves */
    float seconds;    /* that pass in this frame */
    bool traces;      /* a tool wants every step of the pointer's way */
    bool shows_help;
    bough_bytes report;
};

extern shell ui;

/* theme.cpp */
void apply_theme(float scale);
void push_heading_font();

inline float em(float count) {
    return count * ImGui::GetFontSize();
}

/* input.cpp */
void queue_input(GLFWwindow *window);
bool input_waits();
unsigned taps_taken(); /* of the Pause key, by which a script learns that its input has arrived */
void feed_input();

/* widgets.cpp. Each reports its place under its label. */
void report_place(const char *name, ImVec2 place);
void report_item(const char *name);
void report_text(const char *kind, const char *text);
void tip(const char *text);
void heading(const char *text);
void note(const char *format, ...) IM_FMTARGS(1);
bool button(const char *label, const char *help = nullptr, float width = 0);
bool toggle(const char *label, bool on, const char *help = nullptr, float width = 0);
bool checkbox(const char *label, bool *on, const char *help = nullptr);
bool menu_item(const char *label, const char *shortcut = nullptr, bool enabled = true, bool ticked = false);
bool list_row(const char *text, bool chosen, float width = 0);
bool key_pressed(int key, bool control = false, bool shift = false);
void begin_tools();
void divider();
void end_tools();
float share_of_row(int parts);
ImTextureID texture_id(GLuint texture);
uint32_t chance();
element_path grouped(size_t number);

/* viewport.cpp */
struct viewport {
    ImVec2 corner;
    ImVec2 end;
    pointer mouse;
};

viewport begin_viewport(const char *name, ImVec2 size = ImVec2(0, 0));
void show_picture(const viewport &area, GLuint texture);
void end_viewport();

/* Text over a picture, at a share of the way across and down it. */
void caption(const viewport &area, ImVec2 anchor, const char *format, ...) IM_FMTARGS(3);

/* fields.cpp. Each fills `change` and returns true when the user has changed the value. */
bool number_field(const bough_param *param, double value, double start, float width, param_change *change);
bool is_typing_value();
bool param_row(const element &item, const bough_param *param, param_change *change);
bool setting(const char *name, float *value, float low, float high, const char *unit, const char *help,
             float usual = 0);

/* curve_field.cpp. `curve` comes with the present points. */
bool curve_field(param_change *curve, float width);

/* inspector.cpp */
bool param_rows(const element &item, param_change *change, const char *hidden = "");
void inspector_title(const char *title, const char *help);
void inspect_chosen();
element chosen_element();
void choose(const char *path);

/* outline.cpp. `names` lists the parent's children to show, with spaces between. */
void outline(const char *parent, const char *names, int *solo = nullptr);
void outline_row(const char *path, const char *title);
void add_menu(const char *parent, const char *names);

/* The three columns of each tab. */
struct tab_panels {
    void (*left)();
    void (*middle)();
    void (*right)();
};

extern const tab_panels tree_panels, lod_panels, wind_panels, leaves_panels, ivy_panels, forest_panels;

/* tree_tab.cpp */
void species_menu();
void species_picker();
element_path species_name(const char *path);

/* dialogues.cpp */
void draw_dialogues();

/* shell.cpp */
void draw_shell();

#endif
