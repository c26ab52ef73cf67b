// Stands in for ffmpeg.exe, which Debian lacks. The "video" that it writes is its arguments, each on a line, then
// an empty line, and then the bytes of its inputs.
// As ffprobe.exe, it makes the file "probing", and then neither reads nor ends.
#include <fcntl.h>
#include <io.h>

#include <filesystem>
#include <fstream>
#include <iostream>
#include <string>
#include <thread>
#include <vector>

// NOLINTNEXTLINE(bugprone-exception-escape): one that escapes fails the test.
int main(int argc, char** argv) {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    if (std::filesystem::path(argv[0]).stem() == "ffprobe") {
        std::ofstream("probing").close();
        std::this_thread::sleep_for(std::chrono::hours(1));
    }
    const auto fileOf = [](const std::string& argument) {
        return std::filesystem::path(std::u8string(argument.begin() + sizeof("file:") - 1, argument.end()));
    };
    _setmode(_fileno(stdin), _O_BINARY);
    std::ofstream video(arguments.back() == "-" ? "NUL" : fileOf(arguments.back()), std::ios::binary);
    for (const std::string& argument : arguments) video << argument << '\n';
    video << '\n';
    for (std::size_t i = 1; i < arguments.size(); ++i) {
        if (arguments[i - 1] != "-i") continue;
        std::ifstream file;
        if (arguments[i] != "pipe:0") file.open(fileOf(arguments[i]), std::ios::binary);
        video << (file.is_open() ? file.rdbuf() : std::cin.rdbuf()) << std::flush;
    }
    return video ? 0 : 1;
}
