#include "defs/patch/replace_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <span>

#include "core/text.hpp"
#include "wad/fingerprint.hpp"

namespace gehenna::defs::patch {
namespace {

bool could_name_lump(std::string_view text) {
    const auto is_plain = [](char c) { return c > ' ' && c <= '~' && c != '%'; };
    return !text.empty() && text.size() <= Name::longest && std::all_of(text.begin(), text.end(), is_plain);
}

/// `pattern` with each "%d", "%.3d" or the like replaced by the next of `numbers`. Empty if it has anything else.
std::string filled_in(std::string_view pattern, std::span<const int> numbers) {
    std::string text;
    for (std::size_t start = 0; (start = pattern.find('%')) != std::string_view::npos; numbers = numbers.subspan(1)) {
        const std::size_t end = pattern.find_first_not_of("0123456789.", start + 1);
        if (numbers.empty() || end == std::string_view::npos || (pattern[end] != 'd' && pattern[end] != 'i')) return {};
        const int digits = parse_int(pattern.substr(end - 1, 1)).value_or(1);
        text += fmt::format("{}{:0{}}", pattern.substr(0, start), numbers[0], std::max(digits, 1));
        pattern.remove_prefix(end + 1);
    }
    return text += pattern;
}

bool rename_lump(Context& context, SourceLine origin, std::string_view from, std::string_view to) {
    if (!could_name_lump(from) || !could_name_lump(to)) return false;
    context.defs.renamed_lumps[from] = to;
    context.lump_renames[from] = origin;
    return true;
}

/// The longest series with one number is the font's. Those with two, for faces and levels, have a digit each.
bool rename_series(Context& context, SourceLine origin, std::string_view from, std::string_view to) {
    constexpr int font_size = 128, digit_pairs = 100;
    constexpr std::size_t longest_pattern = 16;
    const auto places = std::count(from.begin(), from.end(), '%');
    if (places == 0 || from.size() > longest_pattern || to.size() > longest_pattern) return false;
    bool any = false;
    for (int i = 0; i < (places == 1 ? font_size : digit_pairs); ++i) {
        const std::array numbers{places == 1 ? i : i / 10, i % 10};
        any |= rename_lump(context, origin, filled_in(from, numbers), filled_in(to, numbers));
    }
    return any;
}

}  // namespace

void replace_text(Context& context, SourceLine origin, std::string_view from, std::string_view to) {
    if (from.size() == sprite_name_length && to.size() == sprite_name_length && context.rename_sprite(from, to)) return;
    const bool short_names = from.size() <= longest_sound_name && to.size() <= longest_sound_name;
    if (short_names && (context.rename_sound(from, to) || context.rename_song(from, to))) return;
    const wad::Fingerprint quoted = wad::fingerprint_of(from);
    for (const StockString& string : context.strings) {
        if (!from.empty() && string.original == quoted) return context.replace_string(string.key, std::string(to));
    }
    if (rename_lump(context, origin, from, to) || rename_series(context, origin, from, to)) return;
    constexpr std::size_t shown = 30;
    context.diagnostics.note(context.place(origin),
                             fmt::format("the text \"{}\" is not one that this engine shows",
                                         trim(from.substr(0, std::min(shown, from.find('\n'))))));
}

void check_renamed_lumps(Context& context, const wad::Archive& archive) {
    const auto exists = [&](Name name) {
        const Textures& textures = context.defs.textures;
        return archive.find(name) != LumpId::None || archive.find(name, wad::Namespace::Sprites) != LumpId::None ||
               textures.wall_by_name.contains(name) || textures.flat_by_name.contains(name);
    };
    for (const auto& [from, origin] : context.lump_renames) {
        const Name to = context.defs.renamed(from);
        if (!exists(from) || exists(to)) continue;
        context.warn(origin, fmt::format("no loaded file has {}", to.view()), fmt::format("keeping {}", from.view()));
        context.defs.renamed_lumps.erase(from);
    }
}

}  // namespace gehenna::defs::patch
