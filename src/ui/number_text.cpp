#include "ui/number_text.h"

#include <algorithm>
#include <array>

#include "core/limits.h"
#include "core/text.h"

namespace ember::ui {
namespace {

constexpr std::array<std::string_view, 7> siPrefixes{"", "k", "M", "G", "T", "P", "E"};

// factor * base^exponent. Empty if a part is missing, or the product is past the last generation.
std::optional<std::int64_t> timesPower(std::optional<std::int64_t> factor, std::optional<std::int64_t> base,
                                       std::optional<std::int64_t> exponent) {
    constexpr int longestExponent = 63;
    if (!factor || !base || !exponent || *base < 1 || *exponent < 0 || *exponent > longestExponent)
        return std::nullopt;
    std::int64_t product = *factor;
    for (std::int64_t i = 0; i < *exponent; ++i) {
        if (product > limits::generation / *base) return std::nullopt;
        product *= *base;
    }
    return product;
}

std::optional<std::int64_t> parseDigits(std::string_view text) {
    return std::ranges::all_of(text, isDigit) ? parseNumber<std::int64_t>(text) : std::nullopt;
}

// "12", "2^30" or "1.5e6". No floating point is used, so that every generation can be named exactly.
std::optional<std::int64_t> parseCount(std::string_view text) {
    const std::size_t mark = text.find_first_of("e^");
    if (mark == std::string_view::npos) return parseDigits(text);
    const std::optional<std::int64_t> exponent = parseDigits(text.substr(mark + 1));
    std::string digits(text.substr(0, mark));
    if (text[mark] == '^') return timesPower(1, parseDigits(digits), exponent);
    const std::size_t point = std::min(digits.find('.'), digits.size());
    digits.erase(point, 1);
    const auto decimals = static_cast<std::int64_t>(digits.size() - point);
    return exponent ? timesPower(parseDigits(digits), 10, *exponent - decimals) : std::nullopt;
}

}  // namespace

std::string withSeparators(std::int64_t number) {
    std::string digits = std::to_string(number);
    for (auto at = std::ssize(digits) - 3; at > (number < 0 ? 1 : 0); at -= 3) digits.insert(at, 1, ',');
    return digits;
}

std::string abbreviated(double number) {
    constexpr double roundsToThousand = 999.5;
    std::size_t prefix = 0;
    for (; number >= roundsToThousand && prefix + 1 < siPrefixes.size(); ++prefix) number /= 1000;
    return fmt::format("{:.3g}{}", number, siPrefixes.at(prefix));
}

Result<std::int64_t> parseGeneration(std::string_view text, std::int64_t now) {
    std::string plain = lowerCase(text);
    std::erase_if(plain, [](char c) { return c == ',' || c == '_' || isBlank(c); });
    std::string_view rest = plain;
    const bool ahead = consumePrefix(rest, "+");
    const bool back = !ahead && consumePrefix(rest, "-");
    const std::optional<std::int64_t> count = parseCount(rest);
    if (!count || (ahead && *count > limits::generation - now))
        return badInput("a generation is like 5000, +100, -1, 1e9 or 2^30, and at most 2^63 - 1, not {}",
                        quote(text));
    if (back && *count > now) return badInput("there are only {} generations to go back", now);
    if (back) return now - *count;
    return ahead ? now + *count : *count;
}

std::int64_t roundNumberFrom(double least) {
    constexpr std::int64_t largestPower = 1'000'000'000'000'000'000;
    for (std::int64_t power = 1;; power *= 10) {
        for (const std::int64_t digit : {1, 2, 5}) {
            if (static_cast<double>(digit * power) >= least) return digit * power;
        }
        if (power == largestPower) return 5 * power;
    }
}

std::vector<Tick> ticksBetween(std::int64_t first, std::int64_t last, double most) {
    const std::int64_t step = roundNumberFrom(static_cast<double>(last - first) / std::max(most, 1.0));
    std::size_t prefix = 0;
    std::int64_t unit = 1;
    for (; step / unit >= 1000; unit *= 1000) ++prefix;
    std::vector<Tick> ticks;
    // Counted in steps, so that nothing overflows near the last generation.
    const std::int64_t firstIndex = first / step + (first % step != 0 ? 1 : 0);
    for (std::int64_t i = 0; i <= last / step - firstIndex; ++i) {
        const std::int64_t value = (firstIndex + i) * step;
        ticks.push_back(
            {value, value == 0 ? "0" : fmt::format("{}{}", withSeparators(value / unit), siPrefixes.at(prefix))});
    }
    return ticks;
}

}  // namespace ember::ui
