#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "core/diagnostics.hpp"
#include "options/settings/settings.hpp"

namespace gehenna::settings {

inline constexpr int file_version = 1;

/// What is absent has its default. So has a bad value, with a warning that gives its line.
Settings read_settings(std::string_view text, const Place& place, Diagnostics& diagnostics);

/// `text` with the changes from `before` to `after` made in it, and with any settings that it lacks.
/// Throws `Refusal` unless all of `text` is TOML, since revising it could lose what was not understood.
std::string revise_settings(std::string_view text, const Settings& before, const Settings& after);

/// Settings that last from run to run. Trouble with the file is a warning, never a reason not to play.
class SettingsFile {
public:
    /// Makes the file if there is none, and adds the settings that it lacks.
    SettingsFile(std::filesystem::path path, Diagnostics& diagnostics);

    Settings& values() { return values_; }
    const Settings& values() const { return values_; }

    /// Takes the values as they now are for granted: what a command line changed is for this run alone.
    void forget_changes() { saved_ = values_; }
    /// Writes what has changed into the file as it now is, so that edits made meanwhile survive.
    void save(Diagnostics& diagnostics);

private:
    std::string text_on_disk() const;
    void write(Diagnostics& diagnostics);

    std::filesystem::path path_;
    Settings values_, saved_;
};

}  // namespace gehenna::settings
