#include "gl/shader_source.h"

#include <algorithm>

#include "core/embedded.h"
#include "core/text.h"

namespace ember::gl {
namespace {

Status append(StageSource& source, const std::string& file, const ShaderRecipe& recipe) {
    if (std::ranges::find(source.files, file) != source.files.end()) return {};
    const auto text =
        file == "generated" ? std::optional<std::string_view>(recipe.generated) : embeddedFile("shaders/" + file);
    if (!text) return failure("there is no shader named {}", file);

    const std::size_t piece = source.files.size();
    source.files.push_back(file);
    source.text += fmt::format("#line 1 {}\n", piece);
    int number = 0;
    for (std::string_view line : split(*text, '\n')) {
        ++number;
        if (consumePrefix(line, "#include ")) {
            line = trimmed(line);
            TRY(append(source, std::string(line.substr(1, line.size() - 2)), recipe));
            source.text += fmt::format("#line {} {}\n", number + 1, piece);
        } else {
            source.text.append(line) += '\n';
        }
    }
    return {};
}

}  // namespace

std::string defineUnrolled(std::string_view name, std::string_view counter, int count) {
    std::string macro = fmt::format("#define {}(body)", name);
    for (int i = 0; i < count; ++i) macro += fmt::format(" {{ const int {} = {}; body }}", counter, i);
    return macro + '\n';
}

Result<std::vector<StageSource>> assemble(const ShaderRecipe& recipe) {
    std::vector<StageSource> stages;
    const auto addStage = [&](GLenum stage, const std::string& file) {
        stages.push_back({stage, "#version 430 core\n" + recipe.defines, {"line"}});
        return append(stages.back(), file, recipe);
    };
    const bool compute = recipe.file.ends_with(".comp");
    if (!compute) TRY(addStage(GL_VERTEX_SHADER, recipe.vertexFile));
    TRY(addStage(compute ? GL_COMPUTE_SHADER : GL_FRAGMENT_SHADER, recipe.file));
    return stages;
}

}  // namespace ember::gl
