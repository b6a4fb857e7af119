#include "acs/verify.hpp"

#include <fmt/core.h>

#include "acs/limits.hpp"

namespace gehenna::acs {
namespace {

std::ptrdiff_t count_of(const Routine& routine, Scope scope, bool is_array) {
    switch (scope) {
    case Scope::Script: return is_array ? std::ssize(routine.arrays) : routine.variables;
    case Scope::Map: return limits::map_variables;
    case Scope::World: return limits::world_variables;
    case Scope::Global: return limits::global_variables;
    }
    return 0;
}

/// Checks one instruction, and adds the addresses that can follow it to `pending`.
void follow(const Module& module, const Routine& routine, const Instruction& instruction,
            std::vector<std::uint32_t>& pending) {
    using enum Operation;
    switch (instruction.operation) {
    case Terminate:
    case Restart:
    case Return:
    case GotoComputed: return;
    case Goto: return pending.push_back(instruction.operand);
    case GotoIf:
    case GotoUnless: pending.push_back(instruction.operand); break;
    case Load:
    case Store: check_variable(routine, instruction.scope, instruction.is_array, instruction.operand); break;
    case Call:
    case PushFunction: check_function(module, instruction.operand); break;
    default: break;
    }
    for (std::uint32_t i = 0; i < instruction.cases; ++i) pending.push_back(instruction.case_address(module, i));
    pending.push_back(instruction.next);
}

/// Each instruction of a module is looked at once, for the first routine that reaches it.
class Verifier {
public:
    explicit Verifier(const Module& module) : module_(module), seen_(module.code.size()) {}

    void verify(const Program::LinkedRoutine& routine, Diagnostics& diagnostics) {
        std::vector<std::uint32_t> pending{routine.address};
        std::uint32_t address = 0;
        try {
            while (!pending.empty()) {
                address = pending.back();
                pending.pop_back();
                if (address < seen_.size() && seen_[address]) continue;
                const Instruction instruction = decode(module_, address);
                seen_[address] = true;
                cases_ += instruction.cases;
                if (cases_ > seen_.size()) throw Fault{"has switches that overlap"};
                follow(module_, routine, instruction, pending);
            }
        } catch (const Fault& fault) {
            diagnostics.warn(module_.place.at(fmt::format("byte {}", address)), routine.title + ' ' + fault.what,
                             "it will be stopped if it gets there");
        }
    }

private:
    const Module& module_;
    std::vector<bool> seen_;
    std::size_t cases_ = 0;
};

}  // namespace

void verify(const Program& program, Diagnostics& diagnostics) {
    std::vector<Verifier> verifiers;
    verifiers.reserve(program.modules.size());
    for (const Module& module : program.modules) verifiers.emplace_back(module);
    for (const Program::LinkedRoutine& routine : program.routines)
        verifiers[routine.module].verify(routine, diagnostics);
}

void check_variable(const Routine& routine, Scope scope, bool is_array, int number) {
    if (number < 0 || number >= count_of(routine, scope, is_array)) {
        throw Fault{fmt::format("uses {} {}, which does not exist", is_array ? "array" : "variable", number)};
    }
}

void check_function(const Module& module, int number) {
    if (number < 0 || number >= std::ssize(module.functions)) {
        throw Fault{fmt::format("calls function {}, which does not exist", number)};
    }
}

}  // namespace gehenna::acs
