/* The Wind tab. */
#include "forge/ui/ui.h"

#include <math.h>
#include <stdio.h>

static const char *wind_name(float speed) {
    return speed < 0.5f    ? "Calm"
           : speed < 5.5f  ? "Gentle breeze"
           : speed < 10.8f ? "Fresh breeze"
           : speed < 17.2f ? "Strong wind"
           : speed < 24.5f ? "Gale"
           : speed < 32.7f ? "Storm"
                           : "Hurricane";
}

static void left() {
    static const struct {
        const char *name;
        float season;
    } seasons[] = {{"Spring", 0.3f}, {"Summer", BOUGH_MIDSUMMER}, {"Autumn", 0.8f}, {"Winter", 0}};
    wind_view &tab = ui.editor.wind_tab;
    species_picker();
    heading("Wind");
    setting("Speed", &tab.speed, 0, 40, "m/s", "Of the mean wind.");
    setting("Direction", &tab.heading, -180, 180, "degrees", "Where it blows to; 0 is to the right.");
    setting("Gustiness", &tab.gustiness, 0, 1, "", "How much it comes and goes.");
    if (button("Blast", "An explosion nearby, which leaves the tree ringing.", -1)) {
        set_off_blast(&tab);
    }
    heading("Season");
    setting("Time of year", &tab.season, 0, 1, "", "0 and 1 are midwinter, and 0.5 is midsummer.");
    float width = share_of_row(2);
    for (size_t i = 0; i < BOUGH_COUNT_OF(seasons); i++) {
        if (i % 2) {
            ImGui::SameLine();
        }
        if (toggle(seasons[i].name, tab.season == seasons[i].season, nullptr, width)) {
            tab.season = seasons[i].season;
            tab.year_passes = false;
        }
    }
    checkbox("Let the year pass", &tab.year_passes);
    heading("Saved with the species");
    outline("", "wood season");
}

static void legend(const viewport &area, const specimen &plant) {
    constexpr int STEPS = 16;
    ImDrawList *draw = ImGui::GetWindowDrawList();
    ImVec2 low(area.end.x - em(6.6f), area.corner.y + em(1.4f));
    float height = em(12);
    draw->AddRectFilled(ImVec2(low.x - em(0.6f), low.y - em(0.95f)),
                        ImVec2(area.end.x - em(0.45f), low.y + height + em(0.95f)), IM_COL32(16, 18, 20, 175),
                        em(0.25f));
    for (int i = 0; i <= STEPS; i++) {
        float share = 1 - static_cast<float>(i) / STEPS;
        float y = low.y + height * (1 - share);
        ImU32 upper = spectrum_color(share);
        ImU32 lower = spectrum_color(share - 1.0f / STEPS);
        if (i < STEPS) {
            draw->AddRectFilledMultiColor(ImVec2(low.x, y), ImVec2(low.x + em(1), y + height / STEPS), upper,
                                          upper, lower, lower);
        }
        if (i % 4 == 0) {
            char text[24];
            snprintf(text, sizeof text, "%.2g Hz",
                     plant.hertz[0] * powf(plant.hertz[1] / plant.hertz[0], share));
            draw->AddText(ImVec2(low.x + em(1.5f), y - em(0.5f)), ImGui::GetColorU32(ImGuiCol_Text), text);
        }
    }
}

static void middle() {
    wind_view &tab = ui.editor.wind_tab;
    specimen &plant = ui.editor.tree;
    begin_tools();
    tab.paused ^= toggle("Pause", tab.paused, "Holds the wind still (Space)") || key_pressed(GLFW_KEY_SPACE);
    divider();
    tab.by_frequency ^=
        toggle("Colour by frequency", tab.by_frequency, "How fast each branch swings by itself.");
    end_tools();
    viewport area = begin_viewport("Picture");
    show_picture(area, show_wind(&tab, &plant, &ui.editor.room, &area.mouse));
    caption(area, ImVec2(0, 0), "%s\nThe trunk sways at %.2f Hz", wind_name(tab.speed), plant.trunk_hertz);
    if (tab.by_frequency) {
        legend(area, plant);
    }
    end_viewport();
}

const tab_panels wind_panels = {left, middle, inspect_chosen};
