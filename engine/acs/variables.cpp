#include "acs/interpreter.hpp"
#include "acs/limits.hpp"
#include "acs/verify.hpp"

namespace gehenna::acs {
namespace {

/// Into `GameState::values`. Saves hold these keys.
std::int64_t key_of(Scope scope, bool is_array, int number, int element) {
    const std::int64_t table = (scope == Scope::Global ? 2 : 0) + (is_array ? 1 : 0);
    return table << 48 | std::int64_t{number} << 32 | static_cast<std::uint32_t>(element);
}

bool outlives_level(Scope scope) {
    return scope == Scope::World || scope == Scope::Global;
}

}  // namespace

std::int32_t apply(Operator op, std::int32_t left, std::int32_t right) {
    using enum Operator;
    if (right == 0 && (op == Divide || op == Remainder)) throw Fault{"divides by zero"};
    constexpr int shift_mask = 31;
    switch (op) {
    case Assign: return right;
    case Add: return left + right;
    case Subtract: return left - right;
    case Multiply: return left * right;
    // In 64 bits, since the processor traps on the least number divided by -1.
    case Divide: return static_cast<std::int32_t>(std::int64_t{left} / right);
    case Remainder: return static_cast<std::int32_t>(std::int64_t{left} % right);
    case BitAnd: return left & right;
    case BitXor: return left ^ right;
    case BitOr: return left | right;
    case ShiftLeft: return left << (right & shift_mask);
    case ShiftRight: return left >> (right & shift_mask);
    case Increment: return left + 1;
    case Decrement: return left - 1;
    case Equal: return left == right;
    case NotEqual: return left != right;
    case Less: return left < right;
    case Greater: return left > right;
    case LessOrEqual: return left <= right;
    case GreaterOrEqual: return left >= right;
    case And: return left != 0 && right != 0;
    case Or: return left != 0 || right != 0;
    case Not: return left == 0;
    case Negate: return -left;
    case Complement: return ~left;
    }
    return 0;
}

void Interpreter::load(const Instruction& instruction) {
    push(get({instruction.scope, instruction.is_array, instruction.operand, instruction.is_array ? pop() : 0}));
}

void Interpreter::store(const Instruction& instruction) {
    const bool has_operand = instruction.op != Operator::Increment && instruction.op != Operator::Decrement;
    const std::int32_t operand = has_operand ? pop() : 0;
    const Slot slot{instruction.scope, instruction.is_array, instruction.operand, instruction.is_array ? pop() : 0};
    set(slot, instruction.op == Operator::Assign ? operand : apply(instruction.op, get(slot), operand));
}

std::int32_t Interpreter::get(const Slot& slot) {
    check_variable(routine(), slot.scope, slot.is_array, slot.number);
    if (!outlives_level(slot.scope)) {
        const std::int32_t* word = word_of(slot);
        return word == nullptr ? 0 : *word;
    }
    const auto found = machine_.game.values.find(key_of(slot.scope, slot.is_array, slot.number, slot.element));
    return found == machine_.game.values.end() ? 0 : found->second;
}

bool Interpreter::set(const Slot& slot, std::int32_t value) {
    check_variable(routine(), slot.scope, slot.is_array, slot.number);
    if (!outlives_level(slot.scope)) {
        std::int32_t* word = word_of(slot);
        if (word != nullptr) *word = value;
        return word != nullptr;
    }
    auto& values = machine_.game.values;
    const std::int64_t key = key_of(slot.scope, slot.is_array, slot.number, slot.element);
    if (value == 0) {
        values.erase(key);
    } else if (values.size() < limits::carried_words || values.contains(key)) {
        values[key] = value;
    } else {
        throw Fault{"has no room for more world and global values"};
    }
    return true;
}

std::int32_t* Interpreter::word_of(const Slot& slot) {
    const bool local = slot.scope == Scope::Script;
    const Region region = !local          ? module().regions[slot.number]
                          : slot.is_array ? routine().arrays[slot.number]
                                          : Region{slot.number, 1};
    if (slot.element < 0 || slot.element >= region.size) return nullptr;
    std::int32_t* first =
        local ? &execution_.locals[execution_.locals.size() - routine().words()] : machine_.level.map_variables.data();
    return first + region.offset + slot.element;
}

}  // namespace gehenna::acs
