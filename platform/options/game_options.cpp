#include "options/game_options.hpp"

#include <algorithm>
#include <climits>
#include <cmath>

#include <fmt/core.h>

#include "core/text.hpp"
#include "loading/demo_files.hpp"
#include "options/shared_options.hpp"
#include "system/paths.hpp"

namespace gehenna::options {
namespace {

constexpr int most_dogs = 3;

std::optional<StartPosition> read_position(const Arguments& arguments) {
    if (!arguments.has("-pos")) return std::nullopt;
    const std::vector<double> numbers = arguments.numbers("-pos");
    const auto too_far = [](double number) { return std::abs(number) > INT16_MAX; };
    if (numbers.size() < 2 || numbers.size() > 3 || std::any_of(numbers.begin(), numbers.end(), too_far)) {
        arguments.refuse("-pos", "X,Y or X,Y,ANGLE in map units and degrees");
    }

    StartPosition start{{Fixed::nearest(numbers[0]), Fixed::nearest(numbers[1])}};
    if (numbers.size() == 3) start.angle = Angle::from_degrees(numbers[2]);
    return start;
}

std::vector<int> read_shots(const Arguments& arguments) {
    if (!arguments.has("-shots")) return {};
    const std::vector<double> numbers = arguments.numbers("-shots");
    const auto is_tic = [](double number) {
        return number >= 1 && number <= INT32_MAX && number == std::floor(number);
    };
    if (numbers.empty() || !std::all_of(numbers.begin(), numbers.end(), is_tic)) {
        arguments.refuse("-shots", "tics from 1, such as 35,70");
    }
    std::vector<int> tics(numbers.begin(), numbers.end());
    std::sort(tics.begin(), tics.end());
    tics.erase(std::unique(tics.begin(), tics.end()), tics.end());
    return tics;
}

/// A width or height alone gives a picture of 16:10, as 320x200 is.
std::optional<Size> read_geometry(const Arguments& arguments) {
    const auto width = arguments.number("-width", smallest_size.width, largest_size.width);
    const auto height = arguments.number("-height", smallest_size.height, largest_size.height);
    const auto whole = arguments.size("-geometry");
    if (!width && !height) return whole;
    const Size implied{height.value_or(0) * 16 / 10, std::min(width.value_or(0) * 10 / 16, largest_size.height)};
    return Size{width.value_or(whole.value_or(implied).width), height.value_or(whole.value_or(implied).height)};
}

/// A speed out of range is taken for the nearest, as in DOS Doom.
int read_turbo(const Arguments& arguments) {
    constexpr int normal = 100, usual = 200, slowest = 10, fastest = 400;
    const std::optional<std::string> word = arguments.text("-turbo");
    if (!word) return normal;
    return word->empty() ? usual
                         : std::clamp(arguments.number("-turbo", INT_MIN, INT_MAX).value_or(usual), slowest, fastest);
}

StartOptions read_start(const Arguments& arguments) {
    StartOptions start{.warp = arguments.text("-warp"),
                       .episode = arguments.number("-episode", 1, UINT8_MAX),
                       .dogs = arguments.number("-dogs", 0, most_dogs),
                       .position = read_position(arguments)};
    start.skill = read_skill(arguments);
    if (arguments.has("-deathmatch")) start.deathmatch = Deathmatch::Classic;
    if (arguments.has("-altdeath")) start.deathmatch = Deathmatch::Altdeath;
    return start;
}

[[noreturn]] void refuse_together(std::string_view option, std::string_view other, std::string remedy = {}) {
    throw Refusal({}, fmt::format("{} cannot go with {}", option, other), std::move(remedy));
}

NetworkRole read_network_role(const Arguments& arguments) {
    constexpr std::pair<std::string_view, NetworkRole> roles[] = {
        {"-server", NetworkRole::Host}, {"-connect", NetworkRole::Join}, {"-autojoin", NetworkRole::AutoJoin}};
    // Chocolate Doom's dedicated server is often started with -privateserver too.
    const bool dedicated = arguments.has("-dedicated");
    std::string_view chosen = dedicated ? "-dedicated" : "";
    NetworkRole role = dedicated ? NetworkRole::Dedicated : NetworkRole::None;
    for (const auto& [option, its_role] : roles) {
        if (!arguments.has(option) || (dedicated && its_role == NetworkRole::Host)) continue;
        if (!chosen.empty()) refuse_together(chosen, option);
        chosen = option;
        role = its_role;
    }
    for (const std::string_view option : {"-loadgame", "-pos", "-watch"}) {
        if (!chosen.empty() && arguments.has(option)) refuse_together(chosen, option);
    }
    for (const std::string_view option :
         {"-warp", "-episode", "-skill", "-deathmatch", "-altdeath", "-nomonsters", "-fast", "-respawn", "-timer",
          "-complevel", "-nodes", "-dup", "-extratics"}) {
        if (dedicated && arguments.has(option))
            refuse_together("-dedicated", option, "give it to the first player who joins, who chooses the game");
    }
    return role;
}

NetworkOptions read_network(const Arguments& arguments) {
    return {.role = read_network_role(arguments),
            .server = arguments.text("-connect").value_or(""),
            .port = static_cast<std::uint16_t>(arguments.number("-port", 1, UINT16_MAX).value_or(net::default_port)),
            .name = arguments.text("-name").value_or(""),
            .drone = arguments.has("-drone"),
            .nodes = arguments.number("-nodes", 1, net::most_peers).value_or(0),
            .dup = arguments.number("-dup", 1, net::most_dup).value_or(1),
            .extra_tics = arguments.number("-extratics", 0, net::most_extra_tics).value_or(net::default_extra_tics)};
}

/// Of options that contradict each other, the last wins.
void read_conflicting_options(const Arguments& arguments, GameOptions& options) {
    for (const auto& [option, value] : arguments.given) {
        if (option == "-fullscreen" || option == "-window") options.full_screen = option == "-fullscreen";
        if (option != "-playdemo" && option != "-timedemo" && option != "-fastdemo") continue;
        options.demo = value;
        options.playback = option == "-timedemo"   ? Playback::Timed
                           : option == "-fastdemo" ? Playback::Fast
                                                   : Playback::Normal;
    }
}

void read_bare_files(const Arguments& arguments, GameOptions& options) {
    for (const std::string& name : arguments.bare) {
        if (options.demo.empty() && (lower_case(name).ends_with(".lmp") || loading::is_demo_archive(name))) {
            options.demo = name;
        } else if (!name.empty()) {
            loading::add_file(options.files, name);
        }
    }
}

void check_combinations(const Arguments& arguments, const GameOptions& options) {
    constexpr std::pair<std::string_view, std::string_view> conflicts[] = {
        {"-record", "-loadgame"}, {"-record", "-pos"},    {"-record", "-watch"}, {"-recordfromto", "-watch"},
        {"-nodraw", "-shots"},    {"-viddump", "-shots"}, {"-viddump", "-warp"}};
    for (const auto& [first, second] : conflicts) {
        if (arguments.has(first) && arguments.has(second)) refuse_together(first, second);
    }
    for (const std::string_view option : {"-nodraw", "-viddump", "-skipsec", "-consoleplayer"}) {
        if (options.demo.empty() && arguments.has(option)) {
            throw Refusal({}, fmt::format("{} needs a demo", option), "name one with -playdemo or -timedemo");
        }
    }
    for (const std::string_view option : {"-loadgame", "-pos", "-server", "-connect", "-autojoin"}) {
        if (!options.demo.empty() && arguments.has(option)) refuse_together(option, "a demo");
    }
}

}  // namespace

GameOptions read_game_options(const Arguments& arguments) {
    const auto text = [&](std::string_view option) { return arguments.text(option).value_or(""); };
    GameOptions options{
        .files = read_file_names(arguments),
        .rules = read_rule_request(arguments),
        .start = read_start(arguments),
        .load_game = text("-loadgame"),
        .watch = arguments.has("-watch"),
        .autoload = !arguments.has("-noautoload"),
        .skip_tics = arguments.tics("-skipsec").value_or(0),
        .viewer = arguments.number("-consoleplayer", 0, max_players - 1),
        .record = text("-record"),
        .long_turns = arguments.has("-longtics"),
        .network = read_network(arguments),
        .no_draw = arguments.has("-nodraw"),
        .headless = arguments.has("-headless"),
        .geometry = read_geometry(arguments),
        .threads = read_threads(arguments),
        .turbo = read_turbo(arguments),
        .mouse = !arguments.has("-nomouse"),
        .gamepad = !arguments.has("-nojoy"),
        .sound_effects = !arguments.has("-nosound") && !arguments.has("-nosfx"),
        .music = !arguments.has("-nosound") && !arguments.has("-nomusic"),
        .soundfont = text("-soundfont"),
        .shots = read_shots(arguments),
        .trace = text("-trace"),
        .levelstat = arguments.has("-levelstat"),
        .analysis = arguments.has("-analysis"),
        .statdump = output_path(arguments, "-statdump").value_or(""),
        .video = output_path(arguments, "-viddump").value_or(""),
        .config = text("-config"),
        .save_folder = text("-savedir"),
        .shot_folder = text("-shotdir"),
    };
    read_conflicting_options(arguments, options);
    if (const auto files = arguments.two_words("-recordfromto")) {
        options.demo = files->first;
        options.record = files->second;
    }
    options.no_draw |= !options.video.empty();
    read_bare_files(arguments, options);
    check_combinations(arguments, options);
    if (!options.record.empty() && system::extension_of(options.record) != ".lmp") options.record += ".lmp";

    const StartOptions& start = options.start;
    const bool starts = start.warp || start.episode || start.skill || start.position || !options.record.empty();
    options.skips_title = starts && options.demo.empty() && options.load_game.empty();
    return options;
}

}  // namespace gehenna::options
