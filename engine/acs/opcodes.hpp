#pragma once

#include <array>
#include <utility>

#include "acs/instruction.hpp"

// The opcodes by number.

namespace gehenna::acs::opcodes {

using Table = std::array<Opcode, 385>;
using Width = Opcode::Width;

/// These have operands that say how many more there are.
inline constexpr int push_bytes = 175, call_numbered_builtin = 351;

constexpr void add_stack(Table& table) {
    using enum Operation;
    table[0] = {Nothing};
    table[3] = {.operation = Push, .constants = 1};
    table[167] = {.operation = Push, .constants = 1, .byte_constants = true};
    table[push_bytes] = {.operation = Push, .byte_constants = true};
    for (std::uint8_t count = 2; count <= 5; ++count) {
        table[174 + count] = {.operation = Push, .constants = count, .byte_constants = true};
    }
    table[54] = {Drop};
    table[216] = {Duplicate};
    table[217] = {Swap};
    table[225] = {TagString};
}

constexpr void add_arithmetic(Table& table) {
    using enum Operator;
    constexpr std::pair<int, Operator> binary[] = {
        {14, Add},      {15, Subtract}, {16, Multiply}, {17, Divide},      {18, Remainder},      {19, Equal},
        {20, NotEqual}, {21, Less},     {22, Greater},  {23, LessOrEqual}, {24, GreaterOrEqual}, {70, And},
        {71, Or},       {72, BitAnd},   {73, BitOr},    {74, BitXor},      {76, ShiftLeft},      {77, ShiftRight}};
    for (const auto& [opcode, op] : binary) table[opcode] = {Operation::Binary, op};
    table[75] = {Operation::Unary, Not};
    table[78] = {Operation::Unary, Negate};
    table[330] = {Operation::Unary, Complement};
}

constexpr void add_variables(Table& table) {
    struct Row {
        Scope scope;
        int load;
        std::array<int, 13> stores;  ///< In the order of `Operator`.
    };
    using enum Scope;
    // clang-format off
    constexpr Row variables[] = {
        //      load     =   +=   -=   *=   /=   %=   &=   ^=   |=  <<=  >>=   ++   --
        {Script,  28, { 25,  31,  34,  37,  40,  43, 291, 298, 305, 312, 319,  46,  49}},
        {Map,     29, { 26,  32,  35,  38,  41,  44, 292, 299, 306, 313, 320,  47,  50}},
        {World,   30, { 27,  33,  36,  39,  42,  45, 293, 300, 307, 314, 321,  48,  51}},
        {Global, 182, {181, 183, 184, 185, 186, 187, 294, 301, 308, 315, 322, 188, 189}},
    }, arrays[] = {
        {Script, 365, {364, 366, 367, 368, 369, 370, 373, 374, 375, 376, 377, 371, 372}},
        {Map,    207, {208, 209, 210, 211, 212, 213, 295, 302, 309, 316, 323, 214, 215}},
        {World,  226, {227, 228, 229, 230, 231, 232, 296, 303, 310, 317, 324, 233, 234}},
        {Global, 235, {236, 237, 238, 239, 240, 241, 297, 304, 311, 318, 325, 242, 243}},
    };
    // clang-format on
    const auto add = [&](const Row& row, bool is_array) {
        Opcode opcode{
            .operation = Operation::Load, .scope = row.scope, .is_array = is_array, .width = Width::ByteIfCompact};
        table[row.load] = opcode;
        opcode.operation = Operation::Store;
        for (std::size_t op = 0; op < row.stores.size(); ++op) {
            opcode.op = static_cast<Operator>(op);
            table[row.stores[op]] = opcode;
        }
    };
    for (const Row& row : variables) add(row, false);
    for (const Row& row : arrays) add(row, true);
}

constexpr void add_control(Table& table) {
    using enum Operation;
    table[1] = {Terminate};
    table[2] = {Suspend};
    table[69] = {Restart};
    table[52] = {.operation = Goto, .width = Width::Word};
    table[53] = {.operation = GotoIf, .width = Width::Word};
    table[79] = {.operation = GotoUnless, .width = Width::Word};
    table[84] = {GotoCase};
    table[256] = {GotoSortedCase};
    table[363] = {GotoComputed};
    table[203] = {.operation = Call, .has_result = true, .width = Width::ByteIfCompact};
    table[204] = {.operation = Call, .width = Width::ByteIfCompact};
    table[359] = {.operation = PushFunction, .width = Width::ByteIfCompact};
    table[360] = {.operation = CallPointer, .has_result = true};
    table[205] = {Return};
    table[206] = {.operation = Return, .has_result = true};
}

constexpr void add_specials(Table& table) {
    for (std::uint8_t count = 1; count <= 5; ++count) {
        Opcode special{.operation = Operation::Special, .arguments = count, .width = Width::ByteIfCompact};
        table[3 + count] = special;
        special.constants = count;
        table[8 + count] = special;
        special.width = Width::Byte;
        special.byte_constants = true;
        table[167 + count] = special;
    }
    table[263] = {.operation = Operation::Special, .arguments = 5, .has_result = true, .width = Width::ByteIfCompact};
    table[381] = {.operation = Operation::Special, .arguments = 5, .width = Width::Word};
    table[382] = {.operation = Operation::Special, .arguments = 5, .has_result = true, .width = Width::Word};
}

constexpr void add_builtins(Table& table) {
    const auto add = [&](int opcode, int direct, std::uint8_t arguments, int results) {
        table[opcode] = {
            .operation = Operation::Builtin, .arguments = arguments, .has_result = results > 0, .operand = opcode};
        if (direct == 0) return;
        table[direct] = table[opcode];
        table[direct].constants = arguments;
    };
#define OPCODE(name, ...) add(__VA_ARGS__);
#define FUNCTION(name, number)
#include "acs/builtins.inc"
#undef OPCODE
#undef FUNCTION
    // Delay and Random have a form with bytes, too.
    for (const auto& [with_bytes, with_words] : {std::pair{173, 56}, std::pair{174, 58}}) {
        table[with_bytes] = table[with_words];
        table[with_bytes].byte_constants = true;
    }
    table[call_numbered_builtin] = {.operation = Operation::Builtin, .has_result = true};
}

constexpr void add_text(Table& table) {
    constexpr std::pair<int, Format> formats[] = {
        {87, Format::String}, {88, Format::Decimal},      {89, Format::Character},
        {157, Format::Fixed}, {350, Format::Hexadecimal}, {349, Format::Binary},
        {131, Format::Name},  {158, Format::Localized},   {333, Format::Binding}};
    constexpr std::pair<int, Output> outputs[] = {{86, Output::Print}, {101, Output::PrintBold}, {270, Output::Log},
                                                  {161, Output::Hud},  {162, Output::HudBold},   {352, Output::String}};
    struct ArrayRow {
        Scope scope;
        int append, append_range, copy_to;
    };
    constexpr ArrayRow arrays[] = {{Scope::Script, 378, 379, 380},
                                   {Scope::Map, 273, 353, 356},
                                   {Scope::World, 274, 354, 357},
                                   {Scope::Global, 275, 355, 358}};

    table[85] = {Operation::BeginText};
    table[159] = {Operation::BeginHudArguments};
    table[160] = {Operation::Nothing};  // It marks where a HUD message's optional arguments begin: after the sixth.
    for (const auto& [opcode, format] : formats) table[opcode] = {.operation = Operation::Append, .format = format};
    for (const auto& [opcode, output] : outputs) table[opcode] = {.operation = Operation::EndText, .output = output};
    for (const ArrayRow& row : arrays) {
        table[row.append] = {.operation = Operation::AppendArray, .scope = row.scope};
        table[row.append_range] = {.operation = Operation::AppendArrayRange, .scope = row.scope};
        table[row.copy_to] = {.operation = Operation::CopyToArray, .scope = row.scope};
    }
}

inline constexpr Table table = [] {
    Table all{};
    for (const auto add :
         {add_stack, add_arithmetic, add_variables, add_control, add_specials, add_builtins, add_text}) {
        add(all);
    }
    return all;
}();

}  // namespace gehenna::acs::opcodes
