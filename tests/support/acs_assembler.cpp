#include "support/acs_assembler.hpp"

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <sstream>

namespace gehenna::test {
namespace {

using Numbers = std::map<std::string, int>;

// clang-format off
const Numbers mnemonics{
    {"terminate", 1}, {"suspend", 2}, {"restart", 69}, {"drop", 54}, {"dup", 216}, {"swap", 217}, {"return", 205},
    {"result", 206}, {"+", 14}, {"-", 15}, {"*", 16}, {"/", 17}, {"%", 18}, {"==", 19}, {"!=", 20}, {"<", 21},
    {">", 22}, {"<=", 23}, {">=", 24}, {"&&", 70}, {"||", 71}, {"&", 72}, {"|", 73}, {"^", 74}, {"!", 75}, {"<<", 76},
    {">>", 77}, {"negate", 78}, {"~", 330}, {"{", 85}, {".s", 87}, {".d", 88}, {".c", 89}, {".f", 157}, {".l", 158},
    {".n", 131}, {".b", 349}, {".x", 350}, {"print", 86}, {"printbold", 101}, {"log", 270}, {"strparam", 352},
    {"hudargs", 159}, {"hudoptions", 160}, {"hud", 161}, {"hudbold", 162}};
const Numbers jumps{{"goto", 52}, {"if", 53}, {"unless", 79}, {"case", 84}};
const Numbers loads{{"s", 28}, {"m", 29}, {"w", 30}, {"g", 182}, {"s]", 365}, {"m]", 207}, {"w]", 226}, {"g]", 235}};
const Numbers stores{{"s", 25}, {"m", 26}, {"w", 27}, {"g", 181}, {"s]", 364}, {"m]", 208}, {"w]", 227}, {"g]", 236}};
// clang-format on

#define OPCODE(name, opcode, ...) {#name, opcode},
#define FUNCTION(name, number) {#name, -(number)},
const Numbers builtins{
#include "acs/builtins.inc"
};
#undef OPCODE
#undef FUNCTION

/// A count, where each name is, and the names.
Bytes name_table(const std::vector<std::string>& names, bool padded = false) {
    ByteWriter out, letters;
    if (padded) out.u32(0);
    out.u32(names.size());
    if (padded) out.u32(0);
    const std::size_t start = out.bytes.size() + 4 * names.size();
    for (const std::string& name : names) {
        out.u32(start + letters.bytes.size());
        letters.text(name + '\0');
    }
    out.append(letters.bytes);
    return out.bytes;
}

void write_chunk(ByteWriter& out, std::string_view name, ByteView bytes) {
    out.text(name);
    out.u32(bytes.size());
    out.append(bytes);
}

void overwrite_word(Bytes& bytes, std::size_t at, std::size_t value) {
    for (int i = 0; i < 4; ++i) bytes[at + i] = static_cast<std::uint8_t>(value >> 8 * i);
}

}  // namespace

Acs::Acs(Format format) : format_(format) {
    code_.text({"ACS\0", 4});
    code_.u32(0);
}

Acs& Acs::script(int number, int type, std::string_view code, int arguments) {
    scripts_.push_back({number, type, arguments, code_.bytes.size()});
    assemble(std::string(code) + " terminate");
    return *this;
}

Acs& Acs::script(const std::string& name, int type, std::string_view code, int arguments) {
    script_names_.push_back(name);
    return script(-static_cast<int>(script_names_.size()), type, code, arguments);
}

Acs& Acs::function(const std::string& name, int arguments, std::string_view code, int other_variables) {
    function_names_.push_back(name);
    functions_.u8(arguments);
    functions_.u8(other_variables);
    functions_.u16(1);
    functions_.u32(code.empty() ? 0 : code_.bytes.size());
    assemble(code);
    return *this;
}

Acs& Acs::array(int variable, int size, const std::vector<int>& values) {
    std::vector<int> words = values;
    words.insert(words.begin(), variable);
    return chunk("ARAY", {variable, size}).chunk("AINI", words);
}

Acs& Acs::chunk(std::string_view name, const std::vector<int>& words, const std::vector<std::string>& strings) {
    ByteWriter out;
    for (const int word : words) out.u32(word);
    for (const std::string& text : strings) out.text(text + '\0');
    return chunk_of_bytes(name, out.bytes);
}

Acs& Acs::chunk_of_bytes(std::string_view name, ByteView bytes) {
    write_chunk(chunks_, name, bytes);
    return *this;
}

Acs& Acs::exports(const std::vector<std::string>& variables) {
    return chunk_of_bytes("MEXP", name_table(variables));
}

Acs& Acs::as_library() {
    tags_strings_ = true;
    return *this;
}

int Acs::string(const std::string& text) {
    if (std::find(strings_.begin(), strings_.end(), text) == strings_.end()) strings_.push_back(text);
    return static_cast<int>(std::find(strings_.begin(), strings_.end(), text) - strings_.begin());
}

void Acs::assemble(std::string_view code) {
    std::istringstream in{std::string(code)};
    for (std::string word; (in >> std::ws).peek() != EOF;) {
        if (in.peek() == '\'') {
            in >> std::quoted(word, '\'', '`');
            assemble_word(std::to_string(string(word)), {});
            if (tags_strings_) opcode(225);
            continue;
        }
        in >> word;
        std::replace_if(
            word.begin(), word.end(), [](char c) { return c == '(' || c == ',' || c == ')'; }, ' ');
        std::istringstream parts(word);
        std::vector<std::string> operands;
        parts >> word;
        for (std::string operand; parts >> operand;) operands.push_back(operand);
        assemble_word(word, operands);
    }
    for (const auto& [label, at] : label_uses_) overwrite_word(code_.bytes, at, labels_.at(label));
    labels_.clear();
    label_uses_.clear();
}

void Acs::assemble_word(const std::string& name, const std::vector<std::string>& operands) {
    const auto number = [&](std::size_t index) { return std::stoi(operands.at(index)); };
    if (name == "}") return;
    if (name.ends_with(':')) {
        labels_[name.substr(0, name.size() - 1)] = code_.bytes.size();
    } else if (mnemonics.contains(name)) {
        opcode(mnemonics.at(name));
    } else if (jumps.contains(name)) {
        opcode(jumps.at(name));
        for (const std::string& operand : operands) word_operand(operand);
    } else if (builtins.contains(name) && builtins.at(name) >= 0) {
        opcode(builtins.at(name));
    } else if (builtins.contains(name)) {
        opcode(351);
        small_operand(number(0));
        format_ == Format::Compact ? code_.u16(-builtins.at(name)) : code_.u32(-builtins.at(name));
    } else if (name == "get" || name == "set") {
        const std::string& variable = operands.at(0);
        opcode((name == "get" ? loads : stores).at(variable.substr(0, 1) + (variable.ends_with(']') ? "]" : "")));
        small_operand(std::stoi(variable.substr(1)));
    } else if (name == "call" || name == "special") {
        opcode(name == "call" ? 203 : 3 + number(1));
        small_operand(number(0));
    } else if (name == "op") {
        opcode(number(0));
        for (std::size_t i = 1; i < operands.size(); ++i) small_operand(number(i));
    } else if (name == "byte") {
        for (std::size_t i = 0; i < operands.size(); ++i) code_.u8(number(i));
    } else if (name == "word") {
        for (const std::string& operand : operands) word_operand(operand);
    } else if (name == "align") {
        while (code_.bytes.size() % 4 != 0) code_.u8(0);
    } else {
        opcode(3);
        code_.u32(name.find('.') != std::string::npos ? std::lround(std::stod(name) * 65536) : std::stoll(name));
    }
}

void Acs::opcode(int number) {
    if (format_ != Format::Compact) return code_.u32(number);
    if (number >= 240) code_.u8(240 + (number - 240) / 256);
    code_.u8(number >= 240 ? number - 240 : number);
}

void Acs::small_operand(int value) {
    format_ == Format::Compact ? code_.u8(value) : code_.u32(value);
}

void Acs::word_operand(const std::string& text) {
    const bool is_label = text.front() >= 'a';
    if (is_label) label_uses_.emplace(text, code_.bytes.size());
    code_.u32(is_label ? 0 : std::stoi(text));
}

Bytes Acs::bytes() const {
    ByteWriter out = code_;
    format_ == Format::Old ? write_old_directory(out) : write_chunks(out);
    return out.bytes;
}

void Acs::write_old_directory(ByteWriter& out) const {
    std::vector<std::size_t> places;
    for (const std::string& text : strings_) {
        places.push_back(out.bytes.size());
        out.text(text + '\0');
    }
    overwrite_word(out.bytes, 4, out.bytes.size());
    out.u32(scripts_.size());
    for (const Script& script : scripts_) {
        out.u32(script.number + 1000 * script.type);
        out.u32(script.address);
        out.u32(script.arguments);
    }
    out.u32(places.size());
    for (const std::size_t place : places) out.u32(place);
}

void Acs::write_chunks(ByteWriter& out) const {
    ByteWriter rows;
    for (const Script& script : scripts_) {
        rows.u16(script.number);
        rows.u8(script.type);
        rows.u8(script.arguments);
        rows.u32(script.address);
    }
    write_chunk(out, "SPTR", rows.bytes);
    write_chunk(out, "SNAM", name_table(script_names_));
    write_chunk(out, "FUNC", functions_.bytes);
    write_chunk(out, "FNAM", name_table(function_names_));
    write_chunk(out, "STRL", name_table(strings_, true));
    out.append(chunks_.bytes);
    out.u32(code_.bytes.size());
    out.text(format_ == Format::Compact ? "ACSe" : "ACSE");
    // An empty directory of the old kind.
    overwrite_word(out.bytes, 4, out.bytes.size());
    out.u64(0);
}

}  // namespace gehenna::test
