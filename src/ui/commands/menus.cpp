#include "ui/commands/menus.h"

#include <algorithm>

namespace ember::ui {

const std::vector<Menu>& menus() {
    static const std::vector<Menu> all{fileMenu(),  editMenu(), arrangeMenu(), runMenu(),
                                       worldMenu(), viewMenu(), recordMenu(),  helpMenu()};
    return all;
}

void scaleSetting(const UiState& state, std::string_view name, double factor) {
    const scene::Setting& setting = state.setting(name);
    const auto scaled = [&](double value) {
        return std::clamp(value * factor, setting.range.low, setting.range.high);
    };
    const scene::Setting::Value value = setting.get();
    if (const auto* real = std::get_if<double>(&value)) return setting.set(scaled(*real));
    setting.set(static_cast<std::int64_t>(scaled(static_cast<double>(std::get<std::int64_t>(value)))));
}

}  // namespace ember::ui
