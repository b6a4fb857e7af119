#include "net/identity.hpp"

#include <fmt/format.h>

#include "core/words.hpp"
#include "game/content.hpp"
#include "net/digests.hpp"
#include "net/limits.hpp"
#include "net/packet.hpp"
#include "save/file_differences.hpp"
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
    constexpr std::array verbs{"lacks ", "has another version of ", "also loads "};
    const save::FileDifferences files = save::compare_files(host.files, player.files, &LoadedFile::checksum);
    std::string list = files.only_reordered ? "loads the files in another order" : "";
    for (const auto& [kind, name] : files.entries) add_to_list(list, verbs[index_of(kind)] + name, "; ");
    if (player.program != host.program)
        add_to_list(list, fmt::format("runs {}, not {}", player.program, host.program), "; ");
    return list;
}

std::string describe_mismatch(const Digests& player, const Digests& host) {
    if (player.directory == Digests::Sha1{} || host.directory == Digests::Sha1{}) return {};
    if (player.freedoom != host.freedoom)
        return player.freedoom ? "has Freedoom, which the host lacks" : "lacks Freedoom, which the host has";
    if (player.directory != host.directory) return "has other WADs than the host";
    return player.dehacked != host.dehacked ? "has other DeHackEd patches than the host" : "";
}

}  // namespace gehenna::net
