#pragma once

#include <cstdint>
#include <limits>

namespace ember::limits {

inline constexpr int gridSide = 131'072;
inline constexpr int pictureSide = 8'192;
inline constexpr int frames = 1'000'000'000;  // Of a film.
inline constexpr int states = 256;
inline constexpr int range = 500;  // Of a Larger than Life rule.
// Of a .rule file: its text apart from icons, its table with variables and symmetries spelt out, and its tree.
inline constexpr std::size_t ruleBytes = std::size_t{4} << 20;
inline constexpr int tableTransitions = 500'000;
inline constexpr int ruleTreeBranches = 1 << 22;
inline constexpr std::int64_t generation = std::numeric_limits<std::int64_t>::max();
// The generations that a scene may ask to have stepped when it opens. No device steps so many within a day.
inline constexpr std::int64_t sceneSteps = std::int64_t{1} << 40;

// A picture with one pixel per cell is held in main memory whole.
inline constexpr std::int64_t cellPictureCells = std::int64_t{128} << 20;
// A tree can hold more cells than any disk could list, as RLE does.
inline constexpr std::int64_t listedCells = std::int64_t{1} << 32;
// Listing a tree's cells takes memory for those of 16 rows at a time.
inline constexpr std::int64_t listedCellsOfWideWorld = std::int64_t{1} << 22;
// In a file that lists the cells of a pattern which fits no grid: those past the 16th of their run.
inline constexpr std::int64_t cellsInLongRuns = std::int64_t{1} << 24;
// A stamp is turned and flipped cell by cell on the CPU.
inline constexpr std::int64_t stampCells = std::int64_t{1} << 26;
// Of words or a picture that are scaled to cells, and the characters of such words or of a caption.
inline constexpr int titleSide = 4'096;
inline constexpr std::size_t letters = 500;
inline constexpr std::size_t clipboardBytes = std::size_t{15} << 20;   // What X11 can pass in one piece.
inline constexpr std::size_t videoSceneBytes = std::size_t{15} << 20;  // What a Matroska tag can hold.
// ffmpeg 5 takes time in proportion to a tag's lines times its length: hours, for a tag of line breaks alone. So
// cells and meshes are written in lines of so many characters, and the search for a video's scene is given up.
inline constexpr std::size_t lineInVideoScene = 16'000;
inline constexpr int videoSceneSeconds = 120;
inline constexpr std::size_t sceneBytes = std::size_t{256} << 20;
// A scene apart from its cells and mesh. An entry is a key, a table or an item of a list, and a section is what
// lies between one [[keyframe]] or [[event]] and the next.
inline constexpr std::size_t sceneStructureBytes = std::size_t{32} << 20;
inline constexpr std::size_t sceneSectionBytes = std::size_t{8} << 20;
inline constexpr int sceneEntries = 2'000'000;
inline constexpr int sceneSectionEntries = 100'000;
inline constexpr int sceneDepth = 8;
inline constexpr int sceneKeyDots = 3;
inline constexpr int keyframesAndEvents = 131'072;
// How much of a pattern file may be anything but cells, so that an endless stream of comments is refused.
inline constexpr std::int64_t bytesWithoutCells = std::int64_t{16} << 20;

// Far enough from the ends of 64 bits that sums of positions cannot overflow.
constexpr bool isCoordinate(std::int64_t value) {
    return value > -(std::int64_t{1} << 60) && value < std::int64_t{1} << 60;
}

}  // namespace ember::limits
