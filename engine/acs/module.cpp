#include "acs/module.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <map>
#include <unordered_map>

#include "acs/limits.hpp"
#include "core/text.hpp"

namespace gehenna::acs {
namespace {

constexpr std::string_view old_signature{"ACS\0", 4}, wide_signature = "ACSE", compact_signature = "ACSe";
constexpr std::size_t module_header_size = 8, word_size = 4;
/// What a script has, unless the lump asks for more.
constexpr int usual_variables = 20;

/// Compilers leave escapes as they were written. "\c" begins a colour.
std::string without_escapes(std::string_view text) {
    constexpr std::string_view letters = "abcfnrtv", meanings = "\a\b\034\f\n\r\t\v";
    std::string plain;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] != '\\' || i + 1 == text.size()) {
            plain += text[i];
            continue;
        }
        const bool hex = text[++i] == 'x' || text[i] == 'X';
        const std::string_view digits = hex ? text.substr(i + 1, 2) : text.substr(i, 3);
        unsigned code = 0;
        const char* end = std::from_chars(digits.data(), digits.data() + digits.size(), code, hex ? 16 : 8).ptr;
        if (end != digits.data()) {
            plain += static_cast<char>(code);
            i = end - text.data() - 1;
        } else if (text[i] != '\n') {
            plain += letters.find(text[i]) == std::string_view::npos ? text[i] : meanings[letters.find(text[i])];
        }
    }
    return plain;
}

class ModuleReader {
public:
    ModuleReader(ByteView lump, const Place& place) : lump_(lump) { module_.place = place; }

    Module read() {
        ByteReader in(lump_);
        const std::string_view signature = as_text(in.take(word_size));
        const std::size_t directory = in.u32();
        if (signature != old_signature && !is_chunked(signature)) refuse("it is not compiled ACS");
        if (in.overran() || directory < module_header_size || directory > lump_.size()) {
            refuse("its directory is outside the lump");
        }
        module_.code.assign(lump_.begin(), lump_.end());
        module_.variables.resize(limits::map_variables);

        // Compilers disguise the later formats as ACS0, and put the true header just before its directory.
        in.seek(directory - module_header_size);
        const std::size_t chunks = in.u32();
        const std::string_view true_signature = as_text(in.take(word_size));
        if (is_chunked(signature)) {
            wide_script_rows_ = true;
            read_chunks(signature, directory, lump_.size());
        } else if (is_chunked(true_signature)) {
            read_chunks(true_signature, chunks, directory - module_header_size);
        } else {
            read_old_directory(directory);
        }
        return std::move(module_);
    }

private:
    static bool is_chunked(std::string_view signature) {
        return signature == wide_signature || signature == compact_signature;
    }

    [[noreturn]] void refuse(std::string what) const { throw Refusal(module_.place.at(item_), std::move(what)); }

    /// Reads a count, which must be that of the rows that can follow.
    std::size_t read_count(ByteReader& in, std::size_t row_size) const {
        const std::size_t count = in.u32();
        if (in.overran() || count > in.remaining() / row_size) refuse("a table is cut short");
        return count;
    }

    /// Up to a NUL. An encrypted string's key comes from where it is.
    std::string string_at(ByteView bytes, std::size_t offset, bool encrypted = false) {
        constexpr std::size_t key_factor = 157135;
        std::string text;
        for (std::size_t i = 0;; ++i) {
            if (offset + i >= bytes.size()) refuse("a string has no end");
            if (i > limits::string_length || ++string_bytes_ > limits::string_bytes) refuse("its strings are too long");
            const auto letter = static_cast<char>(bytes[offset + i] ^ (encrypted ? offset * key_factor + i / 2 : 0));
            if (letter == '\0') return text;
            text += letter;
        }
    }

    std::string read_string(ByteReader& in) {
        ByteReader ahead = in;
        std::string text = string_at(ahead.take(ahead.remaining()), 0);
        in.skip(text.size() + 1);
        return text;
    }

    void add_script(int number, int type, std::uint32_t address, std::uint32_t arguments) {
        if (arguments > UINT8_MAX) refuse(fmt::format("script {} has {} arguments", number, arguments));
        const int count = static_cast<int>(arguments);
        script_index_.emplace(number, module_.scripts.size());
        module_.scripts.push_back(
            {number, {}, static_cast<ScriptType>(type), {address, count, std::max(count, usual_variables)}});
    }

    void read_old_directory(std::size_t directory) {
        constexpr int type_factor = 1000;
        ByteReader in(lump_.subspan(directory));
        for (std::size_t left = read_count(in, 3 * word_size); left > 0; --left) {
            const int number = in.i32();
            const std::uint32_t address = in.u32();
            add_script(number % type_factor, number / type_factor, address, in.u32());
        }
        for (std::size_t left = read_count(in, word_size); left > 0; --left) {
            module_.strings.push_back(without_escapes(string_at(lump_, in.u32())));
        }
    }

    void read_chunks(std::string_view signature, std::size_t start, std::size_t end) {
        module_.compact = signature == compact_signature;
        if (start > end) refuse("its chunks are outside the lump");
        std::multimap<std::string_view, ByteView> chunks;
        for (ByteReader in(lump_.subspan(start, end - start)); in.remaining() >= 2 * word_size;) {
            const std::string_view name = as_text(in.take(word_size));
            chunks.emplace(name, in.take(in.u32()));
            if (in.overran()) refuse(fmt::format("chunk {} is cut short", printable(name)));
        }
        // Each kind refers only to those before it. Other kinds are of no use to play.
        using Read = void (ModuleReader::*)(ByteReader & in);
        constexpr std::pair<std::string_view, Read> kinds[] = {
            {"SPTR", &ModuleReader::read_scripts},
            {"SNAM", &ModuleReader::read_script_names},
            {"SVCT", &ModuleReader::read_variable_counts},
            {"SARY", &ModuleReader::read_script_arrays},
            {"FUNC", &ModuleReader::read_functions},
            {"FNAM", &ModuleReader::read_function_names},
            {"FARY", &ModuleReader::read_function_arrays},
            {"STRL", &ModuleReader::read_strings<false>},
            {"STRE", &ModuleReader::read_strings<true>},
            {"MINI", &ModuleReader::read_initial_values},
            {"ARAY", &ModuleReader::read_array_sizes},
            {"AINI", &ModuleReader::read_array_values},
            {"MSTR", &ModuleReader::read_string_variables},
            {"ASTR", &ModuleReader::read_string_variables},
            {"ATAG", &ModuleReader::read_array_tags},
            {"MEXP", &ModuleReader::read_exports},
            {"MIMP", &ModuleReader::read_imported_variables},
            {"AIMP", &ModuleReader::read_imported_arrays},
            {"LOAD", &ModuleReader::read_libraries},
            {"JUMP", &ModuleReader::read_labels},
        };
        for (const auto& [name, read] : kinds) {
            item_ = "chunk " + std::string(name);
            for (auto [chunk, last] = chunks.equal_range(name); chunk != last; ++chunk) {
                chunk_ = chunk->second;
                ByteReader in(chunk_);
                (this->*read)(in);
                if (in.overran()) refuse("it is cut short");
            }
        }
    }

    Routine& script_numbered(int number) {
        const auto found = script_index_.find(number);
        if (found == script_index_.end()) refuse(fmt::format("there is no script {}", number));
        return module_.scripts[found->second].routine;
    }

    Module::Variable& variable_at(std::size_t index) {
        if (index >= module_.variables.size()) refuse(fmt::format("there can be no map variable {}", index));
        return module_.variables[index];
    }

    std::vector<std::string> read_names(ByteReader& in) {
        std::vector<std::string> names(read_count(in, word_size));
        for (std::string& name : names) {
            if (const std::uint32_t offset = in.u32(); offset != 0) name = string_at(chunk_, offset);
        }
        return names;
    }

    void read_local_arrays(ByteReader& in, Routine& routine) const {
        while (in.remaining() > 0) {
            const std::uint32_t size = in.u32();
            if (std::int64_t{routine.words()} + size > limits::local_words) refuse("its arrays are too large");
            routine.arrays.push_back({routine.words(), static_cast<int>(size)});
        }
    }

    void read_scripts(ByteReader& in) {
        while (in.remaining() > 0) {
            const int number = in.i16();
            if (wide_script_rows_) {
                const int type = in.u16();
                const std::uint32_t address = in.u32();
                add_script(number, type, address, in.u32());
            } else {
                const int type = in.u8();
                const int arguments = in.u8();
                add_script(number, type, in.u32(), arguments);
            }
        }
    }

    void read_script_names(ByteReader& in) {
        std::vector<std::string> names = read_names(in);
        for (int i = 0; i < std::ssize(names); ++i) {
            const auto found = script_index_.find(-1 - i);
            if (found != script_index_.end()) module_.scripts[found->second].name = std::move(names[i]);
        }
    }

    void read_variable_counts(ByteReader& in) {
        while (in.remaining() > 0) {
            Routine& routine = script_numbered(in.i16());
            routine.variables = std::max<int>(routine.arguments, in.u16());
        }
    }

    void read_script_arrays(ByteReader& in) { read_local_arrays(in, script_numbered(in.i16())); }

    void read_functions(ByteReader& in) {
        while (in.remaining() > 0) {
            const int arguments = in.u8();
            const int others = in.u8();
            in.skip(2);  // Whether it has a result, which its code says too.
            module_.functions.push_back({{}, {in.u32(), arguments, arguments + others}});
        }
    }

    void read_function_names(ByteReader& in) {
        std::vector<std::string> names = read_names(in);
        for (std::size_t i = 0; i < std::min(names.size(), module_.functions.size()); ++i) {
            module_.functions[i].name = std::move(names[i]);
        }
    }

    void read_function_arrays(ByteReader& in) {
        const std::size_t index = in.u16();
        if (index >= module_.functions.size()) refuse(fmt::format("there is no function {}", index));
        read_local_arrays(in, module_.functions[index].routine);
    }

    template <bool Encrypted>
    void read_strings(ByteReader& in) {
        in.skip(word_size);
        const std::size_t count = read_count(in, word_size);
        in.skip(word_size);
        module_.strings.resize(count);
        for (std::string& text : module_.strings) text = without_escapes(string_at(chunk_, in.u32(), Encrypted));
    }

    void read_initial_values(ByteReader& in) {
        for (std::size_t index = in.u32(); in.remaining() > 0; ++index) variable_at(index).values = {in.i32()};
    }

    void read_array_sizes(ByteReader& in) {
        while (in.remaining() > 0) {
            Module::Variable& array = variable_at(in.u32());
            const std::uint32_t size = in.u32();
            if (size > limits::map_words) refuse(fmt::format("an array of {} elements is too large", size));
            array = {.size = static_cast<int>(size)};
        }
    }

    void read_array_values(ByteReader& in) {
        Module::Variable& array = variable_at(in.u32());
        array.values.resize(std::min<std::size_t>(in.remaining() / word_size, array.size));
        for (std::int32_t& value : array.values) value = in.i32();
    }

    void read_string_variables(ByteReader& in) {
        while (in.remaining() > 0) variable_at(in.u32()).all_strings = true;
    }

    void read_array_tags(ByteReader& in) {
        if (const int version = in.u8(); version != 0) return;
        Module::Variable& array = variable_at(in.u32());
        while (in.remaining() > 0) array.tags.push_back(static_cast<Module::Variable::Tag>(in.u8()));
    }

    void read_exports(ByteReader& in) {
        std::vector<std::string> names = read_names(in);
        for (std::size_t i = 0; i < names.size(); ++i) variable_at(i).name = std::move(names[i]);
    }

    void read_imported_variables(ByteReader& in) {
        while (in.remaining() > 0) {
            Module::Variable& variable = variable_at(in.u32());
            variable = {.name = read_string(in), .imported = true};
        }
    }

    void read_imported_arrays(ByteReader& in) {
        for (std::size_t left = read_count(in, 2 * word_size); left > 0; --left) {
            Module::Variable& array = variable_at(in.u32());
            in.skip(word_size);  // The size that it had when this was compiled. The library's own counts.
            array = {.name = read_string(in), .imported = true};
        }
    }

    void read_libraries(ByteReader& in) {
        while (in.remaining() > 0) {
            if (std::string name = read_string(in); !name.empty()) module_.libraries.push_back(std::move(name));
        }
        if (module_.libraries.size() > limits::modules) refuse("it imports too many libraries");
    }

    void read_labels(ByteReader& in) {
        while (in.remaining() > 0) module_.labels.push_back(in.u32());
    }

    ByteView lump_, chunk_;
    Module module_;
    std::string item_;
    bool wide_script_rows_ = false;  ///< In the first ACSE lumps, which were not disguised.
    std::size_t string_bytes_ = 0;
    std::unordered_map<int, std::size_t> script_index_;
};

}  // namespace

std::string name_of(ScriptType type) {
    switch (type) {
    case ScriptType::Closed: return "";
    case ScriptType::Open: return "OPEN";
    case ScriptType::Respawn: return "RESPAWN";
    case ScriptType::Death: return "DEATH";
    case ScriptType::Enter: return "ENTER";
    case ScriptType::Lightning: return "LIGHTNING";
    case ScriptType::Unloading: return "UNLOADING";
    case ScriptType::Disconnect: return "DISCONNECT";
    case ScriptType::Return: return "RETURN";
    case ScriptType::Kill: return "KILL";
    case ScriptType::Reopen: return "REOPEN";
    }
    return fmt::format("type {}", static_cast<int>(type));
}

Module read_module(ByteView lump, const Place& place) {
    return ModuleReader(lump, place).read();
}

}  // namespace gehenna::acs
