#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <random>
#include <vector>

#include "core/text.hpp"
#include "defs/load_textures.hpp"
#include "defs/scanner.hpp"

namespace gehenna::defs {
namespace {

constexpr int most_frames_in_animation = 1024;
constexpr int most_frames_in_all = 100'000;
constexpr int longest_frame = 32'767;
/// Random times are drawn as the lump is read, for this many cycles, so that a picture depends only on the tic.
constexpr int random_cycles = 8;

constexpr auto animdefs_headings =
    std::to_array<std::string_view>({"texture", "flat", "switch", "warp", "warp2", "cameratexture", "canvastexture",
                                     "animateddoor", "skyoffset", "firetexture"});

/// "pic" or "range", with a name or a number from 1, and "tics N" or "rand LEAST MOST".
struct WrittenFrame {
    Token picture;
    bool is_range = false;
    int least_tics = 1, most_tics = 1;
};

class AnimdefsReader {
public:
    AnimdefsReader(Textures& textures, Scanner& scanner, int& frame_count)
        : textures_(textures), scanner_(scanner), frame_count_(frame_count) {}

    void read() {
        while (!scanner_.done()) {
            const Token heading = scanner_.take();
            if (heading.is("texture") || heading.is("flat")) {
                read_animation(heading.is("flat"));
            } else if (heading.is("switch")) {
                read_switch();
            } else if (heading.is("warp") || heading.is("warp2")) {
                read_warp(heading.is("warp") ? Warp::Kind::Ripple : Warp::Kind::Swirl);
            } else {
                scanner_.skip_unsupported(heading);
                skip_to_heading();
            }
        }
        scanner_.report_unsupported();
    }

private:
    void skip_to_heading() {
        const auto is_next = [&](std::string_view heading) { return scanner_.peek().is(heading); };
        while (!scanner_.done() && std::none_of(animdefs_headings.begin(), animdefs_headings.end(), is_next))
            scanner_.take();
    }

    int take_tics() {
        const Token token = scanner_.take();
        const std::optional<Fixed> tics = token.decimal();
        if (!tics)
            scanner_.warn(token, fmt::format("expected a number of tics, not {}", token.quoted()), "taking it as 1");
        return std::clamp(tics.value_or(Fixed{}).to_int(), 1, longest_frame);
    }

    std::optional<WrittenFrame> take_frame() {
        const bool is_range = scanner_.accept("range");
        if (!is_range && !scanner_.accept("pic")) return std::nullopt;
        WrittenFrame frame{scanner_.take(), is_range};
        if (scanner_.accept("rand")) {
            frame.least_tics = take_tics();
            frame.most_tics = std::max(take_tics(), frame.least_tics);
        } else if (scanner_.accept("tics")) {
            frame.least_tics = frame.most_tics = take_tics();
        } else {
            scanner_.warn(frame.picture, R"(expected "tics" or "rand" after this)", "showing it for one tic");
        }
        return frame;
    }

    void read_animation(bool says_flat) {
        const bool optional = scanner_.accept("optional");
        const Token name = scanner_.take();
        std::vector<WrittenFrame> frames;
        bool oscillates = false;
        for (;;) {
            if (std::optional<WrittenFrame> frame = take_frame()) {
                frames.push_back(std::move(*frame));
            } else if (scanner_.accept("oscillate")) {
                oscillates = true;
            } else if (!scanner_.accept("allowdecals")) {
                break;
            }
        }
        if (means_flat(name, says_flat)) {
            add_sequence(textures_.flat_sequences, textures_.flat_by_name, textures_.own_flats, name, frames,
                         oscillates);
        } else if (textures_.wall_by_name.contains(name.lump_name())) {
            add_sequence(textures_.wall_sequences, textures_.wall_by_name, textures_.own_walls, name, frames,
                         oscillates);
        } else if (!optional) {
            warn_of_unknown(name);
        }
    }

    /// "flat" or "texture", then "NAME [SPEED] [allowdecals]".
    void read_warp(Warp::Kind kind) {
        const bool says_flat = scanner_.take().is("flat");
        const Token name = scanner_.take();
        Warp warp{kind};
        if (scanner_.peek().decimal()) warp.speed = static_cast<float>(scanner_.take().decimal()->to_double());
        scanner_.accept("allowdecals");
        if (means_flat(name, says_flat)) {
            textures_.flats[textures_.flat_by_name[name.lump_name()]].warp = warp;
        } else if (textures_.wall_by_name.contains(name.lump_name())) {
            textures_.walls[textures_.wall_by_name[name.lump_name()]].warp = warp;
        } else {
            warn_of_unknown(name);
        }
    }

    /// The word before a name decides only where there is both a flat and a texture.
    bool means_flat(const Token& name, bool says_flat) const {
        return textures_.flat_by_name.contains(name.lump_name()) &&
               (says_flat || !textures_.wall_by_name.contains(name.lump_name()));
    }

    void warn_of_unknown(const Token& name) const {
        scanner_.warn(name, fmt::format("there is no texture or flat {}", name.quoted()));
    }

    template <class Id>
    void add_sequence(std::vector<FrameSequence<Id>>& sequences,
                      const std::unordered_map<Name, Id, Name::Hash>& by_name, int count, const Token& name,
                      const std::vector<WrittenFrame>& written, bool oscillates) {
        struct Step {
            int picture, least_tics, most_tics;
        };
        const int first = index_of(by_name.at(name.lump_name()));
        FrameSequence<Id> sequence{.animated = {first, 1}};
        std::vector<Step> steps;
        for (const WrittenFrame& frame : written) {
            const auto named = by_name.find(frame.picture.lump_name());
            const std::optional<int> number = parse_int(frame.picture.text);
            const int last = number ? first + *number - 1 : named != by_name.end() ? index_of(named->second) : -1;
            if (last < 0 || last >= count) return warn_of_unknown(frame.picture);
            const int start = frame.is_range ? first : last;
            if (std::ssize(steps) + std::abs(last - start) >= most_frames_in_animation) {
                return scanner_.warn(name, fmt::format("an animation may have {} frames", most_frames_in_animation));
            }
            for (int i = 0; i <= std::abs(last - start); ++i) {
                steps.push_back({last < start ? start - i : start + i, frame.least_tics, frame.most_tics});
            }
            if (frame.is_range && last > first && written.size() == 1) sequence.animated.count = last - first + 1;
        }
        if (steps.empty()) return;
        for (int i = static_cast<int>(steps.size()) - 2; oscillates && i > 0; --i) steps.push_back(Step(steps[i]));

        const bool varies =
            std::any_of(steps.begin(), steps.end(), [](Step step) { return step.least_tics != step.most_tics; });
        const int cycles = varies ? random_cycles : 1;
        if (frame_count_ + cycles * std::ssize(steps) > most_frames_in_all) {
            return scanner_.warn(name, fmt::format("animations may have {} frames in all", most_frames_in_all));
        }
        std::minstd_rand random(first + 1);
        for (int cycle = 0, tic = 0; cycle < cycles; ++cycle) {
            for (const Step& step : steps) {
                tic += step.least_tics + static_cast<int>(random() % (step.most_tics - step.least_tics + 1));
                sequence.frames.push_back({static_cast<Id>(step.picture), tic});
            }
        }
        frame_count_ += static_cast<int>(sequence.frames.size());
        sequences.push_back(std::move(sequence));
    }

    /// "switch [GAME] NAME on [sound NAME] FRAMES [off [sound NAME] FRAMES]". It changes straight to its last frame.
    void read_switch() {
        const bool is_foreign = scanner_.accept("heretic") || scanner_.accept("hexen") || scanner_.accept("strife");
        if (scanner_.accept("doom") && parse_int(scanner_.peek().text)) scanner_.take();
        scanner_.accept("any");
        const Token name = scanner_.take();
        scanner_.accept("quest");
        std::optional<Token> pressed;
        for (bool on = false; (on = scanner_.accept("on")) || scanner_.accept("off");) {
            if (scanner_.accept("sound")) scanner_.take();
            while (const std::optional<WrittenFrame> frame = take_frame()) pressed = on ? frame->picture : pressed;
        }
        if (is_foreign) return;
        if (!pressed) return scanner_.warn(name, R"(expected "on pic NAME tics 0" after this)");
        const auto off = textures_.wall_by_name.find(name.lump_name());
        const auto on = textures_.wall_by_name.find(pressed->lump_name());
        if (off == textures_.wall_by_name.end()) return warn_of_unknown(name);
        if (on == textures_.wall_by_name.end()) return warn_of_unknown(*pressed);
        textures_.walls[off->second].switches_to = on->second;
        textures_.walls[on->second].switches_to = off->second;
    }

    Textures& textures_;
    Scanner& scanner_;
    int& frame_count_;
};

}  // namespace

void read_animdefs(Textures& textures, const wad::Archive& archive, Diagnostics& diagnostics) {
    int frame_count = 0;
    for (const LumpId lump : archive.find_all("ANIMDEFS")) {
        Scanner scanner(as_text(archive.bytes(lump)), archive.place(lump), Scanner::Comments::CAndSemicolon,
                        diagnostics);
        AnimdefsReader(textures, scanner, frame_count).read();
    }
}

}  // namespace gehenna::defs
