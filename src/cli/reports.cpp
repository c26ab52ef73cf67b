#include "cli/reports.h"

#include <nlohmann/json.hpp>

#include "core/text.h"

namespace ember::cli {
namespace {

using Json = nlohmann::ordered_json;

// All but ASCII is escaped, so that no control character reaches a terminal. A file's name need not be UTF-8.
void printJson(const Json& json) {
    fmt::print("{}\n", json.dump(2, ' ', true, Json::error_handler_t::replace));
}

void printField(std::string_view label, const std::string& value, std::FILE* stream = stdout) {
    if (!value.empty()) fmt::print(stream, "{:<12}{}\n", label, printable(value));
}

Json textOrNull(const std::string& text) {
    return text.empty() ? Json() : Json(text);
}

Json jsonOf(const std::vector<world::ObjectCount>& objects) {
    Json list = Json::array();
    for (const auto& [apgcode, name, count, example] : objects)
        list.push_back({{"apgcode", apgcode}, {"name", textOrNull(name)}, {"count", count}});
    return list;
}

void printObjects(const world::ObjectCensus& census, std::FILE* stream) {
    printField("lifespan", std::to_string(census.lifespan), stream);
    if (census.objects.empty()) return printField("objects", "none", stream);
    const std::size_t digits = std::to_string(census.objects.front().count).size();
    std::string_view label = "objects";
    for (const auto& [apgcode, name, count, example] : census.objects) {
        const std::string what = name.empty() ? apgcode : fmt::format("{} ({})", name, apgcode);
        printField(std::exchange(label, ""), fmt::format("{:>{}} {}", count, digits, what), stream);
    }
}

}  // namespace

void print(const RunReport& report, const ReportStyle& style) {
    const auto& [grid, edges, rule, generation] = report.spec;
    const Box& box = report.census.bounds;
    const std::string hash = world::hasCellHash(report.census) ? fmt::format("{:016x}", report.census.hash) : "";
    const bool isCounted = report.census.population != hashlife::uncountable;
    const double rate = report.seconds > 0 ? report.cellUpdates / report.seconds : 0;
    const auto& cycle = report.cycle;
    if (style.asJson) {
        return printJson({{"rule", rule.name},
                          {"width", grid.width},
                          {"height", grid.height},
                          {"edges", nameOf(edges)},
                          {"kernel", report.kernel},
                          {"renderer", report.renderer},
                          {"generation", generation},
                          {"interrupted", report.interrupted},
                          {"population", isCounted ? Json(report.census.population) : Json()},
                          {"bbox", box.empty() ? Json() : Json{box.x, box.y, box.width, box.height}},
                          {"hash", textOrNull(hash)},
                          {"seconds", report.seconds},
                          {"cell_updates_per_second", rate},
                          {"may_have_reached_edge", report.mayHaveReachedEdge},
                          {"period", cycle ? Json(cycle->period) : Json()},
                          {"displacement", cycle ? Json{cycle->displacement.x, cycle->displacement.y} : Json()},
                          {"apgcode", textOrNull(report.apgcode)},
                          {"speed", textOrNull(cycle ? cycle->speed() : "")},
                          {"lifespan", report.objects ? Json(report.objects->lifespan) : Json()},
                          {"objects", report.objects ? jsonOf(report.objects->objects) : Json()},
                          {"name", report.info.name},
                          {"author", report.info.author},
                          {"comments", report.info.comments}});
    }
    const auto field = [&style](std::string_view label, const std::string& value) {
        printField(label, value, style.stream);
    };
    field("name", report.info.name);
    field("author", report.info.author);
    for (std::size_t i = 0; i < report.info.comments.size(); ++i)
        field(i == 0 ? "comments" : "", report.info.comments[i]);
    field("rule", rule.name);
    field("grid", fmt::format("{}x{}, edges {}", grid.width, grid.height, nameOf(edges)));
    field("generation", std::to_string(generation));
    if (report.interrupted) field("stopped", "interrupted before the end");
    field("population",
          isCounted ? std::to_string(report.census.population) : "too many to count: 2^63 - 1 or more");
    field("box", box.empty() ? "none" : fmt::format("{}x{} at {},{}", box.width, box.height, box.x, box.y));
    if (report.soughtCycle || (report.soughtObjects && !report.objects))
        field("fate", cycle ? cycle->text() : report.interrupted ? "not known" : "still changing");
    if (cycle) field("speed", cycle->speed());
    field("apgcode", report.apgcode);
    if (report.objects) printObjects(*report.objects, style.stream);
    field("hash", hash);
    // HashLife updates few of the cells that it steps, so a rate would mean little.
    const bool hasRate = report.kernel != nameOf(world::KernelKind::HashLife);
    field("time", fmt::format("{:.3f} s{} ({} on {})", report.seconds,
                              hasRate ? fmt::format(", {:.2f} G cell updates/s", rate / 1e9) : "", report.kernel,
                              report.renderer));
}

void print(const RenderReport& report, const ReportStyle& style) {
    if (style.asJson) {
        return printJson({{"output", report.output},
                          {"width", report.size.width},
                          {"height", report.size.height},
                          {"first_frame", report.firstFrame},
                          {"frames", report.frames},
                          {"interrupted", report.interrupted},
                          {"fps", report.fps},
                          {"pass_milliseconds", report.passMilliseconds},
                          {"generation", report.generation},
                          {"renderer", report.renderer},
                          {"seconds", report.seconds}});
    }
    const std::string wayOn =
        fmt::format("; the rest starts at --from-frame {}", report.firstFrame + report.frames);
    fmt::print(style.stream, "Wrote {}: {}x{}, {} {}{} up to generation {}, in {:.1f} s{}\n",
               report.output.empty() ? "nothing" : printable(report.output), report.size.width, report.size.height,
               report.frames, report.frames == 1 ? "frame" : "frames",
               report.firstFrame > 0 ? fmt::format(" from frame {}", report.firstFrame) : "", report.generation,
               report.seconds,
               report.interrupted ? fmt::format(" (interrupted{})", report.canGoOn ? wayOn : "") : "");
}

void print(const BenchReport& report, const ReportStyle& style) {
    if (style.asJson) {
        Json results = Json::array();
        for (const bench::Measurement& result : report.results) {
            results.push_back({{"kernel", nameOf(result.kernel)},
                               {"size", result.size},
                               {"rule", result.rule},
                               {"generations_per_second", result.generationsPerSecond},
                               {"cell_updates_per_second", result.cellUpdatesPerSecond()},
                               {"shape", result.shape ? Json(result.shape->text()) : Json()}});
        }
        Json trials = Json::array();
        for (const bench::Trial& trial : report.trials) {
            trials.push_back({{"size", trial.size},
                              {"shape", trial.shape.text()},
                              {"cell_updates_per_second", trial.cellUpdatesPerSecond},
                              {"fault", trial.fault}});
        }
        return printJson({{"renderer", report.renderer},
                          {"shape", report.shape.text()},
                          {"results", results},
                          {"trials", trials},
                          {"interrupted", report.interrupted}});
    }
    fmt::print(style.stream, "{}\n{:<8} {:>7} {:>15} {:>18}  shape\n", report.renderer, "kernel", "size",
               "generations/s", "G cell updates/s");
    for (const bench::Measurement& result : report.results) {
        fmt::print(style.stream, "{:<8} {:>7} {:>15.1f} {:>18.2f}{}\n", nameOf(result.kernel), result.size,
                   result.generationsPerSecond, result.cellUpdatesPerSecond() / 1e9,
                   result.shape ? "  " + result.shape->text() : "");
    }
    if (report.interrupted) fmt::print(style.stream, "(interrupted)\n");
}

void print(const DoctorReport& report, bool asJson) {
    const bench::Diagnosis& found = report.diagnosis;
    if (asJson) {
        const auto saxpy = [](const bench::SaxpyResult& result) {
            return Json{{"largest_error", result.largestError}, {"gigaflops", result.gigaflops}};
        };
        Json json{{"devices", report.devices},
                  {"renderer", found.device.renderer},
                  {"vendor", found.device.vendor},
                  {"version", found.device.version},
                  {"software", found.device.software},
                  {"shape", found.shapes.back().text()},
                  {"tuned", found.tuned},
                  {"saxpy", {{"gpu", saxpy(found.saxpyOnGpu)}, {"cpu", saxpy(found.saxpyOnCpu)}}},
                  {"ok", std::ranges::all_of(found.checks, &bench::Check::passed)}};
        for (std::size_t i = 0; i < found.shapes.size(); ++i)
            json["shapes"].push_back({{"size", sim::sizeClassSides.at(i)}, {"shape", found.shapes[i].text()}});
        for (const auto& [name, value] : found.limits) json["limits"][name] = value;
        for (const bench::Check& check : found.checks)
            json["checks"].push_back({{"name", check.name}, {"ok", check.passed}, {"detail", check.detail}});
        return printJson(json);
    }
    for (std::size_t i = 0; i < report.devices.size(); ++i)
        printField(fmt::format("device {}", i), report.devices[i]);
    printField("using", found.device.renderer + (found.device.software ? ", a software renderer" : ""));
    printField("OpenGL", fmt::format("{}, by {}", found.device.version, found.device.vendor));
    for (std::size_t i = 0; i < found.shapes.size(); ++i)
        printField("tile shape",
                   fmt::format("{:<18}near {} a side", found.shapes[i].text(), sim::sizeClassSides.at(i)));
    printField("tuned", found.tuned ? "yes" : "no; `emberlife bench --tune` may find faster shapes");
    for (const auto& [name, value] : found.limits) printField("limit", fmt::format("{:<26}{}", name, value));
    for (const auto& [where, result] :
         {std::pair("saxpy GPU", found.saxpyOnGpu), std::pair("saxpy CPU", found.saxpyOnCpu)}) {
        printField(where,
                   fmt::format("{:.2f} GFLOP/s, largest error {:.1e}", result.gigaflops, result.largestError));
    }
    for (const bench::Check& check : found.checks) {
        if (check.passed) {
            printField("ok", check.name);
        } else {
            printField("FAILED", fmt::format("{}: {}", check.name, check.detail));
        }
    }
}

void print(const Listing& listing, bool asJson) {
    Json rows = Json::array();
    std::map<std::string, std::size_t> widths;
    const auto textOf = [](const auto& value) {
        return std::visit([](const auto& held) { return fmt::format("{}", held); }, value);
    };
    for (const auto& row : listing) {
        Json& object = rows.emplace_back();
        for (const auto& [field, value] : row) {
            object[field] = std::visit([](const auto& held) { return Json(held); }, value);
            widths[field] = std::min<std::size_t>(std::max(widths[field], textOf(value).size()), 26);
        }
    }
    if (asJson) return printJson(rows);
    for (const auto& row : listing) {
        std::string line;
        for (const auto& [field, value] : row) line += fmt::format("{:<{}}  ", textOf(value), widths[field]);
        fmt::print("{}\n", trimmed(line));
    }
}

}  // namespace ember::cli
