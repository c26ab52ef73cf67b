#include "world/objects/object_names.h"

#include "core/embedded.h"
#include "core/text.h"

namespace ember::world {

std::string_view commonNameOf(std::string_view apgcode, const Rule& rule) {
    // A still life is the same object under any rule. The code of any other gives only one of its phases.
    if (!apgcode.starts_with("xs") && rule.table() != Rule::life().table()) return "";
    for (std::string_view line : split(embeddedFile("assets/objects.txt").value_or(""), '\n')) {
        if (consumePrefix(line, apgcode) && consumePrefix(line, " ")) return line;
    }
    return "";
}

}  // namespace ember::world
