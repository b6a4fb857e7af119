// The built-in functions that need nothing of the game: waiting, arithmetic and strings.

#include <algorithm>
#include <cmath>
#include <numbers>

#include "acs/interpreter.hpp"
#include "core/series.hpp"
#include "core/text.hpp"

namespace gehenna::acs {
namespace {

/// An angle in a script is a fixed-point share of a turn.
constexpr double radians_per_turn = 2 * std::numbers::pi;

/// Any number from one bound to the other. The generator is a counter, mixed as in SplitMix64.
int random_between(std::uint32_t& counter, int one, int other) {
    std::uint64_t mixed = ++counter * 0x9E3779B97F4A7C15U;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EBU;
    const std::int64_t low = std::min(one, other), high = std::max(one, other);
    return static_cast<int>(low + (mixed ^ mixed >> 31) % (high - low + 1));
}

double radians_in(int angle) {
    return Fixed{angle & (Fixed::one - 1)}.to_double() * radians_per_turn;
}

/// From -0.5 to 0.5.
double turns_toward(double x, double y) {
    const double across = std::abs(x), along = std::abs(y);
    if (across == 0 && along == 0) return 0;
    const double from_axis = arctangent(std::min(across, along) / std::max(across, along)) / radians_per_turn;
    const double in_quadrant = along > across ? 0.25 - from_axis : from_axis;
    return std::copysign(x < 0 ? 0.5 - in_quadrant : in_quadrant, y);
}

/// Unlike its sines, every machine's square roots are the same.
int whole_root(std::int64_t value) {
    return value <= 0 ? 0 : static_cast<int>(std::sqrt(static_cast<double>(value)));
}

int length_of(Fixed x, Fixed y) {
    return Fixed::nearest(std::sqrt(x.to_double() * x.to_double() + y.to_double() * y.to_double())).raw;
}

std::optional<int> calculate(Builtin builtin, const Call& call) {
    using enum Builtin;
    constexpr int fraction = Fixed::one - 1;
    switch (builtin) {
    case Random: return random_between(call.machine.game.random, call[0], call[1]);
    case FixedMul: return (call.fixed(0) * call.fixed(1)).raw;
    case FixedDiv:
        if (call[1] == 0) throw Fault{"divides by zero"};
        return static_cast<int>(
            std::clamp<std::int64_t>(std::int64_t{call[0]} * Fixed::one / call[1], INT32_MIN, INT32_MAX));
    case Sin: return Fixed::nearest(alternating_series(radians_in(call[0]), 1)).raw;
    case Cos: return Fixed::nearest(alternating_series(radians_in(call[0]), 0)).raw;
    case VectorAngle: return Fixed::nearest(turns_toward(call[0], call[1])).raw & fraction;
    case VectorLength: return length_of(call.fixed(0), call.fixed(1));
    case Sqrt: return whole_root(call[0]);
    case FixedSqrt: return whole_root(std::int64_t{call[0]} * Fixed::one);
    case Floor: return call[0] & ~fraction;
    case Round: return (call[0] + Fixed::one / 2) & ~fraction;
    case Ceil: return (call[0] + fraction) & ~fraction;
    default: return std::nullopt;
    }
}

std::optional<int> work_on_string(Builtin builtin, const Call& call) {
    using enum Builtin;
    const auto count = [&](std::size_t index) { return static_cast<std::size_t>(std::max(call[index], 0)); };
    const auto size = [&] { return call.machine.text_of(call[0]).size(); };
    const auto part = [&](std::size_t start, std::size_t length) {
        return call.machine.game.strings.value_of(call.text(0).substr(std::min(start, size()), length));
    };
    const auto compare = [&](const std::string& a, const std::string& b) {
        const std::size_t most = call.get(2, -1);
        return std::clamp(a.compare(0, most, b, 0, most), -1, 1);
    };
    switch (builtin) {
    case StrLen: return static_cast<int>(size());
    case GetChar: return call[1] >= 0 && count(1) < size() ? call.machine.text_of(call[0])[call[1]] : 0;
    case StrCmp: return compare(call.text(0), call.text(1));
    case StrICmp: return compare(lower_case(call.text(0)), lower_case(call.text(1)));
    case StrLeft: return part(0, count(1));
    case StrRight: return part(size() - std::min(size(), count(1)), count(1));
    case StrMid: return part(count(1), count(2));
    default: return std::nullopt;
    }
}

}  // namespace

std::optional<int> Interpreter::call_own_builtin(Builtin builtin, const Call& call) {
    using enum Builtin;
    using Status = Thread::Status;
    const auto await_script = [&](int script) {
        wait(machine_.is_under_way(script) ? Status::AwaitsScriptEnd : Status::AwaitsScriptStart, script);
    };
    switch (builtin) {
    case Delay:
        if (call[0] > 0) wait(Status::Delayed, call[0]);
        break;
    case TagWait: wait(Status::AwaitsSectors, call[0]); break;
    case PolyWait: wait(Status::AwaitsPolyobject, call[0]); break;
    case ScriptWait: await_script(machine_.program.script_numbered(call[0])); break;
    case NamedScriptWait: await_script(machine_.program.script_named(call.text(0))); break;
    case SetResultValue: result_ = call[0]; break;
    default:
        const std::optional<int> number = calculate(builtin, call);
        return number ? number : work_on_string(builtin, call);
    }
    return 0;
}

}  // namespace gehenna::acs
