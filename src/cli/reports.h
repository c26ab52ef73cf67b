// What the commands print as text or as JSON.
#pragma once

#include <cstdio>

#include "bench/benchmark.h"
#include "bench/doctor.h"
#include "bench/tuner.h"
#include "world/cycles.h"
#include "world/objects/object_census.h"

namespace ember::cli {

struct RunReport {
    WorldSpec spec;
    PatternInfo info;
    std::string_view kernel;
    std::string renderer;
    sim::Census census;
    double seconds = 0;
    double cellUpdates = 0;
    bool mayHaveReachedEdge = false;
    bool soughtCycle = false;
    std::optional<world::Cycle> cycle;
    std::string apgcode;  // Of a world that has a cycle, if it has one.
    bool soughtObjects = false;
    std::optional<world::ObjectCensus> objects;
    bool interrupted = false;
};

struct RenderReport {
    std::string output;
    Extent size;
    int firstFrame = 0;
    int frames = 0;
    double fps = 0;
    std::int64_t generation = 0;
    std::string renderer;
    double seconds = 0;
    std::map<std::string, double> passMilliseconds;
    bool interrupted = false;
    bool canGoOn = false;  // Whether frames that are missing could be rendered later.
};

struct BenchReport {
    std::string renderer;
    std::vector<bench::Measurement> results;
    sim::TileShape shape;  // The one chosen for the largest size.
    std::vector<bench::Trial> trials;
    bool interrupted = false;
};

struct DoctorReport {
    std::vector<std::string> devices;
    bench::Diagnosis diagnosis;
};

// Rows of named fields, the same in every row.
using Listing = std::vector<std::vector<std::pair<std::string, std::variant<std::string, double>>>>;

// For the commands that can send a file to standard output.
struct ReportStyle {
    bool asJson = false;
    std::FILE* stream = stdout;  // For text. JSON always goes to standard output.
};

void print(const RunReport& report, const ReportStyle& style);
void print(const RenderReport& report, const ReportStyle& style);
void print(const BenchReport& report, const ReportStyle& style);
void print(const DoctorReport& report, bool asJson);
void print(const Listing& listing, bool asJson);

}  // namespace ember::cli
