#pragma once

#include "core/files/pattern.h"
#include "core/io/text_reader.h"

namespace ember {

// Mirek's Cellebration files of the Life, Generations and Larger than Life families.
Result<Pattern> readMcell(TextReader& text, const RuleContext& rules);

}  // namespace ember
