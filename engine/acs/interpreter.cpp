#include "acs/interpreter.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "acs/limits.hpp"
#include "acs/verify.hpp"

namespace gehenna::acs {

void Interpreter::run() {
    if (execution_.frames.empty()) {
        execution_.stack.resize(machine_.program.routines[thread().script].arguments);
        enter(thread().script, false);
    }
    int& steps = machine_.level.steps;
    const int first_step = steps;
    while (thread().status == Thread::Status::Running) {
        if (steps - first_step >= limits::script_steps) {
            throw Fault{fmt::format("has run away: it took {} steps without waiting", limits::script_steps)};
        }
        if (steps >= limits::tic_steps) {
            throw Fault{fmt::format("cannot go on: scripts took {} steps in one tic", limits::tic_steps)};
        }
        ++steps;
        const Module& code = module();
        const Instruction instruction = decode(code, frame().address);
        frame().address = instruction.next;
        for (int i = 0; i < instruction.constants; ++i) push(instruction.constant(code, i));
        execute(instruction);
    }
}

void Interpreter::execute(const Instruction& instruction) {
    using enum Operation;
    const auto go_if = [&](bool condition) {
        if (condition) frame().address = instruction.operand;
    };
    switch (instruction.operation) {
    case Unknown:
    case Nothing:
    case Push: break;
    case Drop: pop(); break;
    case Duplicate: {
        const std::int32_t top = pop();
        push(top);
        return push(top);
    }
    case Swap: {
        const std::int32_t top = pop(), below = pop();
        push(top);
        return push(below);
    }
    case Unary: return push(apply(instruction.op, pop()));
    case Binary: {
        const std::int32_t right = pop(), left = pop();
        return push(apply(instruction.op, left, right));
    }
    case Load: return load(instruction);
    case Store: return store(instruction);
    case TagString: return push(tagged_string(machine_, routine().module, pop()));

    case Terminate: return wait(Thread::Status::Ended);
    case Suspend: return wait(Thread::Status::Suspended);
    case Restart: frame().address = routine().address; break;
    case Goto: return go_if(true);
    case GotoIf: return go_if(pop() != 0);
    case GotoUnless: return go_if(pop() == 0);
    case GotoCase:
    case GotoSortedCase: return switch_on_top(instruction);
    case GotoComputed: {
        const std::size_t label = pop();
        if (label >= module().labels.size()) throw Fault{"goes to a label that does not exist"};
        frame().address = module().labels[label];
        break;
    }
    case PushFunction: return push(instruction.operand | routine().module << module_shift);
    case Call: return call_function(routine().module, instruction.operand, instruction.has_result);
    case CallPointer: {
        const std::int32_t pointer = pop();
        return call_function(pointer >> module_shift, pointer & ((1 << module_shift) - 1), true);
    }
    case Return: return leave(instruction.has_result ? pop() : 0);
    case Special:
    case Builtin: return call_host(instruction);

    case BeginText: return begin_text();
    case Append: return append_value(instruction.format);
    case AppendArray: return append_array(instruction.scope, 0, INT32_MAX);
    case AppendArrayRange: {
        const std::int32_t most = pop(), start = pop();
        return append_array(instruction.scope, start, most);
    }
    case CopyToArray: return copy_to_array(instruction.scope);
    case BeginHudArguments:
        if (hud_arguments_.size() >= texts_.size()) throw Fault{"has a message with no text"};
        return hud_arguments_.push_back(static_cast<int>(execution_.stack.size()));
    case EndText: return end_text(instruction.output);
    }
}

/// The value stays on the stack unless a case has it.
void Interpreter::switch_on_top(const Instruction& instruction) {
    const std::int32_t value = pop();
    for (std::uint32_t low = 0, high = instruction.cases; low < high;) {
        const std::uint32_t middle = low + (high - low) / 2;
        const std::int32_t candidate = instruction.case_value(module(), middle);
        if (candidate == value) {
            frame().address = instruction.case_address(module(), middle);
            return;
        }
        if (candidate < value) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    push(value);
}

void Interpreter::enter(int routine, bool result_wanted) {
    const Routine& entered = machine_.program.routines[routine];
    if (execution_.frames.size() >= limits::calls) throw Fault{"has too many calls within each other"};
    if (machine_.level.local_words + entered.words() > limits::local_words)
        throw Fault{"has no room for its variables"};
    const std::span<const std::int32_t> arguments = take_arguments(entered.arguments).arguments;
    execution_.locals.insert(execution_.locals.end(), arguments.begin(), arguments.end());
    execution_.locals.resize(execution_.locals.size() + entered.words() - entered.arguments);
    execution_.frames.push_back({routine, entered.address, result_wanted});
    machine_.level.local_words += entered.words();
    machine_.charge(entered.words() / letters_per_step);
}

void Interpreter::call_function(int module, int number, bool result_wanted) {
    if (module < 0 || module >= std::ssize(machine_.program.modules)) throw Fault{"calls what is not a function"};
    const Program::LinkedModule& owner = machine_.program.modules[module];
    check_function(owner, number);
    if (owner.callees[number] != no_routine) return enter(owner.callees[number], result_wanted);
    // Linking has warned of it.
    take_arguments(owner.functions[number].routine.arguments);
    if (result_wanted) push(0);
}

void Interpreter::leave(int result) {
    if (execution_.frames.size() == 1) throw Fault{"returns from no function"};
    const bool result_wanted = frame().result_wanted;
    machine_.level.local_words -= routine().words();
    execution_.locals.resize(execution_.locals.size() - routine().words());
    execution_.frames.pop_back();
    if (result_wanted) push(result);
}

void Interpreter::call_host(const Instruction& instruction) {
    const auto builtin = static_cast<Builtin>(instruction.operand);
    const Call call = take_arguments(instruction.arguments);
    std::optional<int> result = instruction.operation == Operation::Special
                                    ? machine_.host.run_special(instruction.operand, call)
                                    : call_own_builtin(builtin, call);
    if (!result) result = machine_.host.call(builtin, call);
    if (!result) {
        constexpr int warning_steps = 20;
        machine_.charge(warning_steps);
        machine_.host.warn({Severity::Warning, module().place, name_of(builtin) + " is not supported in scripts",
                            "it does nothing, and gives 0", true});
    }
    if (instruction.has_result) push(result.value_or(0));
}

void Interpreter::wait(Thread::Status status, int awaited) {
    thread().status = status;
    thread().awaited = awaited;
}

void Interpreter::push(std::int32_t value) {
    if (execution_.stack.size() >= limits::stack) throw Fault{"overflows its stack"};
    execution_.stack.push_back(value);
}

std::int32_t Interpreter::pop() {
    if (execution_.stack.empty()) throw Fault{"takes from an empty stack"};
    const std::int32_t top = execution_.stack.back();
    execution_.stack.pop_back();
    return top;
}

Call Interpreter::take_arguments(std::size_t count) {
    std::vector<std::int32_t>& stack = execution_.stack;
    if (count > stack.size()) throw Fault{"takes from an empty stack"};
    arguments_.assign(stack.end() - count, stack.end());
    stack.resize(stack.size() - count);
    return {machine_, execution_, arguments_};
}

}  // namespace gehenna::acs
