#include "acs/instruction.hpp"

#include <fmt/core.h>

#include "acs/builtin.hpp"
#include "acs/opcodes.hpp"

namespace gehenna::acs {
namespace {

constexpr std::size_t constant_size = 4, case_size = 8;

std::uint32_t word_at(const Module& module, std::size_t address) {
    return ByteReader(ByteView(module.code).subspan(address)).u32();
}

std::uint32_t read_opcode(const Module& module, ByteReader& in) {
    constexpr std::uint32_t first_of_two_bytes = 240;
    if (!module.compact) return in.u32();
    const std::uint32_t first = in.u8();
    return first < first_of_two_bytes ? first : first_of_two_bytes + (first - first_of_two_bytes) * 256 + in.u8();
}

void read_operands(const Module& module, std::uint32_t opcode, ByteReader& in, Instruction& instruction) {
    switch (instruction.width) {
    case Opcode::Width::None: break;
    case Opcode::Width::ByteIfCompact: instruction.operand = module.compact ? in.u8() : in.i32(); break;
    case Opcode::Width::Byte: instruction.operand = in.u8(); break;
    case Opcode::Width::Word: instruction.operand = in.i32(); break;
    }
    if (opcode == opcodes::push_bytes) {
        instruction.constants = in.u8();
    } else if (opcode == opcodes::call_numbered_builtin) {
        instruction.arguments = module.compact ? in.u8() : in.u32();
        instruction.operand = first_numbered_builtin + static_cast<std::uint16_t>(module.compact ? in.u16() : in.u32());
    } else if (instruction.operation == Operation::GotoCase) {
        instruction.cases = 1;
    } else if (instruction.operation == Operation::GotoSortedCase) {
        in.skip(-in.position() % constant_size);
        instruction.cases = in.u32();
    }
    instruction.table = in.position();
    in.skip(instruction.constants * (instruction.byte_constants ? 1 : constant_size) + instruction.cases * case_size);
}

}  // namespace

int Instruction::constant(const Module& module, int index) const {
    return byte_constants ? module.code[table + index]
                          : static_cast<int>(word_at(module, table + index * constant_size));
}

int Instruction::case_value(const Module& module, std::uint32_t index) const {
    return static_cast<int>(word_at(module, table + index * case_size));
}

std::uint32_t Instruction::case_address(const Module& module, std::uint32_t index) const {
    return word_at(module, table + index * case_size + constant_size);
}

Instruction decode(const Module& module, std::uint32_t address) {
    ByteReader in(module.code);
    in.seek(address);
    const std::uint32_t opcode = read_opcode(module, in);
    if (opcode >= opcodes::table.size() || opcodes::table[opcode].operation == Operation::Unknown) {
        throw Fault{fmt::format("has the unknown opcode {}", opcode)};
    }
    Instruction instruction{opcodes::table[opcode]};
    read_operands(module, opcode, in, instruction);
    if (in.overran()) throw Fault{"runs past the end of its lump"};
    instruction.next = in.position();
    return instruction;
}

}  // namespace gehenna::acs
