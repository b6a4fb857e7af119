#pragma once

#include <cstdint>
#include <string>

#include "acs/module.hpp"

// The formats have some 380 opcodes, most of them one operation in several spellings. Decoding leaves a few dozen.

namespace gehenna::acs {

/// Thrown when a script cannot go on.
struct Fault {
    std::string what;  ///< It follows the script's name: "divides by zero".
};

enum class Operation : std::uint8_t {
    Unknown,
    Nothing,
    // The stack and variables.
    Push,  ///< Its constants.
    Drop,
    Duplicate,
    Swap,
    Unary,
    Binary,
    Load,
    Store,  ///< With an operator, as in `+=`.
    TagString,
    // Control.
    Terminate,
    Suspend,
    Restart,
    Goto,
    GotoIf,
    GotoUnless,
    GotoCase,
    GotoSortedCase,
    GotoComputed,
    PushFunction,
    Call,
    CallPointer,
    Return,
    Special,
    Builtin,
    // Text.
    BeginText,
    Append,
    AppendArray,
    AppendArrayRange,
    CopyToArray,
    BeginHudArguments,
    EndText,
};

enum class Operator : std::uint8_t {
    Assign,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    BitAnd,
    BitXor,
    BitOr,
    ShiftLeft,
    ShiftRight,
    Increment,
    Decrement,
    Equal,
    NotEqual,
    Less,
    Greater,
    LessOrEqual,
    GreaterOrEqual,
    And,
    Or,
    Not,
    Negate,
    Complement,
};

enum class Scope : std::uint8_t { Script, Map, World, Global };

/// How `Append` writes a value.
enum class Format : std::uint8_t { String, Decimal, Character, Fixed, Hexadecimal, Binary, Name, Localized, Binding };

/// Where `EndText` sends the text.
enum class Output : std::uint8_t { Print, PrintBold, Log, Hud, HudBold, String };

/// What an opcode does. Each operation reads only its own fields.
struct Opcode {
    Operation operation = Operation::Unknown;
    Operator op{};
    Scope scope{};
    bool is_array = false;
    Format format{};
    Output output{};
    std::uint8_t arguments = 0;  ///< Taken from the stack, after the constants are pushed.
    bool has_result = false;

    /// Of the operand that says which variable, function, special or address is meant.
    enum class Width : std::uint8_t { None, ByteIfCompact, Byte, Word } width{};
    /// Operands that are pushed before the operation.
    std::uint8_t constants = 0;
    bool byte_constants = false;
    std::int32_t operand = 0;
};

struct Instruction : Opcode {
    std::uint32_t table = 0;  ///< Where the constants are, or the pairs of a value and an address of a switch.
    std::uint32_t cases = 0;
    std::uint32_t next = 0;

    int constant(const Module& module, int index) const;
    int case_value(const Module& module, std::uint32_t index) const;
    std::uint32_t case_address(const Module& module, std::uint32_t index) const;
};

/// Throws `Fault` for an unknown opcode, or an instruction that is not all within the lump.
Instruction decode(const Module& module, std::uint32_t address);

}  // namespace gehenna::acs
