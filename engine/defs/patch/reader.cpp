#include "defs/patch/reader.hpp"

#include <fmt/core.h>

#include "core/splitting.hpp"
#include "core/text.hpp"
#include "defs/patch/blocks.hpp"
#include "defs/patch/replace_text.hpp"
#include "defs/patch/text.hpp"
#include "defs/plain_text.hpp"
#include "wad/fingerprint.hpp"

namespace gehenna::defs::patch {
namespace {

constexpr int most_includes = 32;
constexpr int id24_doom_version = 2024;

void skip_entry(Context& /*context*/, const Entry& /*entry*/) {}
/// Stands for a block that has been warned of.
constexpr Block skipped_block{"", skip_entry};
constexpr Block skipped_section{"[]", skip_entry};

/// What a patch hands down to those it includes.
struct Inclusion {
    int& count;
    PatchFile::ReadIncluded read_file;
    bool skips_text = false;
    bool is_included = false;
};

/// Divides one patch into blocks and their entries.
class Reader {
public:
    Reader(Context& context, const Place& source, std::string_view bytes, Inclusion inclusion)
        : context_(context),
          source_(source),
          text_(plain_text(bytes, source)),
          rest_(text_),
          origin_{static_cast<int>(context.sources.size())},
          inclusion_(inclusion) {
        context.sources.push_back(source);
        context.defs.patches.push_back(
            {source.file, wad::fingerprint_of(bytes).text(), !source.lump.empty(), inclusion.is_included});
    }

    void read() {
        while (!rest_.empty()) {
            const std::string_view line = next_line();
            if (line.empty() && block_ != nullptr && !block_->is_section()) block_ = nullptr;
            if (line.empty() || line.starts_with('#') || read_heading(line)) continue;
            block_ != nullptr ? read_entry(line) : read_stray(line);
        }
    }

private:
    std::string_view next_line() {
        ++origin_.line;
        return take_until(rest_, '\n');
    }

    bool read_heading(std::string_view line) {
        if (line.starts_with('[')) {
            open_section(line.substr(0, line.find(']') + 1));
            return true;
        }
        // "Frame 1 = Look" is an entry, but a thing's name in brackets may hold anything.
        if (line.find('=') < line.find('(')) return false;
        const std::string_view word = take_word(line);
        if (equal_ignoring_case(word, "Include")) {
            include(line);
            return true;
        }
        const Block* block = find_block(word);
        if (block == nullptr && !equal_ignoring_case(word, "Text")) return false;
        block != nullptr ? open_block(*block, line) : read_text(line);
        return true;
    }

    void open_section(std::string_view heading) {
        block_ = find_block(heading);
        if (block_ != nullptr) return;
        context_.warn(origin_, fmt::format("there is no section {}", heading));
        block_ = &skipped_section;
    }

    void open_block(const Block& block, std::string_view rest) {
        if (block.heading == "Pointer") {  // "Pointer 248 (Frame 454)" is about frame 454.
            take_until(rest, '(');
            take_word(rest);
        }
        const std::optional<int> number = leading_number(rest);
        block_ = &block;
        if (block.find_id == nullptr) return;
        if (!number) context_.warn(origin_, fmt::format("{} needs a number", block.heading));
        const std::optional<int> id = number ? block.find_id(context_, origin_, *number) : std::nullopt;
        if (!id) block_ = &skipped_block;
        id_ = id.value_or(0);
    }

    void read_entry(std::string_view line) {
        Entry entry{origin_, id_};
        const bool has_value = line.find('=') != std::string_view::npos;
        if (!has_value && block_->heading != "[PARS]" && block_->apply != skip_entry) return read_stray(line);
        entry.key = take_until(line, '=');
        std::string value(trim(line));
        while (block_->heading == "[STRINGS]" && value.ends_with('\\') && !rest_.empty()) {
            const std::string_view more = next_line();
            if (more.starts_with('#')) continue;
            value.pop_back();
            value += more;
        }
        entry.value = value;
        block_->apply(context_, entry);
    }

    /// A line that is no entry of a block: harmless if it belongs to the patch's preamble.
    void read_stray(std::string_view line) {
        std::string_view value = line;
        const std::string key = lower_case(take_until(value, '='));
        if (key == "doom version") context_.doom_version = leading_number(value).value_or(context_.doom_version);
        if (key == "doom version" && context_.doom_version == id24_doom_version)
            context_.need(origin_, rules::Compatibility::Id24, "Doom version 2024");
        // ID24's hashes say which patches this one was tested on top of. Here any patch loads on any other.
        if (key == "doom version" || key == "patch format" || key == "valid hashes") return;
        if (key.starts_with("patch file for dehacked")) {
            const bool binary = key.find("v2.0") != std::string::npos && text_.find('=') == std::string::npos;
            if (binary) context_.warn(origin_, "this is a binary patch", "ignored; save it again with DeHackEd 3");
            return;
        }
        constexpr std::size_t shown = 40;
        context_.warn(origin_, fmt::format("\"{}\" {}", line.substr(0, shown),
                                           value.empty() ? "is neither a heading nor \"name = value\""
                                                         : "is in no block, as a blank line ends one"));
    }

    /// "Text 4 6" is followed by that many characters of old text and of new.
    void read_text(std::string_view lengths) {
        block_ = nullptr;
        const int old_length = leading_number(take_word(lengths)).value_or(-1);
        const int new_length = leading_number(lengths).value_or(-1);
        if (old_length < 0 || new_length < 0) return context_.warn(origin_, "Text needs two lengths");
        const std::string_view both = rest_.substr(0, std::size_t{0} + old_length + new_length);
        rest_.remove_prefix(both.size());
        if (both.size() < static_cast<std::size_t>(old_length)) {
            context_.warn(origin_, "the patch ends within this text");
        } else if (!inclusion_.skips_text) {
            replace_text(context_, origin_, both.substr(0, old_length), both.substr(old_length));
        }
        origin_.line += static_cast<int>(std::count(both.begin(), both.end(), '\n'));
    }

    void include(std::string_view name) {
        block_ = nullptr;
        if (!source_.lump.empty()) return context_.warn(origin_, "a lump cannot include a file");
        if (++inclusion_.count > most_includes) {
            return context_.warn(origin_, fmt::format("more than {} files are included", most_includes));
        }
        Inclusion inclusion = inclusion_;
        inclusion.is_included = true;
        if (std::string_view rest = name; equal_ignoring_case(take_word(rest), "NOTEXT")) {
            inclusion.skips_text = true;
            name = rest;
        }
        if (inclusion.read_file == nullptr) return context_.warn(origin_, "this patch has no folder to include from");
        try {
            const PatchFile file = inclusion.read_file(source_.file, name);
            Reader(context_, {.file = file.label}, file.text, inclusion).read();
        } catch (const Refusal& refusal) {
            context_.warn(origin_, fmt::format("\"{}\" is not included: it {}", name, refusal.problem().what));
        }
    }

    Context& context_;
    Place source_;
    std::string text_;
    std::string_view rest_;
    SourceLine origin_;
    Inclusion inclusion_;
    const Block* block_ = nullptr;
    int id_ = 0;
};

}  // namespace

void apply(Context& context, const Place& source, std::string_view bytes, PatchFile::ReadIncluded read_included) {
    int includes = 0;
    Reader(context, source, bytes, {includes, read_included}).read();
}

}  // namespace gehenna::defs::patch
