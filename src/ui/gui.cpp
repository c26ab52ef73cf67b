#include "ui/gui.h"

#include <imgui.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

#include "core/embedded.h"

namespace ember::ui {
namespace {

void applyTheme(float scale) {
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = {12, 10};
    style.FramePadding = {7, 4};
    style.ItemSpacing = {6, 5};
    style.FrameRounding = style.GrabRounding = style.PopupRounding = 4;
    style.WindowBorderSize = 0;
    style.ScrollbarSize = 10;
    style.ScaleAllSizes(scale);

    const auto paint = [&style](std::initializer_list<ImGuiCol> parts, ImColor colour) {
        for (const ImGuiCol part : parts) style.Colors[part] = colour;
    };
    paint({ImGuiCol_Text}, {232, 226, 220});
    paint({ImGuiCol_TextDisabled}, {150, 142, 138});
    paint({ImGuiCol_WindowBg, ImGuiCol_ScrollbarBg}, {22, 20, 22});
    paint({ImGuiCol_PopupBg, ImGuiCol_Header}, {34, 31, 33});
    paint({ImGuiCol_FrameBg, ImGuiCol_Separator, ImGuiCol_Border}, {46, 42, 44});
    paint({ImGuiCol_Button, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_HeaderHovered}, {68, 56, 52});
    paint({ImGuiCol_ButtonHovered, ImGuiCol_HeaderActive, ImGuiCol_TextSelectedBg, ImGuiCol_SliderGrab},
          {150, 72, 30});
    paint({ImGuiCol_ButtonActive, ImGuiCol_SliderGrabActive, ImGuiCol_CheckMark}, {240, 128, 44});
}

void loadFont(float scale) {
    const std::string_view font = embeddedFile("Roboto-Regular.ttf").value_or("");
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(font.data()), static_cast<int>(font.size()),
                                               15 * scale, &config);
}

}  // namespace

Gui::Gui(platform::Window& window) {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    applyTheme(window.interfaceScale());
    loadFont(window.interfaceScale());
    ImGui_ImplGlfw_InitForOpenGL(window.handle(), true);
    ImGui_ImplOpenGL3_Init("#version 430 core");
}

Gui::~Gui() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
}

void Gui::beginFrame() {
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplGlfw_NewFrame();
    ImGui::NewFrame();
}

void Gui::endFrame() {
    ImGui::Render();

    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

}  // namespace ember::ui
