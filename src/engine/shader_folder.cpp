#include "engine/shader_folder.h"

#include <fmt/ranges.h>

#include <set>
#include <vector>

#include "core/embedded.h"
#include "core/io/byte_stream.h"
#include "core/text.h"
#include "engine/released_shaders.h"

namespace ember::engine {
namespace {

// Adds `path` to `reached`, with every file that it includes, directly or not.
void followIncludes(const gl::ShaderFiles& files, const std::string& path, std::set<std::string>& reached) {
    const auto file = files.find(path);
    if (file == files.end() || reached.contains(path)) return;
    reached.insert(path);
    for (const std::string_view line : split(file->second, '\n')) {
        if (const auto included = gl::includedPath(line)) followIncludes(files, *included, reached);
    }
}

// A file is in use if it stands in for a built-in shader, or is included by one that does.
std::vector<std::string> unusedFiles(const gl::ShaderFiles& inFolder, const gl::ShaderFiles& adapted) {
    std::set<std::string> reached;
    for (const auto& [path, text] : adapted) {
        if (embeddedFile("shaders/" + path)) followIncludes(adapted, path, reached);
    }
    std::vector<std::string> unused;
    for (const auto& [path, text] : inFolder) {
        if (!reached.contains(path) || isSupersededShader(path, inFolder)) unused.push_back(path);
    }
    return unused;
}

}  // namespace

Result<bool> ShaderFolder::reload(gl::Device& device) {
    namespace fs = std::filesystem;
    decltype(times_) times;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folder_, error), end; !error && entry != end;
         entry.increment(error)) {
        const fs::path kind = entry->path().extension();
        std::error_code vanished;
        const auto time = entry->last_write_time(vanished);
        if (!vanished && (kind == ".glsl" || kind == ".comp" || kind == ".frag" || kind == ".vert"))
            times[entry->path()] = time;
    }
    if (error) return badInput("cannot read the shader folder {}: {}", folder_.string(), error.message());
    if (times.empty()) return badInput("{} holds no shaders", folder_.string());
    if (times == times_) return false;
    times_ = times;

    constexpr std::size_t longestShader = std::size_t{1} << 20;
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    gl::ShaderFiles files;
    for (const auto& [path, time] : times) {
        TRY_ASSIGN(const std::string whole, readWhole(path, longestShader));
        std::string_view text = whole;
        consumePrefix(text, byteOrderMark);
        files[path.lexically_relative(folder_).generic_string()] = text;
    }
    gl::ShaderFiles adapted = adaptReleasedShaders(files);
    const std::vector<std::string> unused = unusedFiles(files, adapted);
    warning_.clear();
    if (!unused.empty())
        warning_ = fmt::format("these files in {} are not used: {}", folder_.string(), fmt::join(unused, ", "));
    TRY(device.replaceShaders(std::move(adapted)));
    return true;
}

Status checkShaders(const gl::Device& device) {
    return device.shaderComplaint().empty() ? Status() : badInput("{}", device.shaderComplaint());
}

}  // namespace ember::engine
