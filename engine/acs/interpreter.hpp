#pragma once

#include "acs/machine.hpp"

namespace gehenna::acs {

/// What counts as one step, toward the limits, for work on strings and arrays.
inline constexpr std::size_t letters_per_step = 16;

/// The value that stands for one of a module's strings in any module. Throws `Fault`.
std::int32_t tagged_string(Machine& machine, int module, std::int32_t number);

/// Runs one thread's instructions. It trusts nothing in the code, and throws `Fault`.
class Interpreter {
public:
    Interpreter(Machine& machine, int thread, Execution& execution, int& result)
        : machine_(machine), thread_(thread), execution_(execution), result_(result) {}

    /// Until the thread waits or ends.
    void run();

private:
    /// A variable, or an element of an array.
    struct Slot {
        Scope scope{};
        bool is_array = false;
        int number = 0, element = 0;
    };

    // interpreter.cpp
    void execute(const Instruction& instruction);
    void switch_on_top(const Instruction& instruction);
    void enter(int routine, bool result_wanted);
    void call_function(int module, int number, bool result_wanted);
    void leave(int result);
    void call_host(const Instruction& instruction);
    void wait(Thread::Status status, int awaited = 0);

    void push(std::int32_t value);
    std::int32_t pop();
    /// Moves the top of the stack to `arguments_`, which the result refers to.
    Call take_arguments(std::size_t count);

    Thread& thread() { return machine_.level.threads[thread_]; }
    Frame& frame() { return execution_.frames.back(); }
    const Program::LinkedRoutine& routine() { return machine_.program.routines[frame().routine]; }
    const Program::LinkedModule& module() { return machine_.program.modules[routine().module]; }

    // variables.cpp
    void load(const Instruction& instruction);
    void store(const Instruction& instruction);
    /// Past the end of an array, reading gives 0 and writing does nothing but return false.
    std::int32_t get(const Slot& slot);
    bool set(const Slot& slot, std::int32_t value);
    /// For the scopes that are kept in lists. Null past the end of an array.
    std::int32_t* word_of(const Slot& slot);

    // text.cpp
    void begin_text();
    void append(std::string_view more);
    void append_value(Format format);
    void append_array(Scope scope, int start, int most);
    void copy_to_array(Scope scope);
    void end_text(Output output);

    // own_builtins.cpp
    /// Nothing if it is one that needs the game.
    std::optional<int> call_own_builtin(Builtin builtin, const Call& call);

    Machine& machine_;
    int thread_;
    Execution& execution_;
    int& result_;
    std::vector<std::int32_t> arguments_;
    // A script cannot wait in the middle of a message, so these need not outlive a run.
    std::vector<std::string> texts_;  ///< Begun, and not yet printed.
    std::vector<int> hud_arguments_;  ///< For each HUD message that is begun, where on the stack they start.
};

/// Throws `Fault` on a division by zero. A unary operator uses only `left`.
std::int32_t apply(Operator op, std::int32_t left, std::int32_t right = 0);

}  // namespace gehenna::acs
