#include "ui/toolkit/gui.h"

#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include <cstdlib>
#include <fstream>

#include "ui/toolkit/theme.h"

namespace ember::ui {

Gui::Gui(platform::Window& window, double textScale, Role role)
    : window_(window), role_(role), scales_(scalesFor(textScale)), context_(ImGui::CreateContext()) {
    makeCurrent();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().UserData = &memory_;
    applyTheme(scales_.x, scales_.y);
    // The backend keeps the size, the clock, the clipboard and the pointer's shape. Input comes from `input_`.
    if (role == Role::Main) ImGui_ImplGlfw_InitForOpenGL(window.handle(), /*install_callbacks=*/false);
    ImGui_ImplOpenGL3_Init("#version 430 core");
    if (const char* file = std::getenv("EMBERLIFE_CONTROLS")) controlsFile_ = file;
}

Gui::~Gui() {
    ImGuiContext* const other = ImGui::GetCurrentContext() != context_ ? ImGui::GetCurrentContext() : nullptr;
    makeCurrent();
    ImGui_ImplOpenGL3_Shutdown();
    if (role_ == Role::Main) ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext(context_);
    ImGui::SetCurrentContext(other);
}

glm::vec2 Gui::scalesFor(double textScale) const {
    // Beyond this, the baked fonts would outgrow the largest texture that GL promises.
    constexpr double largestScale = 4;
    return {std::min(window_.interfaceScale() * textScale, largestScale), window_.pixelsPerUnit()};
}

bool Gui::suits(double textScale) const {
    return glm::distance(scales_, scalesFor(textScale)) < 0.05F;
}

void Gui::beginFrame() {
    ImGui_ImplOpenGL3_NewFrame();
    if (role_ == Role::Main) return ImGui_ImplGlfw_NewFrame();
    const Extent pixels = window_.framebufferSize();
    const float density = window_.pixelsPerUnit();
    ImGui::GetIO().DisplaySize = {static_cast<float>(pixels.width) / density,
                                  static_cast<float>(pixels.height) / density};
    ImGui::GetIO().DisplayFramebufferScale = {density, density};
}

void Gui::beginPass() {
    memory_.key = input_.handOver();
    if (!controlsFile_.empty()) memory_.controls = "";
    ImGui::NewFrame();
}

void Gui::endPass() {
    ImGui::Render();
    // The first pass has had all of the frame's time. ImGui wants some for each of the others.
    constexpr float instant = 1e-6F;
    ImGui::GetIO().DeltaTime = instant;
}

void Gui::draw() {
    if (ImDrawData* data = ImGui::GetDrawData()) ImGui_ImplOpenGL3_RenderDrawData(data);
}

void Gui::drawAt(Extent size) {
    ImDrawData data = *ImGui::GetDrawData();
    const float scale = static_cast<float>(size.height) / data.DisplaySize.y;
    data.FramebufferScale = {scale, scale};
    // A shade more, because the backend rounds the product of these two down.
    data.DisplaySize = {(static_cast<float>(size.width) + 0.01F) / scale, data.DisplaySize.y + 0.001F};
    ImGui_ImplOpenGL3_RenderDrawData(&data);
}

void Gui::publishControls() {
    if (!memory_.controls) return;
    // A reader must never see half a list.
    const std::filesystem::path draft = controlsFile_.string() + ".new";
    std::ofstream(draft) << *memory_.controls;
    std::error_code ignored;
    std::filesystem::rename(draft, controlsFile_, ignored);
}

bool Gui::hasPopup() {
    return ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
}

// The public interface closes a popup only from within, and ImGui opens some by itself, such as the colour picker.
void Gui::closeTopPopup() {
    ImGui::ClearActiveID();
    ImGui::ClosePopupToLevel(ImGui::GetCurrentContext()->OpenPopupStack.Size - 1, true);
}

}  // namespace ember::ui
