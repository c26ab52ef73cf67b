// An entry point for libFuzzer; see scripts/fuzz. It reads any bytes as a .rule file.
#include <cstdlib>

#include "core/reference.h"
#include "core/stamp.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace ember;
    const auto file = readRuleFile({data, size}, {.file = "input"});
    if (!file) return 0;
    // A scene carries this text in place of the file.
    const auto carried = readRuleFile((*file)->text, {.file = "scene"});
    if (!carried || (*carried)->tree.children != (*file)->tree.children || (*carried)->colours != (*file)->colours)
        std::abort();

    const Rule rule = Rule::of(*file);
    constexpr int side = 6;
    CellGrid cells({side, side}, planesFor(rule.states));
    for (int i = 0; i < side * side; ++i)
        cells.set(i % side, i / side, static_cast<unsigned char>(data[i % size]) % rule.states);
    if (highestStateOf(stepOnCpu(cells, rule, Edges::Klein, 0, 2)) >= rule.states) std::abort();
    return 0;
}
