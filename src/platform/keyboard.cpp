#include "platform/keyboard.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <map>
#include <set>

#include "core/text.h"

namespace ember::platform {
namespace {

constexpr char32_t lastAscii = 127;
constexpr char32_t firstAfterLatin = 0x370;  // Greek starts here, and the other scripts follow.

bool isUsLetter(int key) {
    return key >= GLFW_KEY_A && key <= GLFW_KEY_Z;
}

// GLFW's number for a key that types something is the ASCII code of what a US keyboard has printed on it.
std::string usNameOf(int key) {
    return lowerCase(std::string(1, static_cast<char>(key)));
}

// The letter from a to z that the layout puts on this key, or nothing.
std::string latinLetterOn(int key) {
    const char* name = key != GLFW_KEY_UNKNOWN ? glfwGetKeyName(key, 0) : nullptr;
    return name != nullptr && isLower(name[0]) ? name : "";
}

bool layoutHasLetter(const std::string& letter) {
    // These are the first and the last of the keys that may have a letter.
    for (int key = GLFW_KEY_APOSTROPHE; key <= GLFW_KEY_WORLD_2; ++key) {
        if (latinLetterOn(key) == letter) return true;
    }
    return false;
}

// The letter that the key stands for in a shortcut, or nothing. A letter that the layout lacks, as Russian and
// Greek lack all, stays where a US keyboard has it.
std::string letterOn(int key) {
    const std::string own = latinLetterOn(key);
    const bool standsIn = own.empty() && isUsLetter(key) && !layoutHasLetter(usNameOf(key));
    return standsIn ? usNameOf(key) : own;
}

// Empty for the keys that type something, and those that have no use here.
std::string nameOfSpecial(int key) {
    static const std::map<int, std::string> names{{GLFW_KEY_ENTER, "enter"},
                                                  {GLFW_KEY_KP_ENTER, "enter"},
                                                  {GLFW_KEY_ESCAPE, "escape"},
                                                  {GLFW_KEY_TAB, "tab"},
                                                  {GLFW_KEY_BACKSPACE, "backspace"},
                                                  {GLFW_KEY_DELETE, "delete"},
                                                  {GLFW_KEY_INSERT, "insert"},
                                                  {GLFW_KEY_HOME, "home"},
                                                  {GLFW_KEY_END, "end"},
                                                  {GLFW_KEY_LEFT, "left"},
                                                  {GLFW_KEY_RIGHT, "right"},
                                                  {GLFW_KEY_UP, "up"},
                                                  {GLFW_KEY_DOWN, "down"},
                                                  {GLFW_KEY_F1, "f1"},
                                                  {GLFW_KEY_F11, "f11"}};
    const auto found = names.find(key);
    return found != names.end() ? found->second : "";
}

}  // namespace

std::optional<InputEvent> Keyboard::onKey(int key, int action, int modifiers) {
    if (key == GLFW_KEY_RIGHT_ALT) altGrHeld_ = action != GLFW_RELEASE;
    if (action == GLFW_RELEASE) return std::nullopt;
    key_ = key;
    modifiers_ = modifiers;
    repeated_ = action == GLFW_REPEAT;

    const bool ctrl = (modifiers & GLFW_MOD_CONTROL) != 0;
    std::string name = nameOfSpecial(key);
    if (name.empty() && ctrl && !altGrHeld_) name = letterOn(key);
    if (name.empty()) return std::nullopt;
    return InputEvent{.kind = InputEvent::Kind::Key,
                      .ctrl = ctrl,
                      .shift = (modifiers & GLFW_MOD_SHIFT) != 0,
                      .key = name,
                      .shortcut = asShortcut(name)};
}

InputEvent Keyboard::onCharacter(char32_t character) const {
    return {.kind = InputEvent::Kind::Character, .character = character, .shortcut = shortcutOf(character)};
}

std::string Keyboard::shortcutOf(char32_t character) const {
    if (character == ' ') return asShortcut("space");
    const bool ascii = character <= lastAscii;
    std::string typed = ascii ? lowerCase(std::string(1, static_cast<char>(character))) : "";
    // Shift is told by its key and not by the letter's case, so that Caps Lock changes nothing.
    if (ascii && isLower(typed[0])) return altGrHeld_ ? "" : asShortcut(typed);
    if (altGrHeld_) return typed;
    // A key with a Latin letter of its own has typed something else by way of an accent or a further modifier.
    const std::string standIn = latinLetterOn(key_).empty() ? letterOn(key_) : "";
    if (!standIn.empty()) return asShortcut(standIn);
    // Russian has letters where the brackets would be.
    const bool onBracket = key_ == GLFW_KEY_LEFT_BRACKET || key_ == GLFW_KEY_RIGHT_BRACKET;
    return onBracket && character >= firstAfterLatin ? usNameOf(key_) : typed;
}

std::string Keyboard::asShortcut(const std::string& name) const {
    // Alt and Super belong to the desktop's own shortcuts.
    if ((modifiers_ & (GLFW_MOD_ALT | GLFW_MOD_SUPER)) != 0) return "";
    // Only the keys that step or move something repeat while they are held.
    static const std::set<std::string> repeating{"n", "b", ".", "left", "right", "up", "down"};
    if (repeated_ && (!repeating.contains(name) || (modifiers_ & GLFW_MOD_CONTROL) != 0)) return "";
    return fmt::format("{}{}{}", (modifiers_ & GLFW_MOD_CONTROL) != 0 ? "ctrl+" : "",
                       (modifiers_ & GLFW_MOD_SHIFT) != 0 ? "shift+" : "", name);
}

}  // namespace ember::platform
