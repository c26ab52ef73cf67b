#pragma once

#include <map>

#include "hashlife/stepper.h"
#include "world/objects/cell_list.h"

namespace ember::world {

// A pattern that comes back by itself: a still life, an oscillator or a spaceship, or several side by side.
class Orbit {
public:
    // The phases count their cells from `origin`.
    Orbit(std::shared_ptr<const std::vector<CellList>> phases, Point displacement, Point origin = {})
        : phases_(std::move(phases)), displacement_(displacement), origin_(origin) {}

    std::int64_t period() const { return std::ssize(*phases_); }
    bool isSpaceship() const { return displacement_ != Point{}; }
    Orbit placedAt(Point origin) const { return {phases_, displacement_, origin}; }
    // The number of generations may be negative.
    CellList after(std::int64_t generations) const;
    std::string apgcode(const Rule& rule) const;

private:
    std::shared_ptr<const std::vector<CellList>> phases_;
    Point displacement_;
    Point origin_;
};

// Steps patterns alone on the plane, to see whether they come back. Each shape is tried once.
class OrbitFinder {
public:
    // A pattern is given up after `effort` steps of single cells. `mayGoOn` can stop any search, which then finds
    // nothing.
    OrbitFinder(hashlife::Stepper& stepper, std::int64_t effort, std::function<bool()> mayGoOn)
        : stepper_(stepper), effort_(effort), mayGoOn_(std::move(mayGoOn)) {}

    // There must be some cells.
    std::optional<Orbit> orbitOf(const CellList& cells, std::int64_t longestPeriod);
    // Cuts a pattern into the smallest parts that would do the same without each other. So a traffic light is four
    // blinkers, and a pulsar stays whole.
    std::vector<Orbit> partsOf(const Orbit& whole);

private:
    struct Known {
        std::optional<Orbit> orbit;
        std::int64_t longestPeriodTried = 0;
    };

    std::optional<Orbit> search(const CellList& shape, std::int64_t longestPeriod);
    // The part and the rest, if they are independent.
    std::vector<Orbit> cutOff(const Orbit& whole, const CellList& part);
    std::vector<Orbit> cutInTwo(const Orbit& whole);
    // Tries each way to add `count` more of the islands to `part`.
    std::vector<Orbit> cutOffIslands(const Orbit& whole, const CellList& part, std::span<const CellList> islands,
                                     std::size_t count);

    hashlife::Stepper& stepper_;
    std::int64_t effort_;
    std::function<bool()> mayGoOn_;
    std::map<CellList, Known, CellListOrder> known_;  // By shape: the cells, counted from the first.
};

}  // namespace ember::world
