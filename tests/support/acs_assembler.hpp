#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/bytes.hpp"

namespace gehenna::test {

/// Makes a compiled ACS lump. Code is words in the order of a stack machine:
///
///     Acs().script(1, Acs::open, "loop: { 'Hello' .s } log  35 Delay  goto(loop)")
///
/// | Word | Does |
/// |---|---|
/// | `12`, `1.5`, `'text'` | Pushes a whole number, a fixed-point number or a string |
/// | `+`, `==`, `dup`, `log` ... | An instruction: see `mnemonics` |
/// | `Delay`, `StrCmp(2)` | A built-in function; a numbered one is given its count of arguments |
/// | `get(s0)`, `set(m1)`, `get(w2[])` | A script, map, world or global variable, or array |
/// | `name:`, `goto(name)`, `if(name)`, `unless(name)`, `case(3,name)` | Labels and jumps |
/// | `call(0)`, `special(11,2)` | A function by its position; a special with its count of arguments |
/// | `op(31,0)` | Any opcode, with operands that are bytes in ACSe and otherwise words |
/// | `byte(7)`, `word(7)`, `word(name)`, `align` | Raw operands |
class Acs {
public:
    enum class Format : std::uint8_t { Old, Wide, Compact };
    static constexpr int closed = 0, open = 1, respawn = 2, death = 3, enter = 4, lightning = 12, unloading = 13,
                         kill = 17;

    explicit Acs(Format format = Format::Compact);

    /// A `terminate` is added.
    Acs& script(int number, int type, std::string_view code, int arguments = 0);
    Acs& script(const std::string& name, int type, std::string_view code, int arguments = 0);
    /// One with no code is imported.
    Acs& function(const std::string& name, int arguments, std::string_view code = {}, int other_variables = 0);
    Acs& array(int variable, int size, const std::vector<int>& values = {});
    /// Any chunk: some words, and then some strings with their NULs.
    Acs& chunk(std::string_view name, const std::vector<int>& words, const std::vector<std::string>& strings = {});
    Acs& chunk_of_bytes(std::string_view name, ByteView bytes);
    Acs& exports(const std::vector<std::string>& variables);
    /// As a library does, it makes each string literal mean the same in any module.
    Acs& as_library();
    int string(const std::string& text);

    Bytes bytes() const;

private:
    struct Script {
        int number, type, arguments;
        std::size_t address;
    };

    void assemble(std::string_view code);
    void assemble_word(const std::string& name, const std::vector<std::string>& operands);
    void opcode(int number);
    void small_operand(int value);
    /// A number or a label.
    void word_operand(const std::string& text);
    void write_old_directory(ByteWriter& out) const;
    void write_chunks(ByteWriter& out) const;

    Format format_;
    bool tags_strings_ = false;
    ByteWriter code_, functions_, chunks_;
    std::vector<Script> scripts_;
    std::vector<std::string> strings_, script_names_, function_names_;
    std::map<std::string, std::size_t> labels_;
    std::multimap<std::string, std::size_t> label_uses_;
};

}  // namespace gehenna::test
