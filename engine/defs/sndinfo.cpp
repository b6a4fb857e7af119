#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <map>
#include <vector>

#include "core/splitting.hpp"
#include "core/text.hpp"
#include "core/time.hpp"
#include "defs/level_lumps.hpp"
#include "defs/scanner.hpp"

namespace gehenna::defs {
namespace {

constexpr std::string_view logical_sounds_text =
#include "data/definitions/logical_sounds.txt.inc"
    ;

constexpr std::size_t most_sndinfo_entries = 65'536;
constexpr int longest_alias_chain = 16;
constexpr int sndinfo_priority = 127;
/// ID24 keeps the lowest numbers for an engine's own definitions, so no patch can name these.
constexpr int first_sndinfo_number = std::numeric_limits<int>::min();
constexpr int secret_sound_number = first_sndinfo_number + static_cast<int>(most_sndinfo_entries);
constexpr int secret_sound_priority = 60;

/// A name may be used before the line or the lump that defines it, so these are looked up last.
struct SoundReference {
    std::string name;
    Place place;
};

class SndinfoReader {
public:
    SndinfoReader(Definitions& defs, const wad::Archive& archive, Diagnostics& diagnostics)
        : defs_(defs), archive_(archive), diagnostics_(diagnostics) {}

    void read(LumpId lump) {
        Scanner scanner(as_text(archive_.bytes(lump)), archive_.place(lump), Scanner::Comments::CAndSemicolon,
                        diagnostics_);
        while (!scanner.done()) {
            if (++entries_ > most_sndinfo_entries) {
                scanner.warn(scanner.peek(), fmt::format("there are over {} entries", most_sndinfo_entries),
                             "ignoring the rest");
                break;
            }
            read_entry(scanner, take_entry(scanner));
        }
        scanner.report_unsupported();
    }

    void finish() {
        for (const auto& [name, target] : aliases_) defs_.sound_by_logical_name[name] = resolve(target);
        for (const auto& [number, reference] : ambient_names_) defs_.ambient_sounds[number].sound = resolve(reference);
    }

private:
    /// The values on one line, with those of any list in braces that follows.
    static std::vector<Token> take_entry(Scanner& scanner) {
        std::vector<Token> words{scanner.take()};
        for (bool in_list = false;
             !scanner.done() && (in_list || scanner.peek().line == words[0].line || scanner.peek().is('{'));) {
            const Token token = scanner.take();
            if (token.is('{') || token.is('}')) in_list = token.is('{');
            if (token.is_value()) words.push_back(token);
        }
        return words;
    }

    void read_entry(Scanner& scanner, const std::vector<Token>& words) {
        const Token& first = words[0];
        if (first.is("$ambient")) {
            read_ambient(scanner, words);
        } else if ((first.is("$alias") || first.is("$random")) && words.size() > 2) {
            aliases_[lower_case(words[1].text)] = {lower_case(words[2].text), scanner.place_of(words[2])};
        } else if (first.is("$map") && words.size() > 2) {
            read_map_song(scanner, words[1], words[2]);
        } else if (first.text.starts_with('$')) {
            scanner.skip_unsupported(first);
        } else if (words.size() < 2) {
            scanner.warn(first, fmt::format("{} needs the name of a lump", first.quoted()));
        } else {
            define_sound(scanner, first, words[1]);
        }
    }

    void define_sound(const Scanner& scanner, const Token& name, const Token& lump) {
        const auto make = [&](SoundId /*id*/) {
            return Sound{.lump = lump.lump_name(), .priority = sndinfo_priority, .is_whole_name = true};
        };
        const bool exists = archive_.find(lump.lump_name()) != LumpId::None;
        if (!exists && !lump.is("dsempty"))
            return scanner.warn(lump, fmt::format("there is no lump {}", lump.quoted()));
        const std::string key = lower_case(name.text);
        aliases_.erase(key);
        defs_.sound_by_logical_name[key] = exists ? defs_.sounds.intern(next_number_++, make) : SoundId::None;
    }

    /// Hexen's way of giving a map its song.
    void read_map_song(const Scanner& scanner, const Token& number, const Token& song) {
        const auto level = defs_.levels.find(defs_.map_name({1, parse_int(number.text).value_or(0)}));
        if (archive_.find(song.lump_name()) == LumpId::None)
            return scanner.warn(song, fmt::format("there is no song {}", song.quoted()));
        if (level != defs_.levels.end() && !level->second.from_umapinfo) level->second.music = song.lump_name();
    }

    /// "$ambient NUMBER SOUND [point [ATTENUATION] | world | surround] MODE [SECONDS [SECONDS]] [VOLUME]"
    void read_ambient(const Scanner& scanner, const std::vector<Token>& words) {
        std::size_t next = 3;
        const auto accept = [&](std::string_view word) {
            return next < words.size() && words[next].is(word) && ++next != 0;
        };
        const auto decimal_or = [&](float usual) {
            const std::optional<Fixed> number = next < words.size() ? words[next].decimal() : std::nullopt;
            next += number ? 1 : 0;
            return number && number->raw >= 0 ? static_cast<float>(number->to_double()) : usual;
        };
        const auto tics = [&] { return static_cast<int>(decimal_or(0) * tics_per_second); };

        AmbientSound ambient;
        if (accept("point")) ambient.attenuation = decimal_or(1);
        if (!accept("world")) accept("surround");
        const bool loops = accept("continuous");
        if (accept("periodic")) ambient.least_tics = ambient.most_tics = tics();
        if (accept("random")) {
            ambient.least_tics = tics();
            ambient.most_tics = std::max(tics(), ambient.least_tics);
        }
        ambient.volume = std::min(decimal_or(1), 1.0F);

        const std::optional<int> number = words.size() > 2 ? parse_int(words[1].text) : std::nullopt;
        if (!number || loops != ambient.loops() || next < words.size()) {
            return scanner.warn(
                words[0],
                R"(expected "$ambient NUMBER SOUND [point ATTENUATION] continuous|periodic SECONDS|random LEAST MOST VOLUME")");
        }
        defs_.ambient_sounds[*number] = ambient;
        ambient_names_[*number] = {lower_case(words[2].text), scanner.place_of(words[2])};
    }

    SoundId resolve(const SoundReference& reference) const {
        std::string_view name = reference.name;
        for (int step = 0; step < longest_alias_chain; ++step) {
            const auto alias = aliases_.find(name);
            if (alias != aliases_.end()) {
                name = alias->second.name;
            } else if (defs_.sound_by_logical_name.contains(name)) {
                return defs_.logical_sound(name);
            }
        }
        diagnostics_.warn(reference.place, fmt::format("no sound is called \"{:.40}\"", reference.name),
                          "playing silence");
        return SoundId::None;
    }

    Definitions& defs_;
    const wad::Archive& archive_;
    Diagnostics& diagnostics_;
    std::map<std::string, SoundReference, std::less<>> aliases_;
    std::map<int, SoundReference> ambient_names_;
    std::size_t entries_ = 0;
    int next_number_ = first_sndinfo_number;
};

}  // namespace

void add_logical_sounds(Definitions& defs) {
    for_each_line(logical_sounds_text, [&](std::string_view line, int /*number*/) {
        const Name stem = take_word(line);
        const auto sound =
            std::find_if(defs.sounds.begin(), defs.sounds.end(), [&](const Sound& one) { return one.lump == stem; });
        const SoundId id{static_cast<int>(sound - defs.sounds.begin())};
        while (!line.empty()) defs.sound_by_logical_name.emplace(take_word(line), id);
    });
    defs.sound_by_logical_name["misc/secret"] = defs.sounds.intern(
        secret_sound_number, [](SoundId /*id*/) { return Sound{.lump = "SECRET", .priority = secret_sound_priority}; });
}

void read_sndinfo(Definitions& defs, const wad::Archive& archive, Diagnostics& diagnostics) {
    SndinfoReader reader(defs, archive, diagnostics);
    for (const LumpId lump : archive.find_all("SNDINFO")) reader.read(lump);
    reader.finish();
}

}  // namespace gehenna::defs
