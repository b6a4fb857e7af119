#pragma once

#include <filesystem>
#include <fstream>
#include <string>

#include "demo/observed.hpp"

namespace gehenna::demotool {

/// Turns a trace back into observations. It may be a pipe, and of any length.
class TraceReader {
public:
    /// Throws `Refusal`, as `next` does, naming the line.
    explicit TraceReader(const std::filesystem::path& path);

    /// The next tic's, valid until the next call; null after the last.
    Observation* next();

private:
    /// Skips comments. Returns false at the end.
    bool read_line();
    void apply(std::string_view record);
    void set_fields(ObjectKind kind, std::span<std::int32_t> values, std::string_view fields);
    int number_in(std::string_view word, int most) const;
    [[noreturn]] void refuse(std::string what) const;

    std::string name_;
    std::ifstream in_;
    std::array<char, 1024> buffer_{};
    std::string_view line_;
    int line_number_ = 0;
    bool ended_ = false;
    Observation now_;
};

}  // namespace gehenna::demotool
