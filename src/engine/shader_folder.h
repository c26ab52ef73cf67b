#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "gl/device.h"

namespace ember::engine {

// A copy of shaders/ on disk, whose files stand in for the built-in ones.
class ShaderFolder {
public:
    explicit ShaderFolder(std::filesystem::path folder) : folder_(std::move(folder)) {}

    // Hands the device the files, if any has been saved since the last call. Returns whether one had.
    Result<bool> reload(gl::Device& device);
    // Names the files of the last reload that no program can reach. Empty if there are none.
    const std::string& warning() const { return warning_; }

private:
    std::filesystem::path folder_;
    std::map<std::filesystem::path, std::filesystem::file_time_type> times_;
    std::string warning_;
};

// Fails if one of the folder's files has had to give way to the built-in one.
Status checkShaders(const gl::Device& device);

}  // namespace ember::engine
