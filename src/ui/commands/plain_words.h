// Names and messages in plain words.
#pragma once

#include "scene/settings.h"

namespace ember::ui {

// "carry_on" becomes "Carry on".
std::string inPlainWords(std::string_view name);
// Gives an error's message a capital letter, unless it starts with a name such as a file's.
std::string asSentence(std::string text);
// For "embers.per_birth", these are "Sparks" and "Per birth".
std::string groupTitleOf(const scene::Setting& setting);
std::string labelOf(const scene::Setting& setting);
std::string labelOfChoice(const scene::Setting& setting, std::string_view choice);
// All that a search for the setting may match.
std::string searchTextOf(const scene::Setting& setting);

// Why the setting changes nothing in this look. Empty if it may.
std::string_view whyUnused(const scene::Setting& setting, const render::LookSettings& look);

}  // namespace ember::ui
