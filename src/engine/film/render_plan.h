#pragma once

#include "scene/animation.h"

namespace ember::engine {

// What a film is to be like.
struct RenderPlan {
    // A part of the film, to be rendered apart from the others.
    struct Part {
        int number = 1;  // From 1 to `count`.
        int count = 1;
    };

    Extent size;
    int frames = 1;  // Of the whole film.
    double fps = 60;
    int supersampling = 1;     // Samples along each side of a pixel.
    int motionBlur = 1;        // Instants that are averaged for each frame.
    double warmUp = 0;         // Seconds of fire before the first frame.
    bool warmsUpLive = false;  // Whether the cells run during the last of those seconds, rather than stand still.
    bool linear = false;
    bool still = false;  // Whether only the last frame is wanted.
    bool turntable = false;
    bool zoomOut = false;
    bool loop = false;
    bool alpha = false;
    std::string caption;

    // Whether the user has left `size` and `frames` open. The plain view then fits them to the pattern.
    bool sizeIsOpen = false;
    bool lengthIsOpen = false;

    // A frame is written only if it lies from `fromFrame` to `toFrame`, and in `part`.
    int fromFrame = 0;
    std::optional<int> toFrame;
    Part part;

    double seconds() const { return frames / fps; }
    // The first frame that is wanted, and the one after the last.
    int firstWanted() const;
    int endOfWanted() const;
    // Fails if no frame is wanted.
    Status checkWanted() const;

private:
    int endOfPart(int number) const;
};

// What a film starts with.
struct FilmStart {
    const scene::Settings& settings;
    double holdLeft = 0;               // Seconds.
    double animationLeft = 0;          // Seconds.
    std::int64_t generationsHeld = 0;  // By a title's stencil.

    // In frames per second. The plain view changes only once in each generation, and others all the time.
    double fastestUseful() const;
};

// At least one.
int framesIn(double seconds, double fps);
// As many as the keyframes and events take, or the burning of a title, and else 120 after the hold.
int usualFrames(const FilmStart& start, double fps);

}  // namespace ember::engine
