#include "net/identity.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/text.hpp"
#include "game/content.hpp"
#include "net/digests.hpp"
#include "net/limits.hpp"
#include "net/packet.hpp"
#include "save/files.hpp"

namespace gehenna::net {
namespace {

Iwad iwad_of(defs::Edition edition) {
    using enum defs::Edition;
    using Mode = Iwad::Mode;
    using Mission = Iwad::Mission;
    if (edition == Shareware) return {Mode::Shareware, Mission::Doom};
    if (edition == Registered) return {Mode::Registered, Mission::Doom};
    if (defs::has_episodes(edition)) return {Mode::Retail, Mission::Doom};
    return {Mode::Commercial, edition == Tnt ? Mission::Tnt : edition == Plutonia ? Mission::Plutonia : Mission::Doom2};
}

std::vector<LoadedFile> list_files(const game::Content& content) {
    std::vector<LoadedFile> files;
    for (const save::SavedFile& file : save::files_in_use(content)) {
        if (files.size() < most_listed_files) {
            files.push_back({plain_text(file.name, longest_name), wad::fingerprint_of(file.fingerprint).crc32});
        } else {
            files.back() = {"the last files",
                            wad::fingerprint_of(std::to_string(files.back().checksum) + file.fingerprint).crc32};
        }
    }
    return files;
}

/// A file is known by its contents, so it may have another name.
std::vector<std::string> file_differences(std::vector<LoadedFile> players, const std::vector<LoadedFile>& hosts) {
    std::vector<std::string> differences;
    bool reordered = false;
    for (const LoadedFile& wanted : hosts) {
        auto found = std::find_if(players.begin(), players.end(),
                                  [&](const LoadedFile& file) { return file.checksum == wanted.checksum; });
        if (found == players.end()) {
            found = std::find_if(players.begin(), players.end(),
                                 [&](const LoadedFile& file) { return equal_ignoring_case(file.name, wanted.name); });
            differences.push_back((found == players.end() ? "lacks " : "has another version of ") + wanted.name);
        }
        if (found == players.end()) continue;
        reordered |= found != players.begin();
        players.erase(found);
    }
    for (const LoadedFile& extra : players) differences.push_back("also loads " + extra.name);
    if (reordered && differences.empty()) differences.emplace_back("loads the files in another order");
    return differences;
}

}  // namespace

Hello describe_files(const game::Content& content) {
    return {.protocols = {std::string(chocolate_protocol), std::string(extended_protocol)},
            .iwad = iwad_of(content.defs.edition),
            .digests = digests_of(content),
            .files = list_files(content)};
}

std::string_view name_of(Iwad iwad) {
    using enum Iwad::Mission;
    switch (iwad.mission) {
    case Doom:
        return iwad.mode == Iwad::Mode::Shareware    ? "shareware Doom"
               : iwad.mode == Iwad::Mode::Registered ? "Doom"
               : iwad.mode == Iwad::Mode::Retail     ? "Ultimate Doom"
                                                     : "";
    case Doom2: return "Doom II";
    case Tnt: return "TNT: Evilution";
    case Plutonia: return "The Plutonia Experiment";
    case Chex: return "Chex Quest";
    case Hacx: return "Hacx";
    }
    return {};
}

std::string describe_mismatch(const Hello& player, const Hello& host) {
    if (!player.speaks(extended_protocol) || !host.speaks(extended_protocol))
        return describe_mismatch(player.digests, host.digests);
    std::vector<std::string> differences = file_differences(player.files, host.files);
    if (player.program != host.program)
        differences.push_back(fmt::format("runs {}, not {}", player.program, host.program));
    return fmt::to_string(fmt::join(differences, "; "));
}

std::string describe_mismatch(const Digests& player, const Digests& host) {
    if (player.directory == Digests::Sha1{} || host.directory == Digests::Sha1{}) return {};
    if (player.freedoom != host.freedoom)
        return player.freedoom ? "has Freedoom, which the host lacks" : "lacks Freedoom, which the host has";
    if (player.directory != host.directory) return "has other WADs than the host";
    return player.dehacked != host.dehacked ? "has other DeHackEd patches than the host" : "";
}

}  // namespace gehenna::net
