#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>

#include "acs/builtin.hpp"
#include "acs/instruction.hpp"
#include "acs/state.hpp"
#include "core/diagnostics.hpp"

namespace gehenna::acs {

class Machine;

/// A script's call of a built-in function or a special.
struct Call {
    Machine& machine;
    Execution& caller;
    std::span<const std::int32_t> arguments;

    /// Optional arguments that were left out are 0.
    int operator[](std::size_t index) const { return get(index, 0); }
    int get(std::size_t index, int otherwise) const { return index < arguments.size() ? arguments[index] : otherwise; }
    Fixed fixed(std::size_t index) const { return {(*this)[index]}; }
    std::string text(std::size_t index) const;
};

/// The game, as scripts see it. Any of these may throw `Fault`, and may run other scripts.
class Host {
public:
    virtual ~Host() = default;

    /// The result, or 0 if it has none. Nothing if the game does not have that function.
    virtual std::optional<int> call(Builtin builtin, const Call& call) = 0;
    virtual int run_special(int number, const Call& call) = 0;
    /// `call` has the arguments of a HUD message.
    virtual void print(Output output, const std::string& text, const Call& call) = 0;
    /// For `Format::Name` and `Format::Localized`, with the value as the one argument.
    virtual std::string text_for(Format format, const Call& call) = 0;

    virtual bool sectors_are_moving(int tag) = 0;
    virtual bool polyobject_is_moving(int number) = 0;

    /// The same problem may be given many times.
    virtual void warn(Problem problem) = 0;
};

}  // namespace gehenna::acs
