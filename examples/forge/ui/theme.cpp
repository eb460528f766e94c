/* Fonts and colours, at the display's scale. */
#include "forge/ui/ui.h"

#include <backends/imgui_impl_opengl3.h>
#include <fontconfig/fontconfig.h>

static constexpr float FONT_PIXELS = 15;

/* A machine with no fonts at all gets Dear ImGui's own. */
static void add_font(const char *name, float pixels) {
    static const ImWchar ranges[] = {0x20, 0x17f, 0x370, 0x52f, 0x2010, 0x2027, 0};
    FcPattern *wanted = FcNameParse(reinterpret_cast<const FcChar8 *>(name));
    FcConfigSubstitute(nullptr, wanted, FcMatchPattern);
    FcDefaultSubstitute(wanted);
    FcResult result;
    FcPattern *found = FcFontMatch(nullptr, wanted, &result);
    FcChar8 *file = nullptr;
    ImFontConfig config;
    config.SizePixels = static_cast<float>(static_cast<int>(pixels));
    config.RasterizerMultiply = 1.1f;
    ImFontAtlas *fonts = ImGui::GetIO().Fonts;
    if (found && FcPatternGetString(found, FC_FILE, 0, &file) == FcResultMatch) {
        fonts->AddFontFromFileTTF(reinterpret_cast<const char *>(file), config.SizePixels, &config, ranges);
    } else {
        fonts->AddFontDefault(&config);
    }
    FcPatternDestroy(found);
    FcPatternDestroy(wanted);
}

void push_heading_font() {
    ImGui::PushFont(ImGui::GetIO().Fonts->Fonts[1]);
}

static void set_colors(ImGuiStyle &style) {
    constexpr ImU32 panel = IM_COL32(36, 39, 43, 255);
    constexpr ImU32 field = IM_COL32(24, 26, 29, 255);
    constexpr ImU32 raised = IM_COL32(56, 60, 66, 255);
    constexpr ImU32 hovered = IM_COL32(72, 78, 85, 255);
    constexpr struct {
        ImGuiCol part;
        ImU32 color;
    } colors[] = {
        {ImGuiCol_Text, IM_COL32(226, 229, 232, 255)},
        {ImGuiCol_TextDisabled, IM_COL32(152, 158, 165, 255)},
        {ImGuiCol_WindowBg, panel},
        {ImGuiCol_MenuBarBg, BACKDROP},
        {ImGuiCol_PopupBg, IM_COL32(44, 47, 52, 255)},
        {ImGuiCol_Border, hovered},
        {ImGuiCol_Separator, raised},
        {ImGuiCol_SeparatorHovered, ACCENT_FILL},
        {ImGuiCol_SeparatorActive, ACCENT},
        {ImGuiCol_TableBorderLight, BACKDROP},
        {ImGuiCol_TableBorderStrong, BACKDROP},
        {ImGuiCol_FrameBg, field},
        {ImGuiCol_FrameBgHovered, IM_COL32(48, 52, 57, 255)},
        {ImGuiCol_FrameBgActive, raised},
        {ImGuiCol_Button, raised},
        {ImGuiCol_ButtonHovered, hovered},
        {ImGuiCol_ButtonActive, ACCENT_FILL},
        {ImGuiCol_Header, ACCENT_FILL},
        {ImGuiCol_HeaderHovered, hovered},
        {ImGuiCol_HeaderActive, ACCENT_FILL},
        {ImGuiCol_CheckMark, ACCENT},
        {ImGuiCol_PlotHistogram, ACCENT_FILL},
        {ImGuiCol_TextSelectedBg, ACCENT_FILL},
        {ImGuiCol_ScrollbarBg, 0},
        {ImGuiCol_ScrollbarGrab, hovered},
        {ImGuiCol_ModalWindowDimBg, IM_COL32(0, 0, 0, 130)},
    };
    for (const auto &entry : colors) {
        style.Colors[entry.part] = ImGui::ColorConvertU32ToFloat4(entry.color);
    }
}

void apply_theme(float scale) {
    ImGui_ImplOpenGL3_DestroyDeviceObjects(); /* the next frame makes them again, with the new fonts */
    ImGui::GetIO().Fonts->Clear();
    add_font("DejaVu Sans,sans-serif:fontformat=TrueType", FONT_PIXELS * scale);
    add_font("DejaVu Sans,sans-serif:bold:fontformat=TrueType", FONT_PIXELS * scale);
    ImGuiStyle style;
    style.WindowPadding = ImVec2(10, 10);
    style.FramePadding = ImVec2(8, 4);
    style.ItemSpacing = ImVec2(6, 5);
    style.CellPadding = ImVec2(0, 0);
    style.IndentSpacing = 16;
    style.ScrollbarSize = 11;
    style.FrameRounding = style.GrabRounding = 3;
    style.PopupRounding = 4;
    style.WindowBorderSize = 0;
    style.ScaleAllSizes(scale);
    set_colors(style);
    ImGui::GetStyle() = style;
}
