#include "demo/trace_reader.hpp"

#include <fmt/core.h>

#include <charconv>
#include <cstring>
#include <limits>

#include "core/splitting.hpp"
#include "core/text.hpp"
#include "core/utf8.hpp"
#include "demo/trace.hpp"

namespace gehenna::demotool {
namespace {

constexpr int any_number = std::numeric_limits<int>::max();

template <class Row>
Row& grown_to(std::vector<Row>& rows, int index) {
    if (index >= std::ssize(rows)) rows.resize(index + 1);
    return rows[index];
}

}  // namespace

TraceReader::TraceReader(const std::filesystem::path& path) : name_(path.string()), in_(path, std::ios::binary) {
    if (!in_) throw Refusal({name_}, fmt::format("it cannot be read: {}", std::strerror(errno)));
    if (!read_line() || !line_.starts_with("trace ")) {
        throw Refusal({name_}, "this is not a trace", "write one with gehenna -trace; unpack a compressed one first");
    }
    if (line_ != demo::trace_header) refuse("only version 1 of the trace format is known");
    ended_ = !read_line();
}

bool TraceReader::read_line() {
    do {
        ++line_number_;
        in_.getline(buffer_.data(), static_cast<std::streamsize>(buffer_.size()));
        if (in_.gcount() == 0) return false;
        line_ = trim(without_byte_order_mark(buffer_.data()));
        if (!in_.fail()) continue;
        // Too long for a record. What is kept of it will be refused, unless it is a comment.
        in_.clear();
        if (line_.starts_with('#')) in_.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
    } while (line_.empty() || line_.starts_with('#'));
    return true;
}

Observation* TraceReader::next() {
    if (ended_) return nullptr;
    if (take_word(line_) != "t") refuse("expected the \"t\" record that begins a tic");
    now_.tic = number_in(take_word(line_), any_number);
    now_.draws = number_in(line_, any_number);
    now_.level_loaded = false;
    for (ended_ = !read_line(); !ended_ && !line_.starts_with("t "); ended_ = !read_line()) apply(line_);
    sweep_removed(now_);
    if (now_.phase == scene::Phase::Level) ++now_.level_tic;
    return &now_;
}

void TraceReader::apply(std::string_view record) {
    const std::string_view kind = take_word(record);
    const auto number = [&](int most) { return number_in(take_word(record), most); };
    if (kind == "a") {
        Observation::Actor& actor = numbered(now_.actors, number(any_number));
        set_fields(ObjectKind::Actor, actor.values, record);
    } else if (kind == "r") {
        numbered(now_.actors, number(any_number)).values = {};
    } else if (kind == "p") {
        Observation::Player& player = numbered(now_.players, number(max_players));
        set_fields(ObjectKind::Player, player.values, record);
    } else if (kind == "s") {
        auto& sector = grown_to(now_.sectors, number(most_sectors_or_lines));
        set_fields(ObjectKind::Sector, sector, record);
    } else if (kind == "l") {
        auto& line = grown_to(now_.lines, number(most_sectors_or_lines));
        set_fields(ObjectKind::Line, line, record);
    } else if (kind == "o") {
        Observation::Polyobject& polyobject = numbered(now_.polyobjects, number(any_number));
        set_fields(ObjectKind::Polyobject, polyobject.values, record);
    } else if (kind == "level") {
        now_ = {.tic = now_.tic, .draws = now_.draws, .level_loaded = true, .map = record};
    } else if (kind == "intermission" || kind == "finale") {
        const scene::Phase phase = kind == "finale" ? scene::Phase::Finale : scene::Phase::Tally;
        now_ = {.tic = now_.tic, .draws = now_.draws, .phase = phase, .map = now_.map, .level_tic = now_.level_tic};
    } else {
        refuse(fmt::format("\"{}\" is no kind of record", kind.substr(0, 20)));
    }
}

void TraceReader::set_fields(ObjectKind kind, std::span<std::int32_t> values, std::string_view fields) {
    while (!fields.empty()) {
        std::string_view value = take_word(fields);
        const std::string_view name = take_until(value, '=');
        const std::size_t field = field_index(kind, name);
        if (field == values.size()) refuse(fmt::format("\"{}\" is no field of this record", name.substr(0, 20)));
        std::int64_t number = 0;  // Angles are unsigned.
        const auto [end, error] = std::from_chars(value.data(), value.data() + value.size(), number);
        if (error != std::errc{} || end != value.data() + value.size()) refuse(fmt::format("{} needs a number", name));
        values[field] = static_cast<std::int32_t>(number);
    }
}

int TraceReader::number_in(std::string_view word, int most) const {
    const int number = parse_int(word).value_or(-1);
    if (number < 0 || number > most) refuse(fmt::format("expected a number from 0 to {}", most));
    return number;
}

void TraceReader::refuse(std::string what) const {
    throw Refusal(Place{name_}.at(fmt::format("line {}", line_number_)), std::move(what));
}

}  // namespace gehenna::demotool
