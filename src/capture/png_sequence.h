#pragma once

#include <algorithm>
#include <atomic>

#include "capture/encoder.h"
#include "capture/frame_names.h"
#include "core/pictures/picture_notes.h"
#include "core/processor.h"
#include "os/safe_file.h"

namespace ember::capture {

// One PNG per frame, each with its own scene.
class PngSequence final : public Encoder {
public:
    PngSequence(FrameNames names, int firstNumber, bool hasAlpha)
        : names_(std::move(names)), firstNumber_(firstNumber), hasAlpha_(hasAlpha) {}

    int threads() const override {
        constexpr int mostThreads = 8;  // Each holds a frame in memory.
        return std::min(processorThreads(), mostThreads);
    }
    bool keepsEachScene() const override { return true; }
    std::uintmax_t bytes() const override { return bytes_; }

    Status write(const Frame& frame) override {
        return os::writeFile(names_.nameOf(firstNumber_ + frame.number), [&](const ByteSink& sink) {
            return writePngWithNote(frame.pixels.picture(hasAlpha_), frame.scene, [&](std::string_view bytes) {
                bytes_ += bytes.size();
                return sink(bytes);
            });
        });
    }

private:
    FrameNames names_;
    int firstNumber_;
    bool hasAlpha_;
    std::atomic<std::uintmax_t> bytes_ = 0;
};

}  // namespace ember::capture
