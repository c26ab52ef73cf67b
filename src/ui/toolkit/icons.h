#pragma once

#include <array>

namespace ember::ui {

// Characters of the font Material Icons.
enum class Icon : char16_t {
    None = 0,
    Analyse = 0xf092,
    Camera = 0xe412,
    Check = 0xe5ca,
    Clear = 0xe872,
    Close = 0xe5cd,
    Copy = 0xe14d,
    Dice = 0xeb40,
    Down = 0xe5db,
    Draw = 0xe3c9,
    Erase = 0xe14a,
    Error = 0xe000,
    File = 0xe24d,
    Fire = 0xef55,
    Fit = 0xea10,
    FlipX = 0xe8d4,
    FlipY = 0xe8d5,
    Folder = 0xe2c7,
    Grid = 0xe3ec,
    Hand = 0xe925,
    History = 0xe889,
    Home = 0xe88a,
    Infinity = 0xeb3d,
    Left = 0xe5c4,
    NewFile = 0xe89c,
    NewFolder = 0xe2cc,
    Note = 0xe88e,
    Pause = 0xe034,
    Play = 0xe037,
    Record = 0xe061,
    Redo = 0xe15a,
    Rewind = 0xe5dc,
    Right = 0xe5c8,
    Search = 0xe8b6,
    Select = 0xef52,
    Shapes = 0xe574,
    Sliders = 0xe429,
    Step = 0xe044,
    StepBack = 0xe045,
    Stop = 0xe047,
    Turn = 0xe41a,
    Undo = 0xe166,
    Up = 0xe5d8,
    Video = 0xe04b,
    Warning = 0xe002,
    World = 0xe80b,
};

// Dear ImGui 1.86 draws only the characters that it has been told of beforehand.
inline constexpr auto everyIcon = [] {
    using enum Icon;
    return std::array{Analyse, Camera,      Check, Clear,    Close, Copy,    Dice,      Down,    Draw,
                      Erase,   Icon::Error, File,  Fire,     Fit,   FlipX,   FlipY,     Folder,  Grid,
                      Hand,    History,     Home,  Infinity, Left,  NewFile, NewFolder, Note,    Pause,
                      Play,    Record,      Redo,  Rewind,   Right, Search,  Select,    Shapes,  Sliders,
                      Step,    StepBack,    Stop,  Turn,     Undo,  Up,      Video,     Warning, World};
}();

}  // namespace ember::ui
